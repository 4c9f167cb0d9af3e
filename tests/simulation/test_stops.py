"""`stop_win` and `stop_loss` exactly at their bounds, in each of the three engines."""

import pytest

from service.domain.chance import ALL_DICE
from service.simulation.luck import luck_of
from service.simulation.plan import Ending
from service.simulation.runs import Runner, solve
from tests.games.craps import bet
from tests.simulation.plans import plan

# So few runs are played one by one, and so many in lockstep.
SIZES = pytest.mark.parametrize("runs", [40, 400], ids=["one by one", "lockstep"])
# A stop, and the first profit or loss that reaches it in steps of 10.
BOUNDS = pytest.mark.parametrize(
    ("stop_win", "stop_loss", "won", "lost"), [(20, 30, 20, 30), (21, 31, 30, 40), (19, 29, 20, 30)]
)


def on_red(**fields):
    return plan("roulette", bet("red", 10), rounds=1000, **fields)


def on_the_field_with_a_bet_riding(**fields):
    """The first roll wins or loses 5 on the field, and never settles the place bet."""
    bets = bet("field", 5), bet("place", 6, on=6)
    return plan("craps", *bets, rounds=1000, stop_win=5, stop_loss=5, **fields)


@SIZES
@BOUNDS
def test_a_run_stops_on_first_reaching_a_stop(runs, stop_win, stop_loss, won, lost):
    results = Runner(on_red(stop_win=stop_win, stop_loss=stop_loss, runs=runs)).play(range(runs))

    ends = set(zip(results.profit, results.ending, strict=True))
    assert ends == {(won, Ending.STOP_WIN), (-lost, Ending.STOP_LOSS)}


@BOUNDS
def test_the_exact_chance_of_a_stop_is_that_of_the_gamblers_ruin(stop_win, stop_loss, won, lost):
    found = solve(on_red(stop_win=stop_win, stop_loss=stop_loss))

    chance = ((19 / 18) ** (lost / 10) - 1) / ((19 / 18) ** ((won + lost) / 10) - 1)
    assert [each["balance"] for each in found["distribution"]] == [100 - lost, 100 + won]
    assert found["endings"]["stop_win"] == pytest.approx(chance)
    assert found["endings"]["stop_loss"] == pytest.approx(1 - chance)


@SIZES
def test_a_stop_that_is_just_reached_counts_though_a_bet_rides_on(runs):
    results = Runner(on_the_field_with_a_bet_riding(runs=runs)).play(range(runs))

    firsts = (sum(ALL_DICE[next(luck_of("a", range(36)).kinds(run))]) for run in range(runs))
    expected = [Ending.STOP_LOSS if 5 <= total <= 8 else Ending.STOP_WIN for total in firsts]
    assert list(results.ending) == expected


def test_the_exact_answer_counts_a_stop_that_is_just_reached_though_a_bet_rides_on():
    endings = solve(on_the_field_with_a_bet_riding())["endings"]

    assert (endings["stop_win"], endings["stop_loss"]) == pytest.approx((16 / 36, 20 / 36))
