"""Whether a request costs more as the database grows."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from benchmarks.baselines import SESSIONS
from benchmarks.load import Request, Result, Target, middle, serving, spins
from service.storage.schema import metadata

LARGE = 100_000


def report(folder: Path, rounds: int, seconds: int) -> None:
    results: dict[str, list[Result]] = defaultdict(list)
    cases: dict[str, Callable[[Target, Path], list[Request]]] = {
        "a spin late in a 100,000-move session": _long_session,
        "a spin in any of 100,000 sessions": _many_sessions,
        "a board, last of 10,000": partial(_board, players=LARGE // 10),
        "a board, last of 100,000": partial(_board, players=LARGE),
        "a week's board with ties, last of 10,000": partial(_weeks_board, players=LARGE // 10),
        "a week's board with ties, last of 100,000": partial(_weeks_board, players=LARGE),
    }
    with ExitStack() as stack:
        loads: dict[str, tuple[Target, list[Request]]] = {}
        for name, prepare in cases.items():
            file = folder / f"growth{len(loads)}.db"
            target = stack.enter_context(serving(f"sqlite:///{file}"))
            loads[name] = target, prepare(target, file)
        for round in range(rounds):
            with serving(f"sqlite:///{folder}/empty{round}.db") as empty:
                first = spins([empty.open("simple-roulette")])
                results["a spin in an empty database"].append(empty.load(first, 1, seconds))
            for name, (target, requests) in loads.items():
                results[name].append(target.load(requests, 1, seconds))
        memory = max(target.resident_mb() for target, _ in loads.values())
    figures = {name: middle(each) for name, each in results.items()}
    print(
        "| Request, at 1 connection | p50 ms | Against the smallest | Errors |\n" + "|---" * 4 + "|"
    )
    for name, result in figures.items():
        smallest = next(each for other, each in figures.items() if other[:6] == name[:6])
        print(f"| {name} | {result.p50:.2f} | {result.p50 / smallest.p50:.2f}x | {result.errors} |")
    print(f"\nThe most resident MB of these servers: {memory:.0f}\n")


def _long_session(target: Target, file: Path) -> list[Request]:
    session = target.open("simple-roulette")
    while target.http.get(session).json()["version"] < LARGE:
        if target.load(spins([session]), connections=64, seconds=2).errors:
            raise SystemExit("Spins failed while a long session was being played.")
    return spins([session])


def _many_sessions(target: Target, file: Path) -> list[Request]:
    target.open("simple-roulette")
    multiply_rows(file, "accounts", LARGE, id="i")
    multiply_rows(file, "sessions", LARGE, pk="i", account_id="i", id="lower(hex(randomblob(16)))")
    with closing(sqlite3.connect(file)) as db:
        ids = db.execute("SELECT id FROM sessions ORDER BY random()")
        return spins([f"{SESSIONS}/{id}" for (id,) in ids])


def _board(target: Target, file: Path, players: int) -> list[Request]:
    """The caller is last, which is the dearest rank to count."""
    token = target.post("/v1/players", {"name": "Ann"})["token"]
    richer = "balance + 1 + abs(random() % 1000000)"
    multiply_rows(file, "accounts", players, id="i", credential="i", balance=richer)
    return [Request("/v1/leaderboards/balance?limit=10", token=token)]


def _weeks_board(target: Target, file: Path, players: int) -> list[Request]:
    """The others share 50 values."""
    token = target.post("/v1/players", {"name": "Ann"})["token"]
    target.post(f"{SESSIONS}/current/spins", {"bet": "odd"}, token)
    multiply_rows(file, "accounts", players, id="i", credential="i")
    multiply_rows(file, "period_scores", players, account_id="i", value="value + 1 + i % 50")
    return [Request("/v1/leaderboards/net?period=week&limit=10", token=token)]


def multiply_rows(file: Path, table: str, rows: int, **changed: str) -> None:
    """The rows that are there become the first of so many copies, numbered `i` from 2."""
    columns = ", ".join(changed.get(each.name, each.name) for each in metadata.tables[table].c)
    with closing(sqlite3.connect(file)) as db:
        db.executescript(
            f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {rows}) "
            f"INSERT INTO {table} SELECT {columns} FROM {table}, n; PRAGMA wal_checkpoint(TRUNCATE)"
        )
