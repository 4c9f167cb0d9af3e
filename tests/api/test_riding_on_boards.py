"""Leaving a round unfinished lifts nobody on a board."""

import pytest

from tests.api.test_periods import go_to
from tests.support.database import sql
from tests.support.play import Sitting, answer, bot
from tests.support.players import ME, board, rig

ANN = bot("ann")
SIXTEEN_AGAINST_TWENTY = ["TH", "TS", "6H", "TD"]
TWENTY_AGAINST_SEVENTEEN = ["TH", "TS", "TC", "7D"]
PASS_LINE = [{"type": "pass", "amount": 100}]


def values(api, *queries):
    return [(board(api, f"net?{query}", ANN)["me"] or {}).get("value") for query in queries]


def test_a_hand_counts_as_lost_until_it_is_finished(api, database_url):
    boards = "", "game=blackjack", "period=day", "period=week", "period=month&game=blackjack"
    bad = rig(api, database_url, "blackjack", ANN, SIXTEEN_AGAINST_TWENTY)
    bad.play("deals", amount=150)
    good = rig(api, database_url, "blackjack", ANN, TWENTY_AGAINST_SEVENTEEN)
    good.play("deals", amount=20)
    good.play("stands")

    assert values(api, *boards) == [-130] * 5
    assert answer(api.get(ME, headers=ANN))["stats"]["blackjack"]["net"] == 20
    bad.play("stands")
    assert values(api, *boards) == [-130] * 5
    assert answer(api.get(ME, headers=ANN))["stats"]["blackjack"]["net"] == -130


def test_a_bet_made_on_sunday_and_taken_back_on_monday_is_no_win(api, clock):
    go_to(clock, "2027-01-10T23:59:59")
    dice = Sitting(api, "craps", headers=ANN)
    dice.play("bets", bets=PASS_LINE)
    clock.advance(seconds=1)
    dice.play("takedowns", bets=[{"type": "pass"}])

    assert values(api, "period=day&ago=1", "period=week&ago=1") == [-100, -100]
    assert values(api, "period=day", "period=week", "period=month", "") == [0, 0, 0, 0]


def test_chips_from_yesterday_are_staked_afresh_once_at_the_next_move(api, clock, database_url):
    go_to(clock, "2027-01-12T12:00:00")
    dice = rig(api, database_url, "craps", ANN, [[2, 2], [3, 3], [4, 4], [1, 3]])
    dice.play("rolls", bets=PASS_LINE)
    clock.advance(days=1)
    assert values(api, "period=day", "period=week") == [None, -100]

    for _ in range(2):
        dice.play("rolls")
        assert values(api, "period=day", "period=week") == [-100, -100]
    dice.play("rolls")
    assert values(api, "period=day&ago=1", "period=day", "period=week", "") == [-100, 100, 100, 100]


@pytest.mark.parametrize(
    ("action", "body", "value"), [("quit", {}, 0), ("bets", {"bets": PASS_LINE}, -200)]
)
def test_chips_that_1_2_0_left_riding_are_staked_afresh_too(api, database_url, action, body, value):
    dice = Sitting(api, "craps", headers=ANN)
    dice.play("bets", bets=PASS_LINE)
    for change in (
        "sessions SET riding = NULL, charged_day = 0",
        "accounts SET net = 0",
        "stats SET net = 0",
        "period_scores SET value = 0",
    ):
        sql(database_url, f"UPDATE {change}")

    dice.play(action, **body)

    assert values(api, "", "game=craps", "period=day", "period=month") == [value] * 4
    assert answer(api.get(ME, headers=ANN))["stats"]["craps"]["net"] == 0
