"""What becomes of a path or a method that no route takes."""

from collections.abc import Awaitable

from fastapi.exception_handlers import http_exception_handler
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.answers import problem
from service.api.arrival import arrival_of, prefix_of
from service.domain.refusal import Refusal, listing

_METHODS = ("DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT")
_NOT_HERE = "There is nothing here."


async def unmatched(request: Request, error: HTTPException) -> Response:
    scope = request.scope
    if scope["path"] == scope.get("root_path"):
        # The play page's links are relative, and need the slash.
        return RedirectResponse(f"{scope['path']}/")
    # Starlette names only the methods of the first route that has the path.
    allowed = {method for method in _METHODS if _takes(scope, method)}
    if request.method in allowed:
        return await http_exception_handler(request, error)  # A handler raised it.
    if allowed:
        methods = sorted(allowed | {"HEAD"} if "GET" in allowed else allowed)
        detail = f"Use {listing(methods)} on this path."
        refusal = Refusal("method_not_allowed", detail, _NOT_HERE, values={"allow": methods})
        response = problem(refusal, prefix_of(scope))
        response.headers["Allow"] = ", ".join(methods)
        return response
    catalog = request.app.state.context.catalog
    is_for_a_game = "/games" in arrival_of(scope).path
    games = f" The games are {listing(catalog, 'and')}." if is_for_a_game else ""
    detail = f"There is no such path. They are all in /docs.{games}"
    return problem(Refusal("not_found", detail, _NOT_HERE), prefix_of(scope))


class HeadAsGet:
    """A HEAD that no route takes is answered as a GET would be, up to the end of the headers."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope.get("method") != "HEAD" or _takes(scope, "HEAD"):
            return self.app(scope, receive, send)

        async def headers_only(message: Message) -> None:
            if message["type"] == "http.response.start":
                await send(message)
                await send({"type": "http.response.body"})

        # A copy, since the server goes by its own scope to know that no body is due.
        return self.app({**scope, "method": "GET"}, receive, headers_only)


def _takes(scope: Scope, method: str) -> bool:
    asked = {**scope, "method": method}
    return any(route.matches(asked)[0] == Match.FULL for route in scope["app"].routes)
