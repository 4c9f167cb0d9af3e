"""Prometheus metrics. Labels are operation ids, never paths, which hold session ids."""

from collections.abc import Callable

import prometheus_client as prometheus
from starlette.types import Scope

from service.api.arrival import arrival_of
from service.api.rate_limit import counted_as
from service.domain.refusal import Refusal
from service.usecases.core.context import Context
from service.usecases.tables.feeds import Feeds

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
# A proxy adds one of the first of these, and a browser adds `origin` for another site's page.
_ON_ANOTHERS_BEHALF = (b"x-forwarded-", b"forwarded", b"x-real-ip", b"via", b"origin")


class Metrics:
    def __init__(self, context: Context, feeds: Feeds) -> None:
        # A registry for each app, so that a test may make many.
        self.registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=self.registry)
        self._seconds = prometheus.Histogram(
            "parlour_request_seconds",
            "The time to answer a request.",
            ["operation", "status"],
            buckets=_BUCKETS,
            registry=self.registry,
        )
        self._observers: dict[tuple[str, int], Callable[[float], None]] = {}
        self._watches = prometheus.Counter(
            "parlour_watches",
            "Streams and long polls that have ended.",
            ["operation", "status"],
            registry=self.registry,
        )
        self.draws = prometheus.Counter(
            "parlour_draws", "Spins and rolls made at tables.", registry=self.registry
        )
        prometheus.Gauge(
            "parlour_watchers", "Streams and long polls that are open.", registry=self.registry
        ).set_function(lambda: feeds.watching)
        prometheus.Gauge(
            "parlour_writes_waiting", "Writes in the queue.", registry=self.registry
        ).set_function(lambda: context.database.writer.waiting)

    def count_watch(self, operation: str, status: int) -> None:
        self._watches.labels(operation, status).inc()

    def observe(self, operation: str, status: int, seconds: float) -> None:
        labels = operation, status
        if labels not in self._observers:
            self._observers[labels] = self._seconds.labels(*labels).observe
        self._observers[labels](seconds)


def check_may_read(scope: Scope) -> None:
    if not (arrival_of(scope).is_operator or _is_from_this_machine(scope)):
        raise Refusal(
            "unauthorized",
            "Ask from the server's own machine, and not through a proxy. From anywhere else, send "
            "`Authorization: Bearer <operator key>`.",
            "Only whoever runs this service may see that.",
        )


def _is_from_this_machine(scope: Scope) -> bool:
    """A proxy on this machine has its address too, so any sign of a proxy counts against it."""
    if not (scope.get("client") and scope.get("server")):
        return False
    headers = arrival_of(scope).headers
    (client, _), (address, port) = scope["client"], scope["server"]
    is_passed_on = (
        any(name.startswith(_ON_ANOTHERS_BEHALF) for name in headers)
        # A proxy that adds no header either keeps the visitor's `Host`, or is nginx as it comes.
        or not (port in (None, 80) or headers.get(b"host", b"").endswith(b":%d" % port))
        or scope["http_version"] == "1.0"
    )
    return (client == address or counted_as(client) is None) and not is_passed_on
