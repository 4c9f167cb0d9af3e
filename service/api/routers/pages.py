"""What a browser is served: the play page, /docs and its documents, all from this one host."""

import os
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse
from starlette.staticfiles import StaticFiles

from service.api.answers import LargeJson, location
from service.api.dependencies import ContextDep
from service.api.route import Route
from service.api.topics import Topics
from service.bundled import WEB
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.shapes.problems import MEANINGS, meaning_of

# Spelt out, since `mimetypes` goes by the machine's own tables and some get scripts wrong.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"

_PAGES = StaticFiles(directory=WEB)
_SWAGGER = StaticFiles(directory=str(files("fastapi_swagger") / "resources"))

router = APIRouter(route_class=Route, include_in_schema=False)


@router.get("/")
async def get_play_page(request: Request) -> Response:
    return await _file(_PAGES, "index.html", request)


@router.get("/docs")
async def get_docs_page(request: Request) -> Response:
    response = await _file(_PAGES, "docs/index.html", request)
    # Swagger UI styles its elements inline.
    response.headers["Content-Security-Policy"] += "; style-src 'self' 'unsafe-inline'"
    return response


@router.get("/docs/")
async def find_docs_page(request: Request) -> Response:
    """The page's links are relative, and would not work from under the slash."""
    return RedirectResponse(location(request, "/docs"))


@router.get("/web/theme.css")
async def get_theme(context: ContextDep, request: Request) -> Response:
    if (theme := context.settings.theme) is None:
        return Response(media_type=_TYPES[".css"], headers={"Cache-Control": "no-cache"})
    return await _file(
        StaticFiles(directory=theme.parent, follow_symlink=True), theme.name, request
    )


@router.get("/web/frame-origins")
async def list_frame_origins(context: ContextDep) -> list[str]:
    return context.settings.frame_origins


@router.get("/web/games/{game}/{path:path}")
async def get_game_file(context: ContextDep, request: Request, game: str, path: str) -> Response:
    spec = context.catalog.get(game)
    return await _file(StaticFiles(directory=spec.web if spec else None), path, request)


@router.get("/web/{path:path}")
async def get_file(request: Request, path: str) -> Response:
    if path not in ("docs/swagger-ui-bundle.js", "docs/swagger-ui.css"):
        return await _file(_PAGES, path, request)
    response = await _file(_SWAGGER, path.removeprefix("docs/"), request)
    response.headers["Cache-Control"] = "max-age=3600"
    return response


@router.get("/problems/{id}")
async def explain_problem(context: ContextDep, id: str) -> dict[str, str | int]:
    moves = (move for spec in context.catalog.values() for move in spec.all_moves.values())
    if id in MEANINGS or any(id in move.refusals for move in moves):
        return {"code": id, **meaning_of(id)._asdict()}
    raise Refusal("not_found", "There is no such error code.")


async def _file(folder: StaticFiles, path: str, request: Request) -> Response:
    try:
        type = _TYPES[Path(path).suffix]
        response = await folder.get_response(os.path.normpath(path), request.scope)
    except (KeyError, HTTPException):
        detail = "There is no such file. The play page is at /."
        raise Refusal("not_found", detail, "There is nothing here.") from None
    sites = " ".join(["'self'", *request.app.state.context.settings.frame_origins])
    response.headers.update(
        {
            "Content-Type": type,
            "Content-Security-Policy": f"{_POLICY}; frame-ancestors {sites}",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }
    )
    return response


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
