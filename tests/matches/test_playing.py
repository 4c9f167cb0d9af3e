"""Entering a match, playing it, and being paid."""

import json

import pytest

from tests.matches.games import RPS, Duel
from tests.support.play import OPERATOR, Sitting, all_items, answer, bearing, bot, refused, sign_up
from tests.support.players import ME, checked_ledger

WAITING = {"status": "waiting", "amount": None, "pot": 0, "sides": [], "to_move": []}
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def test_a_staked_match_and_a_rematch(api):
    table = Duel(api, RPS, "Ann", "Bob", "Cy")
    ann, bob, cy = table.seats
    assert (table.opened["play"], table.opened["match"], ann.opened["state"]) == (
        "against",
        WAITING,
        None,
    )

    entered = ann.play("entries", amount=50)
    assert (entered["stake"], entered["session"]["actions"]) == (50, ["takedowns", "quit"])
    assert table.match == WAITING | {"amount": 50, "pot": 50, "sides": [1]}
    begun = bob.play("entries", amount=50)["session"]
    assert begun["table"]["match"] == {
        "status": "playing",
        "amount": 50,
        "pot": 100,
        "sides": [1, 2],
        "to_move": [0, 1],
    }
    assert (begun["side"], begun["actions"]) == (1, ["throws", "quit"])
    assert begun["choices"][0] == {"action": "throws", "body": {"hand": "rock"}}

    assert ann.play("throws", hand="rock")["message"] == "Ann has chosen."
    last = bob.play("throws", hand="paper")["session"]

    assert (last["balance"], last["side"], last["state"]) == (
        150,
        None,
        {"hands": ["rock", "paper"]},
    )
    assert table.balances() == [50, 150, 100]
    ends = [seat.moves()[-1] for seat in (ann, bob)]
    assert [(m["action"], m["payout"], m["net"], m["outcome"]) for m in ends] == [
        ("finish", 0, -50, "lose"),
        ("finish", 100, 50, "win"),
    ]
    drawn = table.last_drawn()
    assert drawn["message"] == "The match is over. Bob wins $50. Ann loses $50."
    assert [(each["name"], each["net"]) for each in drawn["results"]] == [("Ann", -50), ("Bob", 50)]
    assert (drawn["match"], drawn["draws"]) == (WAITING, 1)
    assert [row["net"] for row in table.standings()] == [50, 0, -50]

    for seat in cy, ann:
        seat.play("entries")
    cy.play("throws", hand="rock")
    ann.play("throws", hand="rock")
    assert (table.get()["draws"], cy.get()["pushes"], table.balances()) == (2, 1, [50, 150, 100])


@on_sqlite
def test_bad_moves_are_refused_and_change_nothing(api):
    table = Duel(api, RPS, "Ann", "Bob", "Cy")
    ann, bob, cy = table.seats

    ann.refuses("move_not_allowed", "throws", hand="rock")
    ann.refuses("move_not_allowed", "takedowns")
    ann.refuses("insufficient_funds", "entries", amount=101)
    table.refuses("move_not_allowed", lambda: table.post("draws"))
    ann.play("entries", amount=10)
    ann.refuses("move_not_allowed", "entries", amount=10)
    for wrong in {"amount": 20}, {}:
        assert bob.refuses("bet_not_allowed", "entries", **wrong)["values"] == {"amount": 10}
    bob.play("entries", amount=10)
    ann.play("throws", hand="rock")

    ann.refuses("move_not_allowed", "throws", hand="paper")
    ann.refuses("move_not_allowed", "takedowns")
    cy.refuses("move_not_allowed", "entries", amount=10)
    cy.refuses("move_not_allowed", "throws", hand="paper")
    table.refuses("move_not_allowed", lambda: table.post("draws"))
    table.refuses("bet_locked", lambda: table.remove(2))
    assert table.remove(3).status_code == 204


