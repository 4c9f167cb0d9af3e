"""Blackjack's rules. A deal takes four cards: yours, the dealer's, yours, and the face-down one."""

from itertools import count

import pytest

from service.catalog import BLACKJACK
from service.usecases.replaying import first_difference
from tests.support.play import Sitting, answer, refused

SESSIONS = "/v1/games/blackjack/sessions"


@pytest.fixture
def dealt(parlour):
    """A session that has been dealt its first round. `last` is the deal's answer."""

    def dealt(cards, amount=10, **body):
        sitting = Sitting(parlour, "blackjack", cards.split(), **body)
        sitting.last = sitting.play("deals", amount=amount)
        return sitting

    return dealt


def hands(move):
    return [" ".join(hand["cards"]) for hand in move["session"]["state"]["hands"]]


def dealer(move):
    return " ".join(move["session"]["state"]["dealer"]["cards"])


def money(move):
    return move["outcome"], move["stake"], move["payout"], move["net"], move["balance"]


def test_a_deal_shows_the_players_cards_and_one_of_the_dealers(dealt):
    move = dealt("TH 9D 6S 7C").last
    hand = {"cards": ["TH", "6S"], "total": 16, "soft": False, "amount": 10}
    table = {"playing": 0, "dealer": {"cards": ["9D"], "total": 9}}

    assert move["session"]["state"] == table | {"hands": [hand], "hint": "hits"}
    assert move["result"] == table | {
        "drawn": ["TH", "9D", "6S", None],
        "hands": [hand | {"outcome": None, "net": None}],
    }
    assert move["session"]["actions"] == ["hits", "stands", "doubles", "quit"]
    assert money(move) == (None, 10, 0, 0, 90)
    assert move["message"] == "You have 10♥ 6♠ (16). The dealer shows 9♦. Hit, stand or double?"


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("AH 9D AS 8C AD 6H", 19, True),
        ("AH 9D AS 8C TD", 12, False),
        ("AH 9D 6S 8C 9H", 16, False),
        ("5H 9D 6S 8C AH", 12, False),
        ("AH 9D 9S 8C AD", 21, True),
        ("KH 9D QS 8C JD", 30, False),
    ],
)
def test_an_ace_counts_11_only_while_that_does_not_bust_the_hand(dealt, cards, total, soft):
    sitting = dealt(cards)
    for _ in cards.split()[4:]:
        [hand] = sitting.play("hits")["session"]["state"]["hands"]

    assert (hand["total"], hand["soft"]) == (total, soft)


@pytest.mark.parametrize(
    ("cards", "options", "expected"),
    [
        ("AH 5D KS 6C", {}, ("win", 10, 25, 15, 115)),
        ("AH 5D KS 6C", {"blackjack_pays": "6:5"}, ("win", 10, 22, 12, 112)),
        ("TH AD KS QC", {}, ("lose", 10, 0, -10, 90)),
        ("5H QD 6S AC", {}, ("lose", 10, 0, -10, 90)),
        ("AH AD KS QC", {}, ("push", 10, 10, 0, 100)),
    ],
)
def test_a_blackjack_ends_the_round_at_once(dealt, cards, options, expected):
    move = dealt(cards, options=options).last
    state = move["session"]["state"]

    assert money(move) == expected
    assert move["result"]["drawn"] == cards.split()
    assert state["dealer"]["cards"] == cards.split()[1::2]
    assert (state["playing"], state["hint"]) == (None, None)
    assert "(blackjack)" in move["message"]


@pytest.mark.parametrize(
    ("cards", "hits_soft_17", "dealers", "net"),
    [
        ("TH TD 8S 6C 2H 9H", False, "TD 6C 2H", 0),
        ("TH TD 8S 7C 4H", True, "TD 7C", 10),
        ("TH AD 8S 6C 4H", False, "AD 6C", 10),
        ("TH AD 8S 6C 4H", True, "AD 6C 4H", -10),
        ("TH 2D 8S 4C AH TS 4H", True, "2D 4C AH TS", 10),
        ("TH AD 8S 7C 3H", True, "AD 7C", 0),
        ("TH TD 2S 6C KH", False, "TD 6C KH", 10),
    ],
)
def test_the_dealer_draws_to_17(dealt, cards, hits_soft_17, dealers, net):
    move = dealt(cards, options={"dealer_hits_soft_17": hits_soft_17}).play("stands")

    assert (dealer(move), move["net"]) == (dealers, net)


def test_a_hand_that_reaches_21_stands_by_itself_and_ties_the_dealers_21(dealt):
    move = dealt("TH TD 6S 6C 5H 5D").play("hits")

    assert move["result"]["drawn"] == ["5H", "5D"]
    assert money(move) == ("push", 0, 10, 0, 100)


