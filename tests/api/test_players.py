import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.usecases.players import profiles
from tests.support.database import everything, sql, tables_in_use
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
from tests.support.players import rig
from tests.support.tables import Table

ME = "/v1/players/me"


def me(api, headers):
    return answer(api.get(ME, headers=headers))


def test_signing_up_gives_a_token_once_and_stores_only_its_hash(api, database_url):
    response = api.post("/v1/players", json={"name": "Ann"})
    player = answer(response, 201)
    token = player.pop("token")

    assert response.headers["location"] == ME
    assert player | {"id": ""} == {
        "id": "",
        "name": "Ann",
        "group": None,
        "user": None,
        "balance": 1000,
        "on_table": 0,
        "next_bonus_at": None,
        "money": "${amount}",
        "max_stake": 0,
        "stats": {},
    }
    assert me(api, {"Authorization": f"bearer {token}"}) == player
    assert token not in repr(everything(database_url))


@pytest.mark.parametrize(
    "name", ["<b>'; DROP TABLE --", "Ёж", "小明", "👩‍👩‍👧 100%s", "x" * 40, "a/b"]
)
def test_names_stay_text_in_any_script(api, name):
    assert me(api, sign_up(api, name))["name"] == name
    assert (
        me(api, bot(name, group=name)).items()
        >= {"name": name, "user": name, "group": name}.items()
    )


@pytest.mark.parametrize(
    "name", ["", "  ", "x" * 41, "a\nb", "\x1b[2J", "\u202eevil", "\u200d", "\u3164", "\u0301", 7]
)
def test_a_name_is_1_to_40_printable_characters(parlour, name):
    refused(parlour.post("/v1/players", json={"name": name}), "invalid_request")


def test_renaming_changes_the_name_and_not_the_user(api):
    renamed = answer(api.patch(ME, json={"name": "Annie"}, headers=bot("ann")))

    assert (renamed["name"], renamed["user"]) == ("Annie", "ann")
    assert me(api, bot("ann")) == renamed


def test_a_bots_user_exists_from_first_use_by_group_and_exact_name(open_api):
    api = open_api(starting_chips=7)
    seats = [bot("ann"), bot("Ann"), bot("ann", "other"), bot("ann", "default"), bot("b", "a/c")]
    players = [me(api, headers) for headers in [*seats, bot("c/b", "a")]]

    assert len({player["id"] for player in players}) == 6
    assert players[0]["balance"] == 7
    assert me(api, OPERATOR | {"Parlour-Player": "ann"}) == players[3]


@pytest.mark.parametrize("seat", ["", "/ann", "guild/", "a/b/c", "%ff", "a%00", "x" * 41])
def test_a_bad_parlour_player_header_is_named(api, seat):
    problem = refused(api.get(ME, headers=OPERATOR | {"Parlour-Player": seat}), "invalid_request")

    assert problem["errors"][0]["header"] == "Parlour-Player"


def test_parlour_player_needs_the_operator_key(open_api):
    api = open_api()
    for headers in ({}, sign_up(api), {"Authorization": f"Bearer {OPERATOR_KEY}x"}):
        response = api.get(ME, headers=headers | {"Parlour-Player": "ann"})
        refused(response, "unauthorized")
        assert response.headers["www-authenticate"] == "Bearer"
    refused(open_api(operator_key=None).get(ME, headers=bot("ann")), "unauthorized")


@pytest.mark.parametrize(
    "body",
    [
        {"bankroll": 100},
        {"chance": {"mode": "seeded", "seed": "a"}},
        {"chance": {"mode": "scripted", "outcomes": [[3, 4]]}},
    ],
)
def test_a_players_session_is_fair_and_takes_no_bankroll(api, body):
    ann = sign_up(api)

    refused(api.post("/v1/games/craps/sessions", json=body, headers=ann), "invalid_request")
    assert all_items(api, f"{ME}/sessions", ann) == []


def test_all_of_a_players_sessions_share_one_wallet_and_stay_open_at_nothing(api):
    ann = sign_up(api)
    table, dice = Sitting(api, "craps", headers=ann), Sitting(api, "over-under", headers=ann)
    table.play("bets", bets=[{"type": "pass", "amount": 1000}])

    assert dice.get().items() >= {"balance": 0, "status": "active"}.items()
    dice.refuses("insufficient_funds", "rolls", bet="over", amount=1)
    table.play("quit")
    assert dice.get()["balance"] == 1000


def test_a_player_who_plays_a_guests_session_plays_from_its_wallet(api):
    wheel = Sitting(api, "simple-roulette", [1])
    wheel.headers = sign_up(api)

    assert wheel.play("spins", bet="odd")["balance"] == 105
    assert me(api, wheel.headers).items() >= {"balance": 1000, "stats": {}}.items()


