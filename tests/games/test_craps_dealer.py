"""When bets may go up and come down, and what happens to them at the end."""

import pytest

from tests.games.craps import bet
from tests.support.play import Sitting

MOMENTS = {
    "at the start": [],
    "after a come-out 7": [7],
    "after a come-out 11": [11],
    "with a point on": [4],
    "after a point is made": [4, 4],
    "after a seven-out": [4, 7],
}
COME_OUTS = MOMENTS.keys() - {"with a point on"}
AFTER_A_7 = {"at the start", "after a come-out 7", "after a seven-out"}
TIMES = [
    (bet("pass", 5), COME_OUTS),
    (bet("dont_pass", 5), COME_OUTS),
    (bet("come", 5), {"with a point on"}),
    (bet("dont_come", 5), {"with a point on"}),
    (bet("put", 5, on=6), {"with a point on"}),
    (bet("fire", 5), {"at the start", "after a seven-out"}),
    *((bet(type, 5), AFTER_A_7) for type in ("all_small", "all_tall", "all_numbers")),
    *((bet(type, 40, on=4), MOMENTS) for type in ("place", "buy", "lay", "hardway")),
    *((bet(type, 20), MOMENTS) for type in ("big_six", "big_eight", "field", "horn")),
]


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_bet_is_taken_and_offered_only_at_its_time(play, moment):
    table = play(*MOMENTS[moment])

    for wager, times in TIMES:
        assert bool(table.allowed(wager["type"])) == (moment in times)
        if moment in times:
            assert table.place(wager)["stake"] == wager["amount"]
        else:
            assert "only" in table.refuses("bet_not_allowed", "bets", bets=[wager])["detail"]


@pytest.mark.parametrize(
    ("before", "odds"),
    [
        ([bet("pass", 10)], bet("pass_odds", 10)),
        ([bet("dont_pass", 10), 4], bet("pass_odds", 10)),
        ([bet("pass", 10), 4], bet("dont_pass_odds", 10)),
        ([4, bet("come", 10)], bet("come_odds", 10, on=4)),
        ([4, bet("come", 10), 5], bet("come_odds", 10, on=6)),
        ([4, bet("come", 10), 5], bet("dont_come_odds", 12, on=5)),
    ],
)
def test_odds_need_a_bet_that_has_their_number(play, before, odds):
    table = play(*before)

    table.refuses("bet_not_allowed", "bets", bets=[odds])


@pytest.mark.parametrize(
    ("wrong", "field", "advice"),
    [
        (bet("place", 10, on=6), "amount", "6 or 12"),
        (bet("place", 4, on=5), "amount", "try 5."),
        (bet("buy", 30, on=4), "amount", "20 or 40"),
        (bet("lay", 50, on=4), "amount", "40 or 80"),
        (bet("lay", 50, on=9), "amount", "30 or 60"),
        (bet("lay", 50, on=8), "amount", "48 or 72"),
        (bet("horn", 5), "amount", "4 or 8"),
        (bet("world", 6), "amount", "5 or 10"),
        (bet("c_and_e", 3), "amount", "2 or 4"),
        (bet("come"), "amount", "needs an `amount`"),
        (bet("place", 5), "number", "4, 5, 6, 8, 9 or 10"),
        (bet("place", 5, on=7), "number", "4, 5, 6, 8, 9 or 10"),
        (bet("hardway", 5, on=5), "number", "4, 6, 8 or 10"),
        (bet("come", 10, on=4), "number", "leave it out"),
        (bet("dont_come", 10, on=4), "number", "leave it out"),
        (bet("field", 10, on=0), "number", "leave it out"),
        (bet("hop", 1), "dice", "[2, 5]"),
        (bet("two", 1, on=[1, 1]), "dice", "leave them out"),
        (bet("come", 5, working=False), "working", "Only"),
    ],
)
def test_one_wrong_bet_refuses_them_all_and_is_told_what_would_be_right(play, wrong, field, advice):
    table = play(6)

    for action in ("bets", "rolls"):
        [error] = table.refuses("invalid_request", action, bets=[bet("field", 5), wrong])["errors"]
        assert error["pointer"] == f"#/bets/1/{field}"
        assert advice in error["detail"]


def test_working_alone_needs_a_bet_to_change(play):
    play().refuses("bet_not_allowed", "bets", bets=[bet("place", on=4, working=True)])


def test_a_roll_may_carry_its_bets(parlour):
    move = Sitting(parlour, "craps", [[5, 6]]).play("rolls", bets=[bet("pass", 10), bet("two", 1)])

    assert (move["stake"], move["payout"], move["net"], move["balance"]) == (11, 20, 9, 109)
    assert (move["result"]["dice"], move["result"]["total"]) == ([5, 6], 11)


