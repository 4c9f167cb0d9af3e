"""The threads that read. Reads that are waiting together share a snapshot, and one hand-over."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, exc

from service.logs import log
from service.storage.answering import answer, outage
from service.storage.engines import OUTAGES, READERS, Unusable, cause_of

T = TypeVar("T")

# Few enough that a slow read keeps little waiting.
_MAX_BATCH = 16


class _Read(NamedTuple):
    work: Callable[[Connection], object]
    future: asyncio.Future[Any]
    asked_at: float


class Readers:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: deque[_Read] = deque()
        self._threads = ThreadPoolExecutor(READERS, "reader")
        self._called_from: asyncio.AbstractEventLoop | None = None
        self._unreachable_at = 0.0

    def submit(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._queue.append(_Read(work, future, monotonic()))
        if self._called_from is not loop or len(self._queue) % _MAX_BATCH == 0:
            self._called_from = loop
            # After the requests that the loop has ready, so that they make one batch.
            loop.call_soon(self._call_a_thread)
        return future

    def finish(self) -> None:
        """Wait until all that is queued has been read."""
        threads, self._threads = self._threads, ThreadPoolExecutor(READERS, "reader")
        threads.submit(self._drain)
        threads.shutdown()

    def _call_a_thread(self) -> None:
        self._threads.submit(self._drain)

    def _drain(self) -> None:
        # Cleared first, so that a read which comes during this batch calls another thread.
        self._called_from = None
        while batch := self._next_batch():
            answer([read.future for read in batch], self._results(batch))

    def _next_batch(self) -> list[_Read]:
        batch: list[_Read] = []
        with suppress(IndexError):
            while len(batch) < _MAX_BATCH:
                batch.append(self._queue.popleft())
        return batch

    def _results(self, batch: list[_Read]) -> list[object]:
        """A statement that fails ends its transaction, so the reads behind it get another."""
        results: list[object] = []
        while rest := batch[len(results) :]:
            # Reads that were waiting when one found nobody there would each wait as long again.
            if rest[0].asked_at < self._unreachable_at:
                results.append(outage())
                continue
            db = None
            try:
                # It commits, since psycopg forgets its prepared statements at a rollback.
                with self._engine.begin() as db:
                    for read in rest:
                        results.append(_result(read, db))
            except Exception as error:
                if len(results) < len(batch):
                    results.append(self._failure(error, was_connected=db is not None))
        return results

    def _failure(self, error: Exception, was_connected: bool) -> Exception:
        if not isinstance(error, OUTAGES):
            return error
        if isinstance(error, Unusable) or not was_connected:
            self._unreachable_at = monotonic()
        log.error("A read failed: %s", cause_of(error))
        return outage()


def _result(read: _Read, db: Connection) -> object:
    try:
        return read.work(db)
    except (Unusable, exc.SQLAlchemyError):
        raise
    except Exception as error:
        return error
