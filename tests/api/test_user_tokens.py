"""Tokens with which a group's users play from a browser."""

import asyncio
from datetime import datetime

import pytest

from service.client import Parlour, ParlourError
from service.testing import in_process
from tests.api.test_operations import clients
from tests.api.test_rate_limit import requests_left
from tests.support.database import everything
from tests.support.play import (
    OPERATOR,
    OPERATOR_KEY,
    Sitting,
    all_items,
    answer,
    bearing,
    bot,
    refused,
    sign_up,
)
from tests.support.players import ME, board, checked_ledger, token_for
from tests.support.tables import Table

ANN, BOB = bot("ann"), bot("bob")
GUILD = "/v1/groups/guild"
ROULETTE = "/v1/games/roulette/sessions"

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def red(amount):
    return {"bets": [{"type": "red", "amount": amount}]}


def why_not(api, headers):
    return refused(api.get(ME, headers=headers), "unauthorized")["values"].get("token")


def limit(api, game, **options):
    answer(api.patch(GUILD, json={"options": {game: options}}, headers=OPERATOR))


def test_a_token_plays_as_its_user_on_any_node_of_a_private_server(open_api):
    api, other_node = open_api(public=False), open_api(public=False)
    given = answer(api.post(f"{ME}/tokens", headers=bot("ann/é", "the guild")))
    ann, second = bearing(given["token"]), token_for(api, bot("ann/é", "the guild"), seconds=600)

    assert (given["group"], given["user"], given["balance"]) == ("the guild", "ann/é", 1000)
    answer(other_node.post(f"{ROULETTE}/current/spins", json=red(10), headers=ann))
    answer(other_node.post(f"{ROULETTE}/current/bets?table=hall", json=red(5), headers=second))
    answer(api.post(f"{ME}/bonuses", headers=ann))
    kinds = [entry["kind"] for entry in checked_ledger(api, ann)]
    assert kinds == ["opening", "move", "move", "bonus"]
    assert board(api, "balance", ann)["me"]["player_id"] == given["id"]


@on_sqlite
@pytest.mark.parametrize(("body", "life"), [({}, 86_400), ({"seconds": 60}, 60)])
def test_a_token_lasts_until_the_second_that_it_says(api, clock, body, life):
    given = answer(api.post(f"{ME}/tokens", json=body, headers=ANN))

    assert datetime.fromisoformat(given["expires_at"]).timestamp() == clock.now + life
    clock.advance(seconds=life - 1)
    answer(api.get(ME, headers=bearing(given["token"])))
    clock.advance(seconds=1)
    assert why_not(api, bearing(given["token"])) == "expired"


@on_sqlite
def test_seconds_are_from_a_minute_to_30_days_and_only_for_a_user(api):
    token_for(api, ANN, seconds=30 * 86_400)
    for seconds in (59, 30 * 86_400 + 1):
        response = api.post(f"{ME}/tokens", json={"seconds": seconds}, headers=ANN)
        assert refused(response, "invalid_request")["values"] == {"min": 60, "max": 2_592_000}
    player = sign_up(api)
    refused(api.post(f"{ME}/tokens", json={"seconds": 60}, headers=player), "invalid_request")
    assert "expires_at" not in answer(
        api.post(f"{ME}/tokens", headers=player | {"Idempotency-Key": "k" * 32})
    )


@on_sqlite
def test_a_token_that_is_cut_or_changed_anywhere_is_refused_and_the_cause_named(api):
    token = answer(api.post(f"{ME}/tokens", headers=ANN))["token"]

    for place in range(len("plr."), len(token)):
        assert why_not(api, bearing(token[:place])) == "cut_short"
        if token[place] != ".":
            # The next letter differs in the lowest bit, which base64 ignores at its end.
            other = "B" if token[place] in "-_9Zz" else chr(ord(token[place]) + 1)
            assert why_not(api, bearing(token[:place] + other + token[place + 1 :])) == "altered"
    for more in ("=", "A", ".", ".x"):
        assert why_not(api, bearing(token + more)) == "altered"


@on_sqlite
def test_a_token_is_no_good_elsewhere_or_once_the_key_has_changed(api, open_api):
    ann = token_for(api, ANN)

    assert why_not(open_api(operator_key="another-operator-key"), ann) == "outdated"
    assert why_not(open_api(operator_key=None), ann) == "outdated"
    with in_process(operator_key=OPERATOR_KEY) as elsewhere:
        assert why_not(elsewhere, ann) == "foreign"


def assert_does_nothing(api, database_url, token, cause, *readable):
    before = everything(database_url)
    assert why_not(api, token) == cause
    for path in ("/v1/games", "/v1/tables", "/v1/leaderboards/net", *readable):
        refused(api.get(path, headers=token), "unauthorized")
    for path in (f"{ROULETTE}/current/spins", f"{ROULETTE}/current/bets?table=hall"):
        refused(api.post(path, json=red(1), headers=token), "unauthorized")
    for path in (ROULETTE, f"{ME}/bonuses"):
        refused(api.post(path, headers=token), "unauthorized")
    assert everything(database_url) == before


