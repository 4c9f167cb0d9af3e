"""The systems in examples/. Those that never watch are played on a real, scripted session."""

from itertools import islice

import pytest

from examples import systems
from service.catalog import CATALOG
from service.client import Parlour, ParlourError
from service.lab import simulate
from service.simulation.luck import luck_of
from tests.games.craps import faces

REDS = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}


@pytest.fixture
def played(parlour):
    def played(system, game, outcomes, bankroll=1000):
        """The moves that it makes before the script runs out, oldest first."""
        chance = {"mode": "scripted", "outcomes": outcomes}
        session = Parlour(parlour).open(CATALOG[game], bankroll=bankroll, chance=chance)
        with pytest.raises(ParlourError) as stop:
            system(session)
        assert stop.value.code in ("script_exhausted", "session_ended")
        return list(session.moves())[::-1]

    return played


@pytest.fixture
def on_rolls(played):
    def on_rolls(system, totals):
        """For each roll, the chips put up since the last one, and its profit."""
        rolls, stake = [], 0
        for move in played(system, "craps", list(map(faces, totals))):
            stake += move.stake
            if move.action == "rolls":
                rolls.append((stake, move.net))
                stake = 0
        return rolls

    return on_rolls


def test_the_6_and_8_go_up_after_one_shooters_second_point(on_rolls):
    one_point_and_out, naturals, two_points = [4, 4, 5, 7], [7, 11], [9, 9, 10, 10]
    waiting = one_point_and_out + naturals + two_points

    rolls = on_rolls(systems.after_two_points, [*waiting, 7, 5, 6, 7, 4, 4, 5])

    assert rolls == [(0, 0)] * 10 + [(24, 0), (0, 0), (0, 14), (0, -24)] + [(0, 0)] * 3


def test_the_6_and_8_regress_after_one_hit_and_come_down_after_two(on_rolls):
    rolls = on_rolls(systems.regress_and_come_down, [4, 6, 5, 8, 6, 7, 9, 7, 9, 5])

    first_shooter = [(0, 0), (60, 35), (24, 0), (0, 14), (0, 0), (0, 0)]
    assert rolls == [*first_shooter, (0, 0), (60, -60), (0, 0), (60, 0)]


def test_a_shooter_gets_three_come_bets_however_soon_they_are_settled(on_rolls):
    rolls = on_rolls(systems.three_come_bets, [4, 11, 2, 5, 5, 4, 6, 7, 8, 9])

    assert [stake for stake, _ in rolls] == [10, 10, 10, 10, 0, 0, 10, 0, 10, 10]


def test_labouchere_bets_the_ends_of_its_line_and_starts_again_when_that_is_empty(on_rolls):
    rolls = on_rolls(systems.labouchere, [5, 4, 4, 4, 4])

    assert rolls == [(25, -25), (30, 30), (30, 30), (15, 15), (25, 25)]


def test_seven_reds_bets_on_the_spin_after_each_seventh_red():
    staked = net = reds = 0
    for pocket in islice(luck_of("a", range(37)).kinds(0), 3000):
        if reds == 7:
            staked, net, reds = staked + 10, net + (-10 if pocket in {0, *REDS} else 10), 0
        else:
            reds = reds + 1 if pocket in REDS else 0

    found = simulate("roulette", systems.seven_reds, bankroll=999, rounds=3000, runs=1, seed="a")

    assert (found.staked, found.net) == (staked, net)
    assert staked > 0


@pytest.mark.parametrize(
    ("bankroll", "actions", "net"),
    [(20, ["deals", "doubles"], 20), (10, ["deals", "hits", "stands"], 10)],
)
def test_the_hint_doubles_11_against_a_6_if_the_wallet_allows(played, bankroll, actions, net):
    cards = ["5H", "6S", "6D", "TC", "9H", "TS"]

    moves = played(systems.by_the_hint, "blackjack", cards, bankroll)

    assert [move.action for move in moves] == actions
    assert moves[-1].net == net
