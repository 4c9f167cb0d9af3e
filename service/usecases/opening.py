"""Opening a session."""

import secrets
from typing import Any

from service.catalog import AnyEntry
from service.domain.game import Game, Json
from service.domain.refusal import Refusal, invalid
from service.schemas.chance import Scripted, Seeded
from service.schemas.sessions import DEFAULT_BANKROLL, NewSession
from service.storage import accounts, sessions
from service.storage.database import Connection
from service.storage.records import Account, Session
from service.usecases.access import check_may_play
from service.usecases.books import Books
from service.usecases.callers import Caller, lock_player
from service.usecases.house import House
from service.usecases.sitting import Sitting, Sources

MAX_ACTIVE = 100


async def open_session(
    house: House, caller: Caller, entry: AnyEntry, body: "NewSession[Any, Any]"
) -> Json:
    check_may_play(house, caller)
    return await house.database.write(_open, house, caller, entry, body)


def new_session(
    entry: AnyEntry, body: "NewSession[Any, Any]", account: Account, now: int
) -> Session:
    """A session that is not stored yet, and has drawn nothing."""
    options = _options_json(entry, body)
    seed = body.chance.seed if isinstance(body.chance, Seeded) else new_server_seed()
    return Session(
        pk=0,
        # Hex, since an id that began with a hyphen would read as a flag on a command line.
        id=secrets.token_hex(16),
        account_id=account.id,
        game=entry.id,
        options=options,
        mode=body.chance.mode,
        server_seed=None if isinstance(body.chance, Scripted) else seed,
        created_at=now,
        updated_at=now,
        state=entry.dump_state(entry.setup(options).game.start()),
        state_version=entry.state_version,
    )


def new_server_seed() -> str:
    return secrets.token_hex(32)


def check_may_open(active: int) -> None:
    if active >= MAX_ACTIVE:
        raise Refusal(
            "too_many_sessions",
            f"A player may have {MAX_ACTIVE} active sessions. Quit one, or play on in it.",
        )


def _open(
    db: Connection, house: House, caller: Caller, entry: AnyEntry, body: "NewSession[Any, Any]"
) -> Json:
    game = entry.setup(_options_json(entry, body)).game
    script = body.chance.outcomes if isinstance(body.chance, Scripted) else []
    if caller.credential:
        account = lock_player(db, house, caller)
        _check_fit_for_a_wallet(body)
        check_may_open(len(sessions.active_of(db, [account.id])))
    else:
        _check_script(game, script)
        account = Account(balance=_bankroll(game, body))
        accounts.add(db, account)
    books = Books(db, house.now(), locked=())
    sitting = Sitting(new_session(entry, body, account, books.now), account)
    sitting.open(Sources(books.sources.shelf, lambda session, nonce: script[nonce - 1]))
    sessions.add(db, sitting.session)
    sessions.add_script(db, sitting.session, script)
    books.close()
    return sitting.view()


def _options_json(entry: AnyEntry, body: "NewSession[Any, Any]") -> str:
    return (body.options or entry.options()).model_dump_json()


def _check_fit_for_a_wallet(body: "NewSession[Any, Any]") -> None:
    if body.chips() is not None:
        raise invalid("/bankroll", "A player plays from their wallet: leave out `bankroll`.")
    if body.chance.mode != "fair":
        raise invalid(
            "/chance/mode",
            f"A player's sessions are always fair. For a {body.chance.mode} one, be a guest.",
        )


def _check_script(game: Game[Any, Any], script: list[Any]) -> None:
    for index, outcome in enumerate(script):
        try:
            game.check_outcome(outcome)
        except Refusal as refusal:
            raise refusal.under(f"/chance/outcomes/{index}") from None


def _bankroll(game: Game[Any, Any], body: "NewSession[Any, Any]") -> int:
    if game.smallest_stake is None:
        return 0
    bankroll = body.chips() or DEFAULT_BANKROLL
    if bankroll < game.smallest_stake:
        raise invalid(
            "/bankroll",
            f"A `bankroll` of {bankroll} cannot cover the smallest bet. "
            f"Bring at least {game.smallest_stake}.",
        )
    return bankroll
