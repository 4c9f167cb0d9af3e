"""Opening a session of one's own."""

import secrets

from service.domain.chance import Mode
from service.domain.refusal import Refusal, invalid
from service.domain.together import Play
from service.kit.spec import AnySpec
from service.kit.states import PRESENT_FORM
from service.shapes.sessions import AnyNewSession
from service.storage.records import Account, Session
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.idempotency import Key, Reply
from service.usecases.core.session_views import session_json
from service.usecases.core.sitting import Sitting
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.sessions import terms
from service.usecases.sessions.access import check_may_play
from service.usecases.sessions.bearers import check_sends_no_options
from service.usecases.sessions.terms import Terms

MAX_ACTIVE = 100


async def open_session(
    context: Context, caller: Caller, spec: AnySpec, body: AnyNewSession, key: Key | None
) -> Reply:
    check_may_play(context, caller)
    check_sends_no_options(caller, body)
    if body.name is not None:
        detail = "A `name` is for a seat. Send `table` too, or leave it out."
        raise invalid("/name", detail, "not_applicable", "A name is only needed at a table.")
    script = [] if caller.credential else terms.script_for(spec, body.options, body.chance)

    def as_player(tx: Transaction) -> Reply:
        player = tx.player(caller)

        def open() -> bytes:
            _check_fit_for_a_wallet(body)
            sitting = players_sitting(tx, spec, player, body)
            tx.add_session(sitting)
            return session_json(sitting)

        return tx.once(player.id, key, open)

    def as_guest(tx: Transaction) -> Reply:
        session = _new_session(tx, spec, "", body)
        bankroll = terms.bankroll_for(spec.setup(session.options).game, body.chips())
        sitting = Sitting(context.catalog, session, Account(balance=bankroll))
        sitting.open(terms.opening_sources(tx, script))
        tx.add_guest(sitting.account)
        tx.add_session(sitting, script)
        return Reply(session_json(sitting))

    if caller.credential:
        return await transact(context, Needs([caller], active_sessions=True, key=key), as_player)
    return await transact(context, Needs(), as_guest)


def players_sitting(
    tx: Transaction, spec: AnySpec, player: Account, body: AnyNewSession
) -> Sitting:
    """A new session that has opened, for the transaction to add."""
    if sum(each.game in tx.context.catalog for each in tx.active_sessions(player)) >= MAX_ACTIVE:
        raise Refusal(
            "too_many_sessions",
            f"A player may have {MAX_ACTIVE} active sessions. Quit one, or play on in it.",
            values={"limit": MAX_ACTIVE},
        )
    sitting = tx.sitting(_new_session(tx, spec, player.group_name or "", body), player)
    sitting.open(tx.sources)
    return sitting


def blank_session(
    spec: AnySpec, terms: Terms, mode: Mode, seed: str | None, now: int, play: Play | None = None
) -> Session:
    """A session that is not stored yet, and has drawn nothing."""
    setup = spec.setup(terms.options, play == "together")
    return Session(
        pk=0,
        # Hex, since an id that began with a hyphen would read as a flag on a command line.
        id=secrets.token_hex(16),
        account_id=0,
        game=spec.id,
        options=terms.options,
        mode=mode,
        server_seed=seed,
        created_at=now,
        updated_at=now,
        state=setup.first_state(),
        state_version=PRESENT_FORM,
        riding=0,
        play=play,
        revision=terms.revision,
        ranked=terms.ranked,
    )


def _new_session(tx: Transaction, spec: AnySpec, group: str, body: AnyNewSession) -> Session:
    if spec.is_match:
        detail = (
            f"{spec.name} is played at a table. Open one with POST /v1/tables, perhaps with "
            "`computers`, and send its id as `table`."
        )
        raise invalid("/table", detail, "missing", f"{spec.name} is played at a table.")
    agreed = terms.terms_for(tx, spec, group, body.options, body.chance)
    return blank_session(spec, agreed, body.chance.mode, terms.seed_for(body.chance), tx.now)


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