def test_stopped_tokens_do_nothing_on_any_node_and_the_next_one_works(open_api, database_url):
    api, other_node = open_api(), open_api()
    ann, bob = token_for(api, ANN), token_for(api, BOB)
    table = Table(other_node, "roulette", headers=BOB)
    alone, seat = Sitting(other_node, "roulette", headers=ann), table.sit(ann)
    seat.play("bets", key="first", **red(10))

    # The clock stands still, so all this happens within one second.
    for _ in range(2):
        assert api.delete(f"{GUILD}/players/ann/tokens", headers=OPERATOR).status_code == 204
        assert_does_nothing(other_node, database_url, ann, "stopped", table.path, alone.path)
        refused(alone.post("spins", **red(1)), "unauthorized")
        refused(seat.post("bets", key="first", **red(10)), "unauthorized")
        refused(table.try_to_sit(ann), "unauthorized")
        ann = token_for(api, ANN)
        player = answer(other_node.get(ME, headers=ann))
        assert (player["balance"], player["on_table"]) == (990, 10)
    answer(api.get(ME, headers=bob))


@on_sqlite
def test_stopping_the_tokens_of_a_stranger_makes_no_player(api):
    refused(api.delete(f"{GUILD}/players/ann/tokens", headers=OPERATOR), "not_found")

    assert answer(api.get(GUILD, headers=OPERATOR))["players"] == 0


@pytest.mark.parametrize("erased", [ME, GUILD])
def test_a_token_makes_no_player_and_reaches_no_later_one_of_its_name(api, database_url, erased):
    ann, table = token_for(api, ANN), Table(api, "roulette")
    assert api.delete(erased, headers=ANN).status_code == 204

    for _ in ("while there is no such user", "once there is a new one"):
        assert_does_nothing(api, database_url, ann, "erased", table.path)
        answer(api.get(ME, headers=ANN))


@pytest.mark.anyio
async def test_an_old_token_in_the_same_batch_as_its_names_new_user_spoils_nothing():
    async with clients() as (http,):
        old = bearing(answer(await http.post(f"{ME}/tokens", headers=ANN))["token"])
        await http.delete(ME, headers=ANN)
        spin = f"{ROULETTE}/current/spins"
        moves = (http.post(spin, json=red(1), headers=each) for each in [old, ANN, old] * 5)

        assert [move.status_code for move in await asyncio.gather(*moves)] == [401, 200, 401] * 5


@on_sqlite
def test_a_token_goes_on_into_a_new_season(api):
    ann = token_for(api, ANN)
    answer(api.post(f"{ME}/bonuses", headers=ann))
    answer(api.post(f"{GUILD}/resets", headers=OPERATOR))

    assert answer(api.get(ME, headers=ann))["balance"] == 1000


@on_sqlite
def test_a_token_chooses_no_options_no_bonus_and_no_other_player(api):
    ann, table = token_for(api, ANN), Table(api, "roulette", headers=ANN)

    for body in ({"options": {"max_bet": 5000}}, {"options": {}, "table": table.id}):
        refused(api.post(ROULETTE, json=body, headers=ann), "forbidden")
    refused(api.post(f"{ME}/bonuses", json={"amount": 500}, headers=ann), "forbidden")
    for user in ("guild/ann", "guild/bob"):
        refused(api.get(ME, headers=ann | {"Parlour-Player": user}), "unauthorized")
    assert all_items(api, f"{ME}/sessions", ann) == []
    assert len(checked_ledger(api, ann)) == 1


@on_sqlite
def test_a_bearer_cannot_use_up_a_key_that_the_operator_will_send(api):
    key = {"Idempotency-Key": "fine-1"}
    first = answer(api.post(f"{ME}/bonuses", headers=token_for(api, ANN) | key))

    assert answer(api.post(f"{ME}/bonuses", headers=token_for(api, ANN, seconds=99) | key)) == first
    fine = api.post(f"{ME}/adjustments", json={"amount": -50}, headers=ANN | key)
    assert answer(fine)["balance"] == 1050


def test_the_lobby_is_the_groups_tables_with_their_active_seats(api):
    ann, hall = token_for(api, ANN), Table(api, "roulette", headers=BOB, name="hall")
    Table(api, "craps", headers=BOB, name="empty")
    Table(api, "roulette", headers=bot("bob", "other"))
    Table(api, "roulette")
    race = Table(api, "hangman", headers=BOB, name="race", play="apart")
    for table in (hall, race):
        table.sit(ann)
        table.sit(BOB)
        table.sit(bot("cy")).play("quit")

    lobby = [(table["name"], table["seat_count"]) for table in all_items(api, "/v1/tables", ann)]
    assert lobby == [("hall", 2), ("empty", 0), ("race", 2)]


