"""Simulations agree with exact arithmetic, and the summary with the runs."""

import pickle
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.simulation.runs import QuickChance, Totals, play_runs
from service.simulation.summary import simulate, summarise
from tests.games.craps import bet
from tests.simulation.plans import plan

RED = bet("red", 1)


@pytest.mark.parametrize(
    ("game", "wager", "options", "edge"),
    [
        ("simple-roulette", bet("even"), {}, "1/37"),
        ("simple-roulette", bet("zero"), {}, "26/37"),
        ("over-under", bet("over", 1), {}, "1/6"),
        ("over-under", bet("seven", 1), {}, "1/6"),
        ("roulette", RED, {}, "1/37"),
        ("roulette", bet("low", 2), {"wheel": "american"}, "1/19"),
        ("roulette", bet("voisins"), {}, "1/37"),
        ("craps", bet("pass", 1), {}, "7/495"),
        ("craps", bet("field", 1), {}, "1/18"),
        ("craps", bet("place", 5, on=4), {}, "1/15"),
        ("craps", bet("hardway", 1, on=10), {}, "1/9"),
    ],
)
def test_flat_bets_lose_the_exact_edge_to_within_sampling_error(game, wager, options, edge):
    summary = simulate(plan(game, wager, options=options, bankroll=10**6, rounds=100, runs=600))
    low, high = summary["ci95"]
    standard_error = (high - low) / 2 / 1.96 * 600 / summary["staked"]

    assert standard_error < 0.016
    assert summary["observed_edge"] == pytest.approx(float(Fraction(edge)), abs=3 * standard_error)
    assert summary["wins"] + summary["losses"] + summary["pushes"] == 60_000


def test_a_martingale_with_31_chips_is_ruined_by_five_losses_in_a_row():
    runs, exact = 40_000, (19 / 37) ** 5

    summary = simulate(
        plan("roulette", RED, progression="martingale", bankroll=31, rounds=6, runs=runs)
    )

    assert summary["ruin_rate"] == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / runs))


@pytest.mark.parametrize(
    ("draw", "outcomes"),
    [(lambda c: c.pocket(37), 37), (lambda c: c.pocket(38), 38), (QuickChance.dice, 36)],
)
def test_every_outcome_is_equally_likely(draw, outcomes):
    chance = QuickChance("a")

    counts = Counter(draw(chance) for _ in range(1000 * outcomes))

    assert len(counts) == outcomes
    # Chi-squared, at about one in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 69


@pytest.mark.parametrize(
    ("game", "bets"),
    [
        ("simple-roulette", [bet("odd")]),
        ("over-under", [bet("under", 5)]),
        ("roulette", [RED, bet("tiers")]),
        ("craps", [bet("pass", 5), bet("come", 5), bet("come_odds", 10, on=6), bet("fire", 1)]),
    ],
)
def test_the_answer_is_the_same_however_the_runs_are_split_among_processes(game, bets):
    progression = "flat" if game == "simple-roulette" else "martingale"
    whole = plan(game, *bets, progression=progression, rounds=20, runs=50)
    expected, totals = simulate(whole), Totals()

    for share in (range(31, 50), range(1), range(1, 31)):
        totals.add(play_runs(pickle.loads(pickle.dumps(whole)), share))

    assert summarise(whole, totals) == expected
    assert simulate(whole._replace(seed="b"))["net"] != expected["net"]


def summary_of(balances, **totals):
    runs = plan("roulette", RED, bankroll=100, runs=len(balances))
    return summarise(runs, Totals(balances=balances, **totals))


def test_the_summary_of_four_runs():
    summary = summary_of([120, 0, 80, 120], wins=7, losses=15, pushes=2, staked=320, ruined=1)

    # The mean balance is 80, and the sample variance (1600 + 6400 + 0 + 1600) / 3.
    margin = 1.959964 * sqrt(3200 / 4)
    assert summary == {
        "seed": "a",
        "runs": 4,
        "wins": 7,
        "losses": 15,
        "pushes": 2,
        "staked": 320,
        "net": -80,
        "observed_edge": 0.25,
        "mean_net": -20,
        "ci95": pytest.approx([-20 - margin, -20 + margin]),
        "ruin_rate": 0.25,
        "percentiles": {"p5": 0, "p25": 0, "p50": 80, "p75": 120, "p95": 120},
        "histogram": [
            {"low": 0, "high": 39, "runs": 1},
            {"low": 40, "high": 79, "runs": 0},
            {"low": 80, "high": 119, "runs": 1},
            {"low": 120, "high": 159, "runs": 2},
        ],
    }


def test_percentiles_go_by_nearest_rank():
    percentiles = summary_of([*range(100, 0, -1)])["percentiles"]

    assert percentiles == {"p5": 5, "p25": 25, "p50": 50, "p75": 75, "p95": 95}


def test_one_run_that_never_bet_has_no_edge_and_no_spread():
    summary = summary_of([100])

    assert (summary["observed_edge"], summary["ci95"]) == (None, [0, 0])
    assert summary["histogram"] == [{"low": 100, "high": 100, "runs": 1}]


@given(st.lists(st.integers(0, 50) | st.integers(0, 10**15), min_size=1))
def test_the_histogram_counts_each_run_once_in_up_to_20_bars_with_no_gap(balances):
    bars = summary_of(balances)["histogram"]

    assert len(bars) <= 20
    assert sum(bar["runs"] for bar in bars) == len(balances)
    assert all(left["high"] + 1 == right["low"] for left, right in pairwise(bars))
    for bar in bars:
        assert bar["runs"] == sum(bar["low"] <= balance <= bar["high"] for balance in balances)
