"""Servers on loopback, and wrk to load them for a set time."""

import json
import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from statistics import median
from subprocess import DEVNULL
from tempfile import NamedTemporaryFile
from typing import Any, NamedTuple

import httpx

from tests.support.ports import free_port

SERVICE = ("service", "serve")
OPERATOR_KEY = "an-operator-key-for-benchmarks"


class Request(NamedTuple):
    path: str
    body: Any = None
    token: str = ""
    # A bot's user, when the token is the operator key.
    player: str = ""


class Result(NamedTuple):
    per_second: float
    p50: float
    p99: float
    errors: int


class Target(NamedTuple):
    http: httpx.Client
    pid: int

    def load(self, requests: Sequence[Request], connections: int, seconds: int) -> Result:
        with NamedTemporaryFile("w") as file:
            for path, body, token, player in requests:
                method, content = ("GET", "") if body is None else ("POST", json.dumps(body))
                print(method, path, token, player, content, sep="\t", file=file)
            file.flush()
            script = str(Path(__file__).with_name("load.lua"))
            flags = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "60s", "-s", script]
            arguments = [str(self.http.base_url), "--", file.name, str(secrets.randbits(30))]
            report = subprocess.check_output(["wrk", *flags, *arguments], text=True)
        per_second, p50, p99, errors = report.splitlines()[-1].split()
        return Result(float(per_second), float(p50), float(p99), int(errors))

    def post(self, path: str, body: Any = None, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.post(path, json=body, headers=headers).raise_for_status().json()

    def open(self, game: str) -> str:
        sessions = f"/v1/games/{game}/sessions"
        return f"{sessions}/{self.post(sessions, {'bankroll': 10**9})['id']}"

    def resident_mb(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) * 1024 / 1e6

    def processor_microseconds(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1000


def serving(
    database_url: str, program: Sequence[str] = SERVICE, checkout: Path | None = None
) -> AbstractContextManager[Target]:
    """`checkout` is another version of the source to run."""
    settings = {"PARLOUR_DATABASE_URL": database_url, "PARLOUR_STARTING_CHIPS": str(10**9)}
    settings["PARLOUR_OPERATOR_KEY"] = OPERATOR_KEY
    return running([sys.executable, "-m", *program], settings, checkout)


@contextmanager
def running(
    program: Sequence[str], settings: dict[str, str] | None = None, folder: Path | None = None
) -> Iterator[Target]:
    port = free_port()
    command = [*program, "--port", str(port)]
    inherited = {name: text for name, text in os.environ.items() if "PARLOUR_" not in name}
    with (
        subprocess.Popen(
            command, cwd=folder, env=inherited | (settings or {}), stdout=DEVNULL, stderr=DEVNULL
        ) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
    ):
        try:
            while not _answers(http):
                if process.poll() is not None:
                    raise SystemExit(f"This did not start: {' '.join(command)}")
                time.sleep(0.1)
            yield Target(http, process.pid)
        finally:
            process.terminate()


def _answers(http: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return http.get("/healthz") is not None
    return False


def spins(sessions: Sequence[str]) -> list[Request]:
    return [Request(f"{session}/spins", {"bet": "odd"}) for session in sessions]


def in_short_turns(
    loads: Sequence[tuple[Target, Sequence[Request]]], connections: int, seconds: int
) -> list[list[Result]]:
    """A second at a time and to and fro, since a shared machine's speed drifts within seconds."""
    results: list[list[Result]] = [[] for _ in loads]
    turns = list(zip(loads, results, strict=True))
    for _ in range(seconds):
        for (target, requests), its in turns:
            its.append(target.load(requests, connections, 1))
        turns.reverse()
    return results


def middle(results: Sequence[Result]) -> Result:
    """The median of each figure, and all the errors."""
    per_second, p50, p99, errors = zip(*results, strict=True)
    return Result(median(per_second), median(p50), median(p99), sum(errors))