@pytest.mark.parametrize(
    ("game", "action", "body"),
    [
        ("simple-roulette", "spins", {"bet": "odd"}),
        ("roulette", "spins", {"bets": [{"type": "red"}]}),
        ("over-under", "rolls", {"bet": "over", "amount": 1}),
        ("craps", "bets", {"bets": [{"type": "pass", "amount": 1}]}),
        ("hangman", "words", {}),
    ],
)
def test_a_move_on_current_opens_a_session_if_there_is_none(api, game, action, body):
    current = f"/v1/games/{game}/sessions/current"
    move = answer(api.post(f"{current}/{action}", json=body, headers=bot("ann")))

    assert move["number"] == 1
    assert move["nonce"] == (None if action == "bets" else 1)
    assert answer(api.get(current, headers=bot("ann"))) == move["session"]


def test_no_other_request_and_no_refused_move_opens_one(api):
    def post(path, **body):
        return api.post(f"/v1/games/{path}", json=body, headers=bot("ann"))

    refused(post("hangman/sessions/current/guesses", guess="e"), "not_found")
    refused(post("craps/sessions/current/takedowns", bets=[{"type": "pass"}]), "not_found")
    refused(post("craps/sessions/current/quit"), "not_found")
    refused(post("craps/sessions/current/rolls?if_version=1"), "version_mismatch")
    refused(post("over-under/sessions/current/rolls", bet=1, amount=1001), "insufficient_funds")
    assert all_items(api, f"{ME}/sessions", bot("ann")) == []


def test_current_is_the_newest_active_session_of_that_game(api):
    ann = sign_up(api)
    older, newer = Sitting(api, "craps", headers=ann), Sitting(api, "craps", headers=ann)
    Sitting(api, "roulette", headers=ann)

    for expected in (newer, older):
        left = answer(api.post("/v1/games/craps/sessions/current/quit", headers=ann))
        assert left["session"]["id"] == expected.opened["id"]


def test_a_player_has_at_most_100_active_sessions(api):
    ann = sign_up(api)
    first, *_ = [Sitting(api, "roulette", headers=ann) for _ in range(100)]

    refused(api.post("/v1/games/craps/sessions", headers=ann), "too_many_sessions")
    refused(api.post("/v1/games/craps/sessions/current/rolls", headers=ann), "too_many_sessions")
    first.play("quit")
    answer(api.post("/v1/games/craps/sessions/current/rolls", headers=ann))


def test_a_players_sessions_are_paged_and_filtered(api):
    ann = sign_up(api)
    sittings = [Sitting(api, game, headers=ann) for game in ("craps", "hangman", "craps")]
    sittings[0].play("quit")
    ended, gallows, active = (sitting.get() for sitting in sittings)

    def listed(query):
        return answer(api.get(f"{ME}/sessions?{query}", headers=ann))["items"]

    assert all_items(api, f"{ME}/sessions", ann, limit=1) == [ended, gallows, active]
    assert listed("game=craps") == [active, ended]
    assert listed("status=active") == [active, gallows]
    assert listed("game=craps&status=ended") == [ended]
    refused(api.get(f"{ME}/sessions?game=poker", headers=ann), "invalid_request")


def test_a_players_session_cannot_be_erased_by_itself(api):
    table = Sitting(api, "craps", headers=sign_up(api))

    refused(api.delete(table.path, headers=table.headers), "forbidden")
    assert table.get() == table.opened


def test_erasing_a_player_leaves_nothing_of_theirs(api, database_url):
    ann = sign_up(api)
    Sitting(api, "roulette", headers=ann).play("spins", key="k", bets=[{"type": "red"}])
    # More than one transaction deletes.
    sql(
        database_url,
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 4500) "
        "INSERT INTO moves SELECT pk, i, '{}' FROM sessions, n",
    )

    assert api.delete(ME, headers=ann).status_code == 204
    assert tables_in_use(database_url) == set()
    refused(api.get(ME, headers=ann), "unauthorized")


def test_an_erased_user_is_gone_from_others_ledgers_and_can_start_again(api):
    answer(
        api.post(
            f"{ME}/transfers", json={"to": "bob", "amount": 5, "create": True}, headers=bot("ann")
        )
    )
    api.delete(ME, headers=bot("bob"))

    assert me(api, bot("bob"))["balance"] == 1000
    entry = all_items(api, f"{ME}/ledger", bot("ann"))[-1]
    assert (entry["amount"], entry["counterparty"]) == (-5, None)


def replace_token(api, headers, key="k" * 32):
    return api.post(f"{ME}/tokens", headers=headers | ({"Idempotency-Key": key} if key else {}))


