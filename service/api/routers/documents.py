"""The OpenAPI document: whole, and in the topics that /docs shows one at a time."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from service.api.answers import LargeJson
from service.api.route import Route
from service.api.topics import Topics
from service.domain.game import Json

router = APIRouter(route_class=Route, include_in_schema=False)


@router.get("/openapi.json")
async def get_openapi(request: Request) -> Response:
    return await _document(request, None, request.app.openapi)


@router.get("/docs/topics")
async def list_topics(request: Request) -> dict[str, list[str]]:
    topics: Topics = request.app.state.topics
    return {"games": topics.games, "others": topics.others}


@router.get("/docs/topic")
async def get_topic(request: Request, name: str) -> Response:
    topics: Topics = request.app.state.topics
    return await _document(request, name, lambda: topics.document(name))


async def _document(request: Request, topic: str | None, write: Callable[[], Json]) -> Response:
    topics: Topics = request.app.state.topics
    prefix = request.scope.get("root_path")
    servers = {"servers": [{"url": prefix}]} if prefix else {}
    return LargeJson(await topics.encoded.get((topic, prefix), lambda: to_json(write() | servers)))
