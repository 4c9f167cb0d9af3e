"""The 95% interval holds the exact answer for 95% of seeds or more, and is no wider than needed."""

from array import array
from math import sqrt

import pytest

from service.kit import betting_game
from service.lab import simulate
from service.simulation.results import RARE_RUNS, Results, summarise
from service.simulation.runs import Runner, solve
from tests.games.craps import bet
from tests.simulation.plans import plan

RED = bet("red", 1)
SAMPLES, RUNS = 100, 200
DOUBLING = {"progression": "martingale", "stop_win": 1}


def samples(chosen):
    """Runs have independent luck, so each stretch of them is as good as another seed."""
    results = Runner(chosen._replace(runs=SAMPLES * RUNS)).play(range(SAMPLES * RUNS))
    for first in range(0, SAMPLES * RUNS, RUNS):
        columns = (column[first : first + RUNS] for column in results.columns)
        bands = [array("q", [0])] * len(results.bands)
        yield summarise(
            chosen._replace(runs=RUNS), Results(*columns, bands, jackpot=results.jackpot)
        )


@pytest.mark.parametrize(
    ("game", "wager", "fields"),
    [
        ("roulette", RED, {"bankroll": 4095, **DOUBLING}),
        ("roulette", RED, {"bankroll": 255, **DOUBLING}),
        ("roulette", RED, {"bankroll": 4095, "progression": "martingale"}),
        ("over-under", bet("over", 1), {"bankroll": 2**15 - 1, **DOUBLING}),
        ("roulette", RED, {"bankroll": 2000, "progression": "fibonacci", "stop_win": 1}),
        ("roulette", RED, {"bankroll": 2000, "progression": "dalembert", "stop_win": 1}),
        ("roulette", RED, {"stop_win": 1}),
        ("roulette", RED, {"progression": {"on_win": [2**n for n in range(12)]}}),
        ("craps", bet("pass", 1), {"bankroll": 4095, **DOUBLING}),
        ("slots", bet("line", 1), {"rounds": 3}),
    ],
)
def test_the_interval_allows_for_runs_that_are_too_rare_to_have_been_seen(game, wager, fields):
    chosen = plan(game, wager, **{"rounds": 20} | fields)
    exact = solve(chosen)["mean_net"]

    intervals = [answer["ci95"] for answer in samples(chosen)]

    # A true 95% gives fewer than 91 of 100 only one time in 35.
    assert sum(low <= exact <= high for low, high in intervals) >= 91


@pytest.mark.parametrize(
    ("game", "wager"),
    [("roulette", RED), ("roulette", bet("straight", 1, on=7)), ("craps", bet("pass", 1))],
)
def test_a_flat_bets_interval_is_about_the_usual_one(game, wager):
    found = simulate(game, {"bets": [wager]}, bankroll=1000, seed="a")

    low, high = found.ci95
    assert (high - low) / 2 == pytest.approx(1.96 * found.sd_net / sqrt(1000), rel=0.1)
    assert found.notes == []


def test_a_martingale_that_won_every_run_is_not_proved_to_win():
    terms = {"bankroll": 4095, "stop_win": 1, "seed": "class"}
    found = simulate("roulette", {"bets": [RED], "progression": "martingale"}, **terms)

    exact = 1 - 4096 * (19 / 37) ** 12
    assert (found.mean_net, found.sd_net, found.notes) == (1, 0, [RARE_RUNS])
    assert found.ci95[0] < exact < found.ci95[1]
    assert f"Exact net      {exact:.4f}" in str(found)


LOTTERY = betting_game(
    "lottery",
    name="Lottery",
    instructions="One ticket of 5,000 is drawn.",
    outcomes=range(5000),
    bets={"win": lambda ticket: -1 if ticket else 4000, "lay": lambda ticket: 0 if ticket else -1},
)


@pytest.mark.parametrize(("type", "exact"), [("win", -999 / 5000), ("lay", -1 / 5000)])
def test_it_allows_for_a_prize_or_a_loss_that_no_draw_gave(type, exact):
    def once(game):
        game.post("plays", {"bets": [bet(type, 1)]})

    for system in once, {"bets": [bet(type, 1)]}:
        found = simulate(LOTTERY, system, rounds=1, runs=50, seed="a", workers=1)

        assert found.sd_net == 0
        assert found.ci95[0] < exact < found.ci95[1]
