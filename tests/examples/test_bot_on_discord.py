"""The bot's Discord layer, in the real discord.py, with a stand-in for its requests to Discord."""

import asyncio
import re
import warnings
from itertools import count

import pytest

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    import discord  # It imports `audioop`, which Python 3.11 and 3.12 warn of.
    from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from examples.discord_bot.client import Bot, MoveButton, plain
from examples.discord_bot.replies import Button
from examples.discord_bot.slash import add_commands

pytestmark = pytest.mark.anyio

GUILD, GENERAL, ANN, BO = "81384788765712384", "381870553235193857", "80351110224678912", "99"
NO_PINGS = {"parse": []}
# As Discord's API numbers them.
COMMAND, PRESS = 2, 3
DEFER_A_MESSAGE, DEFER_AN_UPDATE = 5, 6
STRING, USER, ONLY_FOR_THEM = 3, 6, 64
MANAGE_SERVER, SEND_MESSAGES = 32, 2048


def person(id):
    return {"id": id, "username": "someone", "discriminator": "0", "avatar": None}


def message(sent):
    times = {"timestamp": "2027-01-01T00:00:00+00:00", "edited_timestamp": None}
    return {"id": "7", "channel_id": GENERAL, "type": 0, "author": person("1"), **times, **sent}


class Discord(AsyncWebhookAdapter):
    """Hands the bot interactions as the gateway would, and keeps what the bot sends back."""

    def __init__(self, bot):
        super().__init__()
        self.bot, self.ids, self.sent = bot, count(10**17), asyncio.Queue()
        bot.http.request = self.request

    async def request(self, route, *_, payload=None, json=None, **__):
        self.sent.put_nowait(sent := payload or json)
        if route.path.endswith("/callback"):
            return {"interaction": {"id": "1", "type": COMMAND}}
        return message({"content": sent["content"], "components": sent.get("components", [])})

    async def next(self):
        return await asyncio.wait_for(self.sent.get(), 30)

    def deliver(self, type, data, user=ANN, name="Ann", id=None, may=SEND_MESSAGES, **more):
        async_context.set(self)
        member = {"user": person(user), "nick": name, "roles": [], "flags": 0}
        member["permissions"] = str(may)
        channel = {"id": GENERAL, "type": 0, "name": "general", "position": 0}
        fixed = {"application_id": "1", "token": "t", "version": 1, "attachment_size_limit": 1}
        where = {"guild_id": GUILD, "channel": channel, "member": member}
        interaction = {"id": id or next(self.ids), "type": type, "data": data}
        self.bot._connection.parse_interaction_create(fixed | where | interaction | more)

    def begin(self, command, options=None, **who):
        data = {"id": "1", "type": 1, "name": command, "resolved": {"users": {BO: person(BO)}}}
        data["options"] = [
            {"name": name, "type": USER if name == "user" else STRING, "value": value}
            for name, value in (options or {}).items()
        ]
        command, _, within = command.partition(" ")
        if within:
            inner = {"name": within, "type": 1, "options": data["options"]}
            data |= {"name": command, "options": [inner]}
        self.deliver(COMMAND, data, **who)

    async def use(self, command, options=None, **who):
        self.begin(command, options, **who)
        assert await self.next() == {"type": DEFER_A_MESSAGE}
        return await self.next()

    async def press(self, shown, label, **who):
        [button] = [b for b in shown["components"][0]["components"] if b["label"] == label]
        data = {"component_type": 2, "custom_id": button["custom_id"]}
        self.deliver(PRESS, data, message=message(shown), **who)
        assert await self.next() == {"type": DEFER_AN_UPDATE}
        return await self.next()


async def started(http):
    bot = await Bot(http).__aenter__()
    bot._connection.user = discord.ClientUser(state=bot._connection, data=person("1"))
    add_commands(bot)
    return Discord(bot)


@pytest.fixture
async def chat(http):
    chat = await started(http)
    yield chat
    await chat.bot.close()


