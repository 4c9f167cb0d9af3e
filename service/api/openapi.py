"""The OpenAPI document: what FastAPI reads from the routes, and what it cannot know."""

import re
from collections.abc import Sequence

from fastapi.openapi.utils import get_openapi
from fastapi.routing import RouteContext
from starlette.routing import BaseRoute

from service import __version__
from service.api.generators import suit_generators
from service.api.rights import NO
from service.api.route import Route
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.game import Json
from service.schemas.problems import Problem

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

_ONLY_FOR_GUESTS = ("bankroll", "chance")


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
            opening["examples"] = _openings(guests)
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
