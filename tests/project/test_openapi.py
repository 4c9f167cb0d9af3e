import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from service.app import openapi_document
from service.catalog import CATALOG
from tests.support.play import OPERATOR_KEY
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
DOCUMENT = openapi_document()
SCHEMAS = DOCUMENT["components"]["schemas"]
OPERATIONS = [each for methods in DOCUMENT["paths"].values() for each in methods.values()]


def nodes(tree):
    if isinstance(tree, dict):
        yield tree
    for child in (
        tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ()
    ):
        yield from nodes(child)


def test_the_committed_document_is_the_one_that_is_served(parlour):
    committed = json.loads((ROOT / "openapi" / "openapi.json").read_text())

    assert parlour.get("/openapi.json").json() == committed, "Run `make openapi`."


def test_every_operation_has_an_id_of_its_own_a_tag_and_a_description():
    tags = {tag["name"] for tag in DOCUMENT["tags"]}

    assert len({operation["operationId"] for operation in OPERATIONS}) == len(OPERATIONS)
    for operation in OPERATIONS:
        assert operation["description"]
        assert operation["tags"][0] in tags
        assert all(parameter["description"] for parameter in operation.get("parameters", []))


def test_every_schema_is_plainly_named_and_every_field_described():
    for name, schema in SCHEMAS.items():
        assert name.isalnum()
        assert schema.get("description"), name
        for field, described in schema["properties"].items():
            assert described.get("description"), (name, field)


def test_no_body_or_answer_has_an_untyped_part():
    for node in nodes(DOCUMENT):
        assert node.get("additionalProperties") is not True
        assert node.get("items") != {}
        for field in node.get("properties", {}).values():
            assert field.keys() & {"type", "$ref", "anyOf", "oneOf"}, field


@pytest.mark.parametrize(
    "headers",
    [[], [f"Authorization: Bearer {OPERATOR_KEY}", "Parlour-Player: ann"]],
    ids=["guest", "bot"],
)
def test_schemathesis_finds_no_5xx_and_no_answer_that_the_document_denies(headers, tmp_path):
    checks = [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_headers_conformance",
        "response_schema_conformance",
    ]
    with Server("sqlite://", operator_key=OPERATOR_KEY) as server:
        done = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    f"{server.url}/openapi.json",
                ),
                *("--checks", ",".join(checks), "--seed", "1", "--max-examples", "10"),
                *("--phases", "examples,fuzzing,stateful", "--suppress-health-check", "all"),
                *("--generation-database", "none", "--no-color"),
                *(flag for header in headers for flag in ("--header", header)),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )

        assert done.returncode == 0, done.stdout[-8000:] + server.log()[-4000:]
        # Requests that all got 404 would show nothing.
        played = re.findall(r'operation="(\w+)",status="200"', server.http.get("/metrics").text)
        assert set(played) >= {f"{game.replace('-', '_')}_quit" for game in CATALOG}
        print(sorted(set(played)), done.stdout[-2500:])
