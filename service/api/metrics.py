"""Prometheus metrics. Labels are operation ids, never paths, which hold session ids."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import inf

import prometheus_client as prometheus
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from starlette.types import Scope

from service.api.arrival import arrival_of
from service.api.rate_limit import counted_as
from service.domain.refusal import Refusal
from service.usecases.core.context import Context
from service.usecases.tables.feeds import Feeds

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, inf)
# A proxy adds one of the first of these, and a browser adds `origin` for another site's page.
_ON_ANOTHERS_BEHALF = (b"x-forwarded-", b"forwarded", b"x-real-ip", b"via", b"origin")


class _RequestTimes(Collector):
    """A histogram that only the event loop adds to, and that therefore needs no locks."""

    def __init__(self) -> None:
        # Both are by operation and status.
        self._counts: dict[tuple[str, int], list[int]] = defaultdict(lambda: [0] * len(_BUCKETS))
        self._sums: dict[tuple[str, int], float] = defaultdict(float)

    def observe(self, operation: str, status: int, seconds: float) -> None:
        labels = operation, status
        self._counts[labels][bisect_left(_BUCKETS, seconds)] += 1
        self._sums[labels] += seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        about = "parlour_request_seconds", "The time to answer a request."
        family = HistogramMetricFamily(*about, labels=["operation", "status"])
        for (operation, status), counts in list(self._counts.items()):
            buckets = list(zip(map(floatToGoString, _BUCKETS), accumulate(counts), strict=True))
            family.add_metric([operation, str(status)], buckets, self._sums[operation, status])
        yield family


class Metrics:
    def __init__(self, context: Context, feeds: Feeds) -> None:
        # A registry for each app, so that a test may make many.
        self.registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=self.registry)
        self._times = _RequestTimes()
        self.registry.register(self._times)
        self.observe = self._times.observe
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
