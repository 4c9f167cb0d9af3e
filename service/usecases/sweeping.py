"""Expiry and erasure, in transactions small enough that play goes on between them."""

import asyncio
from contextlib import suppress

from service.domain.refusal import Refusal
from service.logs import log_bug
from service.storage import erasure, keys, sessions, word_lists
from service.storage.database import Connection
from service.usecases.books import Books
from service.usecases.callers import Locked
from service.usecases.house import DAY, HOUR, House
from service.usecases.sitting import Sitting

KEY_SECONDS = DAY + HOUR
_SESSIONS_AT_ONCE = 100


async def sweep_forever(house: House) -> None:
    while True:
        try:
            # An outage has been logged already, and the next sweep will catch up.
            with suppress(Refusal):
                await sweep(house)
        except Exception as error:
            log_bug("A sweep", error)
        await asyncio.sleep(house.settings.sweep_seconds)


async def sweep(house: House) -> None:
    database, now = house.database, house.now()
    idle_since, after = now - round(house.settings.idle_days * DAY), 0
    while idle := await database.read(sessions.idle, idle_since, after, _SESSIONS_AT_ONCE):
        await database.write(_expire, house, [session.id for session in idle], idle_since)
        after = idle[-1].pk
    while hidden := await database.read(erasure.hidden):
        for account_id in hidden:
            await database.write_in_chunks(erasure.purge, account_id)
    unused_since = now - round(house.settings.word_list_days * DAY)
    while pk := await database.write(word_lists.retire_one, unused_since, now - HOUR):
        await database.write_in_chunks(word_lists.purge, pk)
    await database.write_in_chunks(keys.forget_older, now - KEY_SECONDS)


async def purge(house: House, account_id: int) -> None:
    """Delete a hidden account. If the database fails meanwhile, a sweep will finish the job."""
    with suppress(Refusal):
        await house.database.write_in_chunks(erasure.purge, account_id)


def _expire(db: Connection, house: House, ids: list[str], idle_since: int) -> None:
    locked = Locked(db, house, (), ids).by_id
    books = Books(db, house.now(), locked.values())
    for session in sessions.by_id(db, ids):
        account = locked.get(session.account_id)
        # A move may have come in since the session was found idle.
        if account is None or session.updated_at >= idle_since:
            continue
        if account.is_guest:
            erasure.hide(db, account.id)
        elif session.end_reason is None:
            with suppress(Refusal):  # A session of a newer release is for a newer node.
                sitting = Sitting(session, account)
                books.record(sitting, sitting.end("expire", "expired", books.now))
    books.close()
