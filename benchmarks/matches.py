"""The server's processor time for one move of Pig, in Parlour and in boardgame.io."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.load import Target, running, serving

PEER = "boardgame.io@0.50.2"
# Node compiles its hot code only after a while.
WARM_UP_SECONDS = 5


def report(folder: Path, rounds: int, seconds: int) -> None:
    script = shutil.copy(Path(__file__).with_name("pig.js"), folder)
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, PEER], check=True)
    with ExitStack() as stack:
        servers = {
            "parlour": stack.enter_context(serving(f"sqlite:///{folder}/pig.db")),
            "boardgame": stack.enter_context(running(["node", str(script), "serve"])),
        }
        sides = [stack.enter_context(_players(Path(script), *each)) for each in servers.items()]
        for play in sides:
            play(WARM_UP_SECONDS)
        turns = [[play(1) for play in sides] for _ in range(rounds * seconds)]
    ours, theirs = (median(side) for side in zip(*turns, strict=True))
    ratio = median(a / b for a, b in turns)
    print("| Matches | Parlour | boardgame.io in memory | Ratio |\n" + "|---" * 4 + "|")
    print(f"| µs for a move of Pig | {ours:,.0f} | {theirs:,.0f} | {ratio:.2f}x |\n")


@contextmanager
def _players(script: Path, kind: str, server: Target) -> Iterator[Callable[[int], float]]:
    """Gives a function that plays for some seconds, and gives the microseconds that a move took."""
    command = ["node", str(script), kind, str(server.http.base_url)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as players:

        def play(seconds: int) -> float:
            assert players.stdout
            before = server.processor_microseconds()
            print(seconds, file=players.stdin, flush=True)
            moves = int(players.stdout.readline())
            return (server.processor_microseconds() - before) / moves

        yield play
