"""Seats bet, and the table draws."""

import pytest

from tests.support.play import Sitting, all_items, answer, sign_up
from tests.support.tables import Table

RED_3, BLACK_2 = 3, 2


def test_one_spin_settles_every_seat_that_has_a_bet_and_no_other(api):
    table = Table(api, "roulette", [RED_3])
    ann, bo, idle = table.sit("Ann"), table.sit("Bo"), table.sit("Cy")
    assert ann.bet("red", 10).items() >= {"stake": 10, "balance": 90, "nonce": None}.items()
    bo.bet("black", 5)
    event = table.draw()

    assert event["message"] == "The ball lands on 3 red. Ann wins $10. Bo loses $5."
    assert [(r["seat"], r["name"], r["net"]) for r in event["results"]] == [
        (1, "Ann", 10),
        (2, "Bo", -5),
    ]
    assert (ann.balance, bo.balance, idle.balance) == (110, 95, 100)
    spin = {
        "action": "spins",
        "request": {},
        "stake": 0,
        "payout": 20,
        "outcome": "win",
        "nonce": 1,
    }
    assert ann.moves()[-1].items() >= spin.items()
    assert idle.moves() == []
    assert idle.get()["state"] == table.sit("Di").opened["state"] == {"last_number": 3, "bets": []}


def test_a_players_seat_has_their_wallet_ledger_and_stats(api):
    table, ann = Table(api, "over-under"), sign_up(api)
    table.sit(ann).play("bets", bet="seven", amount=10)
    net = 40 if sum(table.draw()["state"]["last_dice"]) == 7 else -10

    me = answer(api.get("/v1/players/me", headers=ann))
    assert (me["balance"], me["stats"]["over-under"]["net"]) == (1000 + net, net)
    ledger = [entry["amount"] for entry in all_items(api, "/v1/players/me/ledger", ann)]
    assert ledger == ([1000, -10, 50] if net > 0 else [1000, -10])
    [listed] = all_items(api, "/v1/players/me/sessions", ann)
    assert listed["table"]["id"] == table.id


def test_bets_on_one_spot_merge_and_the_limits_bound_their_total(parlour):
    ann = Table(parlour, "roulette", options={"min_bet": 5, "max_bet": 20}).sit("Ann")
    ann.bet("split", 15, numbers=[1, 2])

    ann.refuses("invalid_request", "bets", bets=[{"type": "split", "numbers": [2, 1], "amount": 6}])
    merged = ann.bet("split", 1, numbers=[2, 1])["session"]["state"]["bets"]
    assert merged == [{"type": "split", "amount": 16, "numbers": [1, 2]}]


def test_a_seat_has_at_most_50_spots(parlour):
    ann = Table(parlour, "roulette", bankroll=1000).sit("Ann")
    spots = [{"type": "straight", "number": n} for n in range(37)]
    ann.play("bets", bets=spots + [{"type": "neighbours", "number": n} for n in range(13)])

    ann.refuses("bet_not_allowed", "bets", bets=[{"type": "red"}])
    assert ann.bet("straight", 1, number=0)["stake"] == 1


def test_over_under_takes_one_side_at_a_time(parlour):
    ann = Table(parlour, "over-under", options={"max_bet": 10}).sit("Ann")
    ann.play("bets", bet="over", amount=6)

    ann.refuses("bet_not_allowed", "bets", bet="under", amount=1)
    ann.refuses("invalid_request", "bets", bet="over", amount=5)
    assert ann.play("takedowns")["payout"] == 6
    ann.refuses("bet_not_allowed", "takedowns")
    assert ann.play("bets", bet=1, amount=2)["session"]["state"]["bets"] == [
        {"type": "under", "amount": 2}
    ]


@pytest.mark.parametrize(
    ("game", "draws", "body"),
    [
        ("roulette", "spins", {"bets": [{"type": "red"}]}),
        ("over-under", "rolls", {"bet": 1, "amount": 1}),
    ],
)
def test_a_seat_cannot_draw_and_only_a_seat_can_leave_bets_riding(parlour, game, draws, body):
    Table(parlour, game).sit("Ann").refuses("table_draws", draws, **body)

    for alone in (Sitting(parlour, game), Table(parlour, game, play="apart").sit("Bo")):
        alone.refuses("bet_not_allowed", "bets", **body)
        alone.refuses("bet_not_allowed", "takedowns")
        assert "bets" not in alone.play(draws, **body)["session"]["state"]


