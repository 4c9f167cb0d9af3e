"""The OpenAPI document: what FastAPI reads from the routes, and what it cannot know."""

import json
import re
from collections.abc import Iterator, Sequence

from fastapi.openapi.utils import get_openapi
from fastapi.routing import RouteContext
from starlette.routing import BaseRoute

from service import __version__
from service.api.rights import NO
from service.api.route import Route
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.game import Json
from service.shapes.problems import Problem

_DESCRIPTION = """
Classic games as stored sessions. Chips are play money.

**To play**, choose a game, run *Open a session*, and paste the `id` that it gives into any
of that game's moves. You need no account. Every answer has a `message` fit to show a player, and
a session's `actions` are the moves that are legal now.

- **Retries.** Send an `Idempotency-Key` with a move, and sending it again plays nothing twice.
- **Chance.** Sessions are provably fair. For lessons and tests they can be seeded or scripted.
- **Tables** seat several people at one game, live. Open one, and then a session with its id.
- **Players** keep one wallet across the games. Sign up, then give the token to *Authorize*.
- **Bots** act for their users with the operator key and `Parlour-Player`, and may write `current`
  for a session's id, so that one call is one bet.
- **Errors** are RFC 9457 problem documents with a stable `code`. A refusal changes nothing.
"""

_TAGS = {
    "Tables": "Several people play live, sharing one game or each playing their own.",
    "Players": "One wallet, ledger and record across all games. Guests need none of this.",
    "Leaderboards": "Rankings of a group's users, or of the players who signed up.",
    "Groups": "For the operator: a bot's communities, with their settings, players and seasons.",
    "Word lists": "The words for hangman. Use a built-in list, or upload your own.",
    "Simulations": "What a betting plan really does.",
    "Operations": "For whoever runs the service.",
}

_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "A player's or a user's token, a table's or a list's key, or the operator key.",
}

# Not a security scheme, since some generated clients send their token in every one of those.
_PLAYER = {
    "name": "Parlour-Player",
    "in": "header",
    "description": "Only with the operator key: `<group>/<user>`, percent-encoded.",
    "schema": {"type": "string"},
}
_TAKES_PLAYER = re.compile(r"/v1/(games/.*/sessions|players/me|leaderboards|tables$)")

_SEATS = {
    "guest": {"summary": "A guest", "value": {"table": "the table's id", "name": "Ann"}},
    "player": {"summary": "A player", "value": {"table": "the table's id"}},
}
_ONLY_FOR_GUESTS = ("bankroll", "chance")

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


def document(routes: Sequence[BaseRoute | RouteContext], catalog: Catalog) -> Json:
    """`routes` may be all of an app's, or only some."""
    games = {game.name: game.instructions for game in catalog.values()}
    tags = {"Games": "What is on offer."} | games | _TAGS
    spec = get_openapi(
        title="Parlour",
        version=__version__,
        description=_DESCRIPTION.strip(),
        license_info={"name": "MIT", "identifier": "MIT"},
        routes=routes,
        tags=[{"name": name, "description": about} for name, about in tags.items()],
        separate_input_output_schemas=False,
    )
    # No route names these. `TableEvent` is for programs that take any game's events.
    schemas = spec.setdefault("components", {}).get("schemas", {})
    for model in (Problem, models_of(catalog).event):
        schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
        schemas = schema.pop("$defs") | schemas | {model.__name__: schema}
    spec["components"] = {
        "schemas": dict(sorted(schemas.items())),
        "securitySchemes": spec["components"].get("securitySchemes", {}) | {"bearer": _BEARER},
    }
    for route in routes:
        if isinstance(route, Route) and route.include_in_schema:
            for method in route.methods or ():
                _complete(spec["paths"][route.path_format][method.lower()], route)
    for game in catalog.values():
        if sessions := spec["paths"].get(f"/v1/games/{game.id}/sessions"):
            guests = schemas[game.new_session.__name__].get("examples", [{}])[0]
            opening = sessions["post"]["requestBody"]["content"]["application/json"]
            opening["examples"] = _SEATS if game.is_match else _openings(guests)
    suit_generators(spec)
    return spec


def _complete(operation: Json, route: Route) -> None:
    operation["operationId"] = route.name
    for parameter in operation.get("parameters", []):
        # A query has no null: an optional parameter is left out.
        members = parameter["schema"].pop("anyOf", [{}])
        parameter["schema"] |= next(each for each in members if each != {"type": "null"})
    if route.body_is_optional:
        operation["requestBody"]["required"] = False
    if _TAKES_PLAYER.match(route.path):
        operation["parameters"] = [*operation.get("parameters", []), _PLAYER]
    if route.path.startswith("/v1"):
        anyone: list[Json] = [] if route.right and route.right.who.guest == NO else [{}]
        operation["security"] = [*anyone, {"bearer": []}]


def _openings(guests: Json) -> Json:
    """/docs fills in the first example, which must work after Authorize as well as before."""
    anyones = {name: value for name, value in guests.items() if name not in _ONLY_FOR_GUESTS}
    examples = {"anyone": {"summary": "A guest or a player", "value": anyones}}
    if guests != anyones:
        examples["guest"] = {"summary": "A guest, who brings the chips", "value": guests}
    return examples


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
