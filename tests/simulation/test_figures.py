"""Simulations agree with exact arithmetic, and the summary with the runs."""

from collections import Counter
from fractions import Fraction
from itertools import islice, pairwise
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.simulation.luck import Luck
from service.simulation.plan import Ending
from service.simulation.results import Results, Run, summarise
from service.simulation.runs import Runner, simulate, solve
from tests.games.craps import bet, faces
from tests.simulation.plans import plan, run, scripted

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
        plan("roulette", RED, progression="martingale", bankroll=31, rounds=5, runs=runs)
    )

    assert summary["ruin_rate"] == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / runs))


@pytest.mark.parametrize("outcomes", [36, 37, 38])
def test_every_outcome_is_equally_likely(outcomes):
    counts = Counter(islice(Luck("a", range(outcomes)).kinds(0), 1000 * outcomes))

    assert len(counts) == outcomes
    # Chi-squared, at about one in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 69


def test_a_seed_gives_a_run_the_same_luck_whatever_is_bet():
    def profits(game, wager):
        rich = plan(game, wager, bankroll=1000, rounds=1, runs=200)
        return list(Runner(rich).play(range(200)).profit)

    red, black = profits("roulette", RED), profits("roulette", bet("black", 1))
    zero = profits("roulette", bet("straight", 1, on=0))

    assert {*zip(red, black, zero, strict=True)} == {(1, -1, -1), (-1, 1, -1), (-1, -1, 35)}
    line, dont = profits("craps", bet("pass", 1)), profits("craps", bet("dont_pass", 1))
    assert {*zip(line, dont, strict=True)} == {(1, -1), (-1, 1), (-1, 0)}


def summary_of(balances):
    runs = plan("roulette", RED, bankroll=100, rounds=1, runs=len(balances))
    results = Results.blank(runs, range(len(balances)))
    for index, balance in enumerate(balances):
        ending = Ending.ROUNDS if balance else Ending.RUINED
        results.record(index, Run(balance - 100, 1, 80, max(100 - balance, 0), 100, ending))
        results.outcomes["win" if balance > 100 else "lose"] += 1
    return summarise(runs, results)


def test_the_summary_of_four_runs():
    summary = summary_of([120, 0, 80, 120])

    # The mean balance is 80, and the sample variance (1600 + 6400 + 0 + 1600) / 3.
    # Student's t for three degrees of freedom is 3.18, and no run can lose more than 100.
    percentiles = {"p5": 0, "p25": 0, "p50": 80, "p75": 120, "p95": 120}
    assert summary == {
        "seed": "a",
        "runs": 4,
        "wins": 2,
        "losses": 2,
        "pushes": 0,
        "staked": 320,
        "net": -80,
        "observed_edge": 0.25,
        "mean_net": -20,
        "sd_net": pytest.approx(sqrt(3200)),
        "ci95": pytest.approx([-100, -20 + 3.18 * sqrt(3200 / 4)], rel=0.05),
        "mean_rounds": 1,
        "mean_drawdown": 30,
        "ruin_rate": 0.25,
        "endings": {"stop_win": 0, "ruined": 0.25, "stop_loss": 0, "short": 0, "rounds": 0.75},
        "percentiles": percentiles,
        "histogram": [
            {"low": 0, "high": 39, "runs": 1},
            {"low": 40, "high": 79, "runs": 0},
            {"low": 80, "high": 119, "runs": 1},
            {"low": 120, "high": 120, "runs": 2},
        ],
        "bands": [{"round": 0} | dict.fromkeys(percentiles, 100), {"round": 1} | percentiles],
        "trace": None,
        "skipped": [],
        "notes": [],
    }


@pytest.mark.parametrize(
    ("fields", "outcomes", "ending"),
    [
        ({}, [1, 2, 1], "rounds"),
        ({"rounds": 1, "stop_win": 10}, [1], "stop_win"),
        ({"rounds": 1, "stop_loss": 10}, [2], "stop_loss"),
        ({}, [2, 2, 1], "ruined"),
        ({"rounds": 2}, [2, 2], "ruined"),
        ({"stop_loss": 20}, [2, 2], "ruined"),
    ],
)
def test_a_run_counts_under_the_first_ending_that_applies(fields, outcomes, ending):
    answer = scripted("roulette", bet("red", 10), bankroll=25, outcomes=outcomes, **fields)

    assert {name for name, share in answer["endings"].items() if share} == {ending}
    assert answer["ruin_rate"] == (ending == "ruined")


@pytest.mark.parametrize(("bankroll", "ending"), [(100, "stop_win"), (99, "ruined")])
def test_a_run_that_reached_its_stop_win_counts_there_unless_the_last_rolls_ruin_it(
    bankroll, ending
):
    craps = plan("craps", bet("pass", 50), bet("field", 5), bankroll=bankroll, stop_win=5)

    answer, _ = run(craps, map(faces, [4, 7]))

    assert (answer["net"], answer["endings"][ending]) == (-45, 1)


def test_a_plan_that_is_ahead_but_cannot_pay_for_its_next_bet_is_short_and_not_ruined():
    ladder = plan("craps", {"type": "field", "amounts": [10, 500]}, rounds=200, runs=300)

    answer, _ = run(ladder, map(faces, [4, 4]))

    assert (answer["net"], answer["endings"]["short"], answer["ruin_rate"]) == (10, 1, 0)
    # Ruin takes ten losses in a row, and any win before that leaves the plan short.
    ruin = (20 / 36) ** 10
    assert solve(ladder)["endings"] == pytest.approx(
        {"ruined": ruin, "short": 1 - ruin, "stop_win": 0, "stop_loss": 0, "rounds": 0}, abs=1e-8
    )
    assert simulate(ladder)["endings"]["short"] > 0.98