def test_bets_that_the_wallet_cannot_cover_together_are_all_refused(play):
    table = play(bankroll=15)

    table.refuses("insufficient_funds", "bets", bets=[bet("pass", 10), bet("field", 6)])


def test_a_bet_grows_and_the_limits_bound_its_total(play):
    table = play(min_bet=10, max_bet=32)
    assert table.allowed("place") == [([4, 5, 9, 10], 10, 30, 5), ([6, 8], 12, 30, 6)]
    assert table.allowed("lay") == [([5, 9], 30, 30, 30), ([6, 8], 24, 24, 24)]
    table.refuses("invalid_request", "bets", bets=[bet("place", 6, on=6)])

    table.place(bet("place", 12, on=6), bet("place", 6, on=6))

    assert table.up == {"place 6": 18}
    assert ([6], 6, 12, 6) in table.allowed("place")
    problem = table.refuses("invalid_request", "bets", bets=[bet("place", 18, on=6)])
    assert "at most 12" in problem["detail"]


def test_a_put_counts_towards_the_limit_of_the_come_bet_that_it_joins(play):
    table = play(4, bet("come", 10), 5, max_bet=15)

    table.refuses("invalid_request", "bets", bets=[bet("put", 6, on=5)])
    assert ([5], 1, 5, 1) in table.allowed("put")


@pytest.mark.parametrize(
    ("before", "spot"),
    [
        ([bet("pass", 10)], bet("pass")),
        ([bet("dont_pass", 10), 4], bet("dont_pass")),
        ([4, bet("come", 10)], bet("come")),
        ([4, bet("dont_come", 10), 5], bet("dont_come", on=5)),
        ([bet("hop", 10, on=[1, 2])], bet("hop", on=[2, 1])),
        ([bet("fire", 10)], bet("fire")),
        ([bet("all_tall", 10)], bet("all_tall")),
    ],
)
def test_a_bet_that_is_not_locked_comes_down_whole(play, before, spot):
    table = play(*before)

    move = table.take_down(spot)

    assert (move["payout"], move["net"], move["balance"], table.up) == (10, 0, 1000, {})


@pytest.mark.parametrize(
    ("before", "spot"),
    [
        ([bet("pass", 10), 4], bet("pass")),
        ([4, bet("come", 10), 5, 4], bet("come", on=5)),
        ([4, bet("put", 10, on=5)], bet("come", on=5)),
        ([4, bet("put", 10, on=5)], bet("put", on=5)),
        ([bet("fire", 10), 7], bet("fire")),
        ([bet("all_tall", 10), 2], bet("all_tall")),
    ],
)
def test_a_locked_bet_keeps_the_whole_takedown_from_happening(play, before, spot):
    table = play(*before, bet("field", 5))

    table.refuses("bet_locked", "takedowns", bets=[bet("field"), spot])


def test_a_bet_that_is_not_there_cannot_come_down(play):
    play(bet("place", 5, on=4)).refuses("bet_not_allowed", "takedowns", bets=[bet("place", on=5)])


def test_odds_come_down_alone_or_with_their_bet(play):
    table = play(
        *(bet("pass", 10), bet("dont_pass", 10), 4, bet("dont_come", 10), 5),
        *(bet("pass_odds", 30), bet("dont_pass_odds", 20), bet("dont_come_odds", 30, on=5)),
    )

    assert table.take_down(bet("pass_odds"))["payout"] == 30
    assert table.take_down(bet("dont_pass"))["payout"] == 10 + 20
    assert table.take_down(bet("dont_come", on=5))["payout"] == 10 + 30
    assert table.up == {"pass": 10}


def test_quitting_on_a_point_is_a_loss_that_returns_all_but_the_locked_bets(play):
    table = play(bet("pass", 10), 4, bet("pass_odds", 30), bankroll=100)

    move = table.play("quit")

    assert (move["outcome"], move["payout"], move["net"], move["balance"]) == ("lose", 30, -10, 90)
    assert "$30 are returned" in move["message"]
    assert "$10 are lost" in move["message"]
    assert move["session"]["state"]["bets"] == move["session"]["state"]["allowed_bets"] == []


def test_quitting_on_a_come_out_is_no_loss_though_a_come_bet_is_forfeit(play):
    move = play(4, bet("come", 10), 5, 4, bet("pass", 20)).play("quit")

    assert (move["outcome"], move["net"], move["balance"]) == (None, -10, 990)


def test_an_empty_wallet_ends_the_session_only_once_the_table_is_empty_too(play):
    assert play(bet("pass", 10), 4, bankroll=10).last["session"]["status"] == "active"
    assert play(bet("pass", 10), 4, 7, bankroll=10).last["session"]["end_reason"] == "out_of_money"
