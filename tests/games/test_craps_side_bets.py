"""Bets on a number, on one roll, and on a shooter's whole turn."""

import pytest

from tests.games.craps import bet


@pytest.mark.parametrize(
    ("number", "place", "buy", "lay"),
    [
        (4, 216, 240 - 6, 60 - 3),
        (5, 168, 180 - 6, 80 - 4),
        (6, 140, 144 - 6, 100 - 5),
        (8, 140, 144 - 6, 100 - 5),
        (9, 168, 180 - 6, 80 - 4),
        (10, 216, 240 - 6, 60 - 3),
    ],
)
def test_place_and_buy_back_a_number_and_lay_backs_the_7(play, number, place, buy, lay):
    bets = [bet(type, 120, on=number) for type in ("place", "buy", "lay")]

    made, sevened = play(4, *bets, number), play(4, *bets, 7)

    assert [*made.settled.values()] == [place, buy, -120]
    assert [*made.up] == [f"place {number}", f"buy {number}"]
    assert [*sevened.settled.values()] == [-120, -120, lay]
    assert sevened.up == {f"lay {number}": 120}


def test_a_place_bet_sits_out_a_come_out_7_and_stays_up_after_a_win(play):
    table = play(bet("place", 12, on=6), 7, 4, 6, bankroll=100)

    assert table.last["result"]["settlements"] == [
        {"type": "place", "number": 6, "amount": 12, "outcome": "win", "net": 14, "stays": True}
    ]
    assert (table.last["payout"], table.last["balance"], table.up) == (14, 102, {"place 6": 12})
    assert (table.take_down(bet("place", on=6))["balance"], table.up) == (114, {})


@pytest.mark.parametrize(("number", "pays"), [(4, 7), (6, 9), (8, 9), (10, 7)])
def test_a_hardway_wins_as_a_pair_and_loses_the_easy_way_or_to_a_7(play, number, pays):
    hardway, name = bet("hardway", 10, on=number), f"hardway {number}"
    hard = play(hardway, 5, [1, 1], [number // 2] * 2)

    assert (hard.settled, hard.up) == ({name: 10 * pays}, {name: 10})
    assert play(hardway, number).settled == play(hardway, 7).settled == {name: -10}


@pytest.mark.parametrize(("type", "number"), [("big_six", 6), ("big_eight", 8)])
def test_big_six_and_big_eight_pay_evens_on_any_roll_and_stay_up(play, type, number):
    won = play(bet(type, 10), number)

    assert (won.settled, won.up) == ({type: 10}, {type: 10})
    assert play(bet(type, 10), 14 - number, 14 - number, 7).settled == {type: -10}


@pytest.mark.parametrize("working", [None, True, False])
@pytest.mark.parametrize(
    ("type", "works", "on_its_number", "on_a_7"),
    [
        ("place", False, 72, -40),
        ("buy", False, 78, -40),
        ("lay", True, -40, 19),
        ("hardway", True, 280, -40),
    ],
)
def test_working_says_whether_a_bet_is_in_play_on_come_outs_only(
    play, working, type, works, on_its_number, on_a_7
):
    wager, works = bet(type, 40, 4, working), works if working is None else working

    assert play(wager, [2, 2]).last["net"] == (on_its_number if works else 0)
    assert play(wager, 7).last["net"] == (on_a_7 if works else 0)
    assert play(wager, 5, 7).last["net"] == on_a_7


def test_working_alone_changes_a_bet_and_lasts_while_it_grows_and_wins(play):
    table = play(bet("place", 5, on=4), bet("place", on=4, working=True), bet("place", 5, on=4), 4)

    assert table.settled == {"place 4": 18}
    assert table.state["bets"] == [
        {"type": "place", "number": 4, "amount": 10, "working": True, "locked": False}
    ]


# The profit on a bet of 20, for each total that does not simply lose it.
ONE_ROLL = {
    "field": {2: 40, 3: 20, 4: 20, 9: 20, 10: 20, 11: 20, 12: 40},
    "any_seven": {7: 80},
    "any_craps": {2: 140, 3: 140, 12: 140},
    "two": {2: 600},
    "three": {3: 300},
    "eleven": {11: 300},
    "twelve": {12: 600},
    "horn": {2: 150 - 15, 3: 75 - 15, 11: 75 - 15, 12: 150 - 15},
    "world": {2: 120 - 16, 3: 60 - 16, 7: 16 - 16, 11: 60 - 16, 12: 120 - 16},
    "c_and_e": {2: 70 - 10, 3: 70 - 10, 11: 150 - 10, 12: 70 - 10},
}


@pytest.mark.parametrize("total", range(2, 13))
def test_a_one_roll_bet_is_settled_by_the_next_total_and_comes_down(play, total):
    table = play(*(bet(type, 20) for type in ONE_ROLL), total)

    assert table.settled == {type: nets.get(total, -20) for type, nets in ONE_ROLL.items()}
    assert table.up == {}


def test_the_field_may_pay_triple_on_a_12_but_not_on_a_2(play):
    assert play(bet("field", 10), 12, field_twelve=3).settled == {"field": 30}
    assert play(bet("field", 10), 2, field_twelve=3).settled == {"field": 20}


@pytest.mark.parametrize(
    ("named", "rolled", "net"),
    [
        ([2, 5], [2, 5], 15),
        ([2, 5], [5, 2], 15),
        ([5, 2], [2, 5], 15),
        ([2, 5], [3, 4], -1),
        ([3, 3], [3, 3], 30),
        ([3, 3], [2, 4], -1),
    ],
)
def test_a_hop_wins_on_its_faces_either_way_round(play, named, rolled, net):
    assert play(bet("hop", 1, on=named), rolled).settled == {"hop": net}


def made(*points):
    return [roll for point in points for roll in (point, point)]


@pytest.mark.parametrize(
    ("rolls", "net"),
    [
        ([4, 7], -1),
        ([*made(4, 5, 6, 6), 8, 7], -1),
        ([*made(4, 5), 7, *made(6, 8), 9, 7], 24),
        ([*made(4, 5, 6, 8, 9), 10, 7], 249),
        (made(4, 5, 6, 8, 9, 10), 999),
    ],
)
def test_fire_pays_by_different_points_made_at_the_seven_out_or_on_the_sixth(play, rolls, net):
    table = play(bet("fire", 1), *rolls)

    assert (table.settled, table.up) == ({"fire": net}, {})


@pytest.mark.parametrize(
    ("type", "totals", "pays"),
    [
        ("all_small", [6, 2, 9, 5, 5, 3, 4], 30),
        ("all_tall", [12, 8, 2, 11, 9, 10], 30),
        ("all_numbers", [2, 3, 4, 5, 6, 8, 9, 10, 11, 12], 150),
    ],
)
def test_an_all_bet_pays_on_its_last_number_and_loses_to_any_7(play, type, totals, pays):
    won = play(bet(type, 2), *totals)

    assert (won.settled, won.up) == ({type: 2 * pays}, {})
    assert play(bet(type, 2), *totals[:-1], 7).settled == {type: -2}
    assert play(bet(type, 2), 7).settled == {type: -2}


def test_progress_shows_the_numbers_that_count_so_far(play):
    table = play(bet("fire", 1), bet("all_small", 1), 6, 9, 2, 6, 4)

    assert [bet["progress"] for bet in table.state["bets"]] == [[6], [2, 4, 6]]
