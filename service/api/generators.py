"""Changes to the OpenAPI document without which generators, at their defaults, write wrong code."""

import json
from collections.abc import Iterator

from service.domain.game import Json

_SCHEMAS = "#/components/schemas/"

# Word lists can be uploaded even where hangman, whose models have this one, is not served.
_CLUED_WORD = {
    "type": "object",
    "required": ["word"],
    "properties": {"word": {"type": "string"}, "clue": {"type": "string"}},
}

# An upload may be a JSON file, and JSON is the only body that every generated client can send.
_WORDS_AS_JSON = {
    "schema": {
        "type": "object",
        "title": "WordsToUpload",
        "required": ["words"],
        "properties": {
            "words": {
                "type": "array",
                "description": "Each is a word, or a word with its clue.",
                "items": {"anyOf": [{"type": "string"}, {"$ref": f"{_SCHEMAS}HangmanCluedWord"}]},
            }
        },
    },
    "example": {"words": ["otter", {"word": "sea lion", "clue": "It barks"}]},
}


def suit_generators(document: Json) -> None:
    schemas = document["components"]["schemas"]
    for name, tag in list(_tagged_members(document)):
        schemas[name]["required"] = list(dict.fromkeys([tag, *schemas[name].get("required", [])]))
    for schema in schemas.values():
        _put_defaults_in_words(schema)
    schemas.setdefault("HangmanCluedWord", _CLUED_WORD)
    if word_lists := document["paths"].get("/v1/word-lists"):
        upload = word_lists["post"]["requestBody"]
        upload["content"] = upload["content"] | {"application/json": _WORDS_AS_JSON}
    if stream := document["paths"].get("/v1/tables/{id}/stream"):
        event = schemas["TableEvents"]["properties"]["items"]["items"]
        stream["get"]["responses"]["200"]["content"] = {"text/event-stream": _server_sent(event)}


def _server_sent(event: Json) -> Json:
    """It has no `schema`: some tools take that for the whole body, and others for each `data`.

    OpenAPI 3.2 has `itemSchema` for this. In 3.1, which more tools read, it must be an extension.
    """
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": event}
    properties = {"id": {"type": "string"}, "data": data}
    return {
        "x-itemSchema": {"type": "object", "required": ["id", "data"], "properties": properties}
    }


def _tagged_members(node: object) -> Iterator[tuple[str, str]]:
    """Each member of a tagged union, and its tag. The tag is needed even if it has a default."""
    if isinstance(node, dict):
        if tagging := node.get("discriminator"):
            for reference in tagging["mapping"].values():
                yield reference.removeprefix(_SCHEMAS), tagging["propertyName"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _tagged_members(child)


def _put_defaults_in_words(schema: Json) -> None:
    """openapi-typescript takes a field that has a default for one that is always there."""
    for name, field in schema.get("properties", {}).items():
        if name in schema.get("required", []):
            continue
        if (default := field.pop("default", None)) is not None:
            said = f"The default is `{json.dumps(default)}`."
            field["description"] = f"{field.get('description', '')} {said}".lstrip()