def test_the_dealer_draws_nothing_once_every_hand_has_bust(dealt):
    move = dealt("TH 2D 6S 3C KH 5D").play("hits")

    assert (dealer(move), money(move)) == ("2D 3C", ("lose", 0, 0, -10, 90))


def test_a_double_takes_exactly_one_card_and_may_pass_the_limit(dealt):
    move = dealt("2H TD 3S 6C 4H KD", options={"max_bet": 10}).play("doubles")

    assert (hands(move), dealer(move)) == (["2H 3S 4H"], "TD 6C KD")
    assert money(move) == ("win", 10, 40, 20, 120)


def test_when_the_first_split_ace_gets_a_ten_the_second_still_gets_its_card(dealt):
    move = dealt("AH TD AS 9C KH 5D").play("splits")

    assert hands(move) == ["AH KH", "AS 5D"]
    # The 21 is no blackjack, so it wins only 10. The soft 16 has to stand.
    assert [hand["net"] for hand in move["result"]["hands"]] == [10, -10]
    assert money(move) == ("push", 10, 20, 0, 100)
    assert "blackjack" not in move["message"]


def test_split_aces_are_not_split_again(dealt):
    move = dealt("AH TD AS 9C AD AC").play("splits")

    assert (hands(move), move["net"]) == (["AH AD", "AS AC"], -20)


def test_if_one_split_hand_busts_and_the_other_ties_one_stake_comes_back(dealt):
    sitting = dealt("8H TD 8S 8C 7H TS KH")
    sitting.play("splits")
    assert sitting.play("hits")["session"]["state"]["playing"] == 1
    move = sitting.play("stands")

    assert money(move) == ("lose", 0, 10, -10, 90)
    assert move["message"] == (
        "Hand 1 has 8♥ 7♥ K♥ (25, bust) and loses. Hand 2 has 8♠ 10♠ (18) and ties. "
        "The dealer has 10♦ 8♣ (18). You lose $10. You now have $90."
    )


def test_a_split_hand_that_has_bust_loses_even_if_the_dealer_busts(dealt):
    sitting = dealt("8H TD 8S 6C 7H TS KH QD")
    for action in ("splits", "hits", "stands"):
        move = sitting.play(action)

    assert [hand["outcome"] for hand in move["result"]["hands"]] == ["lose", "win"]


def test_cards_of_equal_value_split_and_a_21_is_passed_over(dealt):
    sitting = dealt("KH 9D TS 9C AH 2D 9H")
    move = sitting.play("splits")

    assert (hands(move), move["session"]["state"]["playing"]) == (["KH AH", "TS 2D"], 1)
    assert move["message"].endswith("For hand 2: hit, stand or double?")
    assert money(sitting.play("doubles")) == ("win", 10, 60, 30, 130)


def test_there_are_at_most_four_hands(dealt):
    sitting = dealt("8H TD 8S 9C 8D 2H 8C 3H 8S 4H")
    for _ in range(3):
        move = sitting.play("splits")

    assert hands(move) == ["8H 8S", "8C 4H", "8D 3H", "8S 2H"]
    assert move["session"]["state"]["hint"] == "hits"
    assert "more than 4 hands" in sitting.refuses("move_not_allowed", "splits")["message"]


def test_a_pair_that_has_taken_a_card_cannot_be_split_or_doubled(dealt):
    sitting = dealt("4H TD 4S 9C 2H 2D 2C")

    assert sitting.play("hits")["session"]["actions"] == ["hits", "stands", "quit"]
    for action in ("splits", "doubles"):
        assert "has taken a card" in sitting.refuses("move_not_allowed", action)["message"]


def test_a_move_at_the_wrong_time_is_refused_with_the_reason(dealt):
    sitting = dealt("TH TD 9S 7C")
    for action, body, why in [
        ("deals", {"amount": 10}, "Finish it"),
        ("deals", {"amount": "all"}, "Finish it"),
        ("splits", {}, "equal value"),
    ]:
        problem = sitting.refuses("move_not_allowed", action, **body)
        assert (problem["status"], why in problem["message"]) == (409, True)
    sitting.play("stands")
    for action in ("hits", "stands", "doubles", "splits"):
        assert "no hand in play" in sitting.refuses("move_not_allowed", action)["message"]


@pytest.mark.parametrize("action", ["doubles", "splits"])
def test_a_player_who_cannot_afford_a_move_keeps_the_hand_and_the_cards(dealt, action):
    sitting = dealt("8H 6D 8S TC 4H KD", bankroll=19)

    assert sitting.last["session"]["actions"] == ["hits", "stands", "quit"]
    problem = sitting.refuses("insufficient_funds", action)
    assert problem["message"] == "Not enough money: this needs $10, and you have $9."
    assert hands(sitting.play("hits")) == ["8H 8S 4H"]


