"""Slots. Each reel has 3 cherries, 3 lemons, 2 grapes, 2 bells, a star and a diamond."""

from fractions import Fraction

import pytest

from service.catalog import SLOTS
from service.kit import check_game
from tests.support.play import Sitting, answer
from tests.support.tables import Table

# The ways in 12 ** 3, and the profit.
PRIZES = {
    "💎💎💎": (1, 200),
    "⭐⭐⭐": (1, 100),
    "🔔🔔🔔": (8, 20),
    "🍇🍇🍇": (8, 15),
    "🍋🍋🍋": (27, 8),
    "🍒🍒🍒": (27, 5),
    "💎💎": (3 * 11, 4),
    "🍒🍒": (3 * 9 * 9, 1),
}
EDGE = 1 - Fraction(sum(ways * (profit + 1) for ways, profit in PRIZES.values()), 12**3)


@pytest.mark.parametrize(
    ("reels", "net"),
    [
        *((reels, profit) for reels, (_, profit) in PRIZES.items() if len(reels) == 3),
        ("💎🍒💎", 4),
        ("💎🍒🍒", 1),
        ("🍒🍒🍋", 1),
        ("⭐⭐🍒", -1),
        ("💎🍒⭐", -1),
    ],
)
def test_a_spin_pays_its_one_prize(parlour, reels, net):
    move = Sitting(parlour, "slots", [list(reels)]).play("spins", bets=[{"type": "line"}])

    assert (move["result"]["drawn"], move["net"]) == (list(reels), net)
    assert move["message"].startswith(f"The reels show {' '.join(reels)}.")


@pytest.mark.parametrize(
    ("reels", "said"),
    [
        ("💎💎💎", "Three diamonds pay 200:1. You win $200."),
        ("🍒🔔🍒", "Two cherries pay 1:1. You win $1."),
        ("🍒⭐⭐", "Two stars pay nothing."),
    ],
)
def test_the_message_names_the_prize(parlour, reels, said):
    move = Sitting(parlour, "slots", [list(reels)]).play("spins", bets=[{"type": "line"}])

    assert said in move["message"]


def test_the_instructions_list_the_prizes_and_the_edge_follows_from_them(parlour):
    info = answer(parlour.get("/v1/games/slots"))
    [row] = info["paytable"]

    assert (row["type"], row["unit"], Fraction(row["house_edge"])) == ("line", 1, EDGE)
    assert 0.03 < EDGE < 0.06
    for reels, (_, profit) in PRIZES.items():
        assert f" {reels} pays {profit}:1" in info["instructions"]


def test_one_spin_serves_a_whole_table(parlour):
    table = Table(parlour, "slots", [["🔔", "🔔", "🔔"]], seconds=None)
    ann, bo = table.sit("Ann"), table.sit("Bo")
    ann.bet("line", 2)
    bo.bet("line", "all")
    table.draw()

    assert (ann.balance, bo.balance) == (140, 2100)


def test_a_plan_is_simulated_and_solved_exactly(parlour):
    bets = [{"type": "line", "amount": 1}]
    plan = {"game": "slots", "bankroll": 100, "rounds": 10, "strategy": {"bets": bets}}
    exact = answer(parlour.post("/v1/simulations/exact", json=plan))
    script = {"game": "slots", "strategy": {"bets": bets}, "outcomes": [["🍇"] * 3]}
    scripted = answer(parlour.post("/v1/simulations", json=script))

    assert exact["mean_net"] == pytest.approx(-10 * float(EDGE))
    assert scripted["trace"] == [15]


def test_slots_keeps_the_kits_contract():
    check_game(SLOTS, moves=200)
