"""Playing a move."""

import asyncio
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json

from service.catalog import AnySpec
from service.domain.refusal import Refusal, invalid
from service.schemas.sessions import MoveRequest
from service.storage.records import Account, Session
from service.usecases.context import Context
from service.usecases.idempotency import Key, Reply
from service.usecases.players.callers import Caller
from service.usecases.sessions import access
from service.usecases.sessions.open import check_may_open, new_session
from service.usecases.sessions.sitting import Played, Sitting
from service.usecases.sessions.views import session_view
from service.usecases.transaction import Needs, Transaction, transact


class MoveCommand(NamedTuple):
    """A move that someone asks for."""

    caller: Caller
    spec: AnySpec
    session_id: str
    request: MoveRequest
    key: Key | None = None
    if_version: int | None = None


def play(context: Context, command: MoveCommand) -> asyncio.Future[Reply]:
    access.check_may_play(context, command.caller)
    is_current = command.session_id == access.CURRENT
    session_ids = () if is_current else (command.session_id,)
    needs = Needs((command.caller,), session_ids, is_current, command.key)
    return transact(context, needs, partial(_play, command))


def _play(command: MoveCommand, tx: Transaction) -> Reply:
    caller, spec, id = command[:3]
    player = tx.player(caller) if caller.credential else None
    if player and id == access.CURRENT:
        account, session = player, access.current(tx.active_sessions(player), spec)
    else:
        session, account = access.reached(tx.context, caller, spec, id, tx.session(id))

    def move() -> bytes:
        if session is None:
            sitting, played = _open_and_play(tx, command, account)
        else:
            _check_version(command, session)
            sitting = Sitting(session, account)
            played = sitting.play(command.request, tx.sources, tx.now)
        # The move's JSON is made once, for the history, and the session is set into it.
        recorded = tx.record(sitting, played)
        return b'%b,"session":%b}' % (recorded[:-1], to_json(session_view(sitting)))

    return tx.once(account.id, command.key, move)


def _open_and_play(
    tx: Transaction, command: MoveCommand, player: Account
) -> tuple[Sitting, Played]:
    spec, request = command.spec, command.request
    if not request.opens:
        raise access.no_such_session(spec, access.CURRENT)
    if request.new_client_seed() is not None:
        raise invalid(
            "/client_seed",
            "This move would open a session, and the server must commit to its seed first. "
            "Send `client_seed` with a later move.",
            "not_applicable",
            "Play once before you choose a seed of your own.",
        )
    sitting = Sitting(new_session(spec, spec.new_session(), tx.now), player)
    _check_version(command, sitting.session)
    check_may_open(tx, player)
    sitting.open(tx.sources)
    if sitting.game.opening is None:
        played = sitting.play(request, tx.sources, tx.now)
    else:
        played = sitting.opening_move(request, tx.now)
    tx.add_session(sitting)
    return sitting, played


def _check_version(command: MoveCommand, session: Session) -> None:
    if command.if_version not in (None, session.version):
        raise Refusal(
            "version_mismatch",
            f"The session is at version {session.version}, not {command.if_version}. "
            "Fetch it, and decide again.",
            "The game has moved on meanwhile. Look again, and then decide.",
            values={"version": session.version},
        )
