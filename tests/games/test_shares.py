"""Bets of "all" and "half"."""

import pytest

from tests.support.play import Sitting, refused
from tests.support.tables import Table

RED, PLACE_6 = {"type": "red"}, {"type": "place", "number": 6}
ALL, HALF = {"amount": "all"}, {"amount": "half"}


@pytest.mark.parametrize(
    ("game", "options", "bets", "amounts"),
    [
        ("roulette", {}, [RED | ALL], [101]),
        ("roulette", {}, [RED | {"amount": " Half"}], [50]),
        ("roulette", {"max_bet": 30}, [RED | ALL], [30]),
        ("roulette", {"max_bet": 30}, [RED | ALL, RED | {"amount": 10}], [20, 10]),
        ("roulette", {"min_bet": 5}, [{"type": "odd"}, RED | HALF], [None, 48]),
        ("roulette", {"la_partage": True}, [RED | ALL], [100]),
        ("roulette", {}, [{"type": "voisins"} | ALL, RED | {"amount": 20}], [81, 20]),
        ("craps", {}, [PLACE_6 | ALL], [96]),
        ("craps", {"max_bet": 50}, [PLACE_6 | ALL, PLACE_6 | {"amount": 12}], [36, 12]),
        ("craps", {}, [{"type": "pass", "amount": 11}, {"type": "horn"} | HALF], [11, 44]),
    ],
)
def test_a_share_is_of_what_the_other_bets_leave_cut_to_the_unit_and_limit(
    parlour, game, options, bets, amounts
):
    sitting = Sitting(parlour, game, bankroll=101, options=options)
    move = sitting.play("spins" if game == "roulette" else "bets", bets=bets)

    assert [bet.get("amount") for bet in move["request"]["bets"]] == amounts


def test_all_on_the_odds_stops_at_the_most_that_may_be_taken(parlour):
    dice = Sitting(parlour, "craps", [[2, 2]])
    dice.play("rolls", bets=[{"type": "pass", "amount": 10}])

    assert dice.play("bets", bets=[{"type": "pass_odds"} | ALL])["stake"] == 30


def test_a_seat_may_bet_a_share_on_top_of_what_rides(parlour):
    ann = Table(parlour, "over-under", options={"max_bet": 60}).sit("Ann")

    assert ann.play("bets", bet="over", amount="half")["request"] == {"bet": "over", "amount": 50}
    assert ann.play("bets", bet="over", amount="all")["stake"] == 10


@pytest.mark.parametrize(
    ("bets", "needed"),
    [
        ([PLACE_6 | HALF], 12),
        ([PLACE_6 | ALL, {"type": "field", "amount": 6}], 12),
        ([{"type": "pass"} | ALL, {"type": "field", "amount": 50}], 51),
    ],
)
def test_a_share_that_leaves_nothing_legal_is_too_little_money(parlour, bets, needed):
    problem = Sitting(parlour, "craps", bankroll=11).refuses(
        "insufficient_funds", "bets", bets=bets
    )

    assert problem["values"] == {"needed": needed, "balance": 11}


def test_a_fault_in_any_bet_is_named_as_it_would_be_with_a_number(parlour):
    dice = Sitting(parlour, "craps", options={"max_bet": 50})

    dice.refuses("bet_not_allowed", "bets", bets=[{"type": "come"} | ALL])
    for other in (PLACE_6 | {"amount": 7}, PLACE_6 | {"amount": 54}, PLACE_6 | HALF):
        problem = dice.refuses("invalid_request", "bets", bets=[{"type": "pass"} | ALL, other])
        assert problem["errors"][0]["pointer"] == "#/bets/1/amount"


@pytest.mark.parametrize(("game", "bet"), [("roulette", RED), ("craps", PLACE_6)])
def test_a_plan_takes_no_share(parlour, game, bet):
    plan = {"game": game, "strategy": {"bets": [bet | ALL]}}

    refused(parlour.post("/v1/simulations", json=plan), "invalid_request")
