"""The API in topics, each with a small OpenAPI document of its own. A topic is a tag.

Swagger UI works through all of its document each time that it opens an operation. For the whole
API that takes seconds, and so does writing the whole document.
"""

from collections.abc import Iterator, Sequence

from fastapi.routing import APIRoute, RouteContext, iter_route_contexts
from starlette.routing import BaseRoute

from service.api import openapi
from service.api.answers import EncodedOnce
from service.catalog.served import Catalog
from service.domain.game import Json
from service.domain.refusal import Refusal, listing

_SCHEMAS = "#/components/schemas/"
# What Swagger UI calls the operations that have no tag.
_UNTAGGED = "default"
# This topic keeps the introduction to the whole API.
_OVERVIEW = "Games"

_HOW_TO_PLAY = """
Play here in three steps. You need no account, and the chips are play money.

1. Choose **Open a session** below, and press **Execute**.
2. Copy the `id` from the answer.
3. Choose a move, such as **{move}**. Paste the `id`, and press **Execute**. The answer's `message`
   says what happened.
"""


class Topics:
    def __init__(self, routes: Sequence[BaseRoute], catalog: Catalog) -> None:
        """`routes` is the app's own list, so routes that are added to it later are found too."""
        self._routes = routes
        self._catalog = catalog
        self.games = [game.name for game in catalog.values()]
        self.encoded = EncodedOnce()

    @property
    def others(self) -> list[str]:
        tags = dict.fromkeys(tag for tag, _ in self._tagged())
        return [tag for tag in tags if tag not in self.games]

    def document(self, topic: str) -> Json:
        routes = [route for tag, route in self._tagged() if tag == topic]
        if not routes:
            topics = listing([*self.games, *self.others], "and")
            raise Refusal("not_found", f"There is no such topic. The topics are {topics}.")
        document = openapi.document(routes, self._catalog)
        document["tags"] = [tag for tag in document["tags"] if tag["name"] == topic]
        schemas = document["components"]["schemas"]
        needed = sorted(_reachable(document["paths"], schemas))
        document["components"]["schemas"] = {name: schemas[name] for name in needed}
        if topic in self.games:
            move = _first_move(document["paths"])
            document["info"]["description"] = _HOW_TO_PLAY.strip().format(move=move)
        elif topic != _OVERVIEW:
            del document["info"]["description"]
        return document

    def _tagged(self) -> Iterator[tuple[str, APIRoute | RouteContext]]:
        for route in self._routes:
            # An included router holds routes, and may give them its own prefix and tags.
            for each in [route] if isinstance(route, APIRoute) else _routes_in(route):
                if each.include_in_schema:
                    for tag in each.tags or [_UNTAGGED]:
                        yield str(getattr(tag, "value", tag)), each


def _routes_in(router: BaseRoute) -> list[APIRoute | RouteContext]:
    found = iter_route_contexts([router])
    return [each for each in found if isinstance(each.original_route, APIRoute)]


def _first_move(paths: dict[str, Json]) -> str:
    moves = (each["post"] for path, each in paths.items() if "{id}" in path and "post" in each)
    summary: str = next(moves)["summary"]
    return summary


def _reachable(start: object, schemas: Json) -> set[str]:
    found: set[str] = set()
    waiting = [start]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            waiting += node.values()
        elif isinstance(node, list):
            waiting += node
        elif isinstance(node, str) and node.startswith(_SCHEMAS):
            name = node.removeprefix(_SCHEMAS)
            if name in schemas and name not in found:
                found.add(name)
                waiting.append(schemas[name])
    return found
