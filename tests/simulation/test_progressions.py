"""How much a plan bets, round by round, and when it stops."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.simulation.progressions import Labouchere
from tests.games.craps import bet
from tests.simulation.plans import plan, run, stakes

RED = bet("red", 10)


def spins(results):
    """Pockets on which red wins (W) or loses (L)."""
    return [{"W": 1, "L": 2}[result] for result in results]


@pytest.mark.parametrize(
    ("progression", "results", "multipliers"),
    [
        ("flat", "LLWWL", [1, 1, 1, 1, 1]),
        ("martingale", "LLLWWLW", [1, 2, 4, 8, 1, 1, 2]),
        ("paroli", "WWWWLLWWLW", [1, 2, 4, 1, 2, 1, 1, 2, 4, 1]),
        ("dalembert", "WLLLWLWWWWW", [1, 1, 2, 3, 4, 3, 4, 3, 2, 1, 1]),
        ("fibonacci", "LLLLLWLWWWLLW", [1, 1, 2, 3, 5, 8, 3, 5, 2, 1, 1, 1, 2]),
        # 1234, 12345, 123456, 2345, 34, 347, 4, 44, 448, 4, and then a new line.
        ("labouchere", "LLWWLWLLWWW", [5, 6, 7, 7, 7, 10, 4, 8, 12, 4, 5]),
        # The series stands at -1, -2, -3, -4, -3, -5, -3, 0, 1; and the next at -1, 0, 1.
        ("oscars_grind", "LLLLWLWWWLWWW", [1, 1, 1, 1, 1, 2, 2, 3, 1, 1, 1, 1, 1]),
        ({"on_win": [1, 3, 2, 6]}, "WWWWWLLW", [1, 3, 2, 6, 1, 3, 1, 1]),
        ({"on_loss": [2, 5, 9]}, "LLLLWWL", [2, 5, 9, 2, 5, 2, 2]),
    ],
)
def test_each_progression_follows_wins_and_losses(progression, results, multipliers):
    wheel = plan("roulette", RED, progression=progression, bankroll=1000)
    cup = plan("over-under", bet("under", 10), progression=progression, bankroll=1000)
    line = plan("craps", bet("pass", 10), progression=progression, bankroll=1000)
    expected = [10 * multiplier for multiplier in multipliers]

    assert stakes(wheel, spins(results)) == expected
    assert stakes(cup, [(1, 1) if result == "W" else (6, 6) for result in results]) == expected
    assert stakes(line, [(5, 6) if result == "W" else (1, 1) for result in results]) == expected


def test_a_round_that_breaks_even_leaves_the_multiplier_alone():
    hedged = plan("roulette", RED, bet("odd", 10), progression="martingale", bankroll=1000)

    assert stakes(hedged, [2, 12, 2, 1, 1]) == [20, 40, 40, 80, 20]
    assert run(hedged._replace(rounds=4), [2, 12, 2, 1])[0]["pushes"] == 1


def test_an_amount_that_is_left_out_starts_from_the_smallest_legal_one():
    tiers = plan("roulette", bet("tiers"), progression="martingale", options={"min_bet": 10})

    assert stakes(tiers, [0, 0, 0]) == [12, 24, 48]


@pytest.mark.parametrize(
    ("game", "wager", "loser"),
    [
        ("roulette", RED, 0),
        ("over-under", bet("over", 10), (1, 1)),
        ("craps", bet("pass", 10), (1, 1)),
    ],
)
def test_a_multiplier_is_cut_to_the_limit_and_then_to_the_balance(game, wager, loser):
    capped = plan(game, wager, progression="martingale", bankroll=145, options={"max_bet": 59})

    assert stakes(capped, [loser] * 7) == [10, 20, 40, 50, 20]
    answer, _ = run(capped, [loser] * 7)
    assert (answer["ruin_rate"], answer["net"], answer["losses"]) == (1, -140, 5)


def test_the_bet_that_reaches_the_limit_first_cuts_the_multiplier_of_all():
    bets = RED, bet("straight", 1, on=1), bet("red", 5)
    capped = plan("roulette", *bets, progression="martingale", options={"max_bet": 50})

    assert stakes(capped._replace(bankroll=1000), [0] * 4) == [16, 32, 48, 48]


def test_a_progression_keeps_its_own_step_while_its_stake_is_cut():
    capped = plan("roulette", RED, progression="dalembert", bankroll=1000, options={"max_bet": 20})

    assert stakes(capped, spins("LLLWWWW")) == [10, 20, 20, 20, 20, 20, 10]


@pytest.mark.parametrize("progression", ["martingale", "fibonacci", "labouchere"])
def test_a_very_long_losing_streak_stays_at_the_limit(progression):
    capped = plan("roulette", RED, progression=progression, options={"max_bet": 10}, rounds=3000)

    assert run(capped._replace(bankroll=10**6), [0] * 3000)[0]["staked"] == 30_000


def test_labouchere_counts_its_uncut_multiplier_whatever_was_paid():
    dozen = bet("dozen", 10, on=1)
    capped = plan(
        "roulette", dozen, progression="labouchere", bankroll=999, options={"max_bet": 60}
    )

    # The line grows to 1234567, and wins leave 23456, 345, 4, and a new line.
    assert stakes(capped, [0, 0, 0, 1, 1, 1, 1, 1]) == [50, 60, 60, 60, 60, 60, 40, 50]


@given(st.lists(st.booleans(), max_size=80), st.integers(1, 40))
def test_labouchere_keeps_its_line_however_far_past_the_limit_it_grows(wins, most):
    progression, line = Labouchere(most), [1, 2, 3, 4]
    step = progression.start

    for won in wins:
        multiplier = line[0] + line[-1] if len(line) > 1 else line[0]
        assert min(progression.multiplier(step), most) == min(multiplier, most)
        line = (line[1:-1] if won else [*line, multiplier]) or [1, 2, 3, 4]
        step = progression.after(step, won)


@pytest.mark.parametrize(
    ("results", "net"), [("LWWWLL", 20), ("WLLLLW", -30)], ids=["stop_win", "stop_loss"]
)
def test_a_run_ends_as_soon_as_it_reaches_a_stop(results, net):
    answer, undrawn = run(plan("roulette", RED, stop_win=20, stop_loss=30), spins(results))

    assert (answer["net"], answer["ruin_rate"]) == (net, 0)
    assert undrawn
