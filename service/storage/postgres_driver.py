"""psycopg's connection, with a time limit. The driver is an extra, so this is imported late."""

from time import monotonic
from typing import Any, Self, TypeVar

import psycopg
from psycopg.abc import PQGen

from service.storage.engines import BadConnection

T = TypeVar("T")

# What a URL's query may set.
OPTIONS = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}


class _NoAnswer(psycopg.OperationalError, BadConnection):
    pass


class TimedConnection(psycopg.Connection[Any]):
    timed_out = False
    _seconds: float | None = None

    def limited_to(self, seconds: float | None) -> Self:
        self._seconds = seconds
        return self

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        """Every exchange with the server goes through this. psycopg's manual leaves it out."""
        began = monotonic()
        try:
            return super().wait(gen, interval, self._seconds)
        except psycopg.OperationalError:
            if self._seconds is None or monotonic() - began < self._seconds:
                raise
            self.timed_out = True
            self.pgconn.finish()
            raise _NoAnswer(f"PostgreSQL gave no answer in {self._seconds} s.") from None
