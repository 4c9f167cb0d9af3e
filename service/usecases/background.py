"""The work that nobody asks for, done again and again on the loop that serves."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from service.domain.refusal import Refusal
from service.logs import log_bug
from service.usecases.context import Context
from service.usecases.sweeping import sweep


class Background:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        """Every request calls this too, since an app that is mounted or tested has no lifespan."""
        loop = asyncio.get_running_loop()
        if loop is not self._loop:
            self.stop()
            chores = [(sweep, self._context.settings.sweep_seconds)]
            self._loop, self._tasks = loop, [loop.create_task(self._repeat(*c)) for c in chores]

    def stop(self) -> None:
        if self._loop:
            with suppress(RuntimeError):  # The loop has closed, and its tasks with it.
                for task in self._tasks:
                    self._loop.call_soon_threadsafe(task.cancel)
        self._loop, self._tasks = None, []

    async def _repeat(self, chore: Callable[[Context], Awaitable[None]], pause: float) -> None:
        while True:
            try:
                # An outage has been logged already, and the next turn will catch up.
                with suppress(Refusal):
                    await chore(self._context)
            except Exception as error:
                log_bug(chore.__name__, error)
            await asyncio.sleep(pause)
