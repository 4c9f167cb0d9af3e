"""A plan that could never be bet is told why, before any run is played."""

import pytest

from service.games.craps.rules.dealer import Dealer
from service.simulation.runs import simulate
from service.usecases.simulations import MAX_SIZE
from tests.games.craps import bet
from tests.simulation.plans import body, plan
from tests.support.play import answer, refused

PASS, RED, SIX = bet("pass", 10), bet("red", 10), bet("place", 12, on=6)


def craps(*bets, **changes):
    """A craps plan, with changes to its last bet."""
    return body("craps", *bets[:-1], bets[-1] | changes)


@pytest.mark.parametrize(
    ("request_body", "where", "cause"),
    [
        (body("simple-roulette", bet("odd"), bankroll=4), "bets", "need 5 chips"),
        (body("simple-roulette", bet("odd", 10)), "bets/0/amount", "is 5"),
        (body("simple-roulette", bet("odd"), progression="paroli"), "progression", "`flat`"),
        (body("over-under", bet("over", 101)), "bets", "`bankroll` is 100"),
        (body("over-under", bet("over", 4), options={"min_bet": 5}), "bets/0/amount", "least 5"),
        (body("roulette", bet("red", 60), bet("odd", 60)), "bets", "need 120 chips"),
        (body("roulette", bet("red"), bet("top_line")), "bets/1/type", "no top_line"),
        (body("roulette", bet("voisins", 10)), "bets/0/amount", "9 or 18"),
        (body("craps", bet("come", 101)), "bets", "need 101 chips"),
        (body("craps", PASS, bet("place", 10, on=6)), "bets/1/amount", "6 or 12"),
        (body("craps", bet("place", 10)), "bets/0/number", "needs a `number`"),
        (body("craps", bet("dont_come", 10, on=4)), "bets/0/number", "leave it out"),
        (body("craps", PASS, options={"max_bet": 9}), "bets/0/amount", "at most 9"),
        (body("craps", bet("pass_odds", 10)), "bets/0", "no pass bet"),
        (body("craps", PASS, bet("dont_pass_odds", 12)), "bets/1", "no dont_pass bet"),
        (body("craps", PASS, bet("come_odds", 10, on=6)), "bets/1", "no come 6 bet"),
        (body("craps", PASS, bet("pass_odds", 60)), "bets/1/amount", "`max_odds` sets that limit"),
        (body("craps", bet("come", 1), bet("come_odds", 10, on=6)), "bets/1/amount", "at most 5"),
        (craps(bet("pass")), "bets/0/amount", "Give an `amount`"),
        (craps(PASS, amounts=[10]), "bets/0/amounts", "not both"),
        (craps(bet("field"), amounts=[]), "bets/0/amounts", "at least 1"),
        (craps(bet("place", on=6), amounts=[12, 18, 20]), "bets/0/amounts/2", "18 or 24"),
        (craps(bet("place", on=6), amounts=[5]), "bets/0/amounts/0", "multiples of 6"),
        (craps(PASS, repeat=True), "bets/0/repeat", "ladder"),
        (craps(bet("field"), times=2), "bets/0/times", "Only odds"),
        (craps(PASS, bet("pass_odds"), times=10), "bets/1/times", "`max_odds` to 10"),
        (craps(PASS, bet("pass_odds"), times=101), "bets/1/times", "No table"),
        (craps(PASS, bet("pass_odds"), times=4, when={"point": [4]}), "bets/1/times", "most 3x"),
        (craps(bet("dont_come", 5), bet("dont_come_odds"), times=6), "bets/1/times", "most 5x"),
        (craps(PASS, bet("pass_odds"), times=0), "bets/1/times", '"max"'),
        (craps(bet("pass_odds"), times="max"), "bets/0", "no pass bet"),
        (craps(PASS, bet("come_odds"), times=2), "bets/1", "no come"),
        (craps(PASS, bet("pass_odds", 50), bet("pass_odds", 50)), "bets/2/amount", "limit"),
        (craps(PASS, bet("pass_odds", 50), when={"point": [4]}), "bets/1/amount", "at most 30"),
        (craps(bet("put", 1, on=6), bet("come_odds", on=6), times=1), "bets/1/times", "of 5"),
        (craps(PASS, when={"point": "on"}), "bets/0", "only on a come-out"),
        (craps(bet("come", 5), when={"point": "off"}), "bets/0", "while a point is on"),
        (craps(SIX, when={"point": [7]}), "bets/0/when/point", "4, 5, 6"),
        (craps(SIX, when={"point": []}), "bets/0/when/point", "4, 5, 6"),
        (craps(SIX, when={"moon": "full"}), "bets/0/when/moon", "no such field"),
        (craps(SIX, when={"min_hits": 2, "max_hits": 1}), "bets/0/when", "above"),
        (craps(SIX, when={"min_hits": 1}), "bets/0/when/min_hits", "waits for hit 1"),
        (
            craps(SIX | {"when": {"max_hits": 1}}, bet("field", 5), when={"min_hits": 3}),
            "bets/1/when/min_hits",
            "waits for hit 3",
        ),
        (craps(SIX, bet("fire", 1), when={"min_hits": 1}), "bets/1", "shooter's first"),
        (craps(SIX, when={"fewer_than": 0}), "bets/0/when/fewer_than", "1"),
        (craps(SIX, SIX, number=8, when={"fewer_than": 1}), "bets/1/when/fewer_than", "always has"),
        (craps(SIX, amount=102, when={"point": "on"}), "bets", "need 102 chips"),
        (body("roulette", RED | {"when": {"point": "on"}}), "bets/0/when", "no such field"),
        (body("roulette", RED, progression="hunch"), "progression", "labouchere"),
        (body("roulette", RED, progression={}), "progression", "either"),
        (body("roulette", RED, progression={"on_win": [1], "on_loss": [1]}), "progression", "or"),
        (body("roulette", RED, progression={"on_win": []}), "progression/on_win", "at least 1"),
        (body("roulette", RED, progression={"on_loss": [1, 0]}), "progression/on_loss/1", "1"),
    ],
)
def test_a_plan_that_could_never_be_bet_is_told_the_cause(parlour, request_body, where, cause):
    response = parlour.post("/v1/simulations", json=request_body)

    [error] = refused(response, "invalid_request")["errors"]
    assert error["pointer"] == f"#/strategy/{where}"
    assert cause in error["detail"]


