"""The rows that the last few transactions have used, so that the next need not read them again.

Only SQLite's writer has such a memory, since on PostgreSQL it is the reading that takes the locks.
It is emptied whenever the database may have changed in a way that it has not followed.
"""

import sqlite3
from collections import defaultdict
from typing import Any, cast

from sqlalchemy import Connection

from service.storage.engines import run_directly

# For each query that is remembered.
MAX_ROWS = 2048

Row = tuple[Any, ...]


class Memory:
    def __init__(self) -> None:
        # By query, and then by the row's key.
        self.rows: defaultdict[object, dict[object, Row]] = defaultdict(dict)
        self._driver: sqlite3.Connection | None = None
        self._others_commits = self._own_changes = 0

    def attach(self, db: Connection) -> None:
        """As a transaction begins. If that is not committed, this must not be used again."""
        if db.dialect.name != "sqlite":
            return
        driver = cast("sqlite3.Connection", db.connection.driver_connection)
        [(commits,)] = run_directly(db, "PRAGMA data_version")
        if (driver, commits) != (self._driver, self._others_commits):
            self.rows.clear()
        self._driver, self._others_commits = driver, commits
        db.execution_options(memory=self)

    def check(self) -> None:
        if self._driver and self._driver.total_changes != self._own_changes:
            self.rows.clear()
            self.vouch()

    def vouch(self) -> None:
        """Say that the writes since the last `check` have left all that is remembered true."""
        if self._driver:
            self._own_changes = self._driver.total_changes


def memory_of(db: Connection) -> Memory | None:
    memory: Memory | None = db.get_execution_options().get("memory")
    if memory:
        memory.check()
    return memory
