import pytest

from tests.support.play import Sitting


@pytest.mark.parametrize(
    ("dice", "under", "over", "seven"),
    [
        ([1, 1], 10, -10, -10),
        ([1, 5], 10, -10, -10),
        ([3, 4], -10, -10, 40),
        ([6, 2], -10, 10, -10),
        ([6, 6], -10, 10, -10),
    ],
)
def test_under_and_over_pay_1_to_1_and_lose_on_a_7_which_pays_4_to_1(
    parlour, dice, under, over, seven
):
    cup = Sitting(parlour, "over-under", [dice] * 3)

    for bet, net in {"under": under, "over": over, "seven": seven}.items():
        move = cup.play("rolls", bet=bet, amount=10)
        assert (move["net"], move["result"]) == (
            net,
            {"bet": bet, "dice": dice, "total": sum(dice)},
        )
        assert move["session"]["state"] == {"last_dice": dice}
        verdict = "You win" if net > 0 else "You lose"
        for phrase in (bet, f"total {sum(dice)}", verdict, f"${move['balance']}"):
            assert phrase in move["message"]


@pytest.mark.parametrize(
    ("choice", "bet"),
    [(1, "under"), (2, "over"), (3, "seven"), (0, "seven"), (-4, "seven"), (" OVER ", "over")],
)
def test_the_menu_numbers_are_under_over_and_otherwise_seven(parlour, choice, bet):
    move = Sitting(parlour, "over-under").play("rolls", bet=choice, amount=1)

    assert move["result"]["bet"] == bet


def test_a_stake_runs_from_1_to_the_balance_and_losing_it_all_is_game_over(parlour):
    cup = Sitting(parlour, "over-under", [[1, 2], [3, 4], [3, 4], [6, 6]], bankroll=50)

    problem = cup.refuses("insufficient_funds", "rolls", bet="under", amount=51)
    cup.refuses("invalid_request", "rolls", bet="under", amount=0)
    balances = [cup.play("rolls", bet=menu, amount=10)["balance"] for menu in (1, 2, 3)]
    all_in = cup.play("rolls", bet="seven", amount=90)

    assert "Not enough money, try a smaller amount" in problem["detail"]
    assert balances == [60, 50, 90]
    assert (all_in["balance"], all_in["session"]["end_reason"]) == (0, "out_of_money")
    assert "Game over" in all_in["message"]


def test_the_limits_are_inclusive_and_a_refusal_names_them(parlour):
    cup = Sitting(parlour, "over-under", options={"min_bet": 5, "max_bet": 20})

    assert "at least 5" in cup.refuses("invalid_request", "rolls", bet=1, amount=4)["detail"]
    assert "at most 20" in cup.refuses("invalid_request", "rolls", bet=1, amount=21)["detail"]
    assert [cup.play("rolls", bet=1, amount=n)["stake"] for n in (5, 20)] == [5, 20]


def test_quitting_thanks_the_player(parlour):
    assert "Thank you for playing" in Sitting(parlour, "over-under").play("quit")["message"]