@pytest.mark.parametrize(
    ("path", "fields", "where"),
    [
        ("", {"outcomes": [1], "runs": 1}, "runs"),
        ("", {"outcomes": [1], "seed": "a"}, "seed"),
        ("", {"outcomes": [1, "00"]}, "outcomes/1"),
        ("", {"outcomes": [[3, 4]]}, "outcomes/0"),
        ("", {"outcomes": [1] * 10_001}, "outcomes"),
        ("", {"runs": MAX_SIZE + 1, "rounds": 1}, "runs"),
        ("/exact", {"runs": 1000}, "runs"),
        ("/exact", {"seed": "a"}, "seed"),
        ("/exact", {"outcomes": [1]}, "outcomes"),
    ],
)
def test_a_field_that_does_not_suit_the_kind_of_answer_is_refused(parlour, path, fields, where):
    response = parlour.post(f"/v1/simulations{path}", json=body("roulette", RED, **fields))

    assert [e["pointer"] for e in refused(response, "invalid_request")["errors"]] == [f"#/{where}"]


@pytest.mark.parametrize(
    "bets",
    [
        [bet("come_odds", 10, on=9), bet("put", 5, on=9)],
        [bet("dont_come", 5), bet("dont_come_odds", 30, on=10)],
        [PASS, bet("pass_odds", 45)],
        [bet("field", 60), bet("come", 60)],
    ],
    ids=["odds listed first", "odds on one number", "odds for 6 and 8", "paid for by winnings"],
)
def test_a_craps_bet_that_can_go_up_only_now_and_then_is_accepted(bets):
    assert simulate(plan("craps", *bets, rounds=5, runs=5))["staked"] > 0


def test_checking_200_bets_asks_the_dealer_about_each_only_a_few_times(parlour, monkeypatch):
    place, asked = Dealer.place, []
    monkeypatch.setattr(Dealer, "place", lambda *args: asked.append(args) or place(*args))
    bets = [bet("field", 1)] * 199 + [bet("pass_odds", 1)]

    response = parlour.post("/v1/simulations", json=body("craps", *bets, bankroll=1000, runs=1))

    assert refused(response, "invalid_request")["errors"][0]["pointer"] == "#/strategy/bets/199"
    assert 200 <= len(asked) <= 20 * 200


def test_a_craps_plan_gives_the_same_answer_over_http_as_in_this_process(parlour):
    bets, size = (
        (PASS, bet("pass_odds", 20), bet("all_small", 1)),
        {"rounds": 10, "runs": 20, "seed": "b"},
    )

    served = answer(parlour.post("/v1/simulations", json=body("craps", *bets, **size)))

    assert served == simulate(plan("craps", *bets, **size))


def test_a_ladder_counts_twice_in_the_size_and_odds_with_no_number_six_times(parlour):
    bets = {"type": "come", "amounts": [5, 10]}, {"type": "come_odds", "times": 1}

    response = parlour.post("/v1/simulations", json=body("craps", *bets, runs=10_000))

    assert f"is {10_000 * 100 * (2 + 6)}," in refused(response, "invalid_request")["detail"]
