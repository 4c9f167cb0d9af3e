"""Expiry and erasure, in transactions small enough that play goes on between them."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

from service.domain.refusal import Refusal
from service.storage import erasure, expiry, keys, sessions, word_lists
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
            _old_sessions(context),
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


async def _old_sessions(context: Context) -> Job:
    """Complete the rows of earlier releases. A migration cannot, since it has no rules."""
    after: int | None = 0
    while after is not None:
        found, after = await context.database.read(
            sessions.without_riding, context.catalog, after, _SESSIONS_AT_ONCE
        )
        if ids := [session.id for session in found]:
            await transact(context, Needs(session_ids=ids), partial(_bring_up_to_date, ids))
        yield


async def _awaited_games(context: Context, now: int) -> Job:
    games: set[str] = set()
    after: int | None = 0
    while after is not None:
        waiting, after = await context.database.read(expiry.awaited, context.catalog, after)
        games.update(session.game for session in waiting)
        yield
    for game in games:
        await context.database.write(expiry.note_missed, game, now)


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
    cutoff = expiry.Cutoff(since, context.catalog)
    after: int | None = 0
    while after is not None:
        idle, after = await database.read(expiry.idle_sessions, cutoff, after)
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


def _bring_up_to_date(ids: Sequence[str], tx: Transaction) -> None:
    for session, account in filter(None, map(tx.session, ids)):
        with suppress(Refusal):  # A session of a newer release is for a newer node.
            tx.save_session(tx.sitting(session, account).session)


def _expire(ids: Sequence[str], idle_since: int, tx: Transaction) -> None:
    for session, account in filter(None, map(tx.session, ids)):
        # A move may have come in since the session was found idle.
        if session.updated_at < idle_since and session.end_reason is None:
            with suppress(Refusal):  # A session of a newer release is for a newer node.
                sitting = tx.sitting(session, account)
                tx.record(sitting, sitting.end("expired", tx.now))
