"""Durable moves a second, beside the floor and the textbook app."""

import secrets
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from random import Random
from statistics import quantiles

from benchmarks.baselines import SESSIONS
from benchmarks.load import (
    OPERATOR_KEY,
    SERVICE,
    Request,
    Result,
    Target,
    in_short_turns,
    middle,
    serving,
    spins,
)
from tests.support.postgres import Cluster, binaries

CONNECTIONS = (1, 64)
WHEELS = 64

# Sent with every roll, and added to whatever is still up.
LOADED_TABLE = [
    *({"type": "place", "number": number, "amount": 30} for number in (5, 6, 8)),
    {"type": "hardway", "number": 4, "amount": 5},
    {"type": "field", "amount": 5},
    {"type": "horn", "amount": 4},
]

COMPARISONS = (
    *product(["per_second", "p99"], ["service"], ["floor", "textbook"]),
    ("per_second", "mixed", "service"),
    ("per_second", "service", "other service"),
    ("per_second", "players", "other players"),
)

Loads = dict[str, tuple[Target, list[Request]]]


def report(folder: Path, rounds: int, seconds: int, against: Path | None = None) -> None:
    with ExitStack() as stack:
        loads = _loads(stack, folder, against)
        results: dict[tuple[str, int], list[Result]] = {}
        for connections in CONNECTIONS:
            turns = in_short_turns(list(loads.values()), connections, rounds * seconds)
            results |= {(name, connections): its for name, its in zip(loads, turns, strict=True)}
        memory = max(loads[name][0].resident_mb() for name in ("service", "mixed"))
    figures = {load: middle(each) for load, each in results.items()}
    print(
        "| Load | Connections | Requests a second | p50 ms | p99 ms | Errors |\n" + "|---" * 6 + "|"
    )
    for (name, connections), (per_second, p50, p99, errors) in figures.items():
        print(f"| {name} | {connections} | {per_second:,.0f} | {p50:.2f} | {p99:.2f} | {errors} |")
    print(
        "\n| At 64 connections, turn by turn | Median | Lower quartile | Upper |\n"
        + "|---" * 4
        + "|"
    )
    for figure, name, other in (each for each in COMPARISONS if each[2] in loads):
        pairs = zip(results[name, 64], results[other, 64], strict=True)
        ratios = [getattr(ours, figure) / getattr(theirs, figure) for ours, theirs in pairs]
        lower, median, upper = quantiles(ratios) if len(ratios) > 1 else ratios * 3
        spread = " | ".join(f"{ratio:.2f}x" for ratio in (median, lower, upper))
        print(f"| {figure.replace('per_second', 'rate')}: {name} against {other} | {spread} |")
    print(f"\nResident MB at the end: {memory:.0f}\n")


def _loads(stack: ExitStack, folder: Path, against: Path | None) -> Loads:
    def start(name: str, *program: str, checkout: Path | None = None) -> Target:
        url = f"sqlite:///{folder}/{name}.db"
        return stack.enter_context(serving(url, program or SERVICE, checkout))

    def guests(target: Target) -> tuple[Target, list[Request]]:
        return target, spins([target.open("simple-roulette") for _ in range(WHEELS)])

    def players(target: Target) -> tuple[Target, list[Request]]:
        tokens = [target.post("/v1/players", {"name": "Ann"})["token"] for _ in range(WHEELS)]
        return target, [spins([f"{SESSIONS}/current"])[0]._replace(token=t) for t in tokens]

    floor, second = start("floor", "benchmarks.baselines", "floor"), start("second")
    tables = [second.open("craps") for _ in range(WHEELS)]
    # Loads that are compared take their turns close together.
    loads = {
        "textbook": guests(start("textbook", "benchmarks.baselines", "textbook")),
        "floor": (floor, spins([f"{SESSIONS}/{secrets.token_hex(16)}" for _ in range(WHEELS)])),
        "mixed": _mixed(start("mixed")),
        "service": guests(start("service")),
    }
    if against:
        loads["other service"] = guests(start("other", checkout=against))
        loads["other players"] = players(start("other-players", checkout=against))
    loads["players"] = players(second)
    loads["craps"] = second, [Request(f"{table}/rolls", {"bets": LOADED_TABLE}) for table in tables]
    if found := binaries():
        cluster = stack.enter_context(closing(Cluster(found, durable=True)))
        loads["postgresql"] = guests(stack.enter_context(serving(cluster.new_database())))
    else:
        print("PostgreSQL's binaries were not found, so it is left out.")
    return loads


def _mixed(target: Target) -> tuple[Target, list[Request]]:
    """70% spins, 10% openings, 10% session reads, 5% top-ten boards and 5% adjustments."""
    requests = []
    for number in range(WHEELS):
        session, as_bot = target.open("simple-roulette"), (OPERATOR_KEY, f"guild/user{number}")
        requests += [
            *spins([session]) * 14,
            *[Request(SESSIONS, {}), Request(session)] * 2,
            Request("/v1/leaderboards/balance?limit=10", None, *as_bot),
            Request("/v1/players/me/adjustments", {"amount": 1}, *as_bot),
        ]
    Random(1).shuffle(requests)
    return target, requests
