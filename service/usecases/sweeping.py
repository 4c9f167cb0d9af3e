"""Expiry and erasure, in transactions small enough that play goes on between them."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from time import monotonic

from service.domain.mistakes import Mistake
from service.kit.spec import NO_RULES, Setup
from service.kit.states import OLD_FORM, PRESENT_FORM, Unreadable
from service.storage import erasure, keys, sessions, tables, word_lists
from service.storage.records import Session, SharedTable
from service.usecases.core.context import DAY, HOUR, Context
from service.usecases.core.purging import batched
from service.usecases.core.transaction import Needs, Transaction, transact

# Yields between transactions, to let play and the other jobs have their turn.
Job = AsyncIterator[None]

KEY_SECONDS = DAY + HOUR
_SESSIONS_AT_ONCE = 100
# So a sweep has the database for under half of the time, and most moves never meet it.
_REST_PER_SECOND_OF_WORK = 1.5


async def sweep(context: Context) -> None:
    """It only reads, unless something is due."""
    now = context.now()
    jobs = deque(
        [
            _rewrite_old_states(context, context.catalog),
            _awaited_games(context, now),
            _old_keys(context, now),
            _idle_sessions(context, now),
            _hidden(context),
            _stale_lists(context, now),
        ]
    )
    while jobs:
        job, started = jobs.popleft(), monotonic()
        with suppress(StopAsyncIteration):
            await anext(job)
            jobs.append(job)
            await asyncio.sleep((monotonic() - started) * _REST_PER_SECOND_OF_WORK)


def prepare_for_edits(context: Context) -> None:
    """An author may stop the server and edit a game at once, so theirs cannot wait for a sweep."""

    async def rewrite() -> None:
        async for _ in _rewrite_old_states(context, added):
            pass

    if added := [id for id, spec in context.catalog.items() if spec.is_guarded]:
        # In a thread, since this one may be running a loop already.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, rewrite()).result()


async def _rewrite_old_states(context: Context, games: Collection[str]) -> Job:
    """Note what is riding in the rows of earlier releases, and name the fields of added games.

    A migration cannot, since it has no rules.
    """
    added = [id for id in games if context.catalog[id].is_guarded]
    for id in await context.database.read(tables.stored_as, OLD_FORM, added):
        await transact(context, Needs(tables=[id]), partial(_rewrite_table, id))
        yield
    after: int | None = 0
    while after is not None:
        found, after = await context.database.read(
            sessions.stored_as, OLD_FORM, games, added, after, _SESSIONS_AT_ONCE
        )
        if ids := [session.id for session in found]:
            await transact(context, Needs(session_ids=ids), partial(_rewrite_sessions, ids))
        yield


async def _awaited_games(context: Context, now: int) -> Job:
    games: set[str] = set()
    after: int | None = 0
    while after is not None:
        waiting, after = await context.database.read(erasure.awaited, context.catalog, after)
        games.update(session.game for session in waiting)
        yield
    for game in games:
        await context.database.write(erasure.note_missed, game, now)


async def _old_keys(context: Context, now: int) -> Job:
    """Ids follow age, so age needs no index. Keys from a clock that ran ahead are passed over."""
    database, too_old, after = context.database, now - KEY_SECONDS, 0
    while (span := await database.read(keys.span_after, after)) is not None:
        if span.oldest < too_old:
            await database.write(keys.forget_older, after, span.last_id, too_old)
        elif span.newest <= context.now():
            return
        after = span.last_id
        yield


async def _idle_sessions(context: Context, now: int) -> Job:
    database, since = context.database, now - round(context.settings.idle_days * DAY)
    cutoff = erasure.Cutoff(since, context.catalog)
    after: int | None = 0
    while after is not None:
        idle, after = await database.read(erasure.idle_sessions, cutoff, after)
        if guests := [session.account_id for session in idle if session.is_guest]:
            hidden = await database.write(erasure.hide_if_idle, guests, since)
            while not await database.write(erasure.purge, hidden):
                yield
        for ids in batched([each.id for each in idle if not each.is_guest], _SESSIONS_AT_ONCE):
            await transact(context, Needs(session_ids=ids), partial(_expire, ids, since))
            yield
        yield


async def _hidden(context: Context) -> Job:
    """What a crash or an outage left half erased."""
    after: int | None = 0
    while after is not None:
        hidden, after = await context.database.read(erasure.hidden, after)
        ids = [account.id for account in hidden]
        while ids and not await context.database.write(erasure.purge, ids):
            yield
        yield


async def _stale_lists(context: Context, now: int) -> Job:
    database = context.database
    stale = now - round(context.settings.word_list_days * DAY), now - HOUR
    while await database.read(word_lists.any_stale, *stale):
        pk = await database.write(word_lists.retire_one, *stale)
        while pk and not await database.write(word_lists.purge, pk):
            yield
        yield


def _rewrite_table(id: str, tx: Transaction) -> None:
    if table := tx.tables.get(id):
        with suppress(Unreadable, Mistake):
            _rewrite(table, tx.context.catalog.setup_of(table))
            tx.tables.save(table)


def _rewrite_sessions(ids: Sequence[str], tx: Transaction) -> None:
    for session, account in filter(None, map(tx.session, ids)):
        with suppress(Unreadable, Mistake):
            _rewrite(session, tx.sitting(session, account).setup)
        tx.save_session(session)


def _rewrite(record: Session | SharedTable, setup: Setup) -> None:
    """One that cannot be read is left as it is, in case its author takes an edit back."""
    if setup is not NO_RULES:
        record.state = record.state and setup.dump_state(setup.load_state(record.state))
        record.state_version = PRESENT_FORM


def _expire(ids: Sequence[str], idle_since: int, tx: Transaction) -> None:
    for session, account in filter(None, map(tx.session, ids)):
        # A move may have come in since the session was found idle.
        if session.updated_at < idle_since and session.end_reason is None:
            sitting = tx.sitting(session, account)
            tx.record(sitting, sitting.end("expired", tx.now))