@pytest.mark.parametrize(
    ("cards", "bankroll", "hint", "question"),
    [
        ("6H 6D 5S TC", 20, "doubles", "Hit, stand or double?"),
        ("6H 6D 5S TC", 19, "hits", "Hit or stand?"),
        ("AH 6D 7S TC", 20, "doubles", "Hit, stand or double?"),
        ("AH 6D 7S TC", 10, "stands", "Hit or stand?"),
        ("8H 6D 8S TC", 20, "splits", "Hit, stand, double or split?"),
        ("8H 6D 8S TC", 19, "stands", "Hit or stand?"),
    ],
)
def test_only_moves_that_can_be_paid_for_are_offered(dealt, cards, bankroll, hint, question):
    sitting = dealt(cards, bankroll=bankroll)
    session = sitting.get()

    assert (session["state"]["hint"], session["message"].endswith(question)) == (hint, True)
    assert ("doubles" in session["actions"]) == (bankroll >= 20)
    problem = sitting.refuses("move_not_allowed", "deals", amount=1)
    assert [*problem["values"]["actions"], "quit"] == session["actions"]
    assert ("doubles" in problem["detail"]) == (bankroll >= 20)


def test_quitting_in_a_round_forfeits_every_hand(dealt):
    sitting = dealt("TH 6D TS TC KH QH")
    sitting.play("splits")
    move = sitting.play("quit")

    assert money(move) == ("lose", 0, 0, -20, 80)
    assert (hands(move), move["session"]["state"]["playing"]) == (["TH KH", "TS QH"], None)
    assert move["message"].startswith("You give up the $20 on the table.")


def test_a_guest_plays_out_their_last_chips(dealt):
    sitting = dealt("TH TD 6S 9C", amount="all", bankroll=11)

    assert (sitting.last["stake"], sitting.last["session"]["status"]) == (11, "active")
    assert sitting.play("stands")["session"]["end_reason"] == "out_of_money"


@pytest.mark.parametrize(
    ("pays", "amount", "net"),
    [
        ("3:2", 1, 1),
        ("3:2", 5, 7),
        ("3:2", 25, 37),
        ("6:5", 4, 4),
        ("6:5", 12, 14),
        ("6:5", 25, 30),
    ],
)
def test_any_whole_amount_is_taken_and_a_blackjack_is_rounded_down(dealt, pays, amount, net):
    move = dealt("AH 9D KS 9C", amount, options={"blackjack_pays": pays}).last

    assert (move["stake"], move["payout"], move["net"]) == (amount, amount + net, net)


@pytest.mark.parametrize(
    ("options", "amount", "advice"),
    [
        ({"min_bet": 5}, 4, "Bet at least $5 on a hand."),
        ({"max_bet": 21}, 22, "Bet at most $21 on a hand."),
    ],
)
def test_a_bet_keeps_to_the_limits(parlour, options, amount, advice):
    sitting = Sitting(parlour, "blackjack", options=options)

    assert sitting.refuses("invalid_request", "deals", amount=amount)["message"] == advice


def test_a_session_that_1_2_0_ended_with_one_chip_left_still_verifies(parlour):
    for seed in count():
        chance = {"mode": "seeded", "seed": str(seed)}
        sitting = Sitting(parlour, "blackjack", bankroll=11, chance=chance)
        if sitting.play("deals", amount=10)["outcome"] == "lose":
            break
    then = sitting.get() | {"status": "ended", "end_reason": "out_of_money"}
    then["chance"]["server_seed"] = str(seed)

    assert first_difference(BLACKJACK, then, sitting.moves(), None, is_guest=True) is None


def test_a_script_takes_cards_as_people_type_them_and_names_one_that_is_no_card(parlour, dealt):
    assert hands(dealt("10h 9d as 7c").last) == ["TH AS"]

    body = {"chance": {"mode": "scripted", "outcomes": ["TH", "1H"]}}
    [fault] = refused(parlour.post(SESSIONS, json=body), "invalid_request")["errors"]
    assert (fault["pointer"], "such as TH" in fault["detail"]) == ("#/chance/outcomes/1", True)


def test_a_script_that_runs_out_in_the_dealers_turn_changes_nothing(dealt):
    dealt("TH 2D 9S 3C 4H").refuses("script_exhausted", "stands")


@pytest.mark.parametrize(
    ("query", "unit", "percent"),
    [
        ("", 2, 0.511734),
        ("?dealer_hits_soft_17=true", 2, 0.731096),
        ("?blackjack_pays=6:5", 5, 1.864627),
    ],
)
def test_the_house_edge_is_the_published_one(parlour, query, unit, percent):
    [row] = answer(parlour.get(f"/v1/games/blackjack{query}"))["paytable"]
    top, bottom = map(int, row["house_edge"].split("/"))

    assert (row["unit"], row["rounded"], round(100 * top / bottom, 6)) == (1, True, percent)
    assert row["note"].endswith(f"a multiple of {unit}")
