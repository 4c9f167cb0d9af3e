"""What happens around every request: the rate limit, errors, metrics and the access log."""

from time import perf_counter

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.answers import problem
from service.api.call import Call
from service.api.credentials import bears
from service.api.metrics import Metrics
from service.api.rate_limit import RateLimit
from service.domain.refusal import Refusal
from service.logs import log, log_bug
from service.usecases.house import House

# What nginx records for a client that leaves before it has sent its request.
_CLIENT_LEFT = 499


class Gate:
    def __init__(self, app: ASGIApp, house: House, metrics: Metrics) -> None:
        settings = house.settings
        self._app = app
        self._house = house
        self._metrics = metrics
        self._limit = None if settings.rate_limit == "off" else RateLimit(settings.rate_limit)
        key = settings.operator_key
        self._operator_key = key.get_secret_value().encode() if key else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = perf_counter(), _CLIENT_LEFT

        async def watched(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            scope["parlour.call"] = self._admit(scope, receive)
            await self._app(scope, receive, watched)
        except Refusal as refusal:
            await problem(refusal)(scope, receive, watched)
        except ClientDisconnect:
            pass
        except Exception as error:
            log_bug(_operation(scope), error)
            if status == _CLIENT_LEFT:
                detail = "This is a bug in the service, and has been logged. Please report it."
                await problem(Refusal("internal_error", detail))(scope, receive, watched)
        finally:
            # The call and its scope refer to each other, which would leave both to the collector.
            scope.pop("parlour.call", None)
        self._note(scope, status, perf_counter() - started)

    def _admit(self, scope: Scope, receive: Receive) -> Call:
        if prefix := self._house.settings.root_path:
            scope["root_path"] = prefix
        call = Call(scope, receive)
        call.house = self._house
        call.raw_headers = dict(scope["headers"])
        call.route_path = _route_path(scope)
        call.is_operator = bears(call.raw_headers, self._operator_key)
        if self._limit and not call.is_operator and (client := scope.get("client")):
            self._limit.count(client[0], scope["method"], call.route_path)
        return call

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        operation = _operation(scope)
        self._metrics.observe(operation, status, seconds)
        if self._house.settings.access_log:
            fields = {"operation": operation, "status": status, "ms": round(seconds * 1000, 1)}
            log.info("%s %d %.1f ms", *fields.values(), extra={"fields": fields})


def _route_path(scope: Scope) -> str:
    """The path without the prefix, which a proxy may or may not have taken off."""
    path: str = scope["path"]
    prefix = scope.get("root_path")
    return path.removeprefix(prefix) if prefix and f"{path}/".startswith(f"{prefix}/") else path


def _operation(scope: Scope) -> str:
    return getattr(scope.get("route"), "name", "unmatched")
