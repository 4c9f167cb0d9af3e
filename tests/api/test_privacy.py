"""Every operation in the OpenAPI document, tried by people who are not Ann."""

import pytest

from service.app import openapi_document
from tests.support.play import OPERATOR, Sitting, all_items, answer, bot, refused, sign_up

DOCUMENT = openapi_document()
OPERATIONS = [
    (method.upper(), path, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
    if path.startswith("/v1")
]


def send(api, method, path, operation, headers, sessions):
    """The operation's own example, aimed at one of the sessions if it takes an id."""
    content = operation.get("requestBody", {}).get("content", {})
    body = {"content": "otter"} if "text/plain" in content else {}
    if described := content.get("application/json"):
        name = described["schema"].get("$ref", "").rpartition("/")[2]
        listed = [example["value"] for example in described.get("examples", {}).values()]
        example = (listed or DOCUMENT["components"]["schemas"][name].get("examples", [{}]))[0]
        body = {"json": example | {"runs": 1} if listed else example}
    id = sessions[path.split("/")[3]] if "/sessions/{id}" in path else "animals"
    return api.request(method, path.format(id=id), headers=headers, **body)


def open_every_game(api, headers):
    games = [game["id"] for game in answer(api.get("/v1/games"))["items"]]
    return {game: Sitting(api, game, headers=headers).opened["id"] for game in games}


@pytest.mark.parametrize("kind", ["token", "bot"])
def test_neither_a_guest_nor_another_player_reaches_a_players_data(api, kind):
    ann = sign_up(api, "ann") if kind == "token" else bot("ann")
    sessions = open_every_game(api, ann)
    answer(api.post("/v1/players/me/bonuses", headers=ann | {"Idempotency-Key": "k"}))

    def anns():
        lists = [all_items(api, f"/v1/players/me/{name}", ann) for name in ("sessions", "ledger")]
        return answer(api.get("/v1/players/me", headers=ann)), lists

    before = anns()
    secrets = [*sessions.values(), before[0]["id"]]
    for method, path, operation in OPERATIONS:
        for stranger in ({}, OPERATOR, sign_up(api, "ann"), bot("cy"), bot("ann", "elsewhere")):
            response = send(api, method, path, operation, stranger, sessions)
            assert not any(secret in response.text for secret in secrets), (method, path)
            if "/sessions/{id}" in path:
                refused(response, "not_found")
            elif "/me" in path and stranger in ({}, OPERATOR):
                refused(response, "unauthorized")
    assert anns() == before


@pytest.mark.parametrize("authorization", ["Bearer wrong", "Bearer", "Basic YTpi", ""])
def test_a_wrong_token_is_never_taken_for_a_guest(api, authorization):
    sessions = open_every_game(api, None)
    for method, path, operation in OPERATIONS:
        response = send(api, method, path, operation, {"Authorization": authorization}, sessions)
        refused(response, "unauthorized")


def test_a_private_service_is_closed_to_guests_and_open_to_the_operator(open_api):
    public, private = open_api(), open_api(public=False)
    ann = sign_up(public)
    for method, path, operation in OPERATIONS:
        if "/me" not in path and (method == "POST" or "/sessions" in path):
            sessions = open_every_game(public, None)
            refused(send(private, method, path, operation, {}, sessions), "forbidden")
            if not path.endswith("/sessions"):
                refused(send(private, method, path, operation, ann, sessions), "forbidden")
            assert send(private, method, path, operation, OPERATOR, sessions).status_code != 403

    for headers in (ann, bot("bob")):
        assert Sitting(private, "craps", headers=headers).play("rolls")["number"] == 1


def test_every_example_succeeds_unedited_on_a_fresh_session(api):
    # These two undo or follow another move, so no body could succeed as a session's first.
    follows = {"takedowns": ["bets"], "words": ["guesses"]}
    by_path = {path: operation for method, path, operation in OPERATIONS if method == "POST"}
    for method, path, operation in OPERATIONS:
        headers, sessions = bot("ann") if "/me" in path else {}, {}
        base, _, action = path.rpartition("/")
        if "/sessions/{id}" in path:
            game, script = path.split("/")[3], ["e", "e"] if action == "words" else None
            sessions[game] = Sitting(api, game, script).opened["id"]
            for earlier in (f"{base}/{name}" for name in follows.get(action, ())):
                answer(send(api, "POST", earlier, by_path[earlier], headers, sessions))
        response = send(api, method, path, operation, headers, sessions)
        assert response.is_success, (method, path, response.text)
