"""Reading sessions, and erasing a guest's."""

from pydantic_core import from_json

from service.catalog import AnyEntry
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.storage import erasure, sessions
from service.storage.database import Connection
from service.storage.records import Account, Session
from service.usecases import access
from service.usecases.callers import Caller, Locked, identify
from service.usecases.house import House
from service.usecases.paging import Paging
from service.usecases.sitting import Sitting
from service.usecases.sweeping import purge


async def get_session(house: House, caller: Caller, entry: AnyEntry, id: str) -> Json:
    return Sitting(*await _find(house, caller, entry, id)).view()


async def list_moves(
    house: House, caller: Caller, entry: AnyEntry, id: str, paging: Paging
) -> Json:
    session, _ = await _find(house, caller, entry, id)
    moves = await house.database.read(sessions.moves_before, session, *paging.window)
    return paging.page([(move.number, from_json(move.move)) for move in moves])


async def erase_session(house: House, caller: Caller, entry: AnyEntry, id: str) -> None:
    session, owner = await _find(house, caller, entry, id)
    if not owner.is_guest:
        raise Refusal(
            "forbidden",
            "A player's session is part of their ledger. Quit it, or erase the whole player.",
        )

    def hide(db: Connection) -> None:
        if not Locked(db, house, (), [session.id]).by_id:
            raise access.no_such_session(entry)
        erasure.hide(db, owner.id)

    await house.database.write(hide)
    await purge(house, owner.id)


async def _find(house: House, caller: Caller, entry: AnyEntry, id: str) -> tuple[Session, Account]:
    access.check_may_play(house, caller)
    player = await identify(house, caller)

    def load(db: Connection) -> tuple[Session, Account] | None:
        if player is None or id != access.CURRENT:
            return sessions.with_account(db, id)
        newest = access.current(sessions.active_of(db, [player.id]), entry)
        return sessions.with_account(db, newest.id) if newest else None

    found = await house.database.read(load)
    if found is None:
        raise access.no_such_session(entry, id)
    access.check_reach(house, caller, entry, *found)
    return found
