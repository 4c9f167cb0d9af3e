"""Any plan comes to the same in a real session, one run at a time, in lockstep, and exactly."""

import pickle
from fractions import Fraction
from math import floor, sqrt
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from service.domain.refusal import Refusal
from service.simulation import bettors, exact, one_by_one, runs
from service.simulation.lockstep import Lockstep
from service.simulation.luck import luck_of
from service.simulation.one_by_one import OneByOne
from service.simulation.results import Results
from service.simulation.runs import Runner, simulate, solve
from service.testing import in_process
from tests.games.craps import bet
from tests.simulation.any_plan import built, plans
from tests.simulation.by_hand import TRUE_ODDS, CrapsPlayer, Player
from tests.simulation.plans import bets_of, plan

ANY_PLAN = st.sampled_from(["craps"] * 4 + ["roulette", "over-under", "slots"]).flatmap(plans)
ANY_PLAN |= plans("craps", is_rounded=True)


def any_outcome(game, random):
    if game == "slots":
        return random.choices("🍒🍋🔔💎", k=3)
    draw = random.randint
    return draw(0, 36) if game == "roulette" else [draw(1, 6), draw(1, 6)]


@pytest.mark.parametrize(
    ("game", "is_rounded", "examples"),
    [
        ("craps", False, 50),
        ("craps", True, 25),
        ("roulette", False, 8),
        ("over-under", False, 6),
        ("slots", False, 6),
    ],
)
def test_a_plan_has_the_same_balances_as_its_bets_do_in_a_real_session(game, is_rounded, examples):
    short = []

    @settings(max_examples=examples)
    @given(plans(game, is_rounded), st.integers(0, 999))
    def agree(body, seed):
        random = Random(seed)
        outcomes = [any_outcome(game, random) for _ in range(30)]
        player = (CrapsPlayer if game == "craps" else Player)(api, body, outcomes)

        balances = player.balances()

        found = simulate(built(body, outcomes=outcomes))
        trace, skips = found["trace"], {each["reason"]: each["count"] for each in found["skipped"]}
        # A session ends once it is empty. A run goes on until its next bet is due.
        if balances[-1:] == [0]:
            balances += [0] * (len(trace) - len(balances))
        else:
            assert skips.pop("insufficient_funds", 0) == player.uncovered
            assert sum(skips.values()) == player.refused
        assert [body["bankroll"] + profit for profit in trace] == balances
        short.append(player.was_short)

    with in_process() as api:
        agree()
    assert set(short) == {True, False}


def one_at_a_time(plan):
    results, player = Results.blank(plan, range(plan.runs)), OneByOne(plan)
    luck = luck_of(plan.seed, plan.bettor.kinds)
    for number in range(plan.runs):
        player.play(luck.kinds(number), results, number)
    return results


@settings(max_examples=60)
@given(ANY_PLAN, st.booleans())
def test_runs_in_lockstep_come_to_the_same_as_one_at_a_time(body, in_parts):
    """One of the two plays the plan whole, and the other in its parts."""
    chosen = built(body, runs=60, rounds=12)
    parts = chosen.bettor.parts() if in_parts else [chosen.bettor.start]
    chosen.bettor.sprawls = not in_parts
    results = Results.blank(chosen, range(60))
    lockstep = Lockstep(chosen, luck_of("a", chosen.bettor.kinds), parts, capacity=50_000)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("service.simulation.lockstep.FEWEST_RUNS", 1)
        assert lockstep.play(range(60), range(60), results) == []

    assert results == one_at_a_time(chosen)


