"""Opening a session."""

import json
import secrets
from collections.abc import Callable, Sequence
from typing import Any

from service.catalog import AnySpec
from service.domain.chips import MAX_AMOUNT, dollars
from service.domain.game import Game
from service.domain.refusal import Refusal, invalid
from service.schemas.chance import Scripted, Seeded
from service.schemas.sessions import DEFAULT_BANKROLL, AnyNewSession
from service.storage import scripts
from service.storage.records import Account, Session
from service.usecases.context import Context
from service.usecases.players.callers import Caller
from service.usecases.sessions.access import check_may_play
from service.usecases.sessions.draws import Sources, new_server_seed
from service.usecases.sessions.sitting import Sitting
from service.usecases.sessions.views import SessionView, session_view
from service.usecases.transaction import Needs, Transaction, transact

MAX_ACTIVE = 100


async def open_session(
    context: Context, caller: Caller, spec: AnySpec, body: AnyNewSession
) -> SessionView:
    check_may_play(context, caller)
    game = spec.setup(_options_json(spec, body)).game
    script = body.chance.outcomes if isinstance(body.chance, Scripted) else []

    def as_player(tx: Transaction) -> SessionView:
        sitting = Sitting(new_session(spec, body, tx.now, tx.words.language_of), tx.player(caller))
        _check_fit_for_a_wallet(body)
        check_may_open(tx, sitting.account)
        sitting.open(tx.sources)
        tx.add_session(sitting)
        return session_view(sitting)

    def as_guest(tx: Transaction) -> SessionView:
        sitting = Sitting(
            new_session(spec, body, tx.now, tx.words.language_of), Account(balance=bankroll)
        )
        sitting.open(Sources(tx.words, lambda id, nonce: json.loads(parts[0])[0]))
        tx.add_guest(sitting.account)
        tx.add_session(sitting, parts)
        return session_view(sitting)

    if caller.credential:
        return await transact(context, Needs([caller], active_sessions=True), as_player)
    _check_script(game, script)
    bankroll, parts = _bankroll(game, body), scripts.in_parts(script)
    return await transact(context, Needs(), as_guest)


def new_session(
    spec: AnySpec,
    body: AnyNewSession,
    now: int,
    language_of: Callable[[str], str | None] = lambda id: None,
) -> Session:
    """A session that is not stored yet, and has drawn nothing."""
    options = (body.options or spec.options()).completed(language_of).model_dump_json()
    seed = body.chance.seed if isinstance(body.chance, Seeded) else new_server_seed()
    return Session(
        pk=0,
        # Hex, since an id that began with a hyphen would read as a flag on a command line.
        id=secrets.token_hex(16),
        account_id=0,
        game=spec.id,
        options=options,
        mode=body.chance.mode,
        server_seed=None if isinstance(body.chance, Scripted) else seed,
        created_at=now,
        updated_at=now,
        state=spec.dump_state(spec.setup(options).game.start()),
        state_version=spec.state_version,
    )


def check_may_open(tx: Transaction, player: Account) -> None:
    if len(tx.active_sessions(player)) >= MAX_ACTIVE:
        raise Refusal(
            "too_many_sessions",
            f"A player may have {MAX_ACTIVE} active sessions. Quit one, or play on in it.",
            values={"limit": MAX_ACTIVE},
        )


def _options_json(spec: AnySpec, body: AnyNewSession) -> str:
    return (body.options or spec.options()).model_dump_json()


def _check_fit_for_a_wallet(body: AnyNewSession) -> None:
    if body.chips() is not None:
        detail = "A player plays from their wallet: leave out `bankroll`."
        raise invalid("/bankroll", detail, "not_applicable", "You play from your own wallet.")
    if body.chance.mode != "fair":
        raise invalid(
            "/chance/mode",
            f"A player's sessions are always fair. For a {body.chance.mode} one, be a guest.",
            "not_applicable",
        )


def _check_script(game: Game[Any, Any], script: Sequence[object]) -> None:
    for index, outcome in enumerate(script):
        try:
            game.check_outcome(outcome)
        except Refusal as refusal:
            raise refusal.under(f"/chance/outcomes/{index}") from None


def _bankroll(game: Game[Any, Any], body: AnyNewSession) -> int:
    if game.smallest_stake is None:
        return 0
    bankroll, least = body.chips() or DEFAULT_BANKROLL, game.smallest_stake
    if bankroll < least:
        raise invalid(
            "/bankroll",
            f"A `bankroll` of {bankroll} cannot cover the smallest bet. Bring at least {least}.",
            "out_of_range",
            f"Bring at least {dollars(least)}, which is the smallest bet.",
            min=least,
            max=MAX_AMOUNT,
        )
    return bankroll
