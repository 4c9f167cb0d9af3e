"""What the boards cost a player's spin, and what a large group's reset and erasure cost others.

Run as a program, this is `parlour` without periods or bands, to measure against.
"""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from statistics import median

import httpx

from benchmarks.baselines import SESSIONS
from benchmarks.growth import LARGE, multiply_rows
from benchmarks.load import OPERATOR_KEY, SERVICE, Target, in_short_turns, middle, serving, spins
from service.cli.main import app
from service.storage import bands, period_scores
from service.usecases.core.callers import BotUser, Caller

PLAYERS = 64
WITHOUT_PERIODS = ("benchmarks.groups", "serve")

_OPERATOR = {"Authorization": f"Bearer {OPERATOR_KEY}"}
_SPIN = spins([f"{SESSIONS}/current"])[0]._replace(token=OPERATOR_KEY)


def report(folder: Path, rounds: int, seconds: int) -> None:
    with ExitStack() as stack:

        def start(name: str, program: tuple[str, ...] = SERVICE) -> Target:
            return stack.enter_context(serving(f"sqlite:///{folder}/{name}.db", program))

        large = start("large-group")
        _fill(large, folder / "large-group.db")
        targets = {
            "without periods": start("no-periods", WITHOUT_PERIODS),
            "with periods": start("periods"),
            "among 100,000, with bands on every board": large,
        }
        _report_spins(targets, rounds, seconds)
        _report_jobs(large)


def _report_spins(targets: dict[str, Target], rounds: int, seconds: int) -> None:
    requests = [_SPIN._replace(player=f"large/{user}") for user in range(1, PLAYERS + 1)]
    loads = [(target, requests) for target in targets.values()]
    print(
        "| Players' spins | Connections | A second | Against none | Errors |\n" + "|---" * 5 + "|"
    )
    for connections in (1, 64):
        results = in_short_turns(loads, connections, 2 * rounds * seconds)
        for name, each in zip(targets, results, strict=True):
            pairs = zip(each, results[0], strict=True)
            ratio = median(ours.per_second / theirs.per_second for ours, theirs in pairs)
            rate, _, _, errors = middle(each)
            print(f"| {name} | {connections} | {rate:,.0f} | {ratio:.2f}x | {errors} |")


def _report_jobs(target: Target) -> None:
    print("\n| Of 100,000 players | Seconds | Another group's spin, p50 ms | Slowest ms |")
    print("|---" * 4 + "|")
    jobs = {"a reset": ("POST", "/resets"), "an erasure": ("DELETE", "")}
    for name, (method, path) in jobs.items():
        with ThreadPoolExecutor(1) as thread:
            url, waits = f"/v1/groups/large{path}", []
            job = thread.submit(target.http.request, method, url, headers=_OPERATOR, timeout=900)
            while not job.done():
                waits.append(_spin(target, "small/ann").elapsed.total_seconds() * 1000)
                time.sleep(0.01)
        taken = job.result().raise_for_status().elapsed.total_seconds()
        print(f"| {name} | {taken:.1f} | {median(waits):.1f} | {max(waits):.1f} |")
    print()


def _fill(target: Target, file: Path) -> None:
    """Each player has a session, a ledger and a place on every board, among many near values."""
    _spin(target, "large/1")
    spread = "+ 1 + (i * 7919) % 2000"
    own = {"id": "i", "credential": "i", "user_name": "i"}
    multiply_rows(file, "accounts", LARGE, **own, balance=f"balance {spread}", net=f"net {spread}")
    multiply_rows(file, "sessions", LARGE, pk="i", account_id="i", id="lower(hex(randomblob(16)))")
    multiply_rows(file, "ledger", LARGE, account_id="i")
    multiply_rows(file, "stats", LARGE, account_id="i", net=f"net {spread}")
    multiply_rows(file, "period_scores", LARGE, account_id="i", value=f"value {spread}")
    with closing(sqlite3.connect(file)) as db, db:
        for id in range(2, PLAYERS + 1):
            credential = Caller.acting_for(BotUser("large", str(id))).credential
            db.execute("UPDATE accounts SET credential = ? WHERE id = ?", (credential, id))
    # The first player is last, so asking for their rank cuts the whole board into bands.
    nets = product(("", "simple-roulette"), ("", "day", "week", "month"))
    for board in ["balance", *(f"net?game={game}&period={period}" for game, period in nets)]:
        headers = _OPERATOR | {"Parlour-Player": "large/1"}
        target.http.get(f"/v1/leaderboards/{board}", headers=headers).raise_for_status()


def _spin(target: Target, player: str) -> httpx.Response:
    headers = _OPERATOR | {"Parlour-Player": player}
    return target.http.post(_SPIN.path, json=_SPIN.body, headers=headers).raise_for_status()


if __name__ == "__main__":
    period_scores.add = lambda db, gains: None
    bands.floors_in = lambda db, groups: {}
    app(prog_name="parlour")
