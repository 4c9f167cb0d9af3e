"""Deleting the rows of accounts that have been hidden."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from service.domain.refusal import Refusal
from service.storage import erasure
from service.usecases.core.context import Context

T = TypeVar("T")


async def purge(context: Context, account_id: int) -> None:
    await purge_all(context, [account_id])


async def purge_all(context: Context, account_ids: Sequence[int]) -> None:
    """Delete hidden accounts. If the database fails meanwhile, a sweep will finish the job."""
    with suppress(Refusal):
        for some in batched(account_ids, erasure.AT_ONCE):
            await context.database.write_in_chunks(erasure.purge, some)


def batched(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))
