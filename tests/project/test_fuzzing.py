"""Schemathesis sends every operation what the document allows, and what it does not."""

import json
import re
import subprocess
import sys
from pathlib import Path

from service.app import openapi_document
from tests.support.play import OPERATOR, OPERATOR_KEY, Sitting, answer, bot, sign_up
from tests.support.server import Server
from tests.support.tables import Table, ready_for_pig

OPERATIONS = {
    operation["operationId"]: path
    for path, methods in openapi_document()["paths"].items()
    for operation in methods.values()
}
SCRIPTS = {"hangman_words": ["a"] * 99, "hangman_guesses": ["abcdefghijklmnopqrstuvwxyz"]}
# A pair of eights in hand can be hit, stood on, doubled and split.
WITH_A_HAND = [f"blackjack_{move}" for move in ("hits", "stands", "doubles", "splits")]
SCRIPTS |= dict.fromkeys(WITH_A_HAND, ("8H",) * 99)
A_BET = {
    "roulette": {"bets": [{"type": "red"}]},
    "over-under": {"bet": "over", "amount": 1},
    "slots": {"bets": [{"type": "line", "amount": 1}]},
    "craps": {"bets": [{"type": "place", "number": 6, "amount": 6}]},
}


def a_session(http, name, game):
    if game == "pig":
        return ready_for_pig(http, name.removeprefix("pig_"))
    if name.endswith(("_bets", "_takedowns")):
        sitting = Table(http, game, bankroll=10**9, seconds=None).sit("Ann")
        sitting.play("bets", **A_BET[game])
        return sitting
    body = {} if game == "hangman" else {"bankroll": 10**9}
    sitting = Sitting(http, game, SCRIPTS.get(name), **body)
    if name == "hangman_words":
        sitting.play("guesses", guess="a")
    if name in WITH_A_HAND:
        sitting.play("deals", amount=2)
    return sitting


def a_table(http, name):
    table = Table(http, "roulette", seconds=None)
    table.sit("Ann").bet("red", 1)
    table.draw()
    if name in ("list_table_events", "stream_table_events"):
        table.close()  # Or they would wait.
    return table


def aim(http, name, path):
    """The parameters and headers of one operation. Left to guess, it would see little but 404."""
    if "/sessions/{id}" in path:
        return {"id": a_session(http, name, path.split("/")[3]).opened["id"]}, {}
    if path.startswith("/v1/tables/"):
        table = a_table(http, name)
        return {"id": table.id, "number": 1}, table.host
    if path.startswith("/v1/groups"):
        answer(http.get("/v1/players/me", headers=bot("ann", name)))
        return {"group": name, "user": "ann"}, OPERATOR
    if name == "erase_word_list":
        return {"id": answer(http.post("/v1/word-lists", content="otter"), 201)["id"]}, OPERATOR
    if path == "/v1/players/{id}":
        return {"id": answer(http.get("/v1/players/me", headers=sign_up(http)))["id"]}, OPERATOR
    if name in ("list_tables", "list_players"):
        return {}, OPERATOR
    return {}, bot(name) if "/players/me" in path or "/leaderboards" in path else {}


def settings(http):
    def inline(table):
        return "{" + ", ".join(f"{key} = {json.dumps(v)}" for key, v in table.items()) + "}"

    for name, path in OPERATIONS.items():
        parameters, headers = aim(http, name, path)
        yield f'[[operations]]\ninclude-operation-id = "{name}"'
        yield f"parameters = {inline(parameters)}\nheaders = {inline(headers)}"


def test_schemathesis_finds_no_5xx_and_no_answer_that_the_document_denies(tmp_path):
    checks = [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_headers_conformance",
        "response_schema_conformance",
    ]
    with Server("sqlite://", operator_key=OPERATOR_KEY, public_url="https://a.example") as server:
        # The document is made at its first request, which may take longer than schemathesis waits.
        answer(server.http.get("/openapi.json"))
        (tmp_path / "schemathesis.toml").write_text("\n".join(settings(server.http)))
        done = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run"),
                *(f"{server.url}/openapi.json", "--checks", ",".join(checks), "--no-color"),
                *("--seed", "1", "--max-examples", "6", "--generation-database", "none"),
                *("--phases", "examples,fuzzing", "--suppress-health-check", "all"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )

        assert done.returncode == 0, done.stdout[-8000:] + server.log()[-4000:]
        answered = re.findall(r'operation="(\w+)",status="2', server.http.get("/metrics").text)
        assert set(answered) >= OPERATIONS.keys()
