"""A chat bot for Parlour, to copy. It stores nothing, and needs only httpx. See docs/bots.md.

Give `Bot.reply` each message that your chat library receives, and send back what it returns.
Run this file to try it in a terminal.
"""

import asyncio
import logging
import os
import re
import sys
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx

Id = int | str
Json = dict[str, Any]
# Posts a text, unasked, to a group's channel. Both ids come as text.
Send = Callable[[str, str, str], Awaitable[None]]

HELP = {
    "/balance": "/balance, or /balance @ann",
    "/daily": "/daily claims your bonus",
    "/give": "/give @ann 100",
    "/roulette": "/roulette red 10, /roulette 17 1k or /roulette dozen 2 half joins the next spin",
    "/cancel": "/cancel takes back your roulette bets",
    "/dice": "/dice under 10, /dice over all or /dice seven 5",
    "/craps": "/craps pass 10 or /craps place 6 12 bets and rolls, and /craps rolls again",
    "/hangman": "/hangman starts a word, and /hangman e guesses",
    "/top": "/top, /top day, /top week, /top month or /top words",
}
ADMIN_HELP = {
    "/grant": "/grant @ann 100",
    "/take": "/take @ann 100",
    "/setbalance": "/setbalance @ann 1k",
    "/set": "/set start 500, /set bonus 50, /set seconds 20, /set wheel american "
    "or /set money {amount} gold",
    "/reset": "/reset everyone starts a new season",
    "/erase": "/erase @ann forgets a player for good",
}

# The menu numbers of the terminal game, and 7 itself.
SIDES = {"1": "under", "2": "over", "3": "seven", "7": "seven"}
SETTINGS = {"start": "starting_chips", "bonus": "bonus_chips", "seconds": "table_seconds"}
AMOUNT = re.compile(r"\$?(\d{1,3}(?:,\d{3}){1,4}|\d{1,15}(?:\.\d{1,6}(?=[km]))?)([km]?)")
MULTIPLES = {"": 1, "k": 1000, "m": 1_000_000}
# As Discord and Slack write one: <@8035>, <@!8035> or <@U8035|ann>.
MENTION = re.compile(r"<@!?(\w+)(?:\|[^>]*)?>")

log = logging.getLogger(__name__)


class Message(NamedTuple):
    group: Id
    channel: Id
    id: Id
    user: Id
    name: str
    text: str
    is_admin: bool = False
    # Users' ids by how the text names them, in a chat that writes a mention as `@ann`.
    mentions: Mapping[str, Id] = {}


class Refused(Exception):
    """Its text is fit for the chat."""

    def __init__(self, text: str, code: str = "") -> None:
        super().__init__(text)
        self.code = code


def connect(url: str = "http://127.0.0.1:8000") -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=url,
        headers={"Authorization": f"Bearer {os.environ['PARLOUR_OPERATOR_KEY']}"},
        # Each round under way holds a connection, for up to 30 s at a time.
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
            if response.headers.get("Content-Type") == "application/problem+json":
                problem = response.json()
                raise Refused(problem["message"], problem["code"])
    raise Refused("The parlour is closed just now.", "unavailable")


def escaped(*names: Id) -> str:
    return "/".join(quote(str(name), safe="") for name in names)


def seconds_of(moment: str) -> float:
    return datetime.fromisoformat(moment).timestamp()


# What people type


def chips(word: str) -> int:
    """Such as 100, $100, 1,000 or 1.5k. Not 1.000, which may be one or a thousand."""
    if parts := AMOUNT.fullmatch(word.lower()):
        amount = Decimal(parts[1].replace(",", "")) * MULTIPLES[parts[2]]
        if amount == int(amount):
            return int(amount)
    raise Refused("Write a whole amount, such as 100, 1,000 or 1k.")


def stake(word: str) -> int | str:
    return word.lower() if word.lower() in ("all", "half") else chips(word)


def bet(words: list[str], amount: str) -> Json:
    """A kind of bet and its numbers, such as `red` or `split 17 20`. A number alone is straight."""
    if words[0].isdecimal():
        words = ["straight", *words]
    # The pocket 00 stays text, or it would be 0.
    numbers = [int(word) if re.fullmatch(r"0|[1-9]\d?", word) else word for word in words[1:]]
    placed: Json = {"type": words[0], "amount": stake(amount)}
    if len(numbers) == 1:
        placed["number"] = numbers[0]
    elif numbers:
        placed["dice" if words[0].lower() == "hop" else "numbers"] = numbers
    return placed


def user_named(word: str, message: Message) -> str:
    mention = MENTION.fullmatch(word)
    return mention[1] if mention else str(message.mentions.get(word, word))


# Announcing each spin


@dataclass
class Following:
    """One channel's table. `told` and `latest` are numbers of its events."""

    group: str
    channel: str
    told: int
    latest: int = 0
    task: asyncio.Task[None] | None = None


