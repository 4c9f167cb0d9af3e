"""Long jobs on groups and boards, in transactions small enough that play goes on between them.

A group's row says what is left of its job. Any node may take that up, and two may do so at once.
"""

import hashlib
from contextlib import suppress

from service.domain.refusal import TRY_AGAIN, Refusal
from service.storage import accounts, bands, erasure, groups, keys, period_scores
from service.storage.database import Connection
from service.storage.groups import Job, StoredGroup
from service.usecases.core import periods
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.purging import purge_all
from service.usecases.core.transaction import Needs, transact
from service.usecases.tables.erasing import erase_group_tables
from service.usecases.tables.running import close_group_tables

RENEWED_AT_ONCE = 100
HIDDEN_AT_ONCE = 500
# A seat that was taken on another node just as a job began can outlast one closing of the tables.
_TRIES = 3


async def sweep_groups(context: Context) -> None:
    """Finish what a kill or an outage has cut short, and delete old periods."""
    database = context.database
    for name in await database.read(groups.unfinished):
        with suppress(Refusal):  # One group's trouble must not hold up the others.
            await finish_job(context, name)
    for expired in periods.expired_keys(context.now()):
        if await database.read(period_scores.any_in, expired):
            await database.write(bands.forget_periods, expired)
            await database.write_in_chunks(period_scores.forget_periods, expired)


async def finish_job(context: Context, name: str) -> None:
    group = await context.database.read(groups.find, name)
    if group.job == "erasing":
        await _erase(context, name)
    elif group.job:
        await _reset(context, group)


def key_owner(name: str) -> str:
    """What a group's idempotency keys are kept under. A name itself might begin another's."""
    return f"group-{hashlib.sha256(name.encode()).hexdigest()}"


async def _reset(context: Context, group: StoredGroup) -> None:
    database = context.database
    if group.job == "closing":
        await close_group_tables(context, group.name)
        await database.write(_set_job, group, "renewing")
    for _ in range(_TRIES):
        await _renew_everybody(context, group)
        if not await database.read(groups.members_behind, group, 0, 1):
            await database.write(_set_job, group, None)
            return
        await close_group_tables(context, group.name)
    raise _still_seated()


async def _renew_everybody(context: Context, group: StoredGroup) -> None:
    read, after = context.database.read, 0
    while behind := await read(groups.members_behind, group, after, RENEWED_AT_ONCE):
        # A transaction renews those whom it locks, so there is no other work to do.
        callers = [Caller(account.credential) for account in behind]
        await transact(context, Needs(callers), lambda tx: None)
        after = behind[-1].id


def _set_job(db: Connection, resetting: StoredGroup, job: Job | None) -> None:
    """Unless this reset is over already, or a later job has taken its place."""
    group = groups.lock_if_stored(db, resetting.name)
    if group and group.season == resetting.season and group.job in ("closing", "renewing"):
        groups.save(db, [group._replace(job=job)])


async def _erase(context: Context, name: str) -> None:
    database = context.database
    hidden: list[int] = []
    for _ in range(_TRIES):
        await erase_group_tables(context, name)
        while some := await database.write(_hide_some, name):
            hidden += some
        await database.write_in_chunks(keys.forget, key_owner(name))
        if await database.write(_remove_if_empty, name):
            await purge_all(context, hidden)
            return
    raise _still_seated()


def _hide_some(db: Connection, name: str) -> list[int]:
    if not _lock_for_erasure(db, name):
        return []
    ids = groups.lock_members(db, name, HIDDEN_AT_ONCE)
    if accounts.seated(db, ids):
        return []
    period_scores.forget_players(db, ids)
    erasure.hide_all(db, ids)
    return ids


def _remove_if_empty(db: Connection, name: str) -> bool:
    if not _lock_for_erasure(db, name):
        return True
    if groups.count_members(db, name):
        return False
    bands.forget_group(db, name)
    groups.remove(db, name)
    return True


def _lock_for_erasure(db: Connection, name: str) -> bool:
    """False once another node has finished, after which the name may be a new group's."""
    group = groups.lock_if_stored(db, name)
    return group is not None and group.job == "erasing"


def _still_seated() -> Refusal:
    detail = "Some of this group's tables are still closing. Send the same request again."
    return Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)
