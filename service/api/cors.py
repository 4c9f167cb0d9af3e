"""Cross-origin access. No cookies are used, so any header may be sent."""

from collections.abc import Awaitable

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.answers import problem
from service.api.arrival import prefix_of
from service.domain.refusal import Refusal

_EXPOSED = ("Location", "Retry-After", "Idempotent-Replayed")


class Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp, origins: list[str]) -> None:
        super().__init__(
            app,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=_EXPOSED,
            max_age=7200,
        )

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:  # type: ignore[override]
        # With no Origin, Starlette would add only `Vary`, which a `no-store` answer does not need.
        from_a_page = b"origin" in dict(scope.get("headers", ()))
        return (super().__call__ if from_a_page else self.app)(scope, receive, send)

    def preflight_response(self, request_headers: Headers) -> Response:
        """Starlette's own refusal is plain text."""
        response = super().preflight_response(request_headers)
        return response if response.status_code == 200 else _Forbidden()


def headers_for(origin: str, origins: list[str]) -> dict[str, str]:
    """For an answer that is given outside the app. `origin` is empty if it was never read."""
    allowed = "*" if "*" in origins else origin
    if allowed not in origins:
        return {}
    return {
        "Access-Control-Allow-Origin": allowed,
        "Access-Control-Expose-Headers": ", ".join(_EXPOSED),
    }


class _Forbidden(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        detail = "This origin may not make that request. See PARLOUR_CORS_ORIGINS."
        refusal = Refusal("forbidden", detail, "This page may not use this service.")
        await problem(refusal, prefix_of(scope))(scope, receive, send)
