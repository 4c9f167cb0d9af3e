"""Two groups, side by side on one service."""

import random
from collections import Counter, defaultdict
from datetime import datetime
from itertools import product

import pytest

from service.app import openapi_document
from tests.support.play import OPERATOR, Sitting, all_items, answer, bot, refused
from tests.support.players import ME, board, checked_ledger, word_in_play
from tests.support.tables import Table, any_session

SETTINGS = {
    "miners": {
        "starting_chips": 500,
        "bonus_chips": 40,
        "bonus_hours": 12,
        "money": "{amount} gold",
        "table_seconds": 10,
        "options": {"roulette": {"max_bet": 20}, "hangman": {"word_list": "food", "lives": 6}},
    },
    "sailors/north": {"starting_chips": 2000, "bonus_hours": 48, "table_seconds": 60},
}
USERS = ("ann", "bob", "cy")
MONDAY = datetime.fromisoformat("2027-03-01T09:00:00Z").timestamp()


class Chat:
    """A group's bot. Its chat delivers every message twice, and it keeps accounts of its own."""

    def __init__(self, api, group):
        self.api, self.group = api, group
        self.path = f"/v1/groups/{group.replace('/', '%2F')}"
        self.settings = answer(api.patch(self.path, json=SETTINGS[group], headers=OPERATOR))
        self.messages = 0
        self.wallets = dict.fromkeys(USERS, self.settings["starting_chips"])
        self.net_by_day = defaultdict(Counter)
        self.words = Counter()
        for user in USERS:
            answer(api.get(ME, headers=bot(user, group)))

    def send(self, user, path, **body):
        # Both groups number their messages alike, so their keys are the same.
        self.messages += 1
        headers = (bot(user, self.group) if user else OPERATOR) | {
            "Idempotency-Key": str(self.messages)
        }
        first, again = (self.api.post(path, json=body, headers=headers) for _ in range(2))
        assert again.json() == first.json()
        return first

    def play(self, user, game, action, **body):
        return self.send(user, f"/v1/games/{game}/sessions/current/{action}", **body)

    def won(self, user, day, net):
        self.wallets[user] += net
        self.net_by_day[day][user] += net

    def values(self, name):
        return {
            r["user"]: r["value"] for r in board(self.api, name, bot("ann", self.group))["items"]
        }


def morning(chat, day, chance, database_url):
    """Gives the roulette table, with bets riding on it."""
    user, other = chance.sample(USERS, 2)
    bonus = chat.send("ann", f"{ME}/bonuses")
    assert bonus.is_success == (day % 2 == 0 or chat.settings["bonus_hours"] < 24)
    chat.wallets["ann"] += chat.settings["bonus_chips"] * bonus.is_success

    roll = answer(chat.play(user, "over-under", "rolls", bet="over", amount=15))
    chat.won(user, day, 15 if sum(roll["result"]["dice"]) > 7 else -15)
    assert ("15 gold" if chat.group == "miners" else "$15") in roll["message"]

    session = answer(chat.play(user, "hangman", "words?table=general"))["session"]
    word = word_in_play(database_url, session)
    answer(chat.play(other, "hangman", "guesses?table=general", guess=word))
    chat.words[other] += 1

    answer(chat.send(user, f"{ME}/transfers", to=other, amount=7, create=False))
    chat.wallets[user] -= 7
    chat.wallets[other] += 7

    def bet(user, type, amount):
        return chat.play(
            user, "roulette", "bets?table=general", bets=[{"type": type, "amount": amount}]
        )

    big = bet("cy", "even", 21)
    assert big.is_success == (chat.group != "miners")
    answer(bet("ann", "odd", 10))
    return answer(bet("bob", "even", 20))["session"]["table"]


def settle(chat, day, table):
    number = answer(chat.api.get(f"/v1/tables/{table['id']}"))["state"]["last_number"]
    odd, even = number % 2 == 1, number > 0 and number % 2 == 0
    chat.won("ann", day, 10 if odd else -10)
    chat.won("bob", day, 20 if even else -20)
    if chat.group != "miners":
        chat.won("cy", day, 21 if even else -21)


