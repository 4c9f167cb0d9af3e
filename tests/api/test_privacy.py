"""Every operation in the OpenAPI document, tried by people who are not Ann."""

import pytest

from service.api.rights import NO, right_to
from tests.support.examples import DOCUMENT, example_body
from tests.support.play import OPERATOR, Sitting, all_items, answer, bot, refused, sign_up
from tests.support.tables import Table, any_session, ready_for_pig

OPERATIONS = [
    (method.upper(), path, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
    if path.startswith("/v1")
]
# Whoever has a table's id may watch it, whatever else they send.
WATCHING = {
    operation["operationId"]
    for method, path, operation in OPERATIONS
    if right_to(method, path).what == "Watch a table"
}


def send(api, method, path, operation, headers, ids):
    """The operation's own example. `ids` has a session's id for each game, and a table's."""
    body = example_body(method, path)
    kind, game, *_ = [*path.split("/")[2:], None]
    if headers and path == "/v1/games/pig/sessions":
        body = {"json": {"table": ids.get("tables", "none")}}  # A player gives no name.
    id = ids.get(game if kind == "games" else kind, "animals")
    aimed = path.format(id=id, number=1, group="guild", user="ann", game="craps")
    # The stream of an open table would never end.
    method = "HEAD" if path.endswith("/stream") else method
    return api.request(method, aimed, headers=headers, **body)


def open_every_game(api, headers):
    games = [game["id"] for game in answer(api.get("/v1/games"))["items"]]
    return {game: any_session(api, game, headers).opened["id"] for game in games}


@pytest.mark.parametrize("kind", ["token", "bot"])
def test_neither_a_guest_nor_another_player_reaches_a_players_data(open_api, kind):
    api = open_api(public_url="http://localhost")
    ann = sign_up(api, "ann") if kind == "token" else bot("ann")
    table = Table(api, "roulette", headers=ann, seconds=None)
    seat = table.sit(ann)
    seat.bet("red", 1)
    ids = open_every_game(api, ann) | {"roulette": seat.opened["id"]}
    answer(api.post("/v1/players/me/bonuses", headers=ann | {"Idempotency-Key": "k"}))

    def anns():
        lists = [all_items(api, f"/v1/players/me/{name}", ann) for name in ("sessions", "ledger")]
        return answer(api.get("/v1/players/me", headers=ann)), lists, table.get()

    before, namesake = anns(), sign_up(api, "ann")
    for method, path, operation in OPERATIONS:
        if "/me" in path:
            namesake = sign_up(api, "ann")  # The last one may have been erased.
        for stranger in ({}, OPERATOR, namesake, bot("cy"), bot("ann", "elsewhere")):
            is_for_the_operator = path.startswith(("/v1/tables", "/v1/groups"))
            # The operator hosts and administers, and a bot's user does so in their own group.
            if is_for_the_operator and method != "GET" and stranger in (OPERATOR, bot("cy")):
                continue
            if stranger == bot("ann", "elsewhere") and "/tables/" in path and kind == "token":
                continue
            response = send(api, method, path, operation, stranger, ids | {"tables": table.id})
            assert not any(id in response.text for id in ids.values()), (method, path)
            if "/sessions/{id}" in path:
                refused(response, "not_found")
            elif "/me" in path and stranger in ({}, OPERATOR):
                refused(response, "unauthorized")
            elif "{" in path and is_for_the_operator and stranger not in (OPERATOR, bot("cy")):
                may_watch = (
                    operation["operationId"] in WATCHING and "Parlour-Player" not in stranger
                )
                assert response.status_code in ((200,) if may_watch else (401, 403)), (method, path)
    assert anns() == before


@pytest.mark.parametrize("authorization", ["Bearer wrong", "Bearer", "Basic YTpi", ""])
def test_a_wrong_token_is_never_taken_for_a_guest(parlour, authorization):
    api = parlour
    ids = open_every_game(api, None) | {"tables": Table(api, "craps").id}
    ids["word-lists"] = answer(api.post("/v1/word-lists", content="otter"), 201)["id"]
    for method, path, operation in OPERATIONS:
        if operation["operationId"] not in WATCHING:
            response = send(api, method, path, operation, {"Authorization": authorization}, ids)
            refused(response, "unauthorized")


def test_a_private_service_is_closed_to_guests_and_open_to_the_operator(open_api):
    public, private = open_api(), open_api(public=False)
    ann = sign_up(public)
    for method, path, operation in OPERATIONS:
        needs_a_key = "/me" in path or path.startswith(("/v1/groups", "/v1/tables/"))
        if not needs_a_key and (method == "POST" or "/sessions" in path):
            ids = {
                game: any_session(public, game).opened["id"]
                for game in path.split("/")[3:4]
                if "/sessions" in path
            }
            refused(send(private, method, path, operation, {}, ids), "forbidden")
            if not path.endswith(("/sessions", "/tables")):
                refused(send(private, method, path, operation, ann, ids), "forbidden")
            assert send(private, method, path, operation, OPERATOR, ids).status_code != 403

    for headers in (ann, bot("bob")):
        assert Sitting(private, "craps", headers=headers).play("rolls")["number"] == 1


def test_every_example_succeeds_unedited_on_something_fresh(open_api):
    api = open_api(public_url="http://localhost")
    # These undo or follow another move, so no body could succeed as a session's first.
    with_a_hand = ("hits", "stands", "doubles", "splits")
    follows = {"takedowns": ["bets"], "words": ["guesses"]} | dict.fromkeys(with_a_hand, ("deals",))
    scripts = {"words": ["e", "e"]} | dict.fromkeys(with_a_hand, ("8H",) * 12)
    by_path = {path: operation for method, path, operation in OPERATIONS if method == "POST"}
    for method, path, operation in OPERATIONS:
        headers, ids = bot("ann") if "/me" in path else {}, {}
        base, _, action = path.rpartition("/")
        if path == "/v1/games/pig/sessions":
            # Its example cannot know the id of a table.
            body = example_body(method, path)["json"] | {"table": Table(api, "pig").id}
            answer(api.post(path, json=body), 201)
            continue
        if "/pig/sessions/" in path:
            ids["pig"] = ready_for_pig(api, action).opened["id"]
        elif "/sessions/{id}" in path:
            game, script = path.split("/")[3], scripts.get(action)
            needs_a_seat = "at a table" in operation["summary"]
            sitting = Table(api, game).sit("Ann") if needs_a_seat else Sitting(api, game, script)
            ids[game] = sitting.opened["id"]
            for earlier in (f"{base}/{name}" for name in follows.get(action, ())):
                answer(send(api, "POST", earlier, by_path[earlier], headers, ids))
        elif "/tables/" in path:
            table = Table(api, "roulette")
            headers, ids["tables"] = table.host, table.sit("Bo").opened["table"]["id"]
        elif right_to(method, path).who[:2] == (NO, NO) and not headers and "word" not in path:
            ids["players"] = answer(api.get("/v1/players/me", headers=bot("ann")))["id"]
            headers = OPERATOR
        elif action == "transfers":
            answer(api.get("/v1/players/me", headers=bot("bob")))
        elif action == "tokens":
            headers = sign_up(api) | {"Idempotency-Key": "k" * 32}
        elif operation["operationId"] == "erase_word_list":
            uploaded = answer(api.post("/v1/word-lists", content="otter"), 201)
            headers, ids["word-lists"] = (
                {"Authorization": f"Bearer {uploaded['key']}"},
                uploaded["id"],
            )
        response = send(api, method, path, operation, headers, ids)
        assert response.is_success, (method, path, response.text)
