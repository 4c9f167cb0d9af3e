"""Expiry and erasure, in transactions small enough that play goes on between them."""

from contextlib import suppress
from functools import partial

from service.domain.refusal import Refusal
from service.storage import erasure, keys, sessions, word_lists
from service.usecases.context import DAY, HOUR, Context
from service.usecases.sessions.sitting import Sitting
from service.usecases.transaction import Needs, Transaction, transact

KEY_SECONDS = DAY + HOUR
_SESSIONS_AT_ONCE = 100


async def sweep(context: Context) -> None:
    """It only reads, unless something is due."""
    database, settings, now = context.database, context.settings, context.now()
    idle_since, after = now - round(settings.idle_days * DAY), 0
    while idle := await database.read(sessions.idle, idle_since, after, _SESSIONS_AT_ONCE):
        ids = [session.id for session in idle]
        await transact(context, Needs(session_ids=ids), partial(_expire, ids, idle_since))
        after = idle[-1].pk
    while hidden := await database.read(erasure.hidden):
        for account_id in hidden:
            await database.write_in_chunks(erasure.purge, account_id)
    stale = now - round(settings.word_list_days * DAY), now - HOUR
    while await database.read(word_lists.any_stale, *stale):
        if pk := await database.write(word_lists.retire_one, *stale):
            await database.write_in_chunks(word_lists.purge, pk)
    if await database.read(keys.any_older, now - KEY_SECONDS):
        await database.write_in_chunks(keys.forget_older, now - KEY_SECONDS)


async def purge(context: Context, account_id: int) -> None:
    """Delete a hidden account. If the database fails meanwhile, a sweep will finish the job."""
    with suppress(Refusal):
        await context.database.write_in_chunks(erasure.purge, account_id)


def _expire(ids: list[str], idle_since: int, tx: Transaction) -> None:
    for session, account in filter(None, map(tx.session, ids)):
        # A move may have come in since the session was found idle.
        if session.updated_at >= idle_since:
            continue
        if account.is_guest:
            tx.erase(account)
        elif session.end_reason is None:
            with suppress(Refusal):  # A session of a newer release is for a newer node.
                sitting = Sitting(session, account)
                tx.record(sitting, sitting.end("expired", tx.now))
