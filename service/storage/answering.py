"""Handing a batch's results from a database thread back to those who await them."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from service.domain.refusal import TRY_AGAIN, Refusal


def outage() -> Refusal:
    return Refusal(
        "unavailable",
        "The database is not answering. Try again shortly, with the same Idempotency-Key.",
        TRY_AGAIN,
        retry_after=2,
    )


def answer(
    futures: Iterable[asyncio.Future[Any]],
    results: Sequence[object],
    then: Callable[[], None] | None = None,
) -> None:
    """A result that is an exception is raised. `then` is called once, on a loop that waits."""
    by_loop = defaultdict(list)
    for future, result in zip(futures, results, strict=True):
        by_loop[future.get_loop()].append((future, result))
    for loop, answers in by_loop.items():
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            loop.call_soon_threadsafe(_resolve, answers, then)
            then = None


def _resolve(
    answers: list[tuple[asyncio.Future[Any], Any]], then: Callable[[], None] | None
) -> None:
    for future, result in answers:
        if future.cancelled():
            continue
        if isinstance(result, StopIteration):
            # A future refuses to hold one, and the answers after it would never be given.
            future.set_exception(RuntimeError().with_traceback(result.__traceback__))
        elif isinstance(result, Exception):
            future.set_exception(result)
        else:
            future.set_result(result)
    if then:
        then()
