"""A plan that could never be bet is told why, before any run is played."""

import pytest

from service.domain.craps.dealer import Dealer
from service.simulation.summary import simulate
from tests.games.craps import bet
from tests.simulation.plans import body, plan
from tests.support.play import answer, refused

PASS = bet("pass", 10)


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
        (body("craps", PASS, bet("pass_odds", 60)), "bets/1/amount", "past the limit"),
        (body("craps", bet("come", 1), bet("come_odds", 10, on=6)), "bets/1/amount", "at most 5"),
    ],
)
def test_a_plan_that_could_never_be_bet_is_told_the_cause(parlour, request_body, where, cause):
    response = parlour.post("/v1/simulations", json=request_body)

    [error] = refused(response, "invalid_request")["errors"]
    assert error["pointer"] == f"#/strategy/{where}"
    assert cause in error["detail"]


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
    bets, size = (PASS, bet("pass_odds", 20), bet("all_small", 1)), {"rounds": 10, "runs": 20}

    served = answer(parlour.post("/v1/simulations", json=body("craps", *bets, **size)))

    assert served == simulate(plan("craps", *bets, **size))
