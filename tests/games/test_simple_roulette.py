import pytest

from tests.support.play import Sitting


def test_the_classic_dialogue(parlour):
    wheel = Sitting(parlour, "simple-roulette", [25, 22, 3, 5, 15])

    assert [wheel.play("spins", bet=bet)["balance"] for bet in "eooz"] == [95, 90, 95, 90]
    wheel.refuses("invalid_request", "spins", bet="a")
    last = wheel.play("spins", bet="E")
    goodbye = wheel.play("quit")

    assert (last["result"], last["balance"]) == ({"bet": "even", "number": 15}, 85)
    assert "$85, after 1 win and 4 losses" in goodbye["message"]
    assert [goodbye["session"][key] for key in ("end_reason", "wins", "losses")] == ["quit", 1, 4]
    wheel.refuses("session_ended", "spins", bet="e")


def test_the_welcome_gives_the_money_the_stake_and_the_prizes(parlour):
    session = Sitting(parlour, "simple-roulette").opened

    assert (session["balance"], session["state"]) == (100, {"last_number": None})
    assert all(chips in session["message"] for chips in ("$100", "$5.", "$50"))


@pytest.mark.parametrize(
    ("bet", "number", "net"),
    [
        ("even", 36, 5),
        ("even", 1, -5),
        ("even", 0, -5),
        ("odd", 35, 5),
        ("odd", 2, -5),
        ("odd", 0, -5),
        ("zero", 0, 50),
        ("zero", 10, -5),
    ],
)
def test_even_and_odd_win_5_and_zero_which_is_neither_wins_50(parlour, bet, number, net):
    move = Sitting(parlour, "simple-roulette", [number]).play("spins", bet=bet)

    assert (move["stake"], move["payout"], move["net"]) == (5, 5 + net, net)
    assert (move["outcome"], move["balance"]) == ("win" if net > 0 else "lose", 100 + net)
    assert move["session"]["state"] == {"last_number": number}
    for phrase in (f" {number}.", "You win" if net > 0 else "Sorry", f"${100 + net}"):
        assert phrase in move["message"]


@pytest.mark.parametrize("bet", ["a", "", "q", "evens", 0, None])
def test_any_other_bet_is_told_the_choices_and_how_to_quit(parlour, bet):
    problem = Sitting(parlour, "simple-roulette").refuses("invalid_request", "spins", bet=bet)

    assert all(word in problem["detail"] for word in ("even", "odd", "zero", "quit"))


def test_the_game_ends_when_the_money_is_gone_and_gives_the_score(parlour):
    wheel = Sitting(parlour, "simple-roulette", [2, 1, 1], bankroll=5)

    *_, last = (wheel.play("spins", bet="even") for _ in range(3))

    assert last["session"]["end_reason"] == "out_of_money"
    assert "$0, after 1 win and 2 losses" in last["message"]


def test_a_spin_past_the_end_of_the_script_costs_nothing(parlour):
    wheel = Sitting(parlour, "simple-roulette", [0, 0, 0])

    assert [wheel.play("spins", bet=bet)["balance"] for bet in "eoz"] == [95, 90, 140]
    wheel.refuses("script_exhausted", "spins", bet="zero")
