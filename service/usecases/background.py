"""The work that nobody asks for, done again and again on the loop that serves."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from service.domain.refusal import Refusal
from service.logs import log_bug
from service.storage.engines import is_sqlite
from service.usecases.core.context import Context
from service.usecases.groups.upkeep import sweep_groups
from service.usecases.sweeping import sweep
from service.usecases.tables.chores import make_due_draws, sweep_tables
from service.usecases.tables.feeds import Feeds

_HEARTBEAT_SECONDS = 15
_SECONDS_AFTER_A_FAILURE = 2
# Between looks for other nodes' events. SQLite has one server, so there it is only a safety net.
_LOOK_SECONDS, _LOOK_SECONDS_ON_SQLITE = 0.2, 2


class Chore(NamedTuple):
    name: str
    work: Callable[[], Awaitable[None]]
    pause: Callable[[], float]
    is_a_sweep: bool = False


class Background:
    def __init__(self, context: Context, feeds: Feeds, *others: Chore) -> None:
        settings = context.settings
        look = _LOOK_SECONDS_ON_SQLITE if is_sqlite(settings.database_url) else _LOOK_SECONDS
        sweeps = [partial(work, context) for work in (sweep, sweep_tables, sweep_groups)]
        self._chores = [
            *(Chore("A sweep", s, lambda: settings.sweep_seconds, is_a_sweep=True) for s in sweeps),
            # Draws fall due on whole seconds.
            Chore("A timer", partial(make_due_draws, context), lambda: 1.002 - context.clock() % 1),
            Chore("A look for events", feeds.find_others_events, lambda: look),
            Chore("A heartbeat", feeds.beat, lambda: _HEARTBEAT_SECONDS),
            *others,
        ]
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tasks: list[asyncio.Task[None]] = []

    def start(self, first_sweep_in: float = 30) -> None:
        """Every request calls this too, since an app that is mounted or tested has no lifespan.

        Such an app sweeps only after a while, so that no sweep cuts across a short test.
        """
        loop = asyncio.get_running_loop()
        if loop is not self._loop:
            self.stop()
            self._loop = loop
            self._tasks = [
                loop.create_task(_repeat(chore, first_sweep_in if chore.is_a_sweep else 0))
                for chore in self._chores
            ]

    def stop(self) -> None:
        if self._loop:
            with suppress(RuntimeError):  # The loop has closed, and its tasks with it.
                for task in self._tasks:
                    self._loop.call_soon_threadsafe(task.cancel)
        self._loop, self._tasks = None, []


async def _repeat(chore: Chore, delay: float) -> None:
    await asyncio.sleep(min(delay, chore.pause()))
    while True:
        try:
            await chore.work()
        except Exception as error:
            # An outage has been logged already, and the next turn will catch up.
            if not isinstance(error, Refusal):
                log_bug(chore.name, error)
            await asyncio.sleep(_SECONDS_AFTER_A_FAILURE)
        await asyncio.sleep(chore.pause())
