from tests.games.craps import bet, faces
from tests.simulation.plans import plan, run

PASS = bet("pass", 10)


def played(bets, rolls, **fields):
    """The profit, the chips staked and whether it was ruined, of a run that uses every roll."""
    craps = plan("craps", *bets, **{"bankroll": 1000, "rounds": 1} | fields)
    answer, undrawn = run(craps, map(faces, rolls))
    assert undrawn == []
    return answer["net"], answer["staked"], bool(answer["ruin_rate"])


def test_odds_go_up_once_there_is_a_point_wherever_they_are_listed():
    assert played([bet("pass_odds", 20), PASS], [4, 5, 4]) == (50, 30, False)


def test_a_one_roll_bet_goes_up_again_for_every_roll():
    assert played([bet("field", 10)], [4, 9, 5, 7]) == (0, 40, False)


def test_a_bet_that_stays_up_is_not_added_to_and_counts_each_time_it_is_settled():
    assert played([bet("place", 6, on=6)], [4, 6, 6, 7]) == (7 + 7 - 6, 18, False)


def test_a_fire_bet_that_has_been_paid_waits_for_a_new_shooter():
    six_points = [4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10]

    assert played([bet("fire", 1)], [*six_points, 7, 11], rounds=8) == (999, 1, False)


def test_an_all_bet_that_has_been_paid_waits_for_a_7():
    assert played([bet("all_small", 1)], [7, 2, 3, 4, 5, 6, 4, 11], rounds=5) == (29, 2, False)


def test_odds_that_do_not_fit_this_point_are_skipped():
    bets = [PASS, bet("pass_odds", 50)]

    assert played(bets, [4, 4]) == (10, 10, False)
    assert played(bets, [6, 6]) == (70, 60, False)


def test_odds_listed_in_parts_fill_each_points_limit():
    bets = [PASS, bet("pass_odds", 30), bet("pass_odds", 10), bet("pass_odds", 10)]

    assert [played(bets, [point, 7])[1] for point in (4, 5, 6)] == [40, 50, 60]


def test_a_player_who_cannot_afford_the_odds_plays_on_while_chips_ride():
    bets = [PASS, bet("pass_odds", 30)]

    assert played(bets, [4, 4], bankroll=15) == (10, 10, False)
    assert played(bets, [4, 7], bankroll=15) == (-10, 10, True)


def test_a_progression_follows_the_money_and_not_the_dice():
    dont = played([bet("dont_pass", 10)], [7, 12, 2], progression="martingale", rounds=3)

    assert dont == (-10 + 0 + 20, 10 + 20 + 20, False)


def test_after_the_last_round_each_bet_is_rolled_for_until_it_is_settled_once():
    bets = [bet("come", 10), bet("place", 6, on=8)]

    # The round ends on the second 4. Then the 8 pays once, and the 7 takes both come bets.
    assert played(bets, [4, 5, 4, 8, 8, 6, 8, 8, 7]) == (7 - 20, 26, False)


def test_a_stop_is_heeded_in_the_middle_of_a_round_and_the_line_is_played_out():
    bets = [PASS, bet("field", 10)]

    assert played(bets, [6, 5, 8, 8, 6], stop_loss=20, rounds=9) == (-20 + 10, 30, False)


def test_a_bet_that_is_no_longer_wanted_comes_down_and_is_not_rolled_for():
    assert played([bet("place", 12, on=6) | {"when": {"point": "on"}}], [4, 4]) == (0, 0, False)
