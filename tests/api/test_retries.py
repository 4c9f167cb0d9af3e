import pytest

from tests.support.play import Sitting, answer, bot, refused

OVER = {"bet": "over", "amount": 10}


def keyed(api, path, key, content, headers=None):
    return api.post(path, content=content, headers={"Idempotency-Key": key} | (headers or {}))


def test_a_repeat_gets_the_first_answer_and_plays_nothing(api):
    dice = Sitting(api, "over-under")
    first = dice.post("rolls", key="k", **OVER)
    dice.play("rolls", **OVER)
    again = dice.post("rolls", key="k", **OVER)

    assert again.content == first.content
    assert "idempotent-replayed" not in first.headers
    assert again.headers["idempotent-replayed"] == "true"
    assert dice.get()["version"] == 2


def test_a_repeat_is_answered_after_the_session_has_ended_and_the_app_is_new(open_api):
    dice = Sitting(open_api(), "over-under")
    first = dice.post("rolls", key="k", **OVER)
    dice.play("quit")
    dice.api = open_api()

    assert dice.post("rolls", key="k", **OVER).content == first.content


def test_the_same_json_value_is_the_same_request_however_it_is_written(api):
    path = f"{Sitting(api, 'over-under').path}/rolls"
    first = keyed(api, path, "k", '{"bet": "over", "amount": 10}')

    assert keyed(api, path, '"k"', '{ "amount":1.0e1,"bet":"\\u006fver" }').content == first.content


def test_a_key_cannot_be_reused_for_another_body_or_path(api):
    table = Sitting(api, "craps")
    table.play("rolls", key="k")

    table.refuses("idempotency_key_reused", "rolls", key="k", client_seed="mine")
    table.refuses("idempotency_key_reused", "quit", key="k")


def test_a_refusal_does_not_use_up_its_key(api):
    dice = Sitting(api, "over-under")
    dice.refuses("insufficient_funds", "rolls", key="k", bet="over", amount=101)

    assert dice.play("rolls", key="k", **OVER)["number"] == 1


def test_keys_belong_to_a_guests_session_or_to_a_player(api):
    for headers in (None, None, bot("ann"), bot("bob")):
        answered = Sitting(api, "craps", headers=headers).post("rolls", key="k")
        assert answer(answered)["number"] == 1
        assert "idempotent-replayed" not in answered.headers

    Sitting(api, "craps", headers=bot("ann")).refuses("idempotency_key_reused", "rolls", key="k")


def test_a_repeat_on_current_does_not_open_another_session(api):
    current, ann = "/v1/games/craps/sessions/current", bot("ann")
    rolled = keyed(api, f"{current}/rolls", "roll", "", ann)
    left = keyed(api, f"{current}/quit", "quit", "", ann)

    assert keyed(api, f"{current}/rolls", "roll", "{}", ann).content == rolled.content
    assert keyed(api, f"{current}/quit", "quit", "", ann).content == left.content
    refused(api.get(current, headers=ann), "not_found")


@pytest.mark.parametrize("key", ["", '""', "k" * 256])
def test_a_key_has_1_to_255_characters(api, key):
    table = Sitting(api, "craps")

    assert (
        table.refuses("invalid_request", "rolls", key=key)["errors"][0]["header"]
        == "Idempotency-Key"
    )
    assert table.play("rolls", key=f'"{"k" * 255}"')["number"] == 1


def test_if_version_refuses_a_move_on_a_session_that_has_moved_on(api):
    table = Sitting(api, "craps")

    assert table.play("rolls?if_version=0")["number"] == 1
    assert "version 1" in table.refuses("version_mismatch", "rolls?if_version=0")["detail"]
    assert table.refuses("invalid_request", "rolls?if_version=-1")["errors"][0]["parameter"]


def test_a_move_is_checked_in_the_contracts_order(api):
    dice = Sitting(api, "over-under", [[6, 6]], options={"max_bet": 500})
    dice.play("rolls?if_version=0", key="used", **OVER)

    dice.refuses("script_exhausted", "rolls", bet="over", amount=1)
    dice.refuses("insufficient_funds", "rolls", bet="over", amount=500)
    dice.refuses("invalid_request", "rolls", bet="over", amount=501)
    dice.play("quit")
    dice.refuses("session_ended", "rolls", bet="over", amount=501)
    dice.refuses("version_mismatch", "rolls?if_version=0", bet="over", amount=501)
    dice.refuses("idempotency_key_reused", "rolls?if_version=0", key="used", bet="over", amount=501)
    assert dice.play("rolls?if_version=0", key="used", **OVER)["number"] == 1
    dice.headers = {"Authorization": "Bearer wrong"}
    refused(dice.post("rolls", key="used", **OVER), "unauthorized")
