"""Reading a session and its history."""

import json
from collections.abc import Callable
from typing import TypeVar

from service.catalog import AnySpec
from service.storage import sessions
from service.storage.database import Connection
from service.storage.records import Account, Session
from service.usecases.context import Context
from service.usecases.paging import Paging
from service.usecases.players.callers import Caller
from service.usecases.players.identity import enrol, player_of
from service.usecases.sessions import access
from service.usecases.sessions.sitting import Sitting
from service.usecases.sessions.views import SessionView, session_view

T = TypeVar("T")


async def get_session(context: Context, caller: Caller, spec: AnySpec, id: str) -> SessionView:
    return await _read(context, caller, spec, id, lambda db, *found: session_view(Sitting(*found)))


async def list_moves(
    context: Context, caller: Caller, spec: AnySpec, id: str, paging: Paging
) -> bytes:
    def work(db: Connection, session: Session, _: Account) -> bytes:
        moves = sessions.moves_before(db, session, *paging.window)
        items, cursor = paging.cut([(move.number, move.move) for move in moves])
        # Moves are stored as JSON, and a page of them can be large: so join, not parse.
        return f'{{"items":[{",".join(items)}],"next":{json.dumps(cursor)}}}'.encode()

    return await _read(context, caller, spec, id, work)


async def _read(
    context: Context,
    caller: Caller,
    spec: AnySpec,
    id: str,
    work: Callable[[Connection, Session, Account], T],
) -> T:
    """The check and the work share a snapshot, since an erased session's pk may be used again."""

    def run(db: Connection) -> tuple[Account | None, T]:
        if (player := player_of(db, caller)) and id == access.CURRENT:
            newest = access.current(sessions.active_of(db, [player.id]), spec)
            found = (newest, player) if newest else None
        else:
            found = sessions.with_account(db, id)
        return player, work(db, *access.reached(context, caller, spec, id, found))

    access.check_may_play(context, caller)
    player, answer = await context.database.read(run)
    if player is None:
        await enrol(context, caller)
    return answer
