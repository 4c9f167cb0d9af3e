"""Ranks on boards that have been cut into bands. Here a band is of two players, not a thousand."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.storage import bands
from tests.support.database import sql
from tests.support.large_database import also_when_large
from tests.support.play import OPERATOR, answer, bot
from tests.support.players import ME, adjust, board

BOARDS = ["balance?", "net?", "net?game=over-under", "net?period=day", "net?period=week"]
USERS = [f"user{number}" for number in range(24)]


@pytest.fixture(autouse=True)
def narrow_bands(monkeypatch):
    monkeypatch.setattr(bands, "BAND_PLAYERS", 2)
    monkeypatch.setattr(bands, "BANDS_AT_ONCE", 3)


def roll(api, user, amount):
    path = "/v1/games/over-under/sessions/current/rolls"
    return api.post(path, json={"bet": "over", "amount": amount}, headers=bot(user))


def do_something(api, chance):
    user, other = chance.sample(USERS, 2)
    match chance.choices(["roll", "set", "give", "erase"], [6, 2, 2, 1])[0]:
        case "roll":
            response = roll(api, user, chance.randint(1, 9))
        case "set":
            body = {"balance": chance.choice([0, 1000, chance.randint(1, 2000)])}
            response = api.post(f"{ME}/adjustments", json=body, headers=bot(user))
        case "give":
            body = {"to": other, "amount": chance.randint(1, 1500), "create": True}
            response = api.post(f"{ME}/transfers", json=body, headers=bot(user))
        case "erase":
            response = api.delete(ME, headers=bot(user))
    assert response.status_code in (200, 204, 409, 503), response.text


def check_ranks(api, chance):
    """The whole board is ranked by its order alone, and one's own row by the bands."""
    for name in BOARDS:
        everybody = board(api, f"{name}&limit=500", bot(USERS[0]))["items"]
        for row in [*everybody[-1:], *chance.sample(everybody, min(3, len(everybody)))]:
            assert row["rank"] == 1 + sum(other["value"] > row["value"] for other in everybody)
            assert board(api, f"{name}&limit=1", bot(row["user"]))["me"] == row, name


def test_a_rank_stays_exact_whatever_happens_to_the_players(api, database_url, clock):
    chance = random.Random(1)
    for user in USERS:
        roll(api, user, chance.randint(1, 9))
    for round in range(6):
        check_ranks(api, chance)
        if round == 0:
            assert len(sql(database_url, "SELECT * FROM banded_boards")) == len(BOARDS)
        if round == 2:
            clock.advance(days=1)
        if round == 3:
            answer(api.post("/v1/groups/guild/resets", headers=OPERATOR))
        for _ in range(25):
            do_something(api, chance)

    assert api.delete("/v1/groups/guild", headers=OPERATOR).status_code == 204
    assert sql(database_url, "SELECT * FROM bands") == []


@also_when_large
def test_a_rank_stays_exact_while_two_nodes_write_and_cut_bands(open_api):
    nodes = open_api(), open_api()

    def busy(seed):
        api, chance = nodes[seed % 2], random.Random(seed)
        for _ in range(25):
            do_something(api, chance)
            query = f"{chance.choice(BOARDS)}&limit=1"
            response = api.get(f"/v1/leaderboards/{query}", headers=bot(chance.choice(USERS)))
            assert response.status_code in (200, 503), response.text

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(busy, range(6)))
    check_ranks(nodes[0], random.Random(0))


def test_only_a_long_count_makes_bands_and_a_tie_is_never_long(api, database_url):
    for user in USERS[:10]:
        adjust(api, bot(user), balance=50)
    assert board(api, "balance", bot(USERS[9]))["me"]["rank"] == 1
    assert sql(database_url, "SELECT * FROM bands") == []

    adjust(api, bot("last"), balance=49)
    assert [board(api, "balance", bot("last"))["me"]["rank"] for _ in range(2)] == [11, 11]
    assert sql(database_url, "SELECT floor, players FROM bands") == [(50, 10)]
