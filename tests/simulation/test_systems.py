"""The named systems, and the words that they are written in."""

import subprocess
import sys
from random import Random
from typing import get_args

import crapssim
import pytest

from benchmarks.simulation import PEERS
from service.client import CRAPS, Parlour
from service.simulation.progressions import ProgressionName
from tests.games.craps import bet, faces
from tests.simulation.plans import SYSTEMS, bets_of, plan, run, scripted
from tests.support.play import answer, refused

PASS = bet("pass", 10)


@pytest.mark.parametrize("system", PEERS)
def test_a_system_has_crapssims_profit_after_each_of_5000_rolls(system):
    die = Random(system).randint
    rolls = [[die(1, 6), die(1, 6)] for _ in range(5000)]
    table, theirs = crapssim.Table(), []
    player = table.add_player(10**6, PEERS[system]())
    for dice in rolls:
        table.fixed_run([dice])
        theirs.append(player.total_player_cash - 10**6)

    ours = scripted("craps", *bets_of(system), bankroll=10**6, rounds=5000, outcomes=rolls)

    assert ours["trace"] == [round(profit, 3) for profit in theirs]


def test_every_system_can_be_sent_as_it_is_listed(parlour):
    craps, roulette = (
        answer(parlour.get(f"/v1/games/{game}/systems"))["items"] for game in ("craps", "roulette")
    )

    assert [system["id"] for system in craps] == [*PEERS]
    assert {system["id"] for system in roulette} > {"james_bond", *get_args(ProgressionName)}
    for game, systems, outcomes in ("craps", craps, [[3, 3]] * 2), ("roulette", roulette, [0]):
        for system in systems:
            assert system == SYSTEMS[system["id"]]
            strategy = dict(system["strategy"])
            bets, chips = strategy.pop("bets"), system["bankroll"]
            assert scripted(game, *bets, **strategy, bankroll=chips, outcomes=outcomes)["staked"]


def test_a_game_without_systems_lists_none_and_an_unknown_game_is_not_found(parlour):
    assert answer(parlour.get("/v1/games/over-under/systems")) == {"items": []}
    refused(parlour.get("/v1/games/poker/systems"), "not_found")


def test_james_bond_wins_on_25_pockets():
    played = scripted("roulette", *bets_of("james_bond"), bankroll=999, outcomes=[19, 13, 0, 12])

    assert played["trace"] == [80, 180, 340, 140]


def test_the_client_lists_a_system_and_plays_or_solves_it_as_a_model(parlour):
    client = Parlour(parlour)
    line = client.systems("craps")[0].strategy

    played = client.simulate(CRAPS.plan(game="craps", strategy=line, outcomes=[[2, 2], [1, 3]]))
    solved = client.solve(CRAPS.plan(game="craps", strategy=line, rounds=1))

    assert played.trace == [0, 70]
    assert solved.mean_net == pytest.approx(-10 * 7 / 495)


def test_the_process_that_serves_never_imports_numpy():
    program = """
import sys
from service.testing import in_process
plan = {"game": "roulette", "strategy": {"bets": [{"type": "red"}]}}
with in_process() as api:
    api.get("/v1/games/craps/systems").raise_for_status()
    api.post("/v1/simulations", json=plan).raise_for_status()
    api.post("/v1/simulations/exact", json=plan).raise_for_status()
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def gains(bets, rolls, **fields):
    """The profit on each roll."""
    outcomes = [faces(roll) for roll in rolls]
    trace = scripted("craps", *bets, **{"bankroll": 1000} | fields, outcomes=outcomes)["trace"]
    return [after - before for before, after in zip([0, *trace], trace, strict=False)]


@pytest.mark.parametrize(
    ("flat", "times", "point", "odds"),
    [
        ("pass", 3, 4, 15),
        ("pass", 3, 5, 14),
        ("pass", 5, 4, 15),
        ("pass", "max", 6, 25),
        ("dont_pass", 1, 4, 10),
        ("dont_pass", 1, 5, 6),
        ("dont_pass", "max", 6, 30),
    ],
)
def test_odds_by_times_are_cut_down_to_the_unit_and_the_limit(flat, times, point, odds):
    bets = [bet(flat, 5), {"type": f"{flat}_odds", "times": times}]

    assert gains(bets, [point, 7 if flat == "pass" else point]) == [0, -5 - odds]


def test_a_progression_does_not_multiply_odds_by_times_again():
    bets = [PASS, {"type": "pass_odds", "times": 1}]

    assert gains(bets, [2, 6, 7], progression="martingale") == [-10, 0, -20 - 20]


def test_odds_by_times_follow_a_put_that_goes_up_with_them_as_far_as_the_balance_allows():
    bets = [bet("put", 7, on=6), {"type": "come_odds", "times": 1}]

    assert gains(bets, [4, 7], progression={"on_win": [3]}) == [0, -21 - 20]
    assert gains(bets, [4, 7], progression={"on_win": [3]}, bankroll=40) == [0, -14 - 10]
    assert gains(bets, [4, 7], progression={"on_win": [9]}, bankroll=41) == [0, -21 - 20]


def test_bets_that_are_played_in_parts_all_go_up_and_are_cut_together():
    chosen = plan(
        "craps", bet("field", 5), PASS, bankroll=80, rounds=1, progression={"on_win": [9]}
    )
    assert len(chosen.bettor.parts()) == 2
    chosen.bettor.sprawls = True

    answer, _ = run(chosen, [[5, 6]])

    assert (answer["staked"], answer["net"]) == (25 + 50, 25 + 50)


def test_a_ladder_stays_on_its_last_rung_unless_it_repeats():
    field, rolls = {"type": "field", "amounts": [1, 2, 3]}, [4, 9, 9, 9, 5, 9]

    assert gains([field], rolls) == [1, 2, 3, 3, -3, 1]
    assert gains([field | {"repeat": True}], rolls) == [1, 2, 3, 1, -2, 1]


def test_a_bet_does_not_come_down_because_the_multiplier_has_changed():
    bets = [PASS, bet("place", 6, on=6)]

    assert gains(bets, [2, 4, 6], progression="martingale") == [-10, 0, 7]


def test_locked_bets_and_donts_stay_when_they_are_no_longer_wanted():
    bets = [bet(type, 10) | {"when": {"point": "off"}} for type in ("pass", "dont_pass")]
    bets[1]["amount"] = 25

    assert gains(bets, [4, 7]) == [0, 25 - 10]


def test_chips_that_come_down_help_to_pay_for_those_that_go_up():
    bets = [bet("place", 30, on=n) | {"when": {"point": [point]}} for n, point in ((6, 4), (8, 5))]

    assert gains(bets, [4, 4, 5, 8], bankroll=30) == [0, 0, 0, 35]