def test_a_latecomer_cannot_bet_the_pass_line_or_the_fire(parlour):
    table = Table(parlour, "craps", [[2, 2], [2, 2], [1, 1]])
    table.draw()
    bo = table.sit("Bo")

    assert bo.opened["state"]["point"] == 4
    bo.refuses("bet_not_allowed", "bets", bets=[{"type": "pass", "amount": 10}])
    bo.refuses("table_draws", "rolls")
    table.draw()
    bo.refuses("bet_not_allowed", "bets", bets=[{"type": "fire", "amount": 1}])
    assert bo.bet("pass", 10)["session"]["actions"] == ["bets", "takedowns", "quit"]


def test_quitting_returns_what_can_come_down_and_only_a_forfeit_is_a_loss(parlour):
    table = Table(parlour, "craps", [[2, 2], [3, 3]])
    locked, free = table.sit("Ann"), table.sit("Bo")
    locked.bet("pass", 10)
    table.draw()
    locked.bet("field", 5)
    free.bet("field", 5)

    assert locked.play("quit").items() >= {"payout": 5, "net": -10, "outcome": "lose"}.items()
    assert free.play("quit").items() >= {"payout": 5, "net": 0, "outcome": None}.items()
    assert [r["net"] for event in table.events() for r in event["results"]] == [-10]
    table.draw()
    assert table.get()["seats"] == []
    assert free.get()["state"]["last_dice"] == [2, 2]


def test_a_guest_who_loses_the_last_chip_leaves_with_the_draw(parlour):
    table = Table(parlour, "roulette", [BLACK_2], bankroll=5)
    ann = table.sit("Ann")
    assert ann.bet("red", 5)["session"]["status"] == "active"

    assert table.draw()["seats"][0]["status"] == "ended"
    assert (ann.get()["end_reason"], table.get()["seats"]) == ("out_of_money", [])


def test_a_spent_script_takes_no_bet_and_makes_no_draw(parlour):
    table = Table(parlour, "craps", [[2, 2]])
    ann = table.sit("Ann")
    ann.bet("dont_pass", 10)

    assert table.draw()["draws_at"] is None
    table.refuses("script_exhausted", lambda: table.post("draws"))
    ann.refuses("script_exhausted", "bets", bets=[{"type": "field", "amount": 1}])
    assert ann.play("takedowns", bets=[{"type": "dont_pass"}])["balance"] == 100


def test_a_draw_that_is_sent_twice_is_made_once(api):
    table = Table(api, "roulette", [RED_3, BLACK_2])
    first, again = (table.post("draws", table.host | {"Idempotency-Key": "k"}) for _ in range(2))

    assert again.content == first.content
    assert again.headers["idempotent-replayed"] == "true"
    assert table.get()["state"] == {"last_number": RED_3}


@pytest.mark.parametrize("opening", [{"game": "hangman"}, {"game": "craps", "play": "apart"}])
def test_a_table_with_no_wheel_or_dice_of_its_own_has_nothing_to_draw(parlour, opening):
    table = Table(parlour, **opening)

    assert table.opened["seconds"] is None
    table.refuses("nothing_to_draw", lambda: table.post("draws"))


@pytest.mark.parametrize(("width", "named"), [(40, 18), (2, 30)])
def test_a_message_names_the_winners_first_and_as_many_as_fit(parlour, width, named):
    table = Table(parlour, "roulette", [RED_3])
    for amount in range(10, 40):
        table.sit(f"{amount:0{width}}").bet("black" if amount == 39 else "red", amount)
    event = table.draw()
    fates = [f" {amount:0{width}} wins ${amount}." for amount in range(38, 9, -1)]
    fates.append(" 39 loses $39.")
    # The opening has 24 characters and the rest 27, which leaves room for 18 fates of 51.
    rest = " 12 more seats are settled." if named < 30 else ""

    assert len(event["results"]) == 30
    assert event["message"] == f"The ball lands on 3 red.{''.join(fates[:named])}{rest}"
    assert table.get()["message"] == event["message"]


def test_a_message_orders_seats_by_what_they_won_and_not_by_where_they_sit(parlour):
    table = Table(parlour, "roulette", [RED_3])
    ann, bo, cy, di = map(table.sit, ("Ann", "Bo", "Cy", "Di"))
    ann.bet("red", 1), bo.bet("black", 2), cy.bet("red", 3), di.bet("red", 4), di.bet("black", 4)

    fates = "Cy wins $3. Ann wins $1. Di breaks even. Bo loses $2."
    assert table.draw()["message"] == f"The ball lands on 3 red. {fates}"
    assert [seat["net"] for seat in table.get()["seats"]] == [1, -2, 3, 0]


def test_a_guest_with_one_chip_left_after_a_draw_is_told_so_and_stays(parlour):
    table = Table(parlour, "roulette", [RED_3])
    ann = table.sit("Ann")
    ann.bet("black", 99), table.draw()

    assert ann.get()["status"] == "active"
    assert ann.get()["message"].endswith(" $1.")
