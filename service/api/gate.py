"""What happens around every request: the rate limit, errors, metrics and the access log."""

from collections.abc import Awaitable
from functools import partial
from time import perf_counter
from typing import NoReturn

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.answers import problem
from service.api.arrival import ARRIVAL, WATCHING, Arrival, bears, prefix_of, token_in
from service.api.metrics import Metrics
from service.api.rate_limit import HEALTH_CHECKS, Bill, RateLimit, counted_as
from service.domain.refusal import Refusal
from service.logs import log, log_bug
from service.usecases.background import Background
from service.usecases.core.context import Context
from service.usecases.players.tokens import REPLACEMENT, FirstUses
from service.workers import client_leaving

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
        self._first_uses = FirstUses(context)
        self._limit = None if settings.rate_limit == "off" else RateLimit(settings.rate_limit)
        key = settings.operator_key
        self._operator_key = key.get_secret_value().encode() if key else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = perf_counter(), _CLIENT_LEFT
        bill: Bill | None = None

        def watched(message: Message) -> Awaitable[None]:
            nonlocal status
            status = message.get("status", status)
            if bill and WATCHING not in scope:
                bill.count_answer(len(message.get("body", b"")))
            return send(message)

        self._background.start()
        leaving = client_leaving.set(partial(_raise_once_gone, receive))
        try:
            arrival = scope[ARRIVAL] = self._admit(scope)
            bill = arrival.bill
            token = None if arrival.is_operator else token_in(arrival.headers)
            if token and token.startswith(REPLACEMENT):
                await self._first_uses.see(token)
            await self._app(scope, receive, watched)
        except Refusal as refusal:
            await problem(refusal, prefix_of(scope))(scope, receive, watched)
        except ClientDisconnect:
            pass
        except (Exception, SystemExit) as error:  # A game's own validator may call `exit`.
            log_bug(_operation(scope), error)
            if status == _CLIENT_LEFT:
                await problem(_bug(), prefix_of(scope))(scope, receive, watched)
        finally:
            client_leaving.reset(leaving)
        self._note(scope, status, perf_counter() - started)

    def _admit(self, scope: Scope) -> Arrival:
        path: str = scope["path"]
        if prefix := self._context.settings.root_path or scope.get("root_path"):
            path = _without(prefix, path)
            scope["root_path"], scope["path"] = prefix, prefix + path
        headers = dict(scope["headers"])
        is_operator = bears(headers, self._operator_key)
        client = bill = None
        if self._limit is not None and scope.get("client") and not is_operator:
            client = counted_as(scope["client"][0])
            if client and path not in HEALTH_CHECKS:
                bill = Bill(self._limit, client, scope["method"], path)
        return Arrival(self._context, headers, path, is_operator, client, bill)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        operation = _operation(scope)
        if WATCHING in scope:
            self._metrics.count_watch(operation, status)
        else:
            self._metrics.observe(operation, status, seconds)
        if self._context.settings.access_log:
            fields = {"operation": operation, "status": status, "ms": round(seconds * 1000, 1)}
            log.info("%s %d %.1f ms", *fields.values(), extra={"fields": fields})


async def _raise_once_gone(receive: Receive) -> NoReturn:
    while (await receive())["type"] != "http.disconnect":
        pass
    raise ClientDisconnect


def _bug() -> Refusal:
    detail = "This is a bug in the service, and has been logged. Please report it."
    return Refusal("internal_error", detail, "Something went wrong here. It was not your doing.")


def _without(prefix: str, path: str) -> str:
    """A proxy may or may not have taken the prefix off."""
    return path.removeprefix(prefix) if f"{path}/".startswith(f"{prefix}/") else path


def _operation(scope: Scope) -> str:
    return getattr(scope.get("route"), "name", "unmatched")