def test_a_bearer_has_ten_active_seats_and_the_operator_any_number(api):
    ann, table = token_for(api, ANN), Table(api, "hangman", headers=BOB, play="apart")

    def bet_at(name, headers=ann):
        return api.post(f"{ROULETTE}/current/bets?table={name}", json=red(1), headers=headers)

    for name in range(10):
        answer(bet_at(name))
    assert refused(bet_at("more"), "too_many_sessions")["values"] == {"limit": 10}
    refused(table.try_to_sit(ann), "too_many_sessions")
    assert all_items(api, "/v1/tables", ann)[-1]["name"] == "9"
    answer(bet_at(0))
    Sitting(api, "craps", headers=ann)
    answer(api.post(f"{ROULETTE}/current/quit?table=0", headers=ann))
    table.sit(ann)
    answer(bet_at("more", ANN))


@pytest.mark.anyio
async def test_bets_that_come_together_take_no_more_than_ten_seats():
    async with clients() as (http,):
        ann = bearing(answer(await http.post(f"{ME}/tokens", headers=ANN))["token"])
        paths = (f"{ROULETTE}/current/bets?table={name}" for name in range(25))
        bets = await asyncio.gather(*(http.post(path, json=red(1), headers=ann) for path in paths))

        assert sum(bet.is_success for bet in bets) == 10


@pytest.mark.anyio
async def test_a_bearer_is_rate_limited_and_pays_for_a_table_that_a_move_opens():
    async with clients("192.0.2.1", rate_limit="110/hour") as (http,):
        ann = bearing(answer(await http.post(f"{ME}/tokens", headers=ANN))["token"])

        def bet_at(name, headers=ann):
            return http.post(f"{ROULETTE}/current/bets?table={name}", json=red(1), headers=headers)

        answer(await bet_at("hall"))
        answer(await bet_at("hall"))
        refused(await bet_at("another"), "rate_limited")

        assert await requests_left(http) == 110 - 100 - 1 - 1
        answer(await bet_at("the operator's", ANN))
        tables = answer(await http.get("/v1/tables", headers=OPERATOR))["items"]
        assert [table["name"] for table in tables] == ["the operator's", "hall"]


@on_sqlite
def test_no_round_starts_by_id_under_options_that_have_changed(api):
    ann = token_for(api, ANN)
    alone = Sitting(api, "roulette", headers=ann)
    seat = Table(api, "roulette", headers=BOB).sit(ann)
    other_game = Sitting(api, "over-under", headers=ann)
    first = alone.play("spins", key="k", **red(50))
    limit(api, "roulette", max_bet=10)

    alone.refuses("options_changed", "spins", **red(5))
    seat.refuses("options_changed", "bets", **red(5))
    assert alone.play("spins", key="k", **red(50)) == first
    other_game.play("rolls", bet="over", amount=50)
    answer(api.post(f"{alone.path}/spins", json=red(50), headers=ANN))
    replaced = answer(api.post(f"{ROULETTE}/current/spins", json=red(5), headers=ann))["session"]
    assert (replaced["options"]["max_bet"], alone.get()["status"]) == (10, "ended")
    seat.play("quit")


@on_sqlite
def test_a_word_in_play_is_finished_but_no_other_begins_under_the_old_options(api):
    otter = answer(api.post("/v1/word-lists", content="otter"), 201)["id"]
    limit(api, "hangman", word_list=otter)
    ann, race = token_for(api, ANN), Table(api, "hangman", headers=BOB, play="apart", name="race")
    alone, seat = Sitting(api, "hangman", headers=ann), race.sit(ann)
    limit(api, "hangman", word_list="animals")

    for sitting in (alone, seat):
        assert sitting.play("guesses", guess="otter")["outcome"] == "win"
        sitting.refuses("options_changed", "words")
    by_name = "/v1/games/hangman/sessions/current/words?table=race"
    refused(api.post(by_name, headers=ann), "options_changed")
    seat.play("quit")
    refused(race.try_to_sit(ann), "options_changed")
    refused(api.post(by_name, headers=ann), "options_changed")


@on_sqlite
@pytest.mark.parametrize("query", ["", "?table=hall"])
def test_a_bet_that_is_left_riding_does_not_keep_the_old_limits_alive(api, query):
    ann = token_for(api, ANN)

    def bet(type, amount):
        body = {"bets": [{"type": type, "amount": amount}]}
        return api.post(f"/v1/games/craps/sessions/current/bets{query}", json=body, headers=ann)

    answer(bet("pass", 100))
    limit(api, "craps", max_bet=10)

    for amount in (11, "all"):
        refused(bet("field", amount), "options_changed")
    refused(bet("come", 5), "bet_not_allowed")
    assert answer(bet("field", 10))["stake"] == 10


@on_sqlite
def test_the_client_gets_a_token_and_plays_with_it(api):
    operator = Parlour(api, OPERATOR_KEY)
    for_ann = operator.as_user("ann", "guild")
    ann = Parlour(api, for_ann.user_token(seconds=60).token)

    assert (ann.me().user, ann.claim_bonus().amount) == ("ann", 100)
    assert for_ann.adjust(5).balance == 1105
    with pytest.raises(ParlourError, match="operator key"):
        ann.adjust(5)
    with pytest.raises(ValueError, match="as_user"):
        operator.user_token()
    operator.stop_tokens("guild", "ann")
    with pytest.raises(ParlourError, match="stopped"):
        ann.me()
