"""The manual's bot, against a fake chat and the real app."""

import asyncio
import subprocess
import sys
from itertools import count

import httpx
import pytest

from examples import bot as example
from examples.bot import Bot, Message, Refused, chips
from service.app import create_app
from service.settings import Settings
from tests.support.play import OPERATOR, OPERATOR_KEY
from tests.support.server import environment

pytestmark = pytest.mark.anyio

GUILD, GENERAL = 81384788765712384, -1001234
ANN, BO, CY = 80351110224678912, 80351110224678913, 80351110224678914
NAMES = {ANN: "Ann", BO: "Bo", CY: "Cy"}


class Chat:
    """Its ids are whole numbers, and Cy is its administrator."""

    def __init__(self, http):
        self.http, self.ids, self.posts = http, count(1), asyncio.Queue()
        self.bot = Bot(http, self.post, "ParlourBot")

    async def post(self, group, channel, text):
        await self.posts.put((group, channel, text))

    async def say(self, user, text, channel=GENERAL, group=GUILD, id=None, **more):
        id = id or next(self.ids)
        message = Message(group, channel, id, user, NAMES[user], text, user == CY, **more)
        return await self.bot.reply(message)

    async def next_post(self):
        return await asyncio.wait_for(self.posts.get(), 30)

    async def restart(self, **how):
        await self.bot.stop()
        self.bot = Bot(self.http, self.post, "ParlourBot")
        await self.bot.start(**how)

    async def table(self, game="roulette"):
        [table] = (await self.http.get(f"/v1/tables?game={game}&status=open")).json()["items"]
        return table

    async def spin(self):
        return (await self.http.post(f"/v1/tables/{(await self.table())['id']}/draws")).json()


@pytest.fixture
async def chat(clock):
    app = create_app(Settings(database_url="sqlite://", operator_key=OPERATOR_KEY), clock=clock)
    transport = httpx.ASGITransport(app)
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(transport=transport, base_url="http://test", headers=OPERATOR) as http,
    ):
        chat = Chat(http)
        yield chat
        await chat.bot.stop()


@pytest.mark.parametrize(
    ("typed", "amount"),
    [("5", 5), ("$100", 100), ("1,000", 1000), ("1k", 1000), ("1.5K", 1500), ("2m", 2_000_000)],
)
def test_amounts_are_read_as_people_type_them(typed, amount):
    assert chips(typed) == amount


@pytest.mark.parametrize("typed", ["lots", "1.000", "1,00", "1.5", "1.0005k", "-5", "9" * 5000])
def test_an_amount_that_is_unclear_is_refused_and_never_guessed(typed):
    with pytest.raises(Refused, match="whole amount"):
        chips(typed)


async def test_a_gift_goes_to_whoever_is_mentioned_and_never_to_a_phantom(chat):
    await chat.say(BO, "/balance")

    assert await chat.say(ANN, f"/give <@{BO}> 100") == "You give $100, and have $900."
    assert await chat.say(ANN, f"/give <@!{BO}> half") == "You give $450, and have $450."
    assert "have $400" in await chat.say(ANN, "/give @bo 50", mentions={"@bo": BO})
    for stranger in ("<@404>", "@nobody", "..", "a/b"):
        assert "You give" not in await chat.say(ANN, f"/give {stranger} 100")
        assert "$" not in await chat.say(ANN, f"/balance {stranger}")
    assert await chat.say(ANN, f"/balance <@{BO}>") == "Bo has $1600."
    assert await chat.say(ANN, "/top") == "1. Bo $1600\n2. Ann $400"


async def test_a_message_that_is_delivered_twice_is_played_once(chat):
    first = await chat.say(ANN, "/daily", id=7)

    assert first == await chat.say(ANN, "/daily", id=7) == "You get $100, and have $1100."
    assert "ready in" in await chat.say(ANN, "/daily", id=7, channel="another")


async def test_dice_take_names_and_menu_numbers_and_no_other_number(chat):
    assert "You bet $5 on over 7" in await chat.say(ANN, "/dice 2 5")
    assert "You bet $5 on over 7" in await chat.say(ANN, "/Dice@parlourbot OVER 5")
    assert "menu numbers" in await chat.say(ANN, "/dice 12 5")
    assert "Not enough money" in await chat.say(ANN, "/dice under 99k")
    assert "You bet $1000 on under 7" in await chat.say(BO, "/dice under all")


async def test_craps_bets_and_rolls(chat):
    assert await chat.say(ANN, "/craps place 6 10") == "Bet $6 or $12 on place 6."
    for text in ("/craps pass 10", "/craps hop 2 5 1", "/craps"):
        assert "You rolled" in await chat.say(ANN, text)


async def test_the_bot_keeps_quiet_unless_it_is_meant(chat):
    for text in ("", "hello", "/weather", "/dice@OtherBot over 5"):
        assert await chat.say(ANN, text) is None
    assert await chat.say(ANN, "/give") == "Try /give @ann 100."
    assert "/reset" not in await chat.say(ANN, "/help")
    assert "/reset" in await chat.say(CY, "/help")


async def test_double_zero_is_never_taken_for_zero(chat):
    assert "choose from 0 to 36" in await chat.say(ANN, "/roulette 00 5")
    await chat.say(CY, "/set wheel american")
    await chat.say(ANN, "/roulette 00 5")

    table = (await chat.http.get(f"/v1/tables/{(await chat.table())['id']}")).json()
    assert table["seats"][0]["bets"] == [{"type": "straight", "amount": 5, "number": "00"}]