def as_shown(sent):
    """Discord shows a sign after a backslash as itself. Any other of these signs could format."""
    assert sent["allowed_mentions"] == NO_PINGS
    assert not re.search(
        r"[*_~|`<>#\[\]@]|://|^-|^\d+\. ", re.sub(r"\\\W|\\_", "x", sent["content"])
    )
    return re.sub(r"\\(\W|_)", r"\1", sent["content"])


async def test_the_commands_are_for_servers_and_the_admins_for_managers(chat):
    listed = {each.name: each.to_dict(chat.bot.tree) for each in chat.bot.tree.get_commands()}

    names = "balance history daily give top slots roulette hangman blackjack duel admin"
    assert " ".join(listed) == names
    for name, command in listed.items():
        assert command["contexts"] == [0]
        assert command["default_member_permissions"] == (MANAGE_SERVER if name == "admin" else None)
    for command in chat.bot.tree.walk_commands():
        for each in (command, *getattr(command, "parameters", ())):
            assert 1 < len(each.description) <= 100, (command.name, each.name)


async def test_an_admin_command_that_a_server_offers_to_anyone_is_still_only_for_managers(chat):
    await chat.use("balance", user=BO, name="Bo")

    refusal = await chat.use("admin wallet", {"change": "give", "user": BO, "amount": "5"})

    assert "permission" in as_shown(refusal)
    assert as_shown(await chat.use("balance", {"user": BO})) == "Bo has $1,000."


async def test_an_action_with_a_hyphen_has_a_button():
    button = Button(ANN, "high-card", "a-B_1", "double-downs", "if_version", 3)

    assert MoveButton(button).item.label == "Double down"


async def test_every_command_reaches_parlour(chat):
    await chat.use("balance", user=BO, name="Bo")

    for command, options, expected in [
        ("daily", {}, "You get $100, and have $1,100."),
        ("give", {"user": BO, "amount": "1k"}, "You give $1,000 to Bo, and have $100."),
        ("history", {}, "Gift to Bo: -$1,000"),
        ("balance", {"user": BO}, "Bo has $2,000."),
        ("top", {"board": "words"}, "1. Bo: 0\n1. Ann: 0"),
        ("slots", {"amount": "1m"}, "Not enough money"),
        ("hangman", {}, "The word is ___"),
        ("admin wallet", {"change": "set", "user": BO, "amount": "5"}, "Bo has $5."),
        ("admin set", {"setting": "timezone", "value": "Mars"}, "time zone"),
        ("admin reset", {"confirm": "everyone"}, "A new season has begun."),
        ("admin erase", {"user": BO}, "Bo has been erased."),
    ]:
        assert expected in as_shown(await chat.use(command, options, may=MANAGE_SERVER))


async def test_the_bot_defers_before_it_waits_for_parlour(chat, http):
    is_slow = asyncio.Event()
    http.event_hooks["request"].append(lambda request: is_slow.wait())

    chat.begin("daily")

    assert await chat.next() == {"type": DEFER_A_MESSAGE}
    is_slow.set()
    assert as_shown(await chat.next()) == "You get $100, and have $1,100."


async def test_the_interactions_id_is_the_idempotency_key(chat):
    assert await chat.use("daily", id=5) == await chat.use("daily", id=5)
    assert "ready in" in as_shown(await chat.use("daily", id=6))


@pytest.mark.parametrize(
    "name",
    [
        "@everyone <@&81384788765712384>",
        "**a** _b_ ||c|| `d` ~~e~~\\",
        "# [x](https://a.test) <#1>",
    ],
)
async def test_a_name_neither_pings_nor_formats(chat, http, name):
    await chat.use("roulette", {"on": "red", "amount": "10"}, name=name)
    [table] = (await http.get("/v1/tables")).json()["items"]
    await http.post(f"/v1/tables/{table['id']}/draws")

    assert name in as_shown(await chat.next())
    assert as_shown(await chat.use("top", name=name)).startswith(f"1. {name}: $")


def test_a_long_text_is_cut_to_one_message_between_two_signs():
    cut = plain("*" * 1500)

    assert 1500 < len(cut) <= 2000
    assert re.fullmatch(r"(\\\*)+…", cut)


