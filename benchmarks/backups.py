"""The time and the memory that it takes to move a small and a large database about."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from time import perf_counter

from benchmarks.load import serving
from tests.support.postgres import Cluster, binaries

SIZES = 10_000, 1_000_000


def report(folder: Path, rounds: int, seconds: int) -> None:
    if (programs := binaries()) is None:
        raise SystemExit("This needs PostgreSQL (apt install postgresql).")
    print("| Moves | Step | Seconds | Most memory, MB |\n" + "|---" * 4 + "|")
    with closing(Cluster(programs, durable=True)) as cluster:
        for moves in SIZES:
            first, copy, second = (folder / f"{name}-{moves}.db" for name in "abc")
            _fill(first, moves)
            postgres = cluster.new_database()
            for step, command, file, url in (
                ("back SQLite up", "backup", copy, f"sqlite:///{first}"),
                ("restore into PostgreSQL", "restore", copy, postgres),
                ("back PostgreSQL up", "backup", second, postgres),
                ("restore into SQLite", "restore", second, f"sqlite:///{folder}/d-{moves}.db"),
            ):
                taken, megabytes = _run(command, file, url)
                print(f"| {moves:,} | {step} | {taken:.1f} | {megabytes:.0f} |", flush=True)
    print()


def _fill(file: Path, moves: int) -> None:
    """Copying one move is much quicker than playing them all."""
    with serving(f"sqlite:///{file}") as target:
        target.post(f"{target.open('roulette')}/spins", {"bets": [{"type": "red", "amount": 1}]})
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(
            """WITH RECURSIVE later(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM later WHERE n < ?)
            INSERT INTO moves SELECT session_pk, n, move FROM later, moves""",
            [moves],
        )


def _run(command: str, file: Path, database_url: str) -> tuple[float, float]:
    start = perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "service", command, file],
        env=os.environ | {"PARLOUR_DATABASE_URL": database_url},
        stdout=subprocess.DEVNULL,
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"`parlour {command}` failed.")
    return perf_counter() - start, usage.ru_maxrss * 1024 / 1e6
