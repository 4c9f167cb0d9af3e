"""The dice game, the line bets and their odds."""

import pytest

from tests.games.craps import bet


@pytest.mark.parametrize(
    ("rolls", "outcome", "point", "says"),
    [
        ([7], "win", None, "You won"),
        ([11], "win", None, "You won"),
        ([2], "lose", None, "You lost"),
        ([3], "lose", None, "You lost"),
        ([12], "lose", None, "You lost"),
        *(([n], None, n, f"point is {n}, so keep rolling") for n in (4, 5, 6, 8, 9, 10)),
        ([4, 11, 2, 12, 10], None, 4, "keep rolling"),
        ([4, 11, 4], "win", None, "You won"),
        ([9, 7], "lose", None, "You lost"),
        ([9, 7, 7], "win", None, "You won"),
    ],
)
def test_the_dice_decide_a_round_with_no_bet_made(play, rolls, outcome, point, says):
    move = play(*rolls).last

    assert (move["outcome"], move["result"]["point"], move["balance"]) == (outcome, point, 1000)
    assert says in move["message"]


def test_a_session_goes_on_after_each_decision_and_keeps_the_score(play):
    session = play(11, 12, [2, 2], 11, 4, 9, 7).last["session"]

    assert (session["status"], session["wins"], session["losses"]) == ("active", 2, 2)


def test_the_outcome_follows_the_dice_and_the_message_gives_the_money_too(play):
    move = play(bet("dont_pass", 10), 3).last

    assert (move["outcome"], move["net"], move["session"]["losses"]) == ("lose", 10, 1)
    assert "You lost" in move["message"]
    assert "won $10" in move["message"]


LINE = [
    ([7], 10, -10),
    ([11], 10, -10),
    ([2], -10, 10),
    ([3], -10, 10),
    ([12], -10, 0),
    ([5, 11, 12, 5], 10, -10),
    ([5, 2, 7], -10, 10),
]


@pytest.mark.parametrize(("rolls", "do", "dont"), LINE)
def test_dont_pass_is_the_reverse_of_pass_but_pushes_on_a_come_out_12(play, rolls, do, dont):
    table = play(bet("pass", 10), bet("dont_pass", 10), *rolls)

    assert table.settled == {"pass": do, "dont_pass": dont}
    assert (table.up, table.last["balance"]) == ({}, 1000 + do + dont)


@pytest.mark.parametrize(("rolls", "do", "dont"), LINE)
def test_come_and_dont_come_take_the_next_roll_as_their_come_out(play, rolls, do, dont):
    table = play(10, bet("come", 10), bet("dont_come", 10), *rolls)

    assert [*table.settled.values()] == [do, dont]
    assert (table.up, table.last["balance"]) == ({}, 1000 + do + dont)


def test_a_come_bet_takes_the_place_of_the_one_that_its_roll_pays(play):
    table = play(4, bet("come", 10), 6, bet("come_odds", 50, on=6), bet("come", 7), 6)

    assert table.settled == {"come 6": 10, "come_odds 6": 60}
    assert table.up == {"come 6": 7}


def test_a_seven_out_wins_a_new_come_bet_and_loses_those_on_numbers(play):
    table = play(4, bet("come", 10), 6, bet("come", 7), 7)

    assert table.settled == {"come 6": -10, "come": 7}


def test_a_put_becomes_a_come_bet_on_its_number_and_may_take_odds_at_once(play):
    table = play(4, bet("come", 10), 8)

    table.place(bet("put", 5, on=8), bet("come_odds", 75, on=8))

    assert table.up == {"come 8": 15, "come_odds 8": 75}


@pytest.mark.parametrize(
    ("number", "taken", "laid"),
    [(4, 60, 15), (5, 45, 20), (6, 36, 25), (8, 36, 25), (9, 45, 20), (10, 60, 15)],
)
def test_odds_pay_the_true_price_either_way(play, number, taken, laid):
    on_the_line = [bet("pass", 10), bet("dont_pass", 10), number]
    on_the_line += [bet("pass_odds", 30), bet("dont_pass_odds", 30)]
    on_a_number = [4 if number == 5 else 5, bet("come", 10), bet("dont_come", 10), number]
    on_a_number += [bet("come_odds", 30, on=number), bet("dont_come_odds", 30, on=number)]

    for steps in (on_the_line, on_a_number):
        assert [*play(*steps, number).settled.values()] == [10, -10, taken, -30]
        assert [*play(*steps, 7).settled.values()] == [-10, 10, -30, laid]


@pytest.mark.parametrize(("roll", "flat"), [(7, -10), (6, 10)])
def test_come_odds_are_off_on_a_come_out_and_returned_with_their_bet(play, roll, flat):
    table = play(4, bet("come", 10), 6, bet("come_odds", 50, on=6), 4, roll)

    assert table.settled == {"come 6": flat, "come_odds 6": 0}
    assert table.last["result"]["settlements"][1]["outcome"] == "push"
    assert (table.up, table.last["balance"]) == ({}, 1000 + flat)


@pytest.mark.parametrize(("working", "net"), [(None, 25), (False, 0)])
def test_dont_come_odds_work_on_a_come_out_unless_turned_off(play, working, net):
    table = play(4, bet("dont_come", 10), 6, bet("dont_come_odds", 30, 6, working), 4, 7)

    assert table.settled == {"dont_come 6": 10, "dont_come_odds 6": net}
    assert table.last["balance"] == 1010 + net


@pytest.mark.parametrize(
    ("max_odds", "point", "take", "lay"),
    [
        ("3-4-5", 4, 30, 60),
        ("3-4-5", 9, 40, 60),
        ("3-4-5", 6, 50, 60),
        (2, 10, 20, 40),
        (2, 5, 20, 30),
        (2, 8, 20, 24),
    ],
)
def test_odds_are_limited_by_the_flat_bet_and_not_by_the_table(play, max_odds, point, take, lay):
    flats = bet("pass", 10), bet("dont_pass", 10)
    table = play(*flats, point, max_odds=max_odds, min_bet=10, max_bet=10)

    for type, most in (("pass_odds", take), ("dont_pass_odds", lay)):
        [(_, least, listed, unit)] = table.allowed(type)
        problem = table.refuses("invalid_request", "bets", bets=[bet(type, most + unit)])
        assert (least, listed) == (unit, most)
        assert f"at most {most}" in problem["detail"]
        table.place(bet(type, most))
        assert table.allowed(type) == []


def test_come_odds_are_limited_by_their_own_number_and_count_what_is_there(play):
    table = play(4, bet("come", 10), 6)
    table.refuses("invalid_request", "bets", bets=[bet("come_odds", 55, on=6)])
    table.place(bet("come_odds", 30, on=6))

    problem = table.refuses("invalid_request", "bets", bets=[bet("come_odds", 25, on=6)])

    assert "at most 20" in problem["detail"]
    assert table.allowed("come_odds") == [([6], 5, 20, 5)]
