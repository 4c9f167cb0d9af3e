"""A group's options and money, in its users' own sessions."""

import pytest

from tests.support.play import OPERATOR, Sitting, answer, bot, refused

ANN = bot("ann")


@pytest.fixture
def set_up(api):
    return lambda **settings: answer(api.patch("/v1/groups/guild", json=settings, headers=OPERATOR))


def on_current(api, game, action, **body):
    return api.post(f"/v1/games/{game}/sessions/current/{action}", json=body, headers=ANN)


def test_an_option_that_is_not_given_is_the_groups(api, set_up):
    set_up(options={"roulette": {"max_bet": 50, "wheel": "american"}})
    options = Sitting(api, "roulette", headers=ANN, options={"wheel": "european"}).opened["options"]

    assert (options["wheel"], options["max_bet"]) == ("european", 50)
    clash = api.post("/v1/games/roulette/sessions", json={"options": {"min_bet": 51}}, headers=ANN)
    assert refused(clash, "invalid_request")["errors"][0]["pointer"] == "#/options"


def test_messages_write_amounts_in_the_groups_money(api, set_up):
    set_up(money="{amount} gold")
    placed = on_current(api, "craps", "bets", bets=[{"type": "field", "amount": 5}])
    odd = on_current(api, "craps", "bets", bets=[{"type": "place", "number": 6, "amount": 7}])

    assert answer(placed)["message"].endswith("5 gold on the table and 995 gold in hand.")
    assert refused(odd, "invalid_request")["message"] == "Bet 6 gold or 12 gold on place 6."


def test_a_session_from_before_a_change_is_replaced_once_nothing_is_riding(api, set_up):
    old = Sitting(api, "craps", headers=ANN)
    old.play("bets", bets=[{"type": "field", "amount": 5}])
    set_up(options={"craps": {"max_bet": 10}})

    assert answer(on_current(api, "craps", "rolls"))["session"]["id"] == old.opened["id"]
    refused(
        on_current(api, "craps", "bets", bets=[{"type": "field", "amount": 11}]), "invalid_request"
    )
    assert old.get()["status"] == "active"
    new = answer(on_current(api, "craps", "rolls"))["session"]
    assert (new["version"], new["options"]["max_bet"], old.get()["end_reason"]) == (1, 10, "quit")
    set_up(bonus_chips=5, options={"roulette": {"max_bet": 10}})
    assert answer(on_current(api, "craps", "rolls"))["session"]["id"] == new["id"]


def test_a_word_in_play_is_finished_first_and_wins_under_the_groups_options_rank(api, set_up):
    def solve(word):
        assert answer(on_current(api, "hangman", "guesses", guess=word))["outcome"] == "win"
        return answer(api.get("/v1/leaderboards/words", headers=ANN))["me"]["value"]

    cat, dog = (
        answer(api.post("/v1/word-lists", content=word), 201)["id"] for word in ("cat", "dog")
    )
    Sitting(api, "hangman", headers=ANN, options={"word_list": cat})
    set_up(options={"hangman": {"word_list": dog, "lives": 6}})

    refused(on_current(api, "hangman", "words"), "round_in_progress")
    assert solve("cat") == 0
    assert answer(on_current(api, "hangman", "words"))["session"]["state"]["turns"] == 6
    assert solve("dog") == 1
