"""A very large table: its standings, and what the export of its moves costs everybody else."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from benchmarks.catching_up import HEADING, Bystander, row
from benchmarks.load import Request, Target, serving

SEATS, MOVES, PAST_SEATS = 200, 200_000, 10_000
SESSIONS = "/v1/games/over-under/sessions"


def report(folder: Path, rounds: int, seconds: int) -> None:
    file = folder / "exporting.db"
    with (
        serving(f"sqlite:///{file}") as target,
        closing(sqlite3.connect(file, isolation_level=None)) as db,
        ThreadPoolExecutor(1) as thread,
    ):
        bystander, table = Bystander(target), _played_table(target, db, seconds)
        turns, exports, before = [], [], target.resident_mb()
        for _ in range(rounds):
            quiet, job = bystander.for_a_while(), thread.submit(_export, target, table)
            turns.append((quiet, bystander.until(job)))
            exports.append(job.result())
        lines, megabytes, taken, peak = (median(each) for each in zip(*exports, strict=True))
        print(HEADING)
        row(f"an export of {lines - 1:,.0f} moves", turns)
        print(f"\nThe file has {megabytes:.0f} MB and takes {taken:.1f} s. ", end="")
        print(f"The server had {before:.0f} MB before, and at most {peak:.0f} MB during it.")
        taken = _time_standings(target, db, table, 5 * rounds)
        print(f"A page of standings, of {PAST_SEATS:,} seats, takes {taken:.0f} ms.\n")


def _played_table(target: Target, db: sqlite3.Connection, seconds: int) -> Any:
    table = target.post("/v1/tables", {"game": "over-under", "play": "apart", "bankroll": 10**9})
    seats = [target.post(SESSIONS, {"table": table["id"], "name": f"P{n}"}) for n in range(SEATS)]
    rolls = [Request(f"{SESSIONS}/{s['id']}/rolls", {"bet": "over", "amount": 1}) for s in seats]
    target.load(rolls, 64, seconds)
    target.post(f"/v1/tables/{table['id']}/close", token=table["host_key"])
    _repeat_moves(db)
    return table


def _repeat_moves(db: sqlite3.Connection) -> None:
    """Copying the moves that were played is much quicker than playing them all."""
    while (made := db.execute("SELECT moves FROM tables").fetchall()[0][0]) < MOVES:
        numbers = {"made": made, "more": min(made, MOVES - made)}
        for statement in (
            "INSERT INTO moves SELECT session_pk, number + :made, move FROM moves",
            """INSERT INTO table_moves SELECT table_id, number + :made, seat, move + :made
            FROM table_moves WHERE number <= :more""",
            "UPDATE tables SET moves = :made + :more",
        ):
            db.execute(statement, numbers)


def _export(target: Target, table: Any) -> tuple[int, float, float, float]:
    """Its lines, megabytes and seconds, and the most memory that the server had meanwhile."""
    host = {"Authorization": f"Bearer {table['host_key']}"}
    lines, size, peak, start = 0, 0, 0.0, perf_counter()
    with target.http.stream(
        "GET", f"/v1/tables/{table['id']}/moves?format=csv", headers=host
    ) as file:
        for chunk in file.raise_for_status().iter_raw(2**20):
            lines, size = lines + chunk.count(b"\n"), size + len(chunk)
            peak = max(peak, target.resident_mb())
    return lines, size / 1e6, perf_counter() - start, peak


def _time_standings(target: Target, db: sqlite3.Connection, table: Any, times: int) -> float:
    """The seats that were played are copied, each as another person's who has left."""
    columns = "played_at, net, round_net, wins, losses, bets, name, table_id"
    for first in range(SEATS, PAST_SEATS, SEATS):
        db.execute(
            f"""INSERT INTO seats (number, person, status, listed, {columns})
            SELECT number + :first, 'seat ' || (number + :first), 'ended', false, {columns}
            FROM seats WHERE listed""",
            {"first": first},
        )
    taken = []
    for _ in range(times):
        start = perf_counter()
        target.http.get(f"/v1/tables/{table['id']}/standings").raise_for_status()
        taken.append((perf_counter() - start) * 1000)
    return median(taken)
