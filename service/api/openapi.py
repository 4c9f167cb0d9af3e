"""The OpenAPI document: what FastAPI reads from the routes, and what it cannot know."""

from collections.abc import Sequence
from typing import Any

from fastapi.openapi.utils import get_openapi
from starlette.routing import BaseRoute

from service import __version__
from service.api.route import Route
from service.catalog import CATALOG
from service.schemas.problems import Problem

_DESCRIPTION = """
Five classic games as stored sessions. Chips are play money.

**To play**, choose a game below, run *Open a session*, and paste the `id` that it gives into any
of that game's moves. You need no account. Every answer has a `message` fit to show a player, and
a session's `actions` are the moves that are legal now.

- **Retries.** Send an `Idempotency-Key` with a move, and sending it again plays nothing twice.
- **Chance.** Sessions are provably fair. For lessons and tests they can be seeded or scripted.
- **Players** keep one wallet across the games. Sign up, then give the token to *Authorize*.
- **Bots** act for their users with the operator key and `Parlour-Player`, and may write `current`
  for a session's id, so that one call is one bet.
- **Errors** are RFC 9457 problem documents with a stable `code`. A refusal changes nothing.
"""

_TAGS = {
    "Games": "What is on offer.",
    **{game.name: game.instructions for game in CATALOG.values()},
    "Tables": "Several people at one wheel, pair of dice or word, or racing apart.",
    "Players": "One wallet, ledger and record across all games. Guests need none of this.",
    "Leaderboards": "A bot's group, or the players who signed up themselves.",
    "Word lists": "What hangman draws from: the built-in lists, or your own.",
    "Simulations": "What a betting plan really does.",
    "Operations": "For whoever runs the service.",
}

_SECURITY_SCHEMES = {
    "bearer": {
        "type": "http",
        "scheme": "bearer",
        "description": "A player's token, or the operator key.",
    },
    "player": {
        "type": "apiKey",
        "in": "header",
        "name": "Parlour-Player",
        "description": "With the operator key: `<group>/<user>`, percent-encoded.",
    },
}


def document(routes: Sequence[BaseRoute]) -> dict[str, Any]:
    spec = get_openapi(
        title="Parlour",
        version=__version__,
        description=_DESCRIPTION.strip(),
        license_info={"name": "MIT", "identifier": "MIT"},
        routes=routes,
        tags=[{"name": name, "description": about} for name, about in _TAGS.items()],
        separate_input_output_schemas=False,
    )
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    schemas = spec["components"]["schemas"] | problem.pop("$defs") | {"Problem": problem}
    spec["components"] = {
        "schemas": dict(sorted(schemas.items())),
        "securitySchemes": spec["components"].get("securitySchemes", {}) | _SECURITY_SCHEMES,
    }
    for route in routes:
        if isinstance(route, Route) and route.include_in_schema:
            for method in route.methods or ():
                _complete(spec["paths"][route.path][method.lower()], route)
    return spec


def _complete(operation: dict[str, Any], route: Route) -> None:
    operation["operationId"] = route.name
    for parameter in operation.get("parameters", []):
        # A query has no null: an optional parameter is left out.
        members = parameter["schema"].pop("anyOf", [{}])
        parameter["schema"] |= next(each for each in members if each != {"type": "null"})
    if route.body_is_optional:
        operation["requestBody"]["required"] = False
    if route.path.startswith("/v1"):
        signed: list[dict[str, list[str]]] = [{"bearer": []}, {"bearer": [], "player": []}]
        operation["security"] = signed if "/players/me" in route.path else [{}, *signed]