def test_two_groups_play_through_a_week_and_every_ledger_adds_up(api, database_url, clock):
    miners, sailors = chats = [Chat(api, group) for group in SETTINGS]
    chance = random.Random(7)
    for day in range(7):
        clock.now = MONDAY + day * 86_400
        if day == 4:
            answer(miners.send(None, f"{miners.path}/resets"))
            miners.wallets = dict.fromkeys(USERS, 500)
            miners.net_by_day.clear()
            miners.words.clear()
        tables = [morning(chat, day, chance, database_url) for chat in chats]
        due = [datetime.fromisoformat(table["draws_at"]).timestamp() for table in tables]
        assert due == [clock.now + 10, clock.now + 60]
        clock.advance(seconds=60)
        for chat, table in zip(chats, tables, strict=True):
            settle(chat, day, table)

    clock.advance(days=1)
    for chat in chats:
        week = Counter()
        for day in range(7):
            assert chat.values(f"net?period=day&ago={7 - day}") == dict(chat.net_by_day[day])
            week.update(chat.net_by_day[day])
        assert chat.values("net?period=week&ago=1") == chat.values("net?period=month") == dict(week)
        assert chat.values("net?period=week") == {}
        assert chat.values("words?period=week&ago=1") == dict(chat.words)
        assert chat.values("balance") == chat.wallets
        for user in USERS:
            kinds = Counter(entry["kind"] for entry in checked_ledger(api, bot(user, chat.group)))
            assert (kinds["opening"], kinds["reset"]) == (1, chat is not sailors)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_no_route_lets_a_groups_user_reach_another_group(api):
    victim, stranger = bot("victim", "theirs"), bot("victim", "ours")
    answer(api.patch(ME, json={"name": "Secret name"}, headers=victim))
    games = [game["id"] for game in answer(api.get("/v1/games"))["items"]]
    sessions = {game: any_session(api, game, victim).opened["id"] for game in games}
    Sitting(api, "roulette", headers=victim).play("spins", bets=[{"type": "red"}])
    table = Table(api, "roulette", headers=victim, name="general", seconds=None)
    seat = table.sit(victim)
    seat.bet("red", 10)

    def theirs():
        lists = ("/v1/groups/theirs/players", "/v1/tables?group=theirs", "/v1/groups/theirs")
        pages = [answer(api.get(path, headers=OPERATOR)) for path in lists]
        return pages, table.get(), all_items(api, f"{ME}/sessions", victim)

    before = theirs()
    secrets = ["Secret name", before[0][0]["items"][0]["id"], table.id, *sessions.values()]
    for method, path, body in every_request():
        game = path.split("/")[3] if "/sessions/{id}" in path else None
        for id in [sessions[game], seat.opened["id"], "current"] if game else [table.id]:
            url = path.format(id=id, group="theirs", user="victim", number=1, game="craps")
            query = {"table": "general"} if id == "current" else {}
            response = api.request(method, url, params=query, json=body, headers=stranger)
            assert not any(secret in response.text for secret in secrets), (method, url)
            if id != "current" and ("{id}" in path or "{group}" in path):
                assert response.status_code in (403, 404), (method, url, response.text)

    refused(table.try_to_sit(stranger), "forbidden")
    refused(api.get("/v1/tables?group=theirs", headers=stranger), "forbidden")
    assert [group["id"] for group in all_items(api, "/v1/groups", stranger)] == ["ours"]
    for name in ("balance?", "net?game=roulette", "net?period=day", "words?period=day"):
        assert "Secret name" not in repr(board(api, name, stranger))
        aimed = api.get(f"/v1/leaderboards/{name}&group=theirs", headers=stranger)
        refused(aimed, "invalid_request")
    assert theirs() == before


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_no_refused_request_makes_a_player(api):
    answer(api.patch("/v1/groups/guild", json={"starting_chips": 0}, headers=OPERATOR))
    refused_users = set()
    for turn, ((method, path, body), id) in enumerate(product(every_request(), ["x", "current"])):
        url = path.format(id=id, group="other", user="ann", number=1, game="craps")
        if api.request(method, url, json=body, headers=bot(f"user{turn}")).is_error:
            refused_users.add(f"user{turn}")

    players = {player["user"] for player in all_items(api, "/v1/groups/guild/players", OPERATOR)}
    assert min(len(players), len(refused_users)) > 20
    assert players & refused_users == set()


def every_request():
    """Each operation's method, path and example, apart from those that only start a worker."""
    document = openapi_document()
    for path, methods in document["paths"].items():
        if path.startswith("/v1") and not path.startswith(("/v1/simulations", "/v1/word-lists")):
            for method, operation in methods.items():
                yield method, path, example_of(operation, document)


def example_of(operation, document):
    described = operation.get("requestBody", {}).get("content", {}).get("application/json")
    if described is None:
        return None
    name = described["schema"].get("$ref", "").rpartition("/")[2]
    listed = [example["value"] for example in described.get("examples", {}).values()]
    return (listed or document["components"]["schemas"][name].get("examples", [{}]))[0]
