"""Reading sessions, and erasing a guest's."""

import json
from collections.abc import Callable
from typing import TypeVar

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
from service.usecases.retries import Reply
from service.usecases.sitting import Sitting
from service.usecases.sweeping import purge

T = TypeVar("T")


async def get_session(house: House, caller: Caller, entry: AnyEntry, id: str) -> Json:
    return await _read(house, caller, entry, id, lambda db, *found: Sitting(*found).view())


async def list_moves(
    house: House, caller: Caller, entry: AnyEntry, id: str, paging: Paging
) -> Reply:
    def work(db: Connection, session: Session, _: Account) -> Reply:
        moves = sessions.moves_before(db, session, *paging.window)
        page = paging.page([(move.number, move.move) for move in moves])
        # Moves are stored as JSON, and a page of them can run to megabytes: so join, not parse.
        items, cursor = ",".join(page["items"]), json.dumps(page["next"])
        return Reply(f'{{"items":[{items}],"next":{cursor}}}'.encode())

    return await _read(house, caller, entry, id, work)


async def erase_session(house: House, caller: Caller, entry: AnyEntry, id: str) -> None:
    owner = await _read(house, caller, entry, id, lambda db, session, owner: owner)
    if not owner.is_guest:
        raise Refusal(
            "forbidden",
            "A player's session is part of their ledger. Quit it, or erase the whole player.",
        )

    def hide(db: Connection) -> None:
        if not Locked(db, house, (), [id]).by_id:
            raise access.no_such_session(entry)
        erasure.hide(db, owner.id)

    await house.database.write(hide)
    await purge(house, owner.id)


async def _read(
    house: House,
    caller: Caller,
    entry: AnyEntry,
    id: str,
    work: Callable[[Connection, Session, Account], T],
) -> T:
    """The check and the work share a snapshot, since an erased session's pk may be used again."""
    access.check_may_play(house, caller)
    player = await identify(house, caller)

    def run(db: Connection) -> T:
        newest = None
        if player and id == access.CURRENT:
            newest = access.current(sessions.active_of(db, [player.id]), entry)
        found = sessions.with_account(db, newest.id if newest else id)
        if found is None:
            raise access.no_such_session(entry, id)
        access.check_reach(house, caller, entry, *found)
        return work(db, *found)

    return await house.database.read(run)
