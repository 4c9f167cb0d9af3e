"""Shared tables: their watchers, their draws, and what idle ones cost everybody else."""

import resource
import select
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NoReturn

from benchmarks.load import Target, in_short_turns, serving, spins

WATCHERS, SEATS, IDLE_TABLES = 2000, 200, 1000
BETS_A_ROUND = 5
RED = {"bets": [{"type": "red", "amount": 1}]}


def report(folder: Path, rounds: int, seconds: int) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print("| Tables | Parlour | Beside | Ratio |\n" + "|---" * 4 + "|")
    _fan_out(folder, rounds)
    _full_draw(folder, rounds, seconds)
    _beside_idle_tables(folder, rounds, seconds)
    print()


def _fan_out(folder: Path, rounds: int) -> None:
    with ExitStack() as stack:
        ours = stack.enter_context(serving(f"sqlite:///{folder}/watched.db"))
        plain = stack.enter_context(serving("", ("benchmarks.broadcast",)))
        table = _open_table(ours, seconds=None)
        bets = f"{_sit(ours, table)}/bets"
        sides, kilobytes = [], []
        for target, stream, path in (
            (ours, f"/v1/tables/{table['id']}/stream?after=2", bets),
            (plain, "/stream", "/bets"),
        ):
            before = target.resident_mb()
            sides.append((target, path, stack.enter_context(_watching(target, [stream]))))
            _until_all_have_it(*sides[-1])
            kilobytes.append((target.resident_mb() - before) * 1000 / WATCHERS)
        times = [
            [_until_all_have_it(*side) for side in sides] for _ in range(rounds * BETS_A_ROUND)
        ]
    _row(f"ms from a bet until the last of {WATCHERS:,} watchers has it; the broadcast", times)
    _row("kB for each watcher; the broadcast", [kilobytes])


def _full_draw(folder: Path, rounds: int, seconds: int) -> None:
    with serving(f"sqlite:///{folder}/full.db") as target:
        table, alone = _open_table(target, seconds=None), spins([target.open("simple-roulette")])
        tokens = [target.post("/v1/players", {"name": f"P{n}"})["token"] for n in range(SEATS)]
        seats = [(_sit(target, table, token), token) for token in tokens]
        times = []
        for _ in range(rounds):
            for seat, token in seats:
                target.post(f"{seat}/bets", RED, token)
            start = perf_counter()
            target.post(f"/v1/tables/{table['id']}/draws", token=table["host_key"])
            times.append([(perf_counter() - start) * 1000, target.load(alone, 1, seconds).p50])
    _row(f"ms for a draw that settles {SEATS} players; one solo spin", times)


def _beside_idle_tables(folder: Path, rounds: int, seconds: int) -> None:
    with ExitStack() as stack:
        busy, bare = (stack.enter_context(serving(f"sqlite:///{folder}/{n}.db")) for n in "ab")
        tables = [_open_table(busy, seconds=3600) for _ in range(IDLE_TABLES)]
        for table in tables:
            busy.post(f"{_sit(busy, table)}/bets", RED)
        streams = [f"/v1/tables/{table['id']}/stream?after=3" for table in tables]
        stack.enter_context(_watching(busy, streams))
        loads = [(t, spins([t.open("simple-roulette") for _ in range(64)])) for t in (busy, bare)]
        turns = zip(*in_short_turns(loads, 64, 2 * rounds * seconds), strict=True)
    rates = [[result.per_second for result in turn] for turn in turns]
    _row(
        f"spins a second beside {IDLE_TABLES:,} timed tables and {WATCHERS:,} watchers; alone",
        rates,
    )


def _open_table(target: Target, seconds: int | None) -> Any:
    return target.post("/v1/tables", {"game": "roulette", "bankroll": 10**9, "seconds": seconds})


def _sit(target: Target, table: Any, token: str = "") -> str:
    body = {"table": table["id"], "name": None if token else "Ann"}
    seat = target.post(sessions := "/v1/games/roulette/sessions", body, token)
    return f"{sessions}/{seat['id']}"


@contextmanager
def _watching(target: Target, streams: Sequence[str]) -> Iterator[dict[int, socket.socket]]:
    """Bare sockets, by their numbers, so that reading them costs far less than writing them."""
    with ExitStack() as stack:
        watchers = {}
        for stream in islice(cycle(streams), WATCHERS):
            address = "127.0.0.1", target.http.base_url.port or 0
            watcher = stack.enter_context(socket.create_connection(address, timeout=60))
            watcher.sendall(f"GET {stream} HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
            received = b""
            while b":\n\n" not in received:
                received += watcher.recv(4096) or _fail(received)
            watchers[watcher.fileno()] = watcher
        yield watchers


def _until_all_have_it(target: Target, path: str, watchers: dict[int, socket.socket]) -> float:
    with select.epoll() as waiting:
        for number in watchers:
            waiting.register(number, select.EPOLLIN)
        left, start = len(watchers), perf_counter()
        target.post(path, RED)
        while left:
            for number, _ in waiting.poll(60) or _fail(b"nothing"):
                left -= b"data: " in watchers[number].recv(4096)
        return (perf_counter() - start) * 1000


def _fail(received: bytes) -> NoReturn:
    raise SystemExit(f"A watcher got {received!r}.")


def _row(what: str, pairs: Sequence[Sequence[float]]) -> None:
    """The ratio is taken pair by pair, since a shared machine's speed drifts."""
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    print(f"| {what} | {ours:,.1f} | {theirs:,.1f} | {median(a / b for a, b in pairs):.2f}x |")
