"""Bounded pools of processes, for work that would hold the interpreter for too long.

Each job gets a process of its own, started with `python -m`. A ProcessPoolExecutor would import
the main module of whoever embeds the app, and keep its idle workers' memory.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar, TypeVarTuple

from service.domain.refusal import TRY_AGAIN, Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")

# The slowest plan that is let in takes about 50 s on a small machine, and most a few seconds.
_TIMEOUT_SECONDS = 240
# A job whose turn comes later than this is turned away, since its client may well have left.
_PATIENCE_SECONDS = 60


class Workers:
    def __init__(self, jobs: str, size: int, waiting: int | None = None) -> None:
        self._jobs = jobs
        self._room = size + (4 * size if waiting is None else waiting)
        self._threads = ThreadPoolExecutor(size, jobs)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        if self._room == 0:
            raise self._busy(f"Too many {self._jobs} are waiting.")
        self._room -= 1
        try:
            job = self._threads.submit(self._in_a_process, pickle.dumps((work, args)), monotonic())
            answer = await asyncio.wrap_future(job)
        finally:
            self._room += 1
        result: T | Refusal = pickle.loads(answer)
        if isinstance(result, Refusal):
            raise result
        return result

    def _in_a_process(self, job: bytes, queued_at: float) -> bytes:
        if monotonic() - queued_at > _PATIENCE_SECONDS:
            raise self._busy(f"Other {self._jobs} took too long.")
        try:
            done = subprocess.run(
                [sys.executable, "-P", "-m", __name__],
                input=job,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                timeout=_TIMEOUT_SECONDS,
                # Ctrl-C in the server's terminal lets jobs in hand finish.
                start_new_session=True,
            )
        except (OSError, subprocess.TimeoutExpired):
            raise self._busy("The machine is too busy.") from None
        if done.returncode < 0:
            raise self._busy("The worker was stopped.")
        done.check_returncode()
        return done.stdout

    def _busy(self, why: str) -> Refusal:
        return Refusal("unavailable", f"{why} Try again shortly.", TRY_AGAIN, retry_after=2)


def _work() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # Play comes first.
    work, args = pickle.load(sys.stdin.buffer)
    try:
        result = work(*args)
    except Refusal as refusal:
        result = refusal
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _work()
