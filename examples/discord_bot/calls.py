"""Calling Parlour, with the operator key, for whoever has used a command."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx

Json = dict[str, Any]

log = logging.getLogger(__name__)


class Refused(Exception):
    """Its text is fit for the chat."""

    def __init__(self, text: str, code: str = "", values: Json | None = None) -> None:
        super().__init__(text)
        self.code = code
        self.values = values or {}


class Asker(NamedTuple):
    """Who has used a command or pressed a button, and where."""

    group: str
    channel: str
    user: str
    name: str
    # The id that the chat gave to this one use of a command or a button.
    interaction: str


def connect(url: str, operator_key: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=url,
        headers={"Authorization": f"Bearer {operator_key}"},
        # Each round under way holds a connection, for up to 30 seconds at a time.
        timeout=httpx.Timeout(60, connect=5),
        limits=httpx.Limits(max_connections=None),
    )


async def call(http: httpx.AsyncClient, method: str, path: str, **options: Any) -> Json:
    """Whatever moves chips carries a key, so it is safe to send again when an answer is lost."""
    for pause in (0, 0.2, 1):
        await asyncio.sleep(pause)
        with suppress(httpx.TransportError):
            response = await http.request(method, f"/v1/{path}", **options)
            if response.is_success:
                return response.json() if response.content else {}
            is_from_parlour = response.headers.get("Content-Type") == "application/problem+json"
            if is_from_parlour and response.status_code != 503:
                raise _refusal(response.json())
    raise Refused("The parlour is closed just now. Try again in a moment.", "unavailable")


def _refusal(problem: Json) -> Refused:
    if problem["code"] != "unauthorized":
        return Refused(problem["message"], problem["code"], problem.get("values"))
    log.error("The bot's PARLOUR_OPERATOR_KEY is not the one that Parlour was started with.")
    return Refused("The bot has the wrong key for Parlour. Tell whoever runs it.", "unauthorized")


class Visit:
    """The calls that answer one interaction."""

    def __init__(self, http: httpx.AsyncClient, asker: Asker) -> None:
        self.asker = asker
        self.group_path = f"groups/{_encoded(asker.group)}"
        self._http = http
        self._posts = 0

    async def ask(
        self, method: str, path: str, body: Json | None = None, user: str = "", **query: Any
    ) -> Json:
        """Acts for the asker, unless another `user` is given."""
        player = f"{_encoded(self.asker.group)}/{_encoded(user or self.asker.user)}"
        headers = {"Parlour-Player": player}
        if method == "POST":
            # Each step of a command has a key of its own. If the chat delivers the interaction
            # twice, the keys are the same again, so Parlour plays each step once.
            self._posts += 1
            headers["Idempotency-Key"] = f"{self.asker.interaction}-{self._posts}"
        return await call(self._http, method, path, json=body, params=query, headers=headers)

    async def play(self, game: str, action: str, body: Json, **query: Any) -> Json:
        return await self.ask("POST", f"games/{game}/sessions/current/{action}", body, **query)

    async def look_up(self, user: str) -> Json:
        """Unlike acting for a user, this does not make them a player."""
        return await self.ask("GET", f"{self.group_path}/players/{_encoded(user)}")

    async def introduce(self) -> None:
        """Tell Parlour the name to show on boards and in results."""
        if (await self.ask("GET", "players/me"))["name"] != self.asker.name:
            with suppress(Refused):  # If Parlour will not take the name, the old one stays.
                await self.ask("PATCH", "players/me", {"name": self.asker.name})

    async def money(self) -> "Money":
        return Money((await self.ask("GET", self.group_path))["money"])


class Money(NamedTuple):
    """Writes an amount as a group does, such as `{amount} gold`."""

    pattern: str

    def __call__(self, amount: int) -> str:
        return "-" * (amount < 0) + self.pattern.replace("{amount}", f"{abs(amount):,}")


def _encoded(name: str) -> str:
    return quote(name, safe="")