class Announcer:
    """Waits on a table while a spin is due, and tells its channel the result."""

    def __init__(self, http: httpx.AsyncClient, send: Send) -> None:
        self._http = http
        self._send = send
        self._tables: dict[str, Following] = {}
        self._since = 0.0

    def follow(self, id: str, version: int, group: str, channel: str) -> asyncio.Task[None]:
        table = self._tables.setdefault(id, Following(group, channel, told=version - 1))
        table.latest = max(table.latest, version)
        if table.task is None or table.task.done():
            table.task = asyncio.create_task(self._announce(id, table))
        return table.task

    async def resume(self, since: float) -> None:
        self._since = since
        query: Json = {"game": "roulette", "status": "open", "limit": 500, "cursor": ""}
        while query["cursor"] is not None:
            page = await call(self._http, "GET", "tables", params=query)
            for table in page["items"]:
                if table["group"] and table["name"]:
                    task = self.follow(table["id"], table["version"], table["group"], table["name"])
                    if not table["draws_at"]:
                        await task  # It looks at the last event, and so these go one at a time.
            query["cursor"] = page["next"]

    async def stop(self) -> None:
        tasks = [table.task for table in self._tables.values() if table.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _announce(self, id: str, table: Following) -> None:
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
                happened = seconds_of(event["created_at"])
                if event["kind"] in ("drawn", "closed") and happened >= self._since:
                    await self._tell(table, event["message"])
            table.latest = max(table.latest, events["version"])

    async def _tell(self, table: Following, text: str) -> None:
        try:
            await self._send(table.group, table.channel, text)
        except Exception:
            log.exception("A result could not be sent to channel %s.", table.channel)


# The commands


class Command:
    """One message, and the calls that answer it."""

    def __init__(self, http: httpx.AsyncClient, announcer: Announcer, message: Message) -> None:
        self._http = http
        self._announcer = announcer
        self._message = message
        self._group = f"groups/{escaped(message.group)}"

    async def answer(self, words: list[str]) -> str | None:
        """None if the words make no command."""
        match words:
            case ["/balance"]:
                return await self._wallet(await self.ask("GET", "players/me"))
            case ["/balance", who]:
                return await self._wallet(await self._look_up(who))
            case ["/daily"]:
                entry = await self.ask("POST", "players/me/bonuses")
                return await self._worded("You get {}, and have {}.", entry)
            case ["/give", who, amount]:
                to = user_named(who, self._message)
                # Or a slip of the finger would make a new player, and pay them.
                gift = {"to": to, "amount": stake(amount), "create": False}
                entry = await self.ask("POST", "players/me/transfers", gift)
                return await self._worded("You give {}, and have {}.", entry)
            case ["/roulette", *on, amount] if on:
                return await self._join_the_round(bet(on, amount))
            case ["/cancel"]:
                return await self._play("roulette", "takedowns", {}, together=True)
            case ["/dice", side, amount]:
                roll = {"bet": SIDES.get(side, side), "amount": stake(amount)}
                return await self._play("over-under", "rolls", roll)
            case ["/craps"]:
                return await self._play("craps", "rolls", {})
            case ["/craps", *on, amount] if on and not on[0].isdecimal():
                return await self._play("craps", "rolls", {"bets": [bet(on, amount)]})
            case ["/hangman"]:
                return await self._start_a_word()
            case ["/hangman", *letters]:
                guess = {"guess": " ".join(letters)}
                return await self._play("hangman", "guesses", guess, together=True)
            case ["/top"]:
                return await self._board("balance")
            case ["/top", board] if board.lower() == "words":
                return await self._board("words")
            case ["/top", period] if period.lower() in ("day", "week", "month"):
                return await self._board("net", period=period.lower())
        return await self._administer(words)

    async def _administer(self, words: list[str]) -> str | None:
        match words:
            case ["/grant", who, amount]:
                return await self._adjust(who, {"amount": chips(amount)})
            case ["/take", who, amount]:
                return await self._adjust(who, {"amount": -chips(amount)})
            case ["/setbalance", who, amount]:
                return await self._adjust(who, {"balance": chips(amount)})
            case ["/set", setting, amount] if setting in SETTINGS:
                await self.ask("PATCH", self._group, {SETTINGS[setting]: chips(amount)})
            case ["/set", "money", *wording] if wording:
                await self.ask("PATCH", self._group, {"money": " ".join(wording)})
            case ["/set", "wheel", wheel]:
                # A game's options are replaced whole.
                others = (await self.ask("GET", self._group))["options"].get("roulette", {})
                options = {"roulette": others | {"wheel": wheel}}
                await self.ask("PATCH", self._group, {"options": options})
            case ["/reset", "everyone"]:
                await self.ask("POST", f"{self._group}/resets")
                return "A new season has begun."
            case ["/erase", who]:
                await self.ask("DELETE", "players/me", user=(await self._look_up(who))["user"])
            case _:
                return None
        return "Done."

    async def ask(
        self, method: str, path: str, body: Json | None = None, user: Id = "", **query: Id
    ) -> Json:
        """As the message's author, unless `user` is given."""
        message = self._message
        headers = {
            "Parlour-Player": escaped(message.group, user or message.user),
            # A message that is delivered twice is played once. Its id may be unique only here.
            "Idempotency-Key": escaped(message.channel, message.id),
        }
        return await call(self._http, method, path, json=body, params=query, headers=headers)

    async def _move(self, game: str, action: str, body: Json, together: bool) -> Json:
        table = self._message.channel if together else ""
        return await self.ask("POST", f"games/{game}/sessions/current/{action}", body, table=table)

    async def _play(self, game: str, action: str, body: Json, together: bool = False) -> str:
        return str((await self._move(game, action, body, together))["message"])

    async def _join_the_round(self, placed: Json) -> str:
        move = await self._move("roulette", "bets", {"bets": [placed]}, together=True)
        table, message = move["session"]["table"], self._message
        self._announcer.follow(
            table["id"], table["version"], str(message.group), str(message.channel)
        )
        wait = seconds_of(table["draws_at"]) - seconds_of(move["created_at"])
        return f"{move['message']} The wheel spins in {wait:.0f} s."

    async def _start_a_word(self) -> str:
        try:
            return await self._play("hangman", "words", {}, together=True)
        except Refused as refusal:
            if refusal.code != "round_in_progress":
                raise
            here = self._message.channel
            tables = await self.ask("GET", "tables", game="hangman", name=here, status="open")
            return " ".join([str(refusal), *(each["state"]["masked"] for each in tables["items"])])

    async def _board(self, board: str, period: str = "") -> str:
        rows = (await self.ask("GET", f"leaderboards/{board}", limit=10, period=period))["items"]
        show = str if board == "words" else await self._money()
        lines = (f"{row['rank']}. {row['name']} {show(row['value'])}" for row in rows)
        return "\n".join(lines) or "Nobody is on that board yet."

    async def _look_up(self, who: str) -> Json:
        """Unlike acting for a user, this does not make them a player."""
        user = user_named(who, self._message)
        # In a path, `..` would be a step back.
        name = escaped(user).replace(".", "%2E")
        return await self.ask("GET", f"{self._group}/players/{name}")

    async def _adjust(self, who: str, change: Json) -> str:
        player = await self._look_up(who)
        reason = {"reason": f"By {self._message.user}"}
        entry = await self.ask("POST", "players/me/adjustments", change | reason, player["user"])
        return await self._wallet(player | {"balance": entry["balance"]})

    async def _wallet(self, player: Json) -> str:
        money = await self._money()
        riding = f", and {money(player['on_table'])} riding" if player["on_table"] else ""
        return f"{player['name']} has {money(player['balance'])}{riding}."

    async def _worded(self, sentence: str, entry: Json) -> str:
        money = await self._money()
        return sentence.format(money(abs(entry["amount"])), money(entry["balance"]))

    async def _money(self) -> Callable[[int], str]:
        """Writes an amount as this group does."""
        pattern: str = (await self.ask("GET", self._group))["money"]
        return lambda amount: "-" * (amount < 0) + pattern.replace("{amount}", str(abs(amount)))


class Bot:
    """`username` is the bot's own, for a chat that addresses commands as `/dice@ParlourBot`."""

    def __init__(self, http: httpx.AsyncClient, send: Send, username: str = "") -> None:
        self._http = http
        self._username = username.lower()
        self._announcer = Announcer(http, send)
        # The names that Parlour has been told. Losing these costs a call each, and no more.
        self._names: dict[str, str] = {}

    async def start(self, missed_seconds: float = 60) -> None:
        """Pick up the rounds under way, and announce any spin of the last `missed_seconds`."""
        await self._announcer.resume(since=time.time() - missed_seconds)

    async def stop(self) -> None:
        await self._announcer.stop()

    async def reply(self, message: Message) -> str | None:
        """None for a message that is not one of this bot's commands."""
        first, *arguments = message.text.split() or [""]
        name, _, addressee = first.lower().partition("@")
        usage = HELP | ADMIN_HELP if message.is_admin else HELP
        if addressee and self._username not in ("", addressee):
            return None
        if name in ("/help", "/start"):
            return "\n".join(usage.values())
        if name not in usage:
            return "That is for administrators." if name in ADMIN_HELP else None
        command = Command(self._http, self._announcer, message)
        await self._introduce(command, message)
        try:
            return await command.answer([name, *arguments]) or f"Try {usage[name]}."
        except Refused as refusal:
            return str(refusal)
        finally:
            if name == "/erase":
                self._names.clear()

    async def _introduce(self, command: Command, message: Message) -> None:
        player = escaped(message.group, message.user)
        if self._names.get(player) != message.name:
            with suppress(Refused):  # With a name that Parlour will not take, the id is shown.
                await command.ask("PATCH", "players/me", {"name": message.name[:40]})
                self._names[player] = message.name


async def main(*url: str) -> None:
    async def show(group: str, channel: str, text: str) -> None:
        print(text)

    async with connect(*url) as http:
        bot = Bot(http, show)
        await bot.start()
        while text := await asyncio.to_thread(sys.stdin.readline):
            message = Message("terminal", "general", time.time_ns(), "ann", "Ann", text, True)
            print(await bot.reply(message) or "Try /help.")
        await bot.stop()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
