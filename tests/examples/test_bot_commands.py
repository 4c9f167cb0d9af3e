"""The bot's commands against the real app, with no Discord."""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from itertools import count

import httpx
import pytest

from examples.discord_bot import admin, announcer, commands
from examples.discord_bot.announcer import Announcer
from examples.discord_bot.calls import Asker, Refused, Visit
from examples.discord_bot.replies import Button, Reply
from examples.discord_bot.typed import chips

pytestmark = pytest.mark.anyio

GUILD, GENERAL = "81384788765712384", "381870553235193857"
ANN, BO, CY = "80351110224678912", "80351110224678913", "80351110224678914"
NAMES = {ANN: "Ann", BO: "Bo", CY: "Cy"}


class Chat:
    def __init__(self, http):
        self.http, self.ids, self.posts = http, count(1), asyncio.Queue()
        self.announcer = Announcer(http, self.post)

    async def post(self, channel, text):
        await self.posts.put((channel, text))

    async def reply(self, user, command, *arguments, channel=GENERAL, group=GUILD, id=None):
        visit = Visit(
            self.http, Asker(group, channel, user, NAMES[user], str(id or next(self.ids)))
        )
        try:
            await visit.introduce()
            return await command(visit, *arguments)
        except Refused as refusal:
            return Reply(str(refusal))

    async def say(self, *what, **where):
        return (await self.reply(*what, **where)).text

    async def bet(self, user, on, amount, **where):
        return await self.reply(user, commands.roulette, self.announcer, on, amount, **where)

    async def press(self, user, button):
        return await self.reply(user, commands.press, Button.with_id(button.id))

    async def next_post(self):
        return await asyncio.wait_for(self.posts.get(), 30)

    async def restart(self, missed_seconds=60):
        await self.announcer.stop()
        self.announcer = Announcer(self.http, self.post)
        await self.announcer.resume(time.time() - missed_seconds)

    async def table(self):
        [table] = (await self.http.get("/v1/tables?game=roulette&status=open")).json()["items"]
        return f"/v1/tables/{table['id']}"

    async def spin(self):
        return (await self.http.post(f"{await self.table()}/draws")).json()


@pytest.fixture
async def chat(http):
    chat = Chat(http)
    yield chat
    await chat.announcer.stop()


@pytest.mark.parametrize(
    ("typed", "amount"),
    [("5 ", 5), ("$100", 100), ("1,000", 1000), ("1k", 1000), ("1.5K", 1500), ("2m", 2_000_000)],
)
def test_amounts_are_read_as_people_type_them(typed, amount):
    assert chips(typed) == amount


@pytest.mark.parametrize("typed", ["lots", "1.000", "1,00", "1.5", "1.0005k", "-5", "9" * 5000])
def test_an_amount_that_is_unclear_is_refused_and_never_guessed(typed):
    with pytest.raises(Refused, match="whole amount"):
        chips(typed)


async def test_a_gift_goes_to_a_player_and_never_makes_one(chat):
    await chat.say(BO, commands.balance)

    assert await chat.say(ANN, commands.give, BO, "100") == "You give $100 to Bo, and have $900."
    assert await chat.say(ANN, commands.give, BO, "Half") == "You give $450 to Bo, and have $450."
    assert await chat.say(ANN, commands.give, CY, "100") == "That person has not played here."
    assert await chat.say(ANN, commands.balance, CY) == "That person has not played here."
    assert await chat.say(ANN, commands.balance, BO) == "Bo has $1,550."
    assert await chat.say(ANN, commands.top) == "1. Bo: $1,550\n2. Ann: $450"


async def test_an_interaction_that_is_delivered_twice_is_played_once(chat):
    first = await chat.say(ANN, commands.daily, id=70)

    assert first == await chat.say(ANN, commands.daily, id=70) == "You get $100, and have $1,100."
    assert "ready in" in await chat.say(ANN, commands.daily)


async def test_each_step_of_a_command_is_played_once(chat):
    async def borrow(visit):
        for amount in (-300, 300, -20, -20):
            await visit.ask("POST", "players/me/adjustments", {"amount": amount})
        return await commands.balance(visit)

    for _ in ("delivered", "delivered again, when Parlour already knows her name"):
        assert await chat.say(ANN, borrow, id=70) == "Ann has $960."


async def test_a_member_sees_why_their_balance_changed(chat):
    await chat.say(BO, commands.daily)
    await chat.say(ANN, commands.give, BO, "30")
    await chat.say(BO, commands.give, ANN, "5")
    await chat.say(CY, admin.wallet, "take", BO, "100")
    await chat.bet(BO, "red", "10")

    assert (await chat.say(BO, commands.history)).splitlines() == [
        "Roulette: -$10, leaving $1,015",
        f"Changed by Cy ({CY}): -$100, leaving $1,025",
        "Gift to Ann: -$5, leaving $1,125",
        "Gift from Ann: +$30, leaving $1,130",
        "Bonus: +$100, leaving $1,100",
        "Starting chips: +$1,000, leaving $1,000",
    ]
    await chat.say(CY, admin.erase, ANN)
    assert "Gift from someone: +$30" in await chat.say(BO, commands.history)


