"""Bounded pools of processes, for work that would hold the interpreter for too long.

Each job gets a process of its own, started with `python -m`. A ProcessPoolExecutor would import
the main module of whoever embeds the app, and keep its idle workers' memory.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from typing import NoReturn, TypeVar, TypeVarTuple

from service.domain.refusal import TRY_AGAIN, Refusal
from service.logs import log

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Waits for the client of the request in hand to leave, and then raises. Its job is stopped.
client_leaving: ContextVar[Callable[[], Awaitable[NoReturn]]] = ContextVar("client_leaving")

# The slowest plan that is let in takes about 50 s on a small machine, and most a few seconds.
_TIMEOUT_SECONDS = 240
# A job whose turn comes later than this is turned away.
_PATIENCE_SECONDS = 60
# A worker's exit status when its job raised. On Windows, one that is killed has a status too.
_RAISED = 70
# What a worker writes from time to time, ahead of its answer. No pickle starts with it.
_HEARTBEAT = b"."


class Workers:
    def __init__(self, jobs: str, size: int, waiting: int | None = None) -> None:
        self._jobs = jobs
        self._room = size + (4 * size if waiting is None else waiting)
        self._threads = ThreadPoolExecutor(size, jobs)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """The job ends with this call: when it is cancelled, or its client leaves."""
        if self._room == 0:
            raise _busy(f"Too many {self._jobs} are waiting.")
        job = _Job(pickle.dumps((work, args)))
        self._room -= 1
        try:
            answer = await _unless_left(asyncio.wrap_future(self._threads.submit(job.run)))
        finally:
            self._room += 1
            job.stop()
        result: T | Refusal = pickle.loads(answer)
        if isinstance(result, Refusal):
            raise result
        return result


def within_memory(limit: int, work: Callable[[*Args], T], *args: *Args) -> T | None:
    """Run as a job, it gives None if the work needs more bytes. Only Linux enforces the limit."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft <= limit:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))
    with suppress(MemoryError):
        return work(*args)
    return None


async def _unless_left(answer: asyncio.Future[bytes]) -> bytes:
    if (leaving := client_leaving.get(None)) is None:
        return await answer
    left: asyncio.Future[bytes] = asyncio.ensure_future(leaving())
    try:
        await asyncio.wait((answer, left), return_when=asyncio.FIRST_COMPLETED)
        return (left if left.done() else answer).result()
    finally:
        answer.cancel()
        left.cancel()


class _Job:
    """It is run on one thread, and may be stopped from another."""

    def __init__(self, pickled: bytes) -> None:
        self._pickled = pickled
        self._queued_at = time.monotonic()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_stopped = False

    def run(self) -> bytes:
        if time.monotonic() - self._queued_at > _PATIENCE_SECONDS:
            raise _busy("The work ahead of this took too long.")
        try:
            with _start_worker() as self._process:
                try:
                    if self._is_stopped:
                        self._process.kill()
                    answer, _ = self._process.communicate(self._pickled, _TIMEOUT_SECONDS)
                finally:
                    self._process.kill()
        except (OSError, subprocess.TimeoutExpired):
            raise _busy("The machine is too busy.") from None
        if self._process.returncode == _RAISED:
            log.error("A worker raised %s", answer.lstrip(_HEARTBEAT).decode())
            raise subprocess.CalledProcessError(_RAISED, __name__)
        if self._process.returncode:
            raise _busy("The worker was stopped.")
        return answer.lstrip(_HEARTBEAT)

    def stop(self) -> None:
        # The queue keeps hold of a job that was cancelled, and an upload is large.
        self._is_stopped, self._pickled = True, b""
        if self._process:
            self._process.kill()


def _start_worker() -> subprocess.Popen[bytes]:
    """In a group of its own, so that Ctrl-C in the server's terminal lets jobs in hand finish."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # What it prints as it dies would break the log's format, and may quote a user's file.
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
        creationflags=flags,
    )


def _busy(why: str) -> Refusal:
    return Refusal("unavailable", f"{why} Try again shortly.", TRY_AGAIN, retry_after=2)


def _work() -> None:
    if sys.platform != "win32":
        os.nice(10)  # Play comes first.
    done = threading.Event()
    watching = threading.Thread(target=_end_with_server, args=[done])
    watching.start()
    try:
        work, args = pickle.load(sys.stdin.buffer)
        result = work(*args)
    except Refusal as refusal:
        result = refusal
    finally:
        done.set()
        watching.join()
    pickle.dump(result, sys.stdout.buffer)


def _end_with_server(done: threading.Event) -> None:
    """A server that is killed cannot stop its workers. But then, writing to it fails."""
    try:
        while not done.wait(0.2):
            os.write(sys.stdout.fileno(), _HEARTBEAT)
    except OSError:
        os._exit(1)


if __name__ == "__main__":
    try:
        _work()
    except Exception as error:
        stack = "".join(traceback.format_tb(error.__traceback__)).rstrip()
        sys.stdout.buffer.write(f"{type(error).__name__}:\n{stack}".encode())
        sys.exit(_RAISED)