@pytest.mark.parametrize(
    ("system", "progression"),
    [("double_tap", "flat"), ("three_point_molly", "dalembert"), ("iron_cross", "flat")],
)
def test_no_answer_depends_on_how_runs_are_shared_or_what_is_remembered(
    system, progression, monkeypatch
):
    size = {"bankroll": 300, "rounds": 40, "runs": 200}
    expected = one_at_a_time(plan("craps", *bets_of(system), progression=progression, **size))
    for name, value in {"_FEWEST_ROUNDS": 0, "_FEW_STATES": 700, "BATCH": 110}.items():
        monkeypatch.setattr(runs, name, value)
    monkeypatch.setattr(one_by_one, "_REMEMBERED", 2000)
    monkeypatch.setattr(bettors, "_MOST_NOTES", 100)
    chosen = plan("craps", *bets_of(system), progression=progression, **size)

    results = Results.blank(chosen, range(0))
    for share in (range(1), range(1, 130), range(130, 200)):
        results.extend(Runner(pickle.loads(pickle.dumps(chosen))).play(share))

    assert results == expected


def test_a_seed_gives_the_balances_that_it_gave_in_release_1_0_0():
    bets = bet("pass", 10), bet("pass_odds", 30), bet("come", 10), bet("hardway", 1, on=8)

    answer = simulate(plan("craps", *bets, progression="paroli", bankroll=500, rounds=50))

    assert [answer[name] for name in ("wins", "losses", "staked", "net")] == [
        21169,
        21888,
        3715966,
        -44199,
    ]


@settings(max_examples=30)
@given(
    st.sampled_from(["buy", "lay"]),
    st.sampled_from(list(TRUE_ODDS)),
    st.integers(1, 40),
    st.integers(1, 3),
)
def test_the_exact_answer_rounds_the_commission_on_the_whole_bet(type, number, units, multiplier):
    """The run stops at the first settlement. A winner stays up, and is settled once more."""
    odds = TRUE_ODDS[number] if type == "buy" else 1 / TRUE_ODDS[number]
    amount = units * odds.denominator * multiplier
    charged_on = amount if type == "buy" else amount * odds
    win = amount * odds - max(floor(Fraction(charged_on, 20) + Fraction(1, 2)), 1)
    assume(win > 0)
    wager, chance = bet(type, amount // multiplier, on=number, working=True), 1 / (1 + odds)
    strategy = {"progression": {"on_win": [multiplier]}, "stop_win": 1, "stop_loss": 1}

    solved = solve(
        plan("craps", wager, bankroll=1000, options={"commission": "rounded"}, **strategy)
    )

    expected = {-amount: 1 - chance, win - amount: chance * (1 - chance), 2 * win: chance**2}
    found = {each["balance"] - 1000: each["probability"] for each in solved["distribution"]}
    assert found == pytest.approx({net: float(share) for net, share in expected.items()})


@settings(max_examples=15)
@given(ANY_PLAN)
def test_sampled_answers_fall_within_their_error_of_the_exact_one(body):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(exact, "MAX_WORK", 4_000_000)
        try:
            solved = solve(built(body, rounds=3))
        except Refusal:
            assume(False)

    sampled = simulate(built(body, rounds=3, runs=2000))

    assert sampled["mean_net"] == pytest.approx(
        solved["mean_net"], abs=4.5 * solved["sd_net"] / sqrt(2000)
    )
    for name, chance in solved["endings"].items():
        error = sqrt(chance * (1 - chance) / 2000)
        assert sampled["endings"][name] == pytest.approx(chance, abs=4.5 * error + 1 / 2000)
    assert {*sampled["percentiles"].values()} <= {
        each["balance"] for each in solved["distribution"]
    }


def test_no_more_layouts_are_remembered_than_the_limit(monkeypatch):
    monkeypatch.setattr("service.simulation.one_by_one._REMEMBERED", 50)
    chosen = plan("craps", *bets_of("pass_two_come"), bankroll=10**6, rounds=300, runs=1)
    player = OneByOne(chosen)

    player.play(luck_of("a", chosen.bettor.kinds).kinds(0), Results.blank(chosen, range(1)), 0)

    assert 0 < len(player._memory._nodes) <= 50
