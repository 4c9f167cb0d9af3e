"""What happens around every request: the rate limit, errors, metrics and the access log."""

from time import perf_counter

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.answers import problem
from service.api.arrival import ARRIVAL, WATCHING, Arrival
from service.api.credentials import bears
from service.api.metrics import Metrics
from service.api.rate_limit import RateLimit
from service.domain.refusal import Refusal
from service.logs import log, log_bug
from service.usecases.background import Background
from service.usecases.context import Context

# What nginx records for a client that leaves before it has sent its request.
_CLIENT_LEFT = 499


class Gate:
    def __init__(
        self, app: ASGIApp, context: Context, metrics: Metrics, background: Background
    ) -> None:
        settings = context.settings
        self._app = app
        self._context = context
        self._metrics = metrics
        self._background = background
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
            self._background.start()
            scope[ARRIVAL] = self._admit(scope)
            await self._app(scope, receive, watched)
        except Refusal as refusal:
            await problem(refusal)(scope, receive, watched)
        except ClientDisconnect:
            pass
        except Exception as error:
            log_bug(_operation(scope), error)
            if status == _CLIENT_LEFT:
                detail = "This is a bug in the service, and has been logged. Please report it."
                message = "Something went wrong here. It was not your doing."
                await problem(Refusal("internal_error", detail, message))(scope, receive, watched)
        self._note(scope, status, perf_counter() - started)

    def _admit(self, scope: Scope) -> Arrival:
        prefix = self._context.settings.root_path or scope.get("root_path", "")
        path = _without(prefix, scope["path"])
        if prefix:
            scope["root_path"], scope["path"] = prefix, prefix + path
        headers = dict(scope["headers"])
        is_operator = bears(headers, self._operator_key)
        client, limit, counted_as = scope.get("client"), self._limit, None
        if limit and client and not is_operator and limit.covers(client[0]):
            counted_as = client[0]
            limit.count(counted_as, scope["method"], path)
        return Arrival(self._context, headers, path, is_operator, counted_as)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        operation = _operation(scope)
        if WATCHING in scope:
            self._metrics.count_watch(operation, status)
        else:
            self._metrics.observe(operation, status, seconds)
        if self._context.settings.access_log:
            fields = {"operation": operation, "status": status, "ms": round(seconds * 1000, 1)}
            log.info("%s %d %.1f ms", *fields.values(), extra={"fields": fields})


def _without(prefix: str, path: str) -> str:
    """A proxy may or may not have taken the prefix off."""
    return path.removeprefix(prefix) if prefix and f"{path}/".startswith(f"{prefix}/") else path


def _operation(scope: Scope) -> str:
    return getattr(scope.get("route"), "name", "unmatched")