@pytest.mark.parametrize(("bankroll", "ruined"), [(19, 1), (20, 0)])
def test_with_no_bets_on_a_come_out_ruin_goes_by_the_cheapest_point(bankroll, ruined):
    bets = [
        bet("field", 10) | {"when": {"point": "on"}},
        bet("field", 50) | {"when": {"point": [4]}},
    ]

    answer = scripted("craps", *bets, bankroll=bankroll, outcomes=[[3, 3], [3, 4]])

    assert answer["ruin_rate"] == ruined


def test_drawdown_is_the_largest_fall_from_a_peak_at_the_ends_of_rounds():
    # Rounds end at +10, +20, -10 and +10. Within the last, the field is down to -40.
    rolls = [3, 11, 6, 5, 7, 6, 5, 5, 2, 2, 12, 6]

    answer = scripted("craps", bet("field", 10), outcomes=[faces(roll) for roll in rolls])

    assert answer["trace"] == [10, 20, 10, 0, -10, -20, -30, -40, -20, 0, 20, 10]
    assert (answer["mean_drawdown"], answer["mean_rounds"]) == (30, 4)


def test_a_run_that_has_ended_keeps_its_balance_in_the_bands():
    answer = scripted("roulette", bet("red", 10), rounds=5, stop_win=20, outcomes=[2, 1, 1, 1, 2])

    assert [band["p50"] for band in answer["bands"]] == [100, 90, 100, 110, 120, 120]


@pytest.mark.parametrize("rounds", [1, 99, 100, 1234])
def test_bands_are_evenly_spaced_and_end_with_the_percentiles(rounds):
    answer = simulate(plan("craps", bet("come", 5), rounds=rounds, runs=20))

    marks = [band.pop("round") for band in answer["bands"]]
    gaps = [later - earlier for earlier, later in pairwise(marks)]
    assert (marks[0], marks[-1], len(marks)) == (0, rounds, min(rounds + 1, 100))
    assert max(gaps) - min(gaps) <= 1
    assert answer["bands"][-1] == answer["percentiles"]


def test_bands_are_of_the_first_10000_runs_and_the_last_is_of_all():
    first, more = (
        plan("roulette", bet("straight", 1, on=1), rounds=5, runs=n) for n in (10_000, 10_500)
    )
    results = Runner(more).play(range(more.runs))

    assert results.bands == Runner(first).play(range(first.runs)).bands
    assert len(results.profit) == 10_500


def test_a_script_ends_at_its_last_outcome_with_riding_bets_at_their_face_value():
    answer = scripted("craps", bet("pass", 10), bet("field", 5), outcomes=[[5, 6], [2, 2], [3, 3]])

    assert (answer["trace"], answer["seed"]) == ([15, 20, 15], "")
    assert (answer["runs"], answer["percentiles"]["p50"], answer["staked"]) == (1, 115, 25)


@pytest.mark.parametrize(("given", "played"), [({}, 150), ({"rounds": 100}, 100)])
def test_a_script_is_played_to_its_end_unless_rounds_are_given(given, played):
    answer = scripted("roulette", bet("red", 1), outcomes=[1] * 150, **given)

    assert answer["trace"] == list(range(1, played + 1))


def test_percentiles_go_by_nearest_rank():
    percentiles = summary_of([*range(100, 0, -1)])["percentiles"]

    assert percentiles == {"p5": 5, "p25": 25, "p50": 50, "p75": 75, "p95": 95}


def test_one_run_that_never_bet_has_no_edge_and_no_spread():
    summary = scripted("craps", bet("come", 5), outcomes=[[3, 4]])

    assert (summary["observed_edge"], summary["sd_net"], summary["ci95"]) == (None, 0, [0, 0])
    assert summary["histogram"] == [{"low": 100, "high": 100, "runs": 1}]


@given(st.lists(st.integers(0, 50) | st.integers(0, 10**15), min_size=1))
def test_the_histogram_counts_each_run_once_in_up_to_20_bars_with_no_gap(balances):
    bars = summary_of(balances)["histogram"]

    assert len(bars) <= 20
    assert (bars[0]["low"], bars[-1]["high"]) == (min(balances), max(balances))
    assert sum(bar["runs"] for bar in bars) == len(balances)
    assert all(left["high"] + 1 == right["low"] for left, right in pairwise(bars))
    for bar in bars:
        assert bar["runs"] == sum(bar["low"] <= balance <= bar["high"] for balance in balances)


def test_a_scripted_run_that_reaches_a_stop_leaves_its_other_outcomes_unplayed():
    bets, rolls = (bet("pass", 10), bet("field", 10)), [[3, 3], [2, 3], [4, 4], [3, 3]]

    assert scripted("craps", *bets, stop_loss=20, outcomes=rolls)["trace"] == [-10, -20]


def test_the_histogram_has_a_bar_for_each_balance_when_there_are_20_however_high_they_are():
    bars = summary_of(range(1000, 1020))["histogram"]

    assert bars == [{"low": at, "high": at, "runs": 1} for at in range(1000, 1020)]
