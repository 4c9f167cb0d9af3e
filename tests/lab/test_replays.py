"""Looking inside one run."""

import pickle

import pandas as pd
import pytest
from hypothesis import given, settings

from examples.systems import seven_reds, three_come_bets
from service.catalog import CATALOG
from service.lab import ParlourError, RunFailed, simulate
from tests.games.craps import bet
from tests.lab.test_runs import SURE, play
from tests.simulation.test_agreement import ANY_PLAN


def check_against_rows(found, bankroll):
    for row in found.rows:
        moves = found.replay(row["run"])

        balances = [bankroll, *(move["balance"] for move in moves)]
        with_bets_out = (before - m["stake"] for before, m in zip(balances, moves, strict=False))
        assert (balances[-1], min(with_bets_out)) == (row["balance"], row["lowest"])
        assert sum(move["net"] for move in moves) == row["net"]
        assert moves[-1]["on_table"] == 0


@settings(max_examples=40)
@given(ANY_PLAN)
def test_the_real_rules_play_any_plans_run_to_the_figures_of_its_row(body):
    terms = {"bankroll": body["bankroll"], "options": body["options"], "rounds": 10, "runs": 3}

    found = simulate(CATALOG[body["game"]], body["strategy"], **terms, seed="a")

    check_against_rows(found, body["bankroll"])


def test_a_functions_runs_replay_as_workers_played_them():
    found = simulate("craps", three_come_bets, rounds=10, runs=6, seed="a", workers=2)

    check_against_rows(found, 100)


def test_a_replay_plays_only_its_run_and_goes_into_pandas():
    calls = []

    def doubles(game):
        calls.append(None)
        for type, amount in ("lose", 10), ("lose", 20), ("win", 40):
            play(game, type, amount)

    found = simulate(SURE, doubles, runs=30, seed="a", workers=1)
    moves = pd.DataFrame(found.replay(30))

    assert len(calls) == 30 + 1
    assert moves[["round", "stake", "net", "balance", "outcome"]].values.tolist() == [
        [1, 10, -10, 90, "lose"],
        [2, 20, -20, 70, "lose"],
        [3, 40, 40, 110, "win"],
    ]
    assert moves.message[2].endswith("You win $40. You now have $110.")
    assert moves.result[2]["settlements"] == [bet("win", 40) | {"outcome": "win", "net": 40}]
    # The three bets need $70 of the $100.
    assert found.rows[0]["lowest"] == 30


def test_the_lowest_balance_gives_the_least_bankroll_that_plays_a_run_in_the_same_way():
    def staked(bankroll):
        strategy = {"bets": [bet("red", 1)], "progression": "martingale"}
        rows = simulate("roulette", strategy, bankroll=bankroll, rounds=20, runs=9, seed="a").rows
        return [row["staked"] for row in rows], min(row["lowest"] for row in rows)

    rich, lowest = staked(10**6)

    assert staked(10**6 - lowest) == (rich, 0)
    assert staked(10**6 - lowest - 1)[0] != rich


def test_a_draw_that_was_only_watched_is_told_too():
    [spin] = simulate("roulette", seven_reds, rounds=1, runs=1).replay(1)
    roll, *_ = simulate("craps", lambda game: game.watch(), runs=1).replay(1)

    assert (spin["action"], roll["action"]) == ("watch", "watch")
    assert str(spin["result"]["number"]) in spin["message"]
    assert roll["message"].startswith("You rolled {} and {}".format(*roll["result"]["dice"]))


@pytest.mark.parametrize("run", [0, 4, -1, 1.5, "1"])
def test_a_run_that_was_not_played_is_refused(run):
    with pytest.raises(ParlourError, match="numbered from 1 to 3"):
        simulate("roulette", "flat", runs=3).replay(run)


def test_a_function_that_has_changed_since_is_not_passed_off_as_the_one_that_was_played():
    settings = {"amount": 5}
    found = simulate(SURE, lambda game: play(game, "win", settings["amount"]), runs=1)
    settings["amount"] = 6

    with pytest.raises(RunFailed, match="now plays run 1 differently"):
        found.replay(1)


def test_findings_can_be_pickled_without_their_function():
    found = simulate(SURE, lambda game: play(game, "win"), runs=2, workers=1)

    copy = pickle.loads(pickle.dumps(found))

    assert (copy, str(copy)) == (found, str(found))
    with pytest.raises(ValueError, match="same seed"):
        copy.replay(1)
