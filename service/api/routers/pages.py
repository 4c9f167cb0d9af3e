"""What a browser is served: the play page and the docs, with nothing from another host."""

import asyncio
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Response

from service.api.answers import ok
from service.api.call import Call
from service.api.route import Route
from service.bundled import WEB
from service.domain.refusal import Refusal
from service.schemas.problems import MEANINGS

# Spelt out, since `mimetypes` goes by the machine's own tables and some get scripts wrong.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_SWAGGER = Path(str(files("fastapi_swagger") / "resources"))
_FILES = {
    "/": WEB / "index.html",
    "/docs": WEB / "docs" / "index.html",
    **{f"/web/{file.relative_to(WEB).as_posix()}": file for file in WEB.rglob("*.*")},
    **{f"/web/docs/{name}": _SWAGGER / name for name in ("swagger-ui-bundle.js", "swagger-ui.css")},
}
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"

router = APIRouter(route_class=Route, include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
@router.api_route("/docs", methods=["GET", "HEAD"])
@router.api_route("/web/{path:path}", methods=["GET", "HEAD"])
async def get_file(call: Call) -> Response:
    file = _FILES.get(call.route_path)
    if file is None or file.suffix not in _TYPES:
        raise Refusal("not_found", "There is no such file. The play page is at /.")
    # Swagger UI styles its elements inline.
    styles = "; style-src 'self' 'unsafe-inline'" if call.route_path == "/docs" else ""
    headers = {
        "Content-Security-Policy": _POLICY + styles,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "max-age=3600" if file.parent == _SWAGGER else "no-cache",
    }
    return Response(
        await asyncio.to_thread(file.read_bytes), headers=headers, media_type=_TYPES[file.suffix]
    )


@router.get("/openapi.json")
async def get_openapi(call: Call) -> Response:
    document = await asyncio.to_thread(call.app.openapi)
    prefix = call.scope.get("root_path")
    return ok(document | {"servers": [{"url": prefix}]} if prefix else document)


@router.get("/problems/{id}")
async def explain_problem(call: Call, id: str) -> Response:
    for code, (status, title) in MEANINGS.items():
        if code == id:
            return ok({"code": code, "status": status, "title": title})
    raise Refusal("not_found", "There is no such error code.")
