"""The scheme is written out again here, from docs/fairness.md, as a player would check it."""

import hashlib
import hmac
import json

import pytest

from tests.support.play import Sitting, answer, bot, refused

SEEDED = {"mode": "seeded", "seed": "lesson 3"}


def draws(server_seed, client_seed, nonce, below):
    block = hmac.digest(server_seed.encode(), f"{client_seed}:{nonce}:0".encode(), "sha256")
    return [int.from_bytes(block[at : at + 4]) * below >> 32 for at in (0, 4)]


def test_a_fair_seed_is_committed_to_first_and_shown_last(api):
    wheel = Sitting(api, "simple-roulette")
    spins = [wheel.play("spins", bet="odd", **more) for more in ({}, {"client_seed": "é"}, {})]
    seen = json.dumps([wheel.opened, spins, wheel.get(), wheel.moves()])
    seed = wheel.play("quit")["session"]["chance"]["server_seed"]

    assert len(bytes.fromhex(seed)) == 32
    assert seed not in seen
    assert wheel.opened["chance"]["commitment"] == hashlib.sha256(seed.encode()).hexdigest()
    assert [spin["client_seed"] for spin in spins] == ["", "é", "é"]
    for nonce, spin in enumerate(spins, 1):
        assert spin["result"]["number"] == draws(seed, spin["client_seed"], nonce, 37)[0]


def test_every_fair_session_has_a_seed_of_its_own(api):
    assert len({Sitting(api, "craps").opened["chance"]["commitment"] for _ in range(5)}) == 5


def test_a_seed_gives_the_same_dice_whatever_is_bet(api):
    table = Sitting(api, "craps", chance=SEEDED)
    for nonce in (1, 2, 3):
        assert table.play("bets", bets=[{"type": "field", "amount": 1}])["nonce"] is None
        roll = table.play("rolls")
        assert roll["nonce"] == nonce
        assert roll["result"]["dice"] == [draw + 1 for draw in draws("lesson 3", "", nonce, 6)]


def test_a_chosen_seed_is_hidden_until_the_end_and_has_no_commitment(api):
    table = Sitting(api, "craps", chance=SEEDED)

    assert "lesson 3" not in json.dumps([table.opened, table.play("rolls")])
    chance = table.play("quit")["session"]["chance"]
    assert (chance["server_seed"], chance["commitment"]) == ("lesson 3", None)


def test_a_refused_move_changes_neither_nonce_nor_client_seed(api):
    dice = Sitting(api, "over-under")
    dice.refuses("insufficient_funds", "rolls", bet="over", amount=101, client_seed="mine")
    dice.refuses("invalid_request", "rolls", bet="over", amount=1, client_seed="x" * 65)

    assert dice.get()["chance"] == dice.opened["chance"]


def test_a_request_that_opens_a_session_takes_no_client_seed(api):
    path, body = "/v1/games/craps/sessions", {"client_seed": "mine"}

    refused(api.post(path, json=body), "invalid_request")
    refused(api.post(f"{path}/current/rolls", json=body, headers=bot("ann")), "invalid_request")
    refused(api.get(f"{path}/current", headers=bot("ann")), "not_found")


def test_a_script_of_10000_outcomes_is_played_in_order(api):
    wheel = Sitting(api, "simple-roulette", [7, 8] * 5000)

    assert [wheel.play("spins", bet="odd")["result"]["number"] for _ in range(3)] == [7, 8, 7]


@pytest.mark.parametrize(
    ("game", "outcomes", "where"),
    [
        ("simple-roulette", [1, 37], "/1"),
        ("roulette", [1, "00"], "/1"),
        ("craps", [[1, 7]], "/0/1"),
        ("over-under", [7], "/0"),
        ("hangman", ["cat", "r2d2"], "/1"),
        ("hangman", [], ""),
        ("roulette", [1] * 10_001, ""),
    ],
)
def test_a_script_is_checked_at_creation(parlour, game, outcomes, where):
    body = {"chance": {"mode": "scripted", "outcomes": outcomes}}
    problem = refused(parlour.post(f"/v1/games/{game}/sessions", json=body), "invalid_request")

    assert problem["errors"][0]["pointer"] == f"#/chance/outcomes{where}"


def test_a_scripts_later_words_are_never_shown(api):
    gallows = Sitting(api, "hangman", ["cat", "zebra"])
    gallows.play("quit")

    assert "zebra" not in json.dumps([answer(api.get(gallows.path)), gallows.moves()])
