import json

import pytest

from tests.support.database import sql
from tests.support.play import Sitting, answer, bot, refused


@pytest.fixture
def roll(parlour):
    dice = Sitting(parlour, "over-under")
    return lambda content, **options: parlour.post(f"{dice.path}/rolls", content=content, **options)


@pytest.mark.parametrize(
    "type", ["application/x-www-form-urlencoded", "text/plain", "multipart/form-data", ""]
)
def test_a_body_is_json_whatever_its_content_type(roll, type):
    assert (
        answer(roll('{"bet": "over", "amount": 1}', headers={"Content-Type": type}))["stake"] == 1
    )


@pytest.mark.parametrize("amount", ["10", "10.0", "1e1", "1000e-2"])
def test_a_whole_number_may_be_written_in_any_way(roll, amount):
    assert answer(roll(f'\ufeff{{"bet": "over", "amount": {amount}}}'))["stake"] == 10


@pytest.mark.parametrize(
    "amount",
    [
        *("true", '"10"', "0.5", "NaN", "Infinity", "1e999", "1e" + "9" * 30, "0", "-1", "null"),
        *("1000000001", str(2**63), "10.0000000000000001", "[]", '"\\ud800"'),
    ],
)
def test_any_other_amount_is_refused(roll, amount):
    problem = refused(roll(f'{{"bet": "over", "amount": {amount}}}'), "invalid_request")

    assert [fault["pointer"] for fault in problem["errors"]] == ["#/amount"]


@pytest.mark.parametrize(
    "content",
    [b"{", b"bet=over", b"\xff\xfe", b"[" * 100_000, b"9" * 5000, b"{} {}", b"\0"],
    ids=len,
)
def test_a_body_that_is_not_json_gets_400(roll, content):
    assert refused(roll(content), "malformed_json")["status"] == 400


@pytest.mark.parametrize("content", ["[]", "null", "7", '"over"'])
def test_a_body_must_be_an_object(roll, content):
    assert "JSON object" in refused(roll(content), "invalid_request")["detail"]


@pytest.mark.parametrize("depth", [200, 900, 990])
def test_deep_nesting_is_refused_one_way_or_the_other(roll, depth):
    content = '{"bet": ' + "[" * depth + "]" * depth + "}"

    assert roll(content, headers={"Idempotency-Key": "k"}).status_code in (400, 422)


def test_a_problem_has_the_contracts_shape_and_names_each_fault(roll):
    problem = refused(roll('{"bet": "over", "a/mount": 1}'), "invalid_request")

    assert problem.keys() == {
        "type",
        "title",
        "status",
        "detail",
        "code",
        "message",
        "values",
        "errors",
    }
    assert (problem["type"], problem["status"]) == ("/problems/invalid_request", 422)
    assert {fault["pointer"] for fault in problem["errors"]} == {"#/amount", "#/a~1mount"}


@pytest.mark.parametrize("text", ["\\ud800", "a\\u0000b"])
def test_text_that_cannot_be_stored_is_refused_wherever_it_is_sent(api, text):
    table, gallows = Sitting(api, "craps").path, Sitting(api, "hangman").path
    requests = [
        (f"{table}/rolls", '{"client_seed": "%s"}'),
        (f"{table}/rolls", '{"%s": 1}'),
        (f"{table}/bets", '{"bets": [{"type": "%s", "amount": 1}]}'),
        (f"{gallows}/guesses", '{"guess": "%s"}'),
        ("/v1/games/craps/sessions", '{"chance": {"mode": "seeded", "seed": "%s"}}'),
        ("/v1/games/craps/sessions", '{"chance": {"mode": "%s"}}'),
        ("/v1/games/hangman/sessions", '{"options": {"word_list": "%s"}}'),
        ("/v1/games/hangman/sessions", '{"chance": {"mode": "scripted", "outcomes": ["%s"]}}'),
        ("/v1/players", '{"name": "%s"}'),
        ("/v1/players/me/adjustments", '{"amount": 1, "reason": "%s"}'),
        ("/v1/players/me/transfers", '{"amount": 1, "to": "%s"}'),
        ("/v1/simulations", '{"game": "%s"}'),
    ]
    for path, body in requests:
        headers = bot("ann") if "/players/me/" in path else {}
        refused(api.post(path, content=body % text, headers=headers), "invalid_request")


