"""Prometheus metrics. Labels are operation ids, never paths, which hold session ids."""

from collections.abc import Callable

import prometheus_client as prometheus

from service.usecases.core.context import Context
from service.usecases.tables.feeds import Feeds

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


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
