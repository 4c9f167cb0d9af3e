"""psycopg's connection, with a time limit. The driver is an extra, so this is imported late."""

from typing import Any, Self, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import _WaitTimeout

from service.storage.engines import Unusable

T = TypeVar("T")


class _NoAnswer(psycopg.OperationalError, Unusable):
    pass


class TimedConnection(psycopg.Connection[Any]):
    timed_out = False
    _seconds: float | None = None

    def limited_to(self, seconds: float | None) -> Self:
        self._seconds = seconds
        return self

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        """Every exchange with the server goes through this."""
        try:
            return super().wait(gen, interval, self._seconds)
        except _WaitTimeout:
            self.timed_out = True
            self.pgconn.finish()
            raise _NoAnswer(f"PostgreSQL gave no answer in {self._seconds} s.") from None