async def test_a_bet_that_roulette_lacks_is_answered_with_those_that_it_has(chat):
    text = (await chat.bet(ANN, "green", "10")).text

    assert all(choice in text for choice in ("such as 0", "red, black", "dozen", "neighbours"))


async def test_a_spin_whose_answer_is_lost_is_played_once(chat):
    losses = [httpx.ReadError("Lost.")]

    async def lose(response):
        if response.url.path.endswith("/spins") and losses:
            raise losses.pop()

    chat.http.event_hooks["response"].append(lose)
    text = await chat.say(ANN, commands.slots, "1k")

    headers = {"Parlour-Player": f"{GUILD}/{ANN}"}
    moves = await chat.http.get("/v1/games/slots/sessions/current/moves", headers=headers)
    assert [(move["stake"], move["message"]) for move in moves.json()["items"]] == [(1000, text)]
    assert not losses


async def test_double_zero_is_never_taken_for_zero(chat):
    assert "choose from 0 to 36" in (await chat.bet(ANN, "00", "5")).text
    await chat.say(CY, admin.set_up, "wheel", "american")
    await chat.bet(ANN, "00", "5")

    table = (await chat.http.get(await chat.table())).json()
    assert table["seats"][0]["bets"] == [{"type": "straight", "amount": 5, "number": "00"}]


async def test_a_round_is_announced_once_in_its_channel_when_its_time_is_up(chat, clock):
    assert "spins in 30 s" in (await chat.bet(ANN, "red", "1k", id=100)).text
    clock.advance(seconds=10)
    assert "spins in 20 s" in (await chat.bet(BO, "split 17, 20", "10")).text
    assert await chat.say(BO, commands.balance) == "Bo has $990, and $10 riding."

    clock.advance(seconds=20)
    channel, text = await chat.next_post()

    assert channel == GENERAL
    assert all(part in text for part in ("The ball lands on", "Ann ", "Bo "))
    await chat.bet(ANN, "red", "1k", id=100)
    await chat.bet(BO, "dozen 2", "5")
    second = await chat.spin()
    ball = {"red": "🔴", "black": "⚫", "green": "🟢"}[second["result"]["color"]]
    assert await chat.next_post() == (GENERAL, f"{ball} {second['message']}")


async def test_the_channels_board_has_what_was_won_at_its_table(chat):
    assert await chat.say(ANN, commands.top, "channel") == "Nobody is on that board yet."
    for user in (ANN, BO):
        await chat.bet(user, "red", "10")
    won = "$10" if (await chat.spin())["result"]["color"] == "red" else "-$10"

    rows = (await chat.say(CY, commands.top, "channel")).splitlines()
    assert sorted(rows) == [f"1. Ann: {won}", f"1. Bo: {won}"]


async def test_a_round_that_was_under_way_at_a_restart_is_announced(chat):
    await chat.bet(ANN, "red", "10")

    await chat.restart()
    spin = await chat.spin()

    assert (await chat.next_post())[1].endswith(spin["message"])


async def test_a_bot_that_starts_before_parlour_waits_for_it(chat, monkeypatch, caplog):
    monkeypatch.setattr(announcer, "RETRY_SECONDS", 0)
    await chat.bet(ANN, "red", "10")

    async def refuse_at_first(request):
        if "Waiting for Parlour" not in caplog.text:
            raise httpx.ConnectError("Refused.")

    chat.http.event_hooks["request"].append(refuse_at_first)
    await chat.restart()
    spin = await chat.spin()

    assert (await chat.next_post())[1].endswith(spin["message"])


@pytest.mark.parametrize("was_waiting", [False, True])
async def test_spins_are_announced_once_each_after_a_restore(chat, clock, tmp_path, was_waiting):
    async def play_a_round():
        await chat.bet(ANN, "red", "10")
        spin = await chat.spin()
        assert (await chat.next_post())[1].endswith(spin["message"])

    def copy(source, target):
        with (
            closing(sqlite3.connect(tmp_path / source)) as old,
            closing(sqlite3.connect(tmp_path / target)) as new,
        ):
            old.backup(new)

    await play_a_round()
    copy("parlour.db", "backup.db")
    for _ in range(3):
        await play_a_round()
    table = (await chat.http.get(await chat.table())).json()
    copy("backup.db", "parlour.db")
    clock.advance(seconds=5)
    if was_waiting:
        await asyncio.wait_for(chat.announcer.follow(table["id"], table["version"], GENERAL), 30)

    await play_a_round()
    assert chat.posts.empty()


async def test_a_spin_that_the_bot_was_down_for_is_announced_unless_it_is_old(chat, clock):
    clock.advance(seconds=-600)
    await chat.bet(ANN, "red", "10")
    await chat.announcer.stop()
    spin = await chat.spin()

    await chat.restart()
    assert chat.posts.empty()
    await chat.restart(missed_seconds=3600)
    assert (await chat.next_post())[1].endswith(spin["message"])


