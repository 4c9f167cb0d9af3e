"""Exact answers agree with closed forms."""

from itertools import product
from math import comb, sqrt

import numpy as np
import pytest

from service.domain.refusal import Refusal
from service.simulation import exact
from service.simulation.runs import simulate, solve
from tests.games.craps import bet
from tests.simulation.plans import bets_of, body, plan
from tests.support.play import answer

RED, PASS = bet("red", 1), bet("pass", 10)


def solved(game, *bets, **fields):
    found = solve(plan(game, *bets, **fields))
    balances = [each["balance"] for each in found["distribution"]]
    assert balances == sorted(set(balances))
    assert 0 <= found["unresolved"] <= 1e-9
    for chances in found["endings"].values(), (e["probability"] for e in found["distribution"]):
        assert sum(chances) + found["unresolved"] == pytest.approx(1, abs=1e-11)
    return found


@pytest.mark.parametrize("rounds", [3000, 10**9])
def test_the_gamblers_ruin(parlour, rounds):
    ruin, table = (19 / 18) ** 10 / (1 + (19 / 18) ** 10), {"bankroll": 10, "stop_win": 10}

    request = body("roulette", RED, rounds=rounds, **table)
    found = answer(parlour.post("/v1/simulations/exact", json=request))
    sampled = simulate(plan("roulette", RED, rounds=rounds, runs=5000, **table))

    endings = {"stop_win": 1 - ruin, "ruined": ruin, "stop_loss": 0, "short": 0, "rounds": 0}
    assert found["endings"] == pytest.approx(endings, abs=1e-9)
    assert found["ruin_rate"] == found["endings"]["ruined"]
    assert [each["balance"] for each in found["distribution"]] == [0, 20]
    assert sampled["ruin_rate"] == pytest.approx(ruin, abs=3 * sqrt(ruin * (1 - ruin) / 5000))


def test_a_martingale_with_31_chips_is_ruined_by_five_losses_in_a_row():
    found = solved("roulette", RED, progression="martingale", bankroll=31, rounds=100, stop_win=1)

    assert found["ruin_rate"] == pytest.approx((19 / 37) ** 5, rel=1e-12)
    assert found["unresolved"] == 0


def test_flat_bets_on_red_are_binomial():
    found = solved("roulette", RED, rounds=20)

    assert found["distribution"] == [
        {
            "balance": 80 + 2 * n,
            "probability": pytest.approx(comb(20, n) * 18**n * 19 ** (20 - n) / 37**20),
        }
        for n in range(21)
    ]
    assert found["sd_net"] == pytest.approx(sqrt(20 * (1 - 1 / 37**2)))


@pytest.mark.parametrize("times", [None, 1, 2, "max"])
def test_the_pass_line_loses_7_in_495_at_any_odds(times):
    bets = [PASS, {"type": "pass_odds", "times": times}] if times else [PASS]

    found = solved("craps", *bets, bankroll=10_000, rounds=100)

    assert found["mean_net"] == pytest.approx(-100 * 10 * 7 / 495, abs=1e-6)
    sampled = simulate(plan("craps", *bets, bankroll=10_000, rounds=100, runs=2000))
    assert sampled["mean_net"] == pytest.approx(
        found["mean_net"], abs=3 * found["sd_net"] / sqrt(2000)
    )
    assert sampled["sd_net"] == pytest.approx(found["sd_net"], rel=0.05)


def test_a_bet_on_every_roll_loses_its_edge_on_the_557_rolls_of_165_rounds():
    found = solved("craps", bet("field", 18), bankroll=10_000, rounds=2)

    assert found["mean_net"] == pytest.approx(-2 * 557 / 165)


def test_bets_that_are_left_riding_are_rolled_out():
    # A come bet goes up for each roll but the come-out, and each is settled in the end.
    found = solved("craps", bet("come", 495), bankroll=100_000, rounds=1)

    assert found["mean_net"] == pytest.approx(-7 * (557 / 165 - 1))


@pytest.mark.parametrize("progression", ["martingale", "paroli", "dalembert", "fibonacci"])
def test_100_rounds_of_red_are_solved_under_each_progression(progression):
    table = {"progression": progression, "bankroll": 1000, "options": {"max_bet": 500}}

    found = solved("roulette", bet("red", 10), **table)

    sampled = simulate(plan("roulette", bet("red", 10), runs=4000, **table))
    assert sampled["mean_net"] == pytest.approx(
        found["mean_net"], abs=3 * found["sd_net"] / sqrt(4000)
    )


def test_a_plan_that_takes_too_much_work_is_told_to_simulate(monkeypatch):
    monkeypatch.setattr(exact, "MAX_WORK", 1_000_000)

    with pytest.raises(Refusal, match="Simulate it") as refusal:
        solve(plan("craps", *bets_of("iron_cross"), bankroll=1000))

    assert [fault.place for fault in refusal.value.faults] == ["#/rounds"]


@pytest.mark.parametrize("highest", [1, 2**30, 2**31, 2**62])
def test_cases_are_told_apart_even_when_their_figures_do_not_fit_in_one_number(highest):
    rows = list(product([-1, 0, highest], [0, 1, 2], [0, highest]))

    keys = exact._packed([np.array(column) for column in zip(*rows, strict=True)]).tolist()

    assert keys == sorted(set(keys))
    assert keys[0] >= 0


def test_no_more_than_a_billionth_is_left_out_even_at_the_end_of_the_work():
    solver, chances = exact.Solver(plan("roulette", RED)), np.geomspace(1e-14, 1e-10, 1000)
    solver._work = exact.MAX_WORK

    left_out = chances.sum() - chances[solver._leave_out_the_least(chances)].sum()

    assert 0 < left_out <= 1.000001e-9
