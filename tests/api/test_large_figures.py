"""No figure in an answer leaves the range in which JavaScript counts exactly."""

import json

import pytest

from tests.support.database import sql
from tests.support.play import Sitting, bot
from tests.support.tables import Table

MOST = 2**53 - 1
ON_17 = {"type": "straight", "number": 17, "amount": 10**9}


def whole_numbers(response):
    assert response.is_success, response.text
    found = []
    json.loads(response.content, parse_int=lambda digits: found.append(abs(int(digits))))
    return found


def test_a_player_whose_totals_are_at_the_end_of_the_range_plays_on(api, database_url):
    wheel = Sitting(api, "simple-roulette", headers=bot("ann"))
    wheel.play("spins", bet="odd")
    sql(database_url, f"UPDATE stats SET staked = {MOST}")
    wheel.play("spins", bet="odd")

    assert max(whole_numbers(api.get("/v1/players/me", headers=bot("ann")))) == MOST


@pytest.mark.parametrize(
    ("bets", "plan"),
    [(200, {"rounds": 10_000, "outcomes": [17] * 10_000}), (1, {"rounds": 100, "runs": 10_000})],
    ids=["always winning", "many runs"],
)
def test_the_largest_simulations_stay_within_the_range(parlour, bets, plan):
    strategy = {"bets": [ON_17 | {"amount": 1}] * bets, "progression": {"on_win": [10**9]}}
    body = plan | {"game": "roulette", "bankroll": 10**9, "strategy": strategy}

    assert 10**13 < max(whole_numbers(parlour.post("/v1/simulations", json=body))) <= MOST


def test_a_seats_net_stops_at_the_end_of_the_range(api, database_url):
    table = Table(api, "roulette", outcomes=[17], bankroll=10**9)
    seat = table.sit("Ann")
    sql(database_url, f"UPDATE seats SET net = {MOST - 5}")
    seat.play("bets", bets=[ON_17])
    table.draw()

    assert max(whole_numbers(api.get(table.path))) == MOST