@on_sqlite
def test_a_match_needs_a_table_that_is_played_against(api):
    problem = refused(api.post("/v1/games/pig/sessions"), "invalid_request")
    assert "/v1/tables" in problem["detail"]
    refused(api.post("/v1/games/pig/sessions/current/entries", headers=bot("a")), "invalid_request")
    for wrong in {"play": "apart"}, {"computers": 6}, {"rounds": 3}:
        refused(api.post("/v1/tables", json={"game": "pig", **wrong}), "invalid_request")


def test_nothing_hidden_gets_out_before_the_end(api):
    table = Duel(api, RPS, "Ann", "Bob", "Cy", chance={"mode": "fair"})
    table.seats, cy = table.seats[:2], table.seats[2]
    first, second = table.start()
    nonce = first.get()["chance"]["nonce"]

    move = first.play("throws", hand="scissors")

    def hosts_view():
        moves = f"{table.path}/moves"
        return (
            api.get(moves, headers=table.host).text
            + api.get(f"{moves}?format=csv", headers=table.host).text
        )

    theirs = second.get() | {"choices": None}
    public = json.dumps([table.get(), table.events(), table.results(), cy.get(), theirs])
    assert '"scissors"' not in public
    assert "scissors" not in hosts_view().replace(RPS, "")
    assert move["session"]["state"] == {"hands": ["scissors", None]}
    assert (move["nonce"], move["session"]["chance"]["nonce"]) == (None, nonce)
    second.play("throws", hand="rock")
    assert hosts_view().replace(RPS, "").count("scissors") == 2
    assert [m["body"]["hand"] for m in table.last_drawn()["replay"]["moves"]] == [
        "scissors",
        "rock",
    ]


def test_the_host_gets_a_matchs_moves_in_order_once_it_has_ended(api):
    table = Duel(api, "pig", "Ann", "Bob", "Cy", outcomes=[6, 1, 5])
    ann, bob, cy = table.start()

    def listed():
        moves = all_items(api, f"{table.path}/moves", table.host)
        return [(move["seat"], move["action"]) for move in moves]

    entries = [(1, "entries"), (2, "entries"), (3, "entries")]
    ann.play("rolls")
    cy.play("quit")
    ann.play("rolls")
    bob.play("rolls")
    assert listed() == entries

    ann.play("quit")
    played = [(1, "rolls"), (3, "quit"), (1, "rolls"), (2, "rolls"), (1, "quit")]
    assert listed() == [*entries, *played, (2, "finish")]
    first = table.last_drawn()["replay"]["moves"][0]
    assert first.keys() == {"event", "side", "action", "body", "autoplay"}


@on_sqlite
def test_the_seed_decides_who_goes_first(api):
    table, firsts = (
        Duel(api, "word-race", "Ann", "Bob", chance={"mode": "seeded", "seed": "a"}),
        set(),
    )
    for _ in range(12):
        first, _ = table.start()
        first.play("words", word="yes")
        firsts.add(first.number)

    assert firsts == {1, 2}


@on_sqlite
def test_moves_that_cannot_be_listed_are_judged_by_the_rules(api):
    ann, bob = Duel(api, "word-race", "Ann", "Bob").start()

    assert (ann.get()["actions"], ann.get()["choices"]) == (["words", "quit"], [])
    bob.refuses("move_not_allowed", "words", word="early")
    ann.refuses("too_short", "words", word="no")
    ann.refuses("invalid_request", "words", word="o" * 1024)
    assert ann.play("words", word="yes", dice=[1, 2])["session"]["wins"] == 1


@on_sqlite
def test_a_square_that_is_taken_is_no_choice(api):
    ann, bob = Duel(api, "tic-tac-toe", "Ann", "Bob").start()
    ann.play("marks", square=4)

    assert [choice["body"]["square"] for choice in bob.get()["choices"]] == [0, 1, 2, 3, 5, 6, 7, 8]
    bob.refuses("move_not_allowed", "marks", square=4)
    [_, mark, _] = answer(api.get("/v1/games/tic-tac-toe"))["moves"]
    assert mark["body"]["properties"]["square"]["x-place-in"] == "board"


