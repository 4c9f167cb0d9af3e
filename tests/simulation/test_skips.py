"""Bets that a plan wants but cannot make are counted, by reason."""

import pytest

from service.simulation.runs import simulate, solve
from tests.games.craps import bet, faces
from tests.simulation.plans import body, plan, scripted
from tests.support.play import answer

PASS, ODDS = bet("pass", 10), bet("pass_odds", 25)


def skipped(*bets, rolls, **fields):
    found = scripted("craps", *bets, outcomes=list(map(faces, rolls)), **fields)["skipped"]
    return {each["reason"]: (each["count"], each["bets"]) for each in found}


def test_a_bet_counts_once_for_each_roll_that_it_misses():
    assert skipped(PASS, ODDS, rolls=[5, 2, 3, 5, 6, 6, 9, 7]) == {
        "not_a_multiple": (
            4,
            ["pass odds on the 5 (in steps of $2)", "pass odds on the 9 (in steps of $2)"],
        )
    }


def test_odds_past_the_limit_of_one_point_are_skipped_there():
    assert skipped(PASS, bet("pass_odds", 40), rolls=[10, 10, 4, 4, 5, 5]) == {
        "above_limit": (2, ["pass odds on the 4", "pass odds on the 10"])
    }


def test_a_bet_that_needs_another_to_reach_the_minimum_is_skipped_without_it():
    bets = bet("field", 10) | {"when": {"point": "on"}}, bet("field", 2)

    found = skipped(*bets, rolls=[7, 4, 4], options={"min_bet": 10})

    assert found == {"below_minimum": (2, ["field"])}


def test_bets_that_the_balance_cannot_cover_are_all_skipped():
    six = bet("place", 600, on=6) | {"when": {"point": "on"}}

    assert skipped(PASS, ODDS, six, rolls=[4, 8, 4], bankroll=500) == {
        "insufficient_funds": (4, ["pass odds", "place 6"])
    }


def test_a_bet_that_the_plan_itself_holds_back_is_not_skipped():
    come = bet("come", 5) | {"when": {"fewer_than": 1}}

    assert skipped(PASS, come, rolls=[4, 5, 6, 8]) == {}
    assert scripted("roulette", bet("red", 60), outcomes=[0, 0])["skipped"] == []


def test_the_exact_count_is_the_number_of_rolls_that_a_5_or_9_lasts(parlour):
    """The point is 5 or 9 in 8 rounds of 36, and then 10 rolls in 36 end the round."""
    asked = body("craps", PASS, ODDS, bankroll=1000, rounds=10)

    [exact] = answer(parlour.post("/v1/simulations/exact", json=asked))["skipped"]
    [sampled] = answer(parlour.post("/v1/simulations", json=asked | {"seed": "a"}))["skipped"]

    assert exact["per_run"] == pytest.approx(10 * 8 / 36 * 36 / 10)
    assert sampled["per_run"] == sampled["count"] / 1000 == pytest.approx(8, abs=0.7)
    assert (
        exact["message"]
        == sampled["message"]
        == (
            "The amount was not a multiple of the bet's unit: "
            "pass odds on the 5 (in steps of $2) and pass odds on the 9 (in steps of $2)."
        )
    )


def test_sampled_and_exact_counts_agree_when_the_money_runs_short():
    chosen = plan("craps", PASS, bet("pass_odds", 30), bankroll=45, rounds=6, runs=20_000)

    [sampled], [exact] = simulate(chosen)["skipped"], solve(chosen)["skipped"]

    assert sampled["reason"] == exact["reason"] == "insufficient_funds"
    assert sampled["per_run"] == pytest.approx(exact["per_run"], rel=0.04)


def test_odds_that_the_table_allows_on_some_points_only_are_noted():
    bets = bet("pass", 10), {"type": "pass_odds", "times": 4}
    cut, whole = (plan("craps", *bets, rounds=1, options={"max_odds": n}) for n in ("3-4-5", 4))

    for job in simulate, solve:
        [note] = job(cut)["notes"]
        assert "pass odds of 4x to 3x on the 4 and 3x on the 10." in note
        assert job(whole)["notes"] == []
