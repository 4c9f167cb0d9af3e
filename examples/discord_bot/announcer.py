"""Telling a channel how its roulette spin came out. Nothing here knows about Discord."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

import httpx

from .calls import Json, Refused, call

# Posts a plain text to the channel with this id.
Send = Callable[[str, str], Awaitable[None]]

_BALLS = {"red": "🔴", "black": "⚫", "green": "🟢"}

log = logging.getLogger(__name__)


@dataclass
class _Following:
    """One channel's table. `told` and `latest` are numbers of its events."""

    channel: str
    told: int
    latest: int = 0
    task: asyncio.Task[None] | None = None


class Announcer:
    """Waits on a table for as long as a spin is due there."""

    def __init__(self, http: httpx.AsyncClient, send: Send) -> None:
        self._http = http
        self._send = send
        self._tables: dict[str, _Following] = {}
        self._since = 0.0

    def follow(self, id: str, version: int, channel: str) -> asyncio.Task[None]:
        table = self._tables.setdefault(id, _Following(channel, told=version - 1))
        table.latest = max(table.latest, version)
        if table.task is None or table.task.done():
            table.task = asyncio.create_task(self._announce(id, table))
        return table.task

    async def resume(self, since: float) -> None:
        """After a restart, pick up the rounds under way, and tell of any spin since that time."""
        self._since = since
        query: Json = {"game": "roulette", "status": "open", "limit": 500, "cursor": ""}
        while query["cursor"] is not None:
            page = await call(self._http, "GET", "tables", params=query)
            for table in page["items"]:
                # A chat's ids are numbers. Any other table is not one of this bot's.
                if table["group"] and (table["name"] or "").isdecimal():
                    task = self.follow(table["id"], table["version"], table["name"])
                    if not table["draws_at"]:
                        await task  # It only looks at the last event, so these go one at a time.
            query["cursor"] = page["next"]

    async def stop(self) -> None:
        tasks = [table.task for table in self._tables.values() if table.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _announce(self, id: str, table: _Following) -> None:
        is_due = False
        while is_due or table.told < table.latest:
            try:
                query = {"after": table.told, "wait": 30}
                events = await call(self._http, "GET", f"tables/{id}/events", params=query)
            except Refused as refusal:
                if refusal.code in ("not_found", "events_expired"):
                    del self._tables[id]
                    return
                await asyncio.sleep(2)
                continue
            for event in events["items"]:
                table.told, is_due = event["number"], event["draws_at"] is not None
                happened = datetime.fromisoformat(event["created_at"]).timestamp()
                if event["kind"] in ("drawn", "closed") and happened >= self._since:
                    await self._tell(table.channel, event)
            table.latest = max(table.latest, events["version"])

    async def _tell(self, channel: str, event: Json) -> None:
        ball = f"{_BALLS[event['result']['color']]} " if event["result"] else ""
        try:
            await self._send(channel, ball + event["message"])
        except Exception:
            log.exception("A result could not be sent to channel %s.", channel)
