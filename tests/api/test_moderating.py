"""The operator looks after players by id."""

import pytest

from service.client import Parlour
from service.shapes.players import NewToken
from service.usecases.core.idempotency import Key
from service.usecases.players import profiles, tokens
from tests.support.database import tables_in_use
from tests.support.play import (
    OPERATOR,
    OPERATOR_KEY,
    Sitting,
    all_items,
    answer,
    bot,
    refused,
    sign_up,
)
from tests.support.players import ME, board
from tests.support.tables import Table


def path_of(api, headers):
    return f"/v1/players/{board(api, 'balance', headers)['me']['player_id']}"


def test_those_who_signed_up_are_listed_as_they_see_themselves(api):
    players = [sign_up(api, name) for name in ("Ann", "Bo", "Cy", "Di")]
    Sitting(api, "craps", headers=players[1]).play("bets", bets=[{"type": "pass", "amount": 5}])
    Sitting(api, "craps")
    answer(api.get(ME, headers=bot("ed")))
    api.delete(ME, headers=players.pop(2))

    expected = [answer(api.get(ME, headers=player)) for player in players]
    assert all_items(api, "/v1/players", OPERATOR, limit=2) == expected
    assert answer(api.get(path_of(api, players[1]), headers=OPERATOR)) == expected[1]


@pytest.mark.parametrize("who", ["signed up", "a group's user"])
def test_a_rude_name_is_changed_on_the_boards_and_at_tables(api, who):
    rude = sign_up(api, "Rude") if who == "signed up" else bot("Rude")
    table = Table(api, "roulette", headers=rude)
    table.sit(rude).play("quit")
    table.sit(rude)

    renamed = api.patch(path_of(api, rude), json={"name": "Polite"}, headers=OPERATOR)

    assert answer(renamed) == answer(api.get(ME, headers=rude))
    assert board(api, "balance", rude)["me"]["name"] == table.get()["seats"][0]["name"] == "Polite"
    shown = [event["message"] for event in table.events()[1:]]
    assert all(message.startswith("Polite ") for message in shown)
    assert answer(api.get(f"{table.path}/standings"))["items"][0]["name"] == "Polite"


@pytest.mark.parametrize("who", ["signed up", "a group's user"])
def test_erasing_by_id_leaves_nothing_and_nothing_brings_them_back(api, database_url, who):
    rude = sign_up(api) if who == "signed up" else bot("rude")
    Sitting(api, "roulette", headers=rude).play("spins", key="k", bets=[{"type": "red"}])
    path = path_of(api, rude)

    assert api.delete(path, headers=OPERATOR).status_code == 204
    for method in ("GET", "PATCH", "DELETE"):
        for url in (path, "/v1/players/%00"):
            refused(api.request(method, url, json={"name": "x"}, headers=OPERATOR), "not_found")
    assert tables_in_use(database_url) == set()


def test_a_player_cannot_dodge_erasure_by_replacing_their_token(api, database_url, monkeypatch):
    rude = sign_up(api)
    path, erase, turns = path_of(api, rude), profiles.erase, iter([True, False])
    old = rude["Authorization"].removeprefix("Bearer ").encode()

    async def erase_after_a_new_token(context, caller):
        if next(turns):
            await tokens.replace_token(context, old, Key(b"k" * 32, b""), NewToken())
        await erase(context, caller)

    monkeypatch.setattr(profiles, "erase", erase_after_a_new_token)

    assert api.delete(path, headers=OPERATOR).status_code == 204
    assert tables_in_use(database_url) == set()


def test_the_operator_chooses_a_bonus_and_the_wait_is_the_same(api, clock):
    def claim(headers, **body):
        return api.post(f"{ME}/bonuses", json=body, headers=headers)

    assert answer(claim(bot("ann"), amount=500))["balance"] == 1500
    clock.advance(hours=23)
    assert refused(claim(bot("ann"), amount=500), "bonus_not_ready")["values"] == {"seconds": 3600}
    clock.advance(hours=1)
    refused(claim(bot("ann"), amount=0), "invalid_request")
    assert answer(claim(bot("ann")))["amount"] == 100
    refused(claim(sign_up(api), amount=500), "forbidden")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_client_looks_after_players(api):
    operator, ann = Parlour(api, OPERATOR_KEY), Parlour(api).sign_up("Ann")

    assert operator.rename_player(ann.id, "Annie") == operator.player(ann.id)
    assert [player.name for player in operator.players()] == ["Annie"]
    operator.erase_player(ann.id)
    assert list(operator.players()) == []
    assert operator.as_user("bo").claim_bonus(7).amount == 7