@on_sqlite
@pytest.mark.parametrize(
    ("ending", "nets", "outcomes"),
    [
        ("first two", [3, 2, -5], ["win", "win", "lose"]),
        ("nobody", [0, 0, 0], ["push"] * 3),
        ("stall", [0, 0, 0], ["push"] * 3),
    ],
)
def test_winners_share_the_pot_and_odd_chips_go_to_the_lowest(api, ending, nets, outcomes):
    table = Duel(api, "crowd", "Ann", "Bob", "Cy")

    table.start(amount=5)[0].play("says", what=ending)

    assert [balance - 100 for balance in table.balances()] == nets
    assert [seat.moves()[-1]["outcome"] for seat in table.seats] == outcomes


@on_sqlite
def test_the_last_withdrawal_clears_the_amount_and_a_guest_with_no_chips_plays_on(api):
    table = Duel(api, "word-race", "Ann", "Bob")
    ann, bob = table.seats
    ann.play("entries", amount=7)
    assert (ann.play("takedowns")["payout"], table.match) == (7, WAITING)

    table.start(amount="all")[0].play("words", word="mine")

    assert (table.balances(), bob.get()["status"]) == ([200, 0], "active")
    bob.play("entries")


@on_sqlite
def test_pig_by_its_rules(api):
    table = Duel(api, "pig", "Ann", "Bob", outcomes=[6, 1, 5, 3, 2, 4], options={"target": 10})
    ann, bob = table.start()

    ann.refuses("move_not_allowed", "holds")
    ann.play("rolls")
    assert ann.play("rolls")["session"]["state"] == {
        "scores": [0, 0],
        "turn": 1,
        "points": 0,
        "last_roll": 1,
    }
    bob.play("rolls"), bob.play("rolls")
    assert bob.play("holds")["session"]["state"]["scores"] == [0, 8]
    ann.play("rolls"), ann.play("holds"), bob.play("rolls")
    bob.refuses("script_exhausted", "rolls")

    assert bob.play("holds")["session"]["wins"] == 1
    assert table.get()["state"]["scores"] == [2, 12]


def test_a_bot_needs_one_call_and_wallets_pay_each_other(api):
    path, users = f"/v1/games/{RPS}/sessions/current", [bot("ann"), bot("bob")]

    def post(user, action, **body):
        headers = user | {"Idempotency-Key": action}
        return answer(api.post(f"{path}/{action}?table=hall", json=body, headers=headers))

    for user in users:
        post(user, "entries", amount=30)
    assert answer(api.get(ME, headers=users[0]))["on_table"] == 30
    post(users[0], "throws", hand="rock")
    assert post(users[1], "throws", hand="paper") == post(users[1], "throws", hand="paper")

    assert [checked_ledger(api, user)[-1]["balance"] for user in users] == [970, 1030]
    board = answer(api.get(f"/v1/leaderboards/net?game={RPS}", headers=users[0]))
    assert [row["value"] for row in board["items"]] == [30, -30]
    assert len(all_items(api, f"{ME}/sessions", users[0])) == 1


@on_sqlite
def test_a_pot_is_no_way_round_the_rule_on_transfers(api):
    player = Duel(api, RPS, "Ann", chance={"mode": "fair"}).sit(sign_up(api))
    player.refuses("forbidden", "entries", amount=1)
    player.play("entries")

    token = bearing(api.post(f"{ME}/tokens", headers=bot("bob")).json()["token"])
    seat = Sitting(api, RPS, headers=token, table=Duel(api, RPS, bot("ann")).id)
    seat.refuses("forbidden", "entries", amount=1)
    assert (
        answer(api.patch("/v1/groups/guild", json={"max_stake": 20}, headers=OPERATOR))["max_stake"]
        == 20
    )
    seat.refuses("forbidden", "entries", amount=21)
    assert seat.play("entries", amount=20)["balance"] == 980