def test_a_new_token_takes_the_place_of_the_old_one(api, database_url):
    old = sign_up(api)
    table = Sitting(api, "craps", headers=old)
    before = me(api, old)
    player = answer(replace_token(api, old))
    token = player.pop("token")
    table.headers = {"Authorization": f"Bearer {token}"}

    assert player == before == me(api, table.headers)
    assert table.get() == table.opened
    refused(api.get(ME, headers=old), "unauthorized")
    refused(replace_token(api, old), "unauthorized")
    assert token not in repr(everything(database_url))


@pytest.mark.parametrize("key", [None, "k" * 31])
def test_a_token_is_replaced_only_with_a_long_key(parlour, key):
    old = sign_up(parlour)
    [fault] = refused(replace_token(parlour, old, key), "invalid_request")["errors"]

    assert fault["header"] == "Idempotency-Key"
    assert me(parlour, old)["balance"] == 1000


@pytest.mark.parametrize("first_use", [("GET", ME), ("POST", f"{ME}/bonuses")])
def test_a_lost_token_is_given_again_until_its_first_use(
    api, open_api, database_url, clock, first_use
):
    old = sign_up(api)
    with ThreadPoolExecutor(4) as threads:
        lost, *copies = threads.map(lambda _: answer(replace_token(api, old)), range(4))
    clock.advance(days=3)
    other_node = api if database_url.startswith("sqlite") else open_api()

    assert copies == [lost] * 3
    refused(api.get(ME, headers=old), "unauthorized")
    refused(api.post(f"{ME}/bonuses", headers=old), "unauthorized")
    refused(replace_token(api, old, "another key" * 3), "unauthorized")
    assert answer(replace_token(other_node, old)) == lost

    answer(api.request(*first_use, headers=bearing(lost["token"])))
    refused(replace_token(other_node, old), "unauthorized")
    assert me(other_node, bearing(lost["token"]))["id"] == lost["id"]


def test_a_replacement_can_itself_be_replaced_with_the_same_key(api):
    first = bearing(answer(replace_token(api, sign_up(api)))["token"])
    second = bearing(answer(replace_token(api, first))["token"])

    assert me(api, second)["balance"] == 1000
    refused(api.get(ME, headers=first), "unauthorized")


def test_a_refused_request_for_a_token_makes_no_player(api, database_url):
    refused(api.post(f"{ME}/tokens", json={"seconds": 1}, headers=bot("ann")), "invalid_request")
    refused(api.post(f"{ME}/tokens"), "unauthorized")
    assert tables_in_use(database_url) == set()


def test_on_table_is_what_rides_in_every_session_and_seat(api):
    ann = sign_up(api)
    alone = Sitting(api, "craps", headers=ann)
    alone.play("bets", bets=[{"type": "pass", "amount": 10}])
    table = Table(api, "roulette", seconds=None)
    table.sit(ann).bet("red", 7)

    assert me(api, ann).items() >= {"balance": 983, "on_table": 17}.items()
    assert answer(api.patch(ME, json={"name": "Annie"}, headers=ann))["on_table"] == 17
    assert all_items(api, f"{ME}/sessions", ann)[1]["table"]["id"] == table.id
    table.draw()
    alone.play("quit")
    assert me(api, ann)["on_table"] == 0


def test_an_erased_player_leaves_their_tables_first(api, database_url):
    ann = sign_up(api, "Annabel")
    table = Table(api, "roulette", seconds=None)
    table.sit(ann).bet("red", 7)

    assert api.delete(ME, headers=ann).status_code == 204
    assert table.get()["seats"] == []
    assert "Annabel" not in repr([table.events(), everything(database_url)])


def test_a_players_rounds_are_their_wins_losses_and_pushes(api, database_url):
    wheel = rig(api, database_url, "roulette", bot("ann"), [1, 2, 2, 1])
    for colours in (["red"], ["red"], ["red"], ["red", "black"]):
        wheel.play("spins", bets=[{"type": colour, "amount": 1} for colour in colours])

    stats = me(api, bot("ann"))["stats"]["roulette"]
    assert [stats[name] for name in ("rounds", "wins", "losses", "pushes")] == [4, 1, 2, 1]


def test_a_seat_that_is_taken_during_an_erasure_is_left_too(api, open_api, monkeypatch):
    ann, other_node = sign_up(api), open_api()
    table, leave_all_tables = Table(other_node, "roulette"), profiles.leave_all_tables

    async def leave_and_sit_again(*arguments):
        monkeypatch.undo()
        await leave_all_tables(*arguments)
        await asyncio.to_thread(table.sit, ann)

    monkeypatch.setattr(profiles, "leave_all_tables", leave_and_sit_again)

    assert api.delete(ME, headers=ann).status_code == 204
    assert table.get()["seats"] == []
    assert "Ann" not in repr(table.events())
