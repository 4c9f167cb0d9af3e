"""What one client's large reading of a table costs a bystander, who spins at another game."""

import json
import socket
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from benchmarks.load import Target, serving

SEATS, WATCHERS, DRAWS, DRAWS_BACK = 200, 200, 30, 6
SECONDS = 5
HEADING = "| Beside | p99 ms | Quiet p99 | Ratio | Slowest ms |\n" + "|---" * 5 + "|"
# Eighteen bets that a roll of 2 on the come-out leaves riding, so that each draw shows them all.
BETS = [
    {"type": type, "number": number, "amount": 120}
    for type in ("place", "buy", "lay")
    for number in (4, 5, 6, 8, 9, 10)
]


def report(folder: Path, rounds: int, seconds: int) -> None:
    print(HEADING)
    with serving(f"sqlite:///{folder}/catching_up.db") as target:
        bystander = Bystander(target)
        table, last = _crowded_table(target)
        back = [last - DRAWS_BACK] * WATCHERS
        scattered = [last - DRAWS_BACK - n % (DRAWS - DRAWS_BACK) for n in range(WATCHERS)]
        for what, route, afters in (
            # What so many requests cost in themselves, with nothing to catch up on.
            ("pages of one small event", "events?limit=1&", [0] * WATCHERS),
            ("streams", "stream?", back),
            ("streams, from different draws", "stream?", scattered),
            ("long polls", "events?wait=30&", back),
            ("pages", "events?", back),
        ):
            paths = [f"/v1/tables/{table['id']}/{route}after={after}" for after in afters]
            turns = []
            for _ in range(rounds):
                _outdate_what_is_kept(target, table)
                turns.append((bystander.for_a_while(), _beside_greed(target, bystander, paths)))
            row(f"{WATCHERS} {what}", turns)
    print()


class Bystander:
    """Spins one after another through the thinnest client, which adds least to a quiet spin."""

    def __init__(self, target: Target) -> None:
        self._port = target.http.base_url.port
        self._path = f"{target.open('simple-roulette')}/spins"

    def for_a_while(self) -> list[float]:
        end = perf_counter() + SECONDS
        return [*self._spins_until(lambda: perf_counter() > end)]

    def until(self, job: Future[Any]) -> list[float]:
        return [*self._spins_until(job.done)]

    def _spins_until(self, is_over: Callable[[], bool]) -> Iterator[float]:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=60)) as http:
            while not is_over():
                start = perf_counter()
                http.request("POST", self._path, b'{"bet": "odd"}')
                if "session" not in (answer := json.load(http.getresponse())):
                    raise SystemExit(f"A spin got {answer}.")
                yield (perf_counter() - start) * 1000


def row(what: str, turns: Sequence[tuple[list[float], list[float]]]) -> None:
    """Each turn has the times of quiet spins, and then of disturbed ones."""
    p99s = [[quantiles(times, n=100, method="inclusive")[-1] for times in turn] for turn in turns]
    quiet, busy = (median(side) for side in zip(*p99s, strict=True))
    ratio, slowest = median(b / q for q, b in p99s), max(max(times) for _, times in turns)
    print(f"| {what} | {busy:.1f} | {quiet:.1f} | {ratio:.1f}x | {slowest:.0f} |", flush=True)


def _crowded_table(target: Target) -> tuple[Any, int]:
    """With the number of its last draw."""
    chance = {"mode": "scripted", "outcomes": [[1, 1]] * DRAWS}
    body = {"game": "craps", "bankroll": 10**6, "seconds": None, "chance": chance}
    table, sessions = target.post("/v1/tables", body), "/v1/games/craps/sessions"
    for number in range(SEATS):
        seat = target.post(sessions, {"table": table["id"], "name": f"Guest {number}"})
        target.post(f"{sessions}/{seat['id']}/bets", {"bets": BETS})
    for _ in range(DRAWS):
        event = target.post(f"/v1/tables/{table['id']}/draws", token=table["host_key"])
    return table, event["number"]


def _outdate_what_is_kept(target: Target, table: Any) -> None:
    """Once a name is erased, the server must read every event again, as it did the first time."""
    host = {"Authorization": f"Bearer {table['host_key']}"}
    path = f"/v1/tables/{table['id']}"
    target.http.delete(
        f"{path}/seats/{target.http.get(path).json()['seats'][0]['number']}", headers=host
    ).raise_for_status()


def _beside_greed(target: Target, bystander: Bystander, paths: Sequence[str]) -> list[float]:
    """The requests all arrive at once, and their answers are never read."""
    address = "127.0.0.1", target.http.base_url.port or 0
    with ExitStack() as stack:
        greedy = [stack.enter_context(socket.create_connection(address, 60)) for _ in paths]
        for watcher, path in zip(greedy, paths, strict=True):
            watcher.sendall(f"GET {path} HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
        times = bystander.for_a_while()
        if any(watcher.recv(12) != b"HTTP/1.1 200" for watcher in greedy):
            raise SystemExit("A watcher was refused.")
    return times
