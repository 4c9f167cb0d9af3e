"""The OpenAPI document: whole, and in the topics that /docs shows one at a time."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from service.api.route import Route
from service.api.topics import Topics
from service.domain.game import Json

router = APIRouter(route_class=Route, include_in_schema=False)


@router.get("/openapi.json")
async def get_openapi(request: Request) -> Response:
    return _with_server(await asyncio.to_thread(request.app.openapi), request)


@router.get("/docs/topics")
async def list_topics(request: Request) -> dict[str, list[str]]:
    topics: Topics = request.app.state.topics
    return {"games": topics.games, "others": topics.others}


@router.get("/docs/topic")
async def get_topic(request: Request, name: str) -> Response:
    topics: Topics = request.app.state.topics
    return _with_server(await asyncio.to_thread(topics.document, name), request)


def _with_server(document: Json, request: Request) -> Response:
    if prefix := request.scope.get("root_path"):
        document = document | {"servers": [{"url": prefix}]}
    return Response(to_json(document), media_type="application/json")