async def test_a_round_is_announced_once_in_its_channel_when_its_time_is_up(chat, clock):
    assert "spins in 30 s" in await chat.say(ANN, "/roulette red 1k", id=100)
    clock.advance(seconds=10)
    assert "spins in 20 s" in await chat.say(BO, "/roulette split 17 20 10")
    assert await chat.say(BO, "/balance") == "Bo has $990, and $10 riding."

    clock.advance(seconds=20)
    group, channel, text = await chat.next_post()

    assert (group, channel) == (str(GUILD), str(GENERAL))
    assert all(part in text for part in ("The ball lands on", "Ann ", "Bo "))
    await chat.say(ANN, "/roulette red 1k", id=100)
    await chat.say(BO, "/roulette dozen 2 5")
    second = await chat.spin()
    assert (await chat.next_post())[2] == second["message"] != text


async def test_a_round_that_was_under_way_at_a_restart_is_announced(chat):
    await chat.say(ANN, "/roulette red 10")

    await chat.restart()
    spin = await chat.spin()

    assert (await chat.next_post())[2] == spin["message"]


async def test_a_spin_that_the_bot_was_down_for_is_announced_unless_it_is_old(chat, clock):
    clock.advance(seconds=-600)
    await chat.say(ANN, "/roulette red 10")
    await chat.bot.stop()
    spin = await chat.spin()

    await chat.restart()
    assert chat.posts.empty()
    await chat.restart(missed_seconds=3600)
    assert (await chat.next_post())[2] == spin["message"]


async def test_a_bet_can_be_taken_back_and_a_reset_ends_the_round(chat):
    await chat.say(ANN, "/roulette red 10")
    assert "You take down $10" in await chat.say(ANN, "/cancel")
    await chat.say(ANN, "/roulette red 10")

    assert await chat.say(CY, "/reset everyone") == "A new season has begun."
    assert (await chat.next_post())[2] == "The table has closed."
    assert await chat.say(ANN, "/balance") == "Ann has $1000."


async def test_a_channel_shares_one_word_and_each_command_is_one_call(chat):
    words = (await chat.http.post("/v1/word-lists", content="sea lion")).json()["id"]
    options = {"options": {"hangman": {"word_list": words}}}
    await chat.http.patch(f"/v1/groups/{GUILD}", json=options)
    await chat.say(ANN, "/hangman")
    assert "Right" in await chat.say(BO, "/hangman s")
    assert (await chat.say(BO, "/hangman")).startswith("Finish this word first. s")
    assert "No such game" in await chat.say(BO, "/hangman e", channel="another")
    calls = []

    async def note(request):
        calls.append(request)

    chat.http.event_hooks["request"].append(note)
    assert "already tried" in await chat.say(ANN, "/hangman s")
    assert "You won" in await chat.say(ANN, "/hangman sea lion")
    assert len(calls) == 2
    assert (await chat.say(BO, "/top words")).startswith("1. Ann 1")


async def test_the_weeks_board_has_only_the_weeks_play(chat, clock):
    await chat.say(ANN, "/dice over 10")
    assert await chat.say(BO, "/top week") in ("1. Ann $10", "1. Ann -$10")

    clock.advance(days=7)

    assert await chat.say(BO, "/top Week") == "Nobody is on that board yet."


async def test_only_an_administrator_changes_wallets_and_settings_and_only_their_own_groups(chat):
    await chat.say(ANN, "/balance")
    assert await chat.say(ANN, f"/grant <@{ANN}> 1m") == "That is for administrators."

    assert await chat.say(CY, f"/grant <@{ANN}> 1k") == "Ann has $2000."
    assert await chat.say(CY, f"/take <@{ANN}> 500") == "Ann has $1500."
    for setting in ("money {amount} gold", "start 50", "bonus 5"):
        assert await chat.say(CY, f"/set {setting}") == "Done."
    assert await chat.say(CY, f"/setbalance <@{ANN}> 0") == "Ann has 0 gold."
    assert "has 1" not in await chat.say(CY, "/grant <@404> 1k")
    assert await chat.say(ANN, "/daily") == "You get 5 gold, and have 5 gold."
    assert await chat.say(CY, f"/erase <@{ANN}>") == "Done."
    assert await chat.say(ANN, "/balance") == "Ann has 50 gold."
    assert await chat.say(ANN, "/balance", group="elsewhere") == "Ann has $1000."


async def test_a_server_that_is_away_is_said_to_be():
    transport = httpx.MockTransport(lambda request: httpx.Response(502, text="Bad Gateway"))
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
        assert await Chat(http).say(ANN, "/daily") == "The parlour is closed just now."


def test_the_file_runs_as_a_chat_in_the_terminal(server):
    done = subprocess.run(
        [sys.executable, example.__file__, server.url],
        input="/daily\n/top\n",
        env=environment(operator_key=OPERATOR_KEY),
        capture_output=True,
        text=True,
        timeout=60,
    )

    # It may first announce a spin that another test made on this server.
    assert done.stdout.endswith("You get $100, and have $1100.\n1. Ann $1100\n"), done.stderr
