import json
from pathlib import Path

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from service.app import openapi_document
from tests.support.play import SOLO_GAMES, answer, sign_up
from tests.support.tables import Table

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


def test_the_document_is_valid_in_the_version_of_openapi_that_it_names():
    assert DOCUMENT["openapi"].startswith("3.1.")
    assert [error.message for error in OpenAPIV31SpecValidator(DOCUMENT).iter_errors()] == []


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
            assert described.get("description") or "$ref" in described, (name, field)


def test_no_body_or_answer_has_an_untyped_part():
    for node in nodes(DOCUMENT):
        if node.get("additionalProperties") is True:
            assert node["description"].startswith(("The JSON Schema of", "The body of the move"))
        assert node.get("items") != {}
        for field in node.get("properties", {}).values():
            assert field.keys() & {"type", "$ref", "anyOf", "oneOf"}, field


def test_nothing_is_in_a_form_that_client_generators_get_wrong():
    for node in nodes(DOCUMENT):
        assert not isinstance(node.get("default"), dict)
        assert not any("const" in member for member in node.get("anyOf", []))


def test_a_field_that_may_be_left_out_has_its_default_only_in_words():
    for name, schema in SCHEMAS.items():
        for field, described in schema["properties"].items():
            assert field in schema.get("required", []) or "default" not in described, (name, field)
    assert '`"european"`' in SCHEMAS["RouletteOptions"]["properties"]["wheel"]["description"]


def test_the_tag_of_a_union_is_required_as_the_server_requires_it():
    for name in ("Fair", "Seeded", "RouletteScript", "HangmanScript"):
        assert "mode" in SCHEMAS[name]["required"]


def test_a_token_has_one_place_to_go_and_a_bots_user_is_a_parameter():
    spins = DOCUMENT["paths"]["/v1/games/roulette/sessions/{id}/spins"]["post"]

    assert list(DOCUMENT["components"]["securitySchemes"]) == ["bearer"]
    assert "Parlour-Player" in [parameter["name"] for parameter in spins["parameters"]]


@pytest.mark.parametrize("game", SOLO_GAMES)
def test_the_first_example_of_opening_works_after_authorize_and_all_work_before(parlour, game):
    path = f"/v1/games/{game}/sessions"
    body = DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    examples = [example["value"] for example in body["examples"].values()]

    answer(parlour.post(path, json=examples[0], headers=sign_up(parlour)), 201)
    for example in examples:
        answer(parlour.post(path, json=example), 201)


def test_the_example_of_an_upload_in_json_is_read_whole(parlour):
    body = DOCUMENT["paths"]["/v1/word-lists"]["post"]["requestBody"]["content"]["application/json"]

    uploaded = answer(parlour.post("/v1/word-lists", json=body["example"]), 201)

    assert [entry["word"] for entry in uploaded["preview"]] == ["otter", "sea lion"]


def example_for(operation):
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
    schema = SCHEMAS.get(body.get("schema", {}).get("$ref", "").rpartition("/")[2], {})
    return schema.get("examples", [{}])[0]


def test_an_operation_asks_for_a_token_just_where_the_server_does(parlour):
    table = Table(parlour, "craps")
    upload = answer(parlour.post("/v1/word-lists", content="otter"), 201)["id"]
    for path, methods in DOCUMENT["paths"].items():
        id = upload if "word-lists" in path else table.id
        url = path.format(id=id, game="craps", number=1, group="guild", user="ann")
        for method, operation in methods.items():
            if "security" in operation and not path.endswith("/stream"):
                status = parlour.request(method, url, json=example_for(operation)).status_code
                assert (status == 401) == ({} not in operation["security"]), (method, path)


def test_the_examples_of_opening_a_table_work(parlour):
    body = DOCUMENT["paths"]["/v1/tables"]["post"]["requestBody"]["content"]["application/json"]

    for example in body["examples"].values():
        answer(parlour.post("/v1/tables", json=example["value"]), 201)
