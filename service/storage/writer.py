"""The one thread that writes. It commits whatever is waiting together, and only then answers."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine

from service.domain.refusal import TRY_AGAIN, Refusal
from service.logs import log
from service.storage.answering import answer, outage
from service.storage.engines import OUTAGES, Unusable, cause_of
from service.storage.memory import Memory
from service.storage.postgres import be_impatient

ItemT = TypeVar("ItemT")

MAX_BATCH = 256
# A batch this large shows that the server is busy. A smaller one is never followed by a wait.
_CROWD = 8
_LONGEST_GATHERING_SECONDS = 0.02


class Done(NamedTuple):
    # For each item, its result or its refusal.
    results: Sequence[object]
    # Called on the loop that serves, once all of this is on disk.
    then: Callable[[], None] | None = None


# Does a batch of items in one transaction.
BatchWork = Callable[[Connection, list[ItemT]], Done]


class Spoilt(Exception):
    """The item at `index` cannot share a transaction: it was refused after it had written.

    With an `error`, that is the item's answer, and it is not tried again by itself.
    """

    def __init__(self, index: int, error: Exception | None = None) -> None:
        self.index, self.error = index, error


@dataclass(slots=True)
class _Job:
    work: BatchWork[Any]
    item: Any
    future: asyncio.Future[Any]
    alone: bool = False


class Writer:
    def __init__(self, engine: Engine, queue_limit: int) -> None:
        self._engine = engine
        self._queue_limit = queue_limit
        self._queue: deque[_Job] = deque()
        self._memory = Memory()
        self._expected, self._gathered = 0, Event()
        self._thread = ThreadPoolExecutor(1, "writer")
        self._called_from: asyncio.AbstractEventLoop | None = None
        # Set by a write that the database failed, and cleared by whoever finds it well again.
        self.in_doubt = False

    @property
    def waiting(self) -> int:
        return len(self._queue)

    def submit(self, work: BatchWork[ItemT], item: ItemT) -> asyncio.Future[Any]:
        """Queue an item, to share a transaction with those next to it that have the same work."""
        if len(self._queue) >= self._queue_limit:
            detail = "Too many writes are waiting. Try again shortly."
            raise Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._queue.append(_Job(work, item, future))
        if len(self._queue) == self._expected:
            self._gathered.set()
        if self._called_from is not loop:
            self._called_from = loop
            # After the requests that the loop has ready, so that they make one batch.
            loop.call_soon(self._thread.submit, self._drain)
        return future

    def finish(self) -> None:
        """Wait until all that is queued has been written."""
        self._thread.submit(self._drain).result()

    def _drain(self) -> None:
        # Cleared first, so that a job which this pass misses calls for another.
        self._called_from = None
        while self._queue:
            started = monotonic()
            self._write(batch := self._next_batch())
            if len(batch) >= _CROWD:
                self._gather(len(batch), monotonic() - started)

    def _gather(self, answered: int, seconds: float) -> None:
        """Wait for those who were just answered to come back, but no longer than they took.

        Otherwise a crowd splits into groups that take turns, and each pays for its own commit.
        """
        self._expected = min(len(self._queue) + answered, MAX_BATCH)
        self._gathered.clear()
        if len(self._queue) < self._expected:
            self._gathered.wait(min(seconds, _LONGEST_GATHERING_SECONDS))

    def _next_batch(self) -> list[_Job]:
        queue = self._queue
        batch = [first := queue.popleft()]
        while queue and len(batch) < MAX_BATCH:
            if first.alone or queue[0].alone or queue[0].work != first.work:
                break
            batch.append(queue.popleft())
        return batch

    def _write(self, batch: list[_Job]) -> None:
        stage = "connect"
        memory, self._memory = self._memory, Memory()
        try:
            with self._engine.begin() as db:
                memory.attach(db)
                stage = "work"
                if batch[0].alone:
                    be_impatient(db)
                results, then = batch[0].work(db, [job.item for job in batch])
                stage = "commit"
            self._memory = memory
        except Exception as error:
            if stage == "connect" or isinstance(error, Unusable):
                # Those behind would each wait out the same timeout.
                batch += [self._queue.popleft() for _ in range(len(self._queue))]
            elif isinstance(error, Spoilt) and error.error:
                answer([batch.pop(error.index).future], [error.error])
                self._queue.extendleft(reversed(batch))
                return
            elif stage == "work" and len(batch) > 1:
                # Nothing was written, so each can try by itself and only the culprit fails.
                for job in [batch[error.index]] if isinstance(error, Spoilt) else batch:
                    job.alone = True
                self._queue.extendleft(reversed(batch))
                return
            results, then = [error] * len(batch), None
            if isinstance(error, OUTAGES):
                self.in_doubt = True
                log.error("A write failed: %s", cause_of(error))
                results = [outage() for _ in batch]
        answer([job.future for job in batch], results, then)
