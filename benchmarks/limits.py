"""What the rate limit and the sweep cost, and how many bytes a move takes to store."""

import re
import sqlite3
import subprocess
import uuid
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median
from time import monotonic

from benchmarks.load import Result, Target, middle, serving, spins
from benchmarks.throughput import LOADED_TABLE
from service.testing import in_process
from service.usecases.core.context import DAY
from tests.support.crowd import copy_first_row

# None at all is loopback, which is exempt.
NETWORKS = (0, 100, 10_000)
GUESTS = 500_000
MOVES = 500

_STORED = {
    "a simple roulette spin": ("simple-roulette", "spins", {"bet": "odd"}),
    "a craps roll that adds six bets": ("craps", "rolls", {"bets": LOADED_TABLE}),
    "a roulette spin of 200 bets": ("roulette", "spins", {"bets": [{"type": "red"}] * 200}),
}


def report(folder: Path, rounds: int, seconds: int) -> None:
    report_limiter(folder, rounds, seconds)
    report_sweep(folder, rounds, seconds)
    report_bytes(folder)


def report_limiter(folder: Path, rounds: int, seconds: int) -> None:
    costs: dict[int, list[float]] = defaultdict(list)
    with serving(f"sqlite:///{folder}/limiter.db") as target:
        paths = [f"{target.open('simple-roulette')}/spins" for _ in range(64)]
        for _ in range(rounds):
            for networks in NETWORKS:
                costs[networks].append(_processor_seconds_a_spin(target, networks, paths, seconds))
    print("| Spins from | Processor µs a spin | Against the exempt |\n" + "|---" * 3 + "|")
    for networks, each in costs.items():
        name = f"{networks:,} IPv6 networks" if networks else "loopback, which is exempt"
        ratio = median(cost / exempt for cost, exempt in zip(each, costs[0], strict=True))
        print(f"| {name} | {median(each) * 1e6:.0f} | {ratio:.2f}x |")
    print()


def _processor_seconds_a_spin(
    target: Target, networks: int, paths: list[str], seconds: int
) -> float:
    def used() -> float:
        metrics = target.http.get("/metrics").text
        return float(re.findall(r"^process_cpu_seconds_total (.+)", metrics, re.M)[0])

    script, before = Path(__file__).with_name("addresses.lua"), used()
    flags = ["-t1", "-c64", f"-d{seconds}s", "--timeout", "60s", "-s", str(script)]
    command = ["wrk", *flags, str(target.http.base_url), "--", str(networks), *paths]
    answered, refused = map(int, subprocess.check_output(command, text=True).split()[-2:])
    if refused:
        raise SystemExit("Spins were refused while the limiter was being measured.")
    return (used() - before) / answered


def report_sweep(folder: Path, rounds: int, seconds: int) -> None:
    """A bystander plays on a server with nothing due, and then on one that is sweeping."""
    file = folder / "sweep.db"
    url = f"sqlite:///{file}"

    def bystander(target: Target) -> Result:
        requests = spins([target.open("simple-roulette")])
        return middle([target.load(requests, 1, seconds) for _ in range(rounds)])

    def left() -> int:
        with closing(sqlite3.connect(file)) as db:
            return int(
                db.execute(f"SELECT count(*) FROM accounts WHERE id <= {GUESTS}").fetchone()[0]
            )

    _add_guests(url)
    with serving(url) as target:
        at_rest = bystander(target)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(f"UPDATE sessions SET updated_at = updated_at - {31 * DAY} WHERE pk <= {GUESTS}")
    with serving(url) as target:
        before, started = left(), monotonic()
        sweeping = bystander(target)
        after, elapsed = left(), monotonic() - started
    if not after:
        print("The sweep ended before the bystander did, so use fewer rounds or seconds.")
    print("| A lone bystander | p50 ms | p99 ms | Errors |\n" + "|---" * 4 + "|")
    for name, result in (("with nothing due", at_rest), (f"with {GUESTS:,} guests due", sweeping)):
        print(f"| {name} | {result.p50:.2f} | {result.p99:.2f} | {result.errors} |")
    print(f"\nGuests erased a second meanwhile: {(before - after) / elapsed:,.0f}\n")


def _add_guests(url: str) -> None:
    """Each has a session with one move."""
    with in_process(database_url=url) as api:
        session = api.post("/v1/games/simple-roulette/sessions").headers["location"]
        api.post(f"{session}/spins", json={"bet": "odd"}).raise_for_status()
    copy_first_row(url, "accounts", GUESTS, id="i")
    copy_first_row(url, "sessions", GUESTS, pk="i", account_id="i", id="lower(hex(randomblob(16)))")
    copy_first_row(url, "moves", GUESTS, session_pk="i")


def report_bytes(folder: Path) -> None:
    print("| Stored in SQLite | Bytes | More while its key is kept |\n" + "|---" * 3 + "|")
    for name, (game, action, body) in _STORED.items():
        file = folder / f"bytes-{game}.db"
        with in_process(database_url=f"sqlite:///{file}") as api:
            opened = api.post(f"/v1/games/{game}/sessions", json={"bankroll": 10**9})
            empty, path = _bytes_in_use(file), f"{opened.headers['location']}/{action}"
            for _ in range(MOVES):
                key = {"Idempotency-Key": str(uuid.uuid4())}
                api.post(path, json=body, headers=key).raise_for_status()
        keyed, plain = _bytes_in_use(file), _bytes_in_use(file, "DELETE FROM idempotency_keys")
        print(f"| {name} | {(plain - empty) / MOVES:,.0f} | {(keyed - plain) / MOVES:,.0f} |")
    print()


def _bytes_in_use(file: Path, after: str = "") -> int:
    """Whole pages, so indexes and slack are included."""
    figures = "pragma_page_count, pragma_freelist_count, pragma_page_size"
    with closing(sqlite3.connect(file)) as db:
        db.executescript(after)
        query = f"SELECT (page_count - freelist_count) * page_size FROM {figures}"
        return int(db.execute(query).fetchone()[0])