async def test_buttons_are_their_players_own_and_outlive_a_restart(chat, http, stack_the_deck):
    await stack_the_deck(f"{GUILD}/{ANN}", "TH 9S KD 8C")
    dealt = await chat.use("blackjack", {"amount": "10"})
    restarted = await started(http)

    told = await restarted.press(dealt, "Stand", user=BO)
    stood = await restarted.press(dealt, "Stand")
    await restarted.bot.close()

    assert all(len(each["custom_id"]) <= 100 for each in dealt["components"][0]["components"])
    assert (as_shown(told), told["flags"]) == ("That button is for another player.", ONLY_FOR_THEM)
    assert as_shown(stood).startswith("Dealer: 9♠ 8♣ (17)\nAnn: 10♥ K♦ (20)\n")
    assert stood["components"] == []


def labels(sent):
    return [button["label"] for row in sent["components"] for button in row["components"]]


AS_ANN, AS_BO, AS_CY = {}, {"user": BO, "name": "Bo"}, {"user": "80351110224678914", "name": "Cy"}


async def balances(chat):
    return [as_shown(await chat.use("balance", **who)) for who in (AS_ANN, AS_BO)]


async def test_a_duel_is_played_with_buttons_and_its_winner_takes_the_pot(chat, http):
    await http.patch(f"/v1/groups/{GUILD}", json={"options": {"pig": {"target": 2}}})
    challenge = await chat.use("duel", {"amount": "50"})
    assert as_shown(challenge).startswith("Ann wants a duel at Pig, for $50.")
    assert as_shown(await chat.press(challenge, "Accept")) == "You have entered already."
    assert "played for $50" in as_shown(await chat.use("duel", **AS_BO))

    shown = await chat.press(challenge, "Accept", **AS_BO)
    assert "another player" in as_shown(await chat.press(shown, "Roll", **AS_CY))
    assert labels(await chat.use("duel", **AS_CY)) == ["Roll"]
    while True:
        mover, other = (AS_BO, AS_ANN) if "Bo's turn" in as_shown(shown) else (AS_ANN, AS_BO)
        assert as_shown(await chat.press(shown, "Roll", **other)) == "It is not your turn."
        if "Hold" in labels(shown):
            break
        rolled = await chat.press(shown, "Roll", **mover)
        assert await chat.press(shown, "Roll", **mover) == rolled  # A double click rolls once.
        shown = rolled
    told = [await chat.press(shown, "Hold", **mover), await chat.next()]

    assert f"{mover.get('name', 'Ann')} wins $50." in " ".join(map(as_shown, told))
    ann, bo = ("950", "1,050") if mover is AS_BO else ("1,050", "950")
    assert await balances(chat) == [f"Ann has ${ann}.", f"Bo has ${bo}."]


async def test_a_challenge_is_taken_back_and_its_old_button_enters_nobody(chat):
    challenge = await chat.use("duel", {"amount": "half"})
    assert "another player" in as_shown(await chat.press(challenge, "Take back", **AS_BO))

    assert "$500 back" in as_shown(await chat.press(challenge, "Take back"))
    assert labels(await chat.press(challenge, "Accept", **AS_BO)) == []
    assert await balances(chat) == ["Ann has $1,000.", "Bo has $1,000."]


async def test_a_duel_that_ends_by_the_clock_is_announced_after_a_restart(chat, http, clock):
    await http.patch(f"/v1/groups/{GUILD}", json={"options": {"pig": {"target": 2}}})
    shown = await chat.press(await chat.use("duel"), "Accept", **AS_BO)
    await chat.bot.announcer.stop()
    restarted = await started(http)
    await restarted.bot.announcer.resume(since=0)

    table = f"/v1/tables/{shown['components'][0]['components'][0]['custom_id'].split(':')[2]}"
    while (await http.get(table)).json()["match"]["status"] == "playing":
        clock.advance(seconds=30)

    assert as_shown(await restarted.next()).startswith("The match is over.")
    assert labels(await restarted.press(shown, "Roll")) == []
    await restarted.bot.close()
