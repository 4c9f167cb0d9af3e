"""The problem documents for a path or a method that no route takes."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Match

from service.api.answers import problem
from service.catalog import CATALOG
from service.domain.refusal import Refusal, listing


async def unmatched(request: Request, error: HTTPException) -> Response:
    if request.scope["path"] == request.scope.get("root_path"):
        # The play page's links are relative, and need the slash.
        return RedirectResponse(f"{request.scope['path']}/")
    # Starlette names only the methods of the first route that has the path.
    routes = [each for each in request.app.routes if each.matches(request.scope)[0] != Match.NONE]
    if allowed := sorted({method for route in routes for method in route.methods}):
        response = problem(Refusal("method_not_allowed", f"Use {listing(allowed)} on this path."))
        response.headers["Allow"] = ", ".join(allowed)
        return response
    games = (
        f" The games are {listing(CATALOG, 'and')}." if "/games" in request.scope["path"] else ""
    )
    return problem(Refusal("not_found", f"There is no such path. They are all in /docs.{games}"))