async def test_a_button_takes_back_only_its_own_users_bet_on_its_own_spin(chat):
    [old] = (await chat.bet(ANN, "red", "10")).buttons
    await chat.spin()
    [new] = (await chat.bet(ANN, "red", "20")).buttons

    assert (await chat.press(BO, new)).text == "That button is for another player."
    assert "take down" not in (await chat.press(ANN, old)).text
    assert "You take down $20" in (await chat.press(ANN, new)).text


async def test_blackjack_is_played_by_buttons_and_a_double_press_takes_one_card(
    chat, stack_the_deck
):
    await stack_the_deck(f"{GUILD}/{ANN}", "5H TS 6D 7C 2C 8S")
    dealt = await chat.reply(ANN, commands.blackjack, "100")
    hit = dealt.buttons[0]

    assert dealt.text.startswith("Dealer: 10♠ (10)\nAnn: 5♥ 6♦ (11)\n")
    assert [button.label for button in dealt.buttons] == ["Hit", "Stand", "Double"]
    assert "Ann: 5♥ 6♦ 2♣ (13)" in (await chat.press(ANN, hit)).text
    assert "moved on" in (await chat.press(ANN, hit)).text
    again = await chat.reply(ANN, commands.blackjack, "100")
    assert again.text.endswith("(13)\nFinish this hand first.")
    last = await chat.press(ANN, again.buttons[0])
    assert last.text.startswith("Dealer: 10♠ 7♣ (17)\nAnn: 5♥ 6♦ 2♣ 8♠ (21)\n")
    assert (last.buttons, await chat.say(ANN, commands.balance)) == ((), "Ann has $1,100.")


async def test_a_channel_shares_one_word(chat):
    words = (await chat.http.post("/v1/word-lists", content="sea lion")).json()["id"]
    options = {"options": {"hangman": {"word_list": words}}}
    await chat.http.patch(f"/v1/groups/{GUILD}", json=options)
    await chat.say(ANN, commands.hangman)

    assert "Right" in await chat.say(BO, commands.hangman, "s")
    assert (await chat.say(BO, commands.hangman)).startswith("Finish this word first. s")
    assert "No such game" in await chat.say(BO, commands.hangman, "e", channel="2")
    assert "already tried" in await chat.say(ANN, commands.hangman, "s")
    assert "You won" in await chat.say(ANN, commands.hangman, "sea lion")
    assert (await chat.say(BO, commands.top, "words")).startswith("1. Ann: 1")


async def test_the_weeks_board_turns_over_at_the_communitys_midnight(chat, clock):
    # A Sunday at 19:00 in Los Angeles, when it is Monday in UTC.
    clock.now = datetime.fromisoformat("2027-01-04T03:00:00Z").timestamp()
    await chat.say(CY, admin.set_up, "timezone", "America/Los_Angeles")
    await chat.say(ANN, commands.slots, "10")

    clock.advance(hours=5, seconds=-1)
    assert (await chat.say(BO, commands.top, "week")).startswith("1. Ann: ")
    clock.advance(seconds=1)
    assert await chat.say(BO, commands.top, "week") == "Nobody is on that board yet."


async def test_an_administrator_changes_wallets_and_settings_of_their_own_group(chat):
    await chat.bet(ANN, "red", "10")
    assert "To confirm" in await chat.say(CY, admin.reset, "yes")
    assert await chat.say(CY, admin.reset, "everyone") == "A new season has begun."
    assert await chat.next_post() == (GENERAL, "The table has closed.")

    assert await chat.say(CY, admin.wallet, "give", ANN, "1k") == "Ann has $2,000."
    assert await chat.say(CY, admin.wallet, "take", ANN, "500") == "Ann has $1,500."
    for setting in (("money", "{amount} gold"), ("starting_chips", "50"), ("bonus_chips", "5")):
        assert await chat.say(CY, admin.set_up, *setting) == "Done."
    assert await chat.say(CY, admin.wallet, "set", ANN, "0") == "Ann has 0 gold."
    assert await chat.say(CY, admin.wallet, "give", BO, "1k") == "That person has not played here."
    assert await chat.say(ANN, commands.daily) == "You get 5 gold, and have 5 gold."
    assert await chat.say(CY, admin.erase, ANN) == "Ann has been erased."
    assert await chat.say(ANN, commands.balance) == "Ann has 50 gold."
    assert await chat.say(ANN, commands.balance, group="2") == "Ann has $1,000."


async def test_a_wrong_operator_key_is_named_as_the_cause(chat, caplog):
    chat.http.headers["Authorization"] = "Bearer not-the-operator-key"

    assert "wrong key" in await chat.say(ANN, commands.daily)
    assert "PARLOUR_OPERATOR_KEY" in caplog.text


async def test_a_server_that_is_away_is_said_to_be():
    transport = httpx.MockTransport(lambda request: httpx.Response(502, text="Bad Gateway"))
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
        assert "closed just now" in await Chat(http).say(ANN, commands.daily)