def test_a_body_is_at_most_256_kib_however_it_is_sent(roll):
    largest = b'{"bet": "over", "amount": 1}'.ljust(256 * 1024)

    assert answer(roll(largest))["stake"] == 1
    refused(roll(largest + b" "), "body_too_large")
    refused(roll(iter([largest, b" "])), "body_too_large")


def test_a_body_holds_at_most_200_bets(parlour):
    wheel = Sitting(parlour, "roulette", bankroll=1000)

    wheel.refuses("invalid_request", "spins", bets=[{"type": "red"}] * 201)
    assert wheel.play("spins", bets=[{"type": "red"}] * 200)["stake"] == 200


def test_a_problem_stays_small_however_much_is_wrong(roll):
    response = roll(json.dumps({f"{n:0500}": 1 for n in range(400)}))

    assert len(refused(response, "invalid_request")["errors"]) == 20
    assert len(response.content) < 6000


def test_a_wallet_of_a_quadrillion_takes_no_new_stake(api, database_url):
    table = Sitting(api, "craps", headers=bot("ann"))
    table.play("bets", bets=[{"type": "place", "number": 6, "amount": 6}])
    sql(database_url, "UPDATE accounts SET balance = :chips", chips=10**15)

    table.refuses("balance_limit", "bets", bets=[{"type": "field", "amount": 1}])
    refused(api.post("/v1/players/me/bonuses", headers=bot("ann")), "balance_limit")
    assert table.play("quit")["balance"] == 10**15 + 6


@pytest.mark.parametrize(
    "path", ["/v1/games/poker", "/v1/games/", "/nope", "/web/../app.py", "/web/x"]
)
def test_an_unknown_path_gets_a_problem(parlour, path):
    response = parlour.get(path)

    refused(response, "not_found")
    assert response.headers["content-type"] == "application/problem+json"


def test_a_wrong_method_gets_a_problem_that_lists_the_right_ones(parlour):
    response = parlour.put("/v1/players/me")

    refused(response, "method_not_allowed")
    assert response.headers["allow"] == "DELETE, GET, HEAD, PATCH"


def test_a_problems_type_can_be_looked_up(parlour):
    assert answer(parlour.get(parlour.get("/nope").json()["type"]))["status"] == 404


def test_a_field_named_like_a_unions_member_is_just_refused(parlour):
    chance = {"mode": "scripted", "scripted": {"outcomes": []}, "outcomes": [[9, 9]]}
    plan = {"game": "craps", "craps": {"strategy": {"bets": []}}, "strategy": {"bets": [{}]}}

    refused(parlour.post("/v1/games/craps/sessions", json={"chance": chance}), "invalid_request")
    refused(parlour.post("/v1/simulations", json=plan), "invalid_request")


def test_an_empty_query_value_is_no_value(parlour):
    table = Sitting(parlour, "craps")

    assert table.play("rolls?if_version=")["number"] == 1
    assert len(answer(parlour.get(f"{table.path}/moves?cursor=&limit="))["items"]) == 1


@pytest.mark.parametrize(
    ("path", "name", "nearest", "advice"),
    [
        ("games/roulette?weel=american", "weel", ["wheel"], "Did you mean `wheel`?"),
        ("games/roulette?WHEEL=american", "WHEEL", ["wheel"], "Did you mean `wheel`?"),
        ("games/craps/systems?units=15", "units", ["unit"], "Did you mean `unit`?"),
        ("leaderboards/balance?group=site", "group", [], "takes `limit` and `cursor`."),
        ("games?%1b%ff=1", "%1B%EF%BF%BD", [], "takes none."),
    ],
)
def test_an_unknown_query_parameter_is_refused_by_name(parlour, path, name, nearest, advice):
    [fault] = refused(parlour.get(f"/v1/{path}"), "invalid_request")["errors"]

    assert (fault["parameter"], fault["reason"]) == (name, "unknown_field")
    assert fault["values"] == {"nearest": nearest}
    assert fault["detail"].endswith(advice)


def test_a_move_with_a_misspelt_guard_is_not_played(parlour):
    craps = Sitting(parlour, "craps")

    assert "`if_version`" in craps.refuses("invalid_request", "rolls?if_verison=7")["detail"]
    assert craps.play("rolls?if_verison=&if_version=")["number"] == 1


def test_a_link_to_a_page_may_have_any_parameters(parlour):
    assert parlour.get("/?utm_source=newsletter").status_code == 200
