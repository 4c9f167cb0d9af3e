"""Telling a channel how its spin or its duel came out. Nothing here knows about Discord."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime

import httpx

from .calls import Json, Refused, call

# Posts a plain text to the channel with this id.
Send = Callable[[str, str], Awaitable[None]]

RETRY_SECONDS = 5

_BALLS = {"red": "🔴", "black": "⚫", "green": "🟢"}

log = logging.getLogger(__name__)


@dataclass
class _Following:
    """One channel's table."""

    channel: str
    # The time and the number of the last event that was announced. The number alone would not
    # do, since it goes back when Parlour is restored from a backup.
    told: tuple[float, int]
    # The numbers of events that are still to be looked at, such as the bets that were just made.
    unread: set[int] = field(default_factory=set)
    task: asyncio.Task[None] | None = None


class Announcer:
    """Waits on a table for as long as a spin is due there, or a duel is being played."""

    def __init__(self, http: httpx.AsyncClient, send: Send) -> None:
        self._http = http
        self._send = send
        self._tables: dict[str, _Following] = {}
        self._since = 0.0
        self._resuming: asyncio.Task[None] | None = None

    def follow(self, id: str, version: int, channel: str) -> asyncio.Task[None]:
        table = self._tables.setdefault(id, _Following(channel, told=(self._since, 0)))
        table.unread.add(version)
        if table.task is None or table.task.done():
            table.task = asyncio.create_task(self._announce(id, table))
        return table.task

    def resume(self, since: float) -> asyncio.Task[None]:
        """After a restart, pick up the rounds under way, and tell of any spin since that time."""
        self._since = since
        self._resuming = asyncio.create_task(self._follow_open_tables())
        return self._resuming

    async def stop(self) -> None:
        tasks = [*filter(None, [self._resuming, *(each.task for each in self._tables.values())])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _follow_open_tables(self) -> None:
        query: Json = {"status": "open", "limit": 500, "cursor": ""}
        while query["cursor"] is not None:
            try:
                page = await call(self._http, "GET", "tables", params=query)
            except Refused as refusal:
                log.warning("Waiting for Parlour at %s. %s", self._http.base_url, refusal)
                await asyncio.sleep(RETRY_SECONDS)
                continue
            for table in page["items"]:
                # A chat's ids are numbers. Any other table is not one of this bot's.
                is_ours = table["group"] and (table["name"] or "").isdecimal()
                if is_ours and table["game"] in ("roulette", "pig"):
                    task = self.follow(table["id"], table["version"], table["name"])
                    if not table["draws_at"]:
                        await task  # It only looks at the last event, so these go one at a time.
            query["cursor"] = page["next"]

    async def _announce(self, id: str, table: _Following) -> None:
        while table.unread:
            after = min(table.unread) - 1
            table.unread.clear()
            try:
                query = {"after": after, "wait": 30}
                page = await call(self._http, "GET", f"tables/{id}/events", params=query)
            except Refused as refusal:
                if refusal.code in ("not_found", "events_expired"):
                    del self._tables[id]
                    return
                # After a restore, the table's last event may be an earlier one than was asked for.
                last = refusal.values.get("max") if refusal.code == "invalid_request" else None
                table.unread.add(last or after + 1)
                await asyncio.sleep(0 if last else RETRY_SECONDS)
                continue
            for event in page["items"]:
                place = datetime.fromisoformat(event["created_at"]).timestamp(), event["number"]
                if event["kind"] in ("drawn", "closed") and place > table.told:
                    table.told = place
                    await self._tell(table.channel, event)
            if not page["items"]:
                table.unread.add(page["version"])  # That event says whether a spin is still due.
            elif event["draws_at"] or event["number"] < page["version"]:
                table.unread.add(event["number"] + 1)

    async def _tell(self, channel: str, event: Json) -> None:
        ball = f"{_BALLS[event['result']['color']]} " if event["result"] else ""
        try:
            await self._send(channel, ball + event["message"])
        except Exception:
            log.exception("A result could not be sent to channel %s.", channel)
