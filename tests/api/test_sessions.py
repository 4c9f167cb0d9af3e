import re

import pytest

from tests.support.play import SOLO_GAMES, Sitting, all_items, answer, refused


@pytest.mark.parametrize("game", SOLO_GAMES)
def test_a_session_opens_with_no_body_and_is_found_at_its_location(api, game):
    response = api.post(f"/v1/games/{game}/sessions")
    session = answer(response, 201)

    assert answer(api.get(response.headers["location"])) == session
    assert response.headers["cache-control"] == "no-store"
    assert re.fullmatch("[0-9a-f]{32}", session["id"])
    assert (session["game"], session["status"], session["version"]) == (game, "active", 0)
    assert session["balance"] == (None if game == "hangman" else 100)
    assert session["actions"][-1] == "quit"


@pytest.mark.parametrize("game", SOLO_GAMES)
def test_options_can_be_sent_back_and_are_the_games_defaults(api, game):
    options = Sitting(api, game).opened["options"]

    assert Sitting(api, game, options=options).opened["options"] == options
    assert answer(api.get(f"/v1/games/{game}"))["options"] == options


def test_a_move_has_the_contracts_shape(api, clock):
    clock.now = 1_767_268_800
    wheel = Sitting(api, "simple-roulette", [25])
    clock.advance(seconds=5)
    message = "The wheel comes up 25. Sorry, you lose. You now have $95."

    assert wheel.play("spins", bet=" E ") == {
        "number": 1,
        "action": "spins",
        "request": {"bet": "even"},
        "nonce": 1,
        "client_seed": "",
        "result": {"bet": "even", "number": 25},
        "outcome": "lose",
        "stake": 5,
        "payout": 0,
        "net": -5,
        "balance": 95,
        "message": message,
        "created_at": "2026-01-01T12:00:05Z",
        "session": {
            "id": wheel.opened["id"],
            "game": "simple-roulette",
            "status": "active",
            "end_reason": None,
            "version": 1,
            "balance": 95,
            "wins": 0,
            "losses": 1,
            "pushes": 0,
            "message": message,
            "options": {},
            "state": {"last_number": 25},
            "actions": ["spins", "quit"],
            "chance": {
                "mode": "scripted",
                "commitment": None,
                "client_seed": "",
                "nonce": 1,
                "server_seed": None,
            },
            "created_at": "2026-01-01T12:00:00Z",
            "updated_at": "2026-01-01T12:00:05Z",
            "table": None,
        },
    }


@pytest.mark.parametrize("game", SOLO_GAMES)
def test_quitting_is_a_move_after_which_nothing_is_legal(api, game):
    sitting = Sitting(api, game)
    move = sitting.play("quit")

    assert (move["number"], move["action"], move["result"], move["nonce"]) == (
        1,
        "quit",
        None,
        None,
    )
    assert (move["session"]["status"], move["session"]["end_reason"]) == ("ended", "quit")
    assert move["session"]["actions"] == []
    assert "0 wins and 0 losses" in move["message"]
    sitting.refuses("session_ended", "quit")


def test_a_session_ends_when_the_smallest_bet_cannot_be_covered(api):
    wheel = Sitting(api, "simple-roulette", [1], bankroll=9)
    session = wheel.play("spins", bet="even")["session"]

    assert (session["end_reason"], session["balance"]) == ("out_of_money", 4)
    assert wheel.get() == session


@pytest.mark.parametrize(
    ("game", "body"),
    [
        ("simple-roulette", {"bankroll": 4}),
        ("roulette", {"options": {"min_bet": 101}}),
        ("hangman", {"bankroll": 100}),
    ],
)
def test_a_bankroll_that_cannot_be_played_is_refused(api, game, body):
    problem = refused(api.post(f"/v1/games/{game}/sessions", json=body), "invalid_request")

    assert problem["errors"][0]["pointer"] == "#/bankroll"


def test_moves_are_paged_newest_first_just_as_they_were_answered(api):
    dice = Sitting(api, "over-under")
    played = [dice.play("rolls", bet="over", amount=1) for _ in range(6)]
    for move in played:
        del move["session"]

    first = answer(api.get(f"{dice.path}/moves?limit=4"))
    assert [move["number"] for move in first["items"]] == [6, 5, 4, 3]
    assert answer(api.get(f"{dice.path}/moves?limit=6"))["next"] is None
    assert all_items(api, f"{dice.path}/moves", limit=2) == played


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=501", "limit=x", "cursor=x", "cursor=" + "9" * 30]
)
def test_a_bad_page_query_names_its_parameter(api, query):
    problem = refused(api.get(f"{Sitting(api, 'craps').path}/moves?{query}"), "invalid_request")

    assert problem["errors"][0]["parameter"] == query.partition("=")[0]


def test_an_erased_session_is_gone_and_others_stay(api):
    erased, kept = Sitting(api, "craps", [[1, 1]]), Sitting(api, "craps")
    erased.play("rolls", key="k")

    assert api.delete(erased.path).status_code == 204
    for response in (api.get(erased.path), erased.post("rolls", key="k"), api.delete(erased.path)):
        refused(response, "not_found")
    assert kept.play("rolls")["number"] == 1


def test_a_session_is_not_found_under_another_game(api):
    path = Sitting(api, "craps").path.replace("craps", "over-under")

    refused(api.get(path), "not_found")
    refused(api.post(f"{path}/quit"), "not_found")


@pytest.mark.parametrize("id", ["current", "nope", "%00", "%ff", "é", "x" * 5000])
def test_any_other_id_is_not_found(api, id):
    refused(api.get(f"/v1/games/craps/sessions/{id}"), "not_found")
    refused(api.post(f"/v1/games/craps/sessions/{id}/rolls"), "not_found")


def test_a_session_goes_on_in_another_app_on_the_same_database(open_api):
    table = Sitting(open_api(), "craps", [[2, 2], [1, 3]])
    table.play("rolls", bets=[{"type": "pass", "amount": 10}])
    table.api = open_api()

    assert table.play("rolls")["balance"] == 110
