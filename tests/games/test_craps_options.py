"""A real table's limits: a lower minimum for side bets, and a commission in whole chips."""

import pytest

from tests.games.craps import Table, bet
from tests.support.play import OPERATOR, Sitting, answer, bot, refused

REAL_TABLE = {"min_bet": 15, "min_side_bet": 1, "commission": "rounded"}
SIDE_BETS = {
    *("hardway", "fire", "all_small", "all_tall", "all_numbers", "hop", "horn", "world"),
    *("any_seven", "any_craps", "two", "three", "eleven", "twelve", "c_and_e"),
}


def test_side_bets_have_their_own_minimum(api):
    table = Table(api, bet("eleven", 1), 11, **REAL_TABLE)

    assert table.settled == {"eleven": 15}
    allowed = table.opened["state"]["allowed_bets"]
    assert {each["type"] for each in allowed if each["min"] < 15} == SIDE_BETS
    assert all(each["min"] == each["unit"] for each in allowed if each["type"] in SIDE_BETS)
    refusal = refused(table.post("bets", bets=[bet("field", 14)]), "invalid_request")
    assert refusal["values"]["min"] == 15


@pytest.mark.parametrize(("options", "least"), [({}, 15), ({"min_side_bet": 20}, 20)])
def test_the_side_minimum_is_the_tables_unless_it_is_given(api, options, least):
    table = Table(api, 7, min_bet=15, **options)

    assert table.allowed("eleven")[0][1] == least
    assert table.allowed("field")[0][1] == 15


def test_a_guest_who_can_still_make_a_side_bet_plays_on(api):
    table = Table(api, bet("field", 15), 7, bankroll=16, **REAL_TABLE)

    assert table.last["session"]["status"] == "active"


def test_a_side_minimum_above_the_maximum_is_refused(api):
    opening = {"options": {"min_side_bet": 11, "max_bet": 10}}

    refusal = refused(api.post("/v1/games/craps/sessions", json=opening), "invalid_request")

    assert "`min_side_bet` is above `max_bet`" in refusal["detail"]


@pytest.mark.parametrize(
    ("type", "number", "amount", "net"),
    [
        ("buy", 4, 25, 50 - 1),
        ("buy", 4, 29, 58 - 1),
        ("buy", 10, 30, 60 - 2),  # 1.5 goes up,
        ("buy", 10, 50, 100 - 3),  # and so does 2.5.
        ("buy", 4, 1, 2 - 1),
        ("buy", 5, 22, 33 - 1),
        ("buy", 8, 35, 42 - 2),
        ("lay", 4, 58, 29 - 1),
        ("lay", 9, 45, 30 - 2),
        ("lay", 6, 6, 5 - 1),
        ("lay", 10, 2, 1 - 1),
    ],
)
def test_a_rounded_commission_is_the_nearest_chip_and_at_least_one(api, type, number, amount, net):
    wager, roll = bet(type, amount, on=number, working=True), number if type == "buy" else 7

    table = Table(api, wager, roll, commission="rounded")

    [settlement] = table.last["result"]["settlements"]
    assert (settlement["net"], settlement["outcome"], settlement["stays"]) == (net, "win", True)
    assert table.last["session"]["balance"] == 1000 - amount + net


def test_with_a_rounded_commission_the_unit_is_that_of_true_odds(api):
    table = Table(api, 7, commission="rounded")
    paytable = answer(api.get("/v1/games/craps?commission=rounded"))["paytable"]

    units = {"buy": [1, 2, 5, 5, 2, 1], "lay": [2, 3, 6, 6, 3, 2]}
    for type, expected in units.items():
        allowed = {n: unit for numbers, _, _, unit in table.allowed(type) for n in numbers}
        assert [allowed[number] for number in sorted(allowed)] == expected
        assert [row["unit"] for row in paytable if row["type"] == type] == expected
    assert {row["type"] for row in paytable if row.get("rounded")} == set(units)
    buy = next(row for row in paytable if row["type"] == "buy")
    assert (buy["pays"], buy["house_edge"]) == ("2:1 less 5% of the bet", "1/60")


def test_answers_have_every_option(api):
    usual = Table(api, 7, commission="exact", min_side_bet=None).opened["options"]
    real = Table(api, 7, **REAL_TABLE).opened["options"]

    assert set(usual) == {"min_bet", "max_bet", "max_odds", "field_twelve", *REAL_TABLE}
    assert answer(api.get("/v1/games/craps"))["options"] == usual
    assert real == usual | REAL_TABLE


def test_a_session_can_ask_for_the_exact_commission_in_a_group_that_rounds(api):
    answer(api.patch("/v1/groups/guild", json={"options": {"craps": REAL_TABLE}}, headers=OPERATOR))

    options = Sitting(api, "craps", headers=bot("ann"), options={"commission": "exact"}).opened[
        "options"
    ]

    assert (options["commission"], options["min_side_bet"]) == ("exact", 1)


def test_a_shared_table_plays_by_them(api):
    script = {"mode": "scripted", "outcomes": [[2, 2]]}
    opening = {"game": "craps", "options": REAL_TABLE, "chance": script}
    table = answer(api.post("/v1/tables", json=opening), 201)
    seat = Sitting(api, "craps", table=table["id"], name="Ann")
    seat.play("bets", bets=[bet("buy", 25, on=4, working=True), bet("hardway", 1, on=4)])

    host = {"Authorization": f"Bearer {table['host_key']}"}
    answer(api.post(f"/v1/tables/{table['id']}/draws", headers=host))

    assert seat.get()["balance"] == seat.opened["balance"] - 26 + 49 + 7
