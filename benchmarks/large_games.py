"""What reading the rules or the outcomes of a very large game costs a bystander."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from benchmarks.catching_up import HEADING, SECONDS, Bystander, row
from benchmarks.load import SERVICE, Target, serving

READERS = 20
# Each is a game's outcomes, and its bets.
GAMES = {
    "many-outcomes": (
        "[f'ticket {n}' for n in range(100_000)]",
        "{'seven': lambda drawn: 8 if drawn.endswith('7') else -1}",
    ),
    "many-bets": (
        "range(1000)",
        "{f'on_{n}': lambda drawn, n=n: 900 if drawn == n else -1 for n in range(1000)}",
    ),
}
READINGS = {
    "100,000 outcomes": "/v1/games/many-outcomes/outcomes?bet=seven",
    "the rules of 1,000 bets": "/v1/games/many-bets",
    "the OpenAPI document": "/openapi.json",
}


def report(folder: Path, rounds: int, seconds: int) -> None:
    program = [*SERVICE]
    for id, (outcomes, bets) in GAMES.items():
        file = folder / f"{id.replace('-', '_')}.py"
        terms = f"name={id!r}, instructions='Bet.', outcomes={outcomes}, bets={bets}"
        file.write_text(f"from service import kit\nGAME = kit.betting_game({id!r}, {terms})")
        program += ["--game", str(file)]
    print(HEADING)
    with (
        serving(f"sqlite:///{folder}/large_games.db", program) as target,
        ThreadPoolExecutor(1) as thread,
    ):
        bystander = Bystander(target)
        for what, path in READINGS.items():
            turns = []
            for _ in range(rounds):
                quiet, job = bystander.for_a_while(), thread.submit(_read, target, path)
                turns.append(
                    (_with_those_held_up(quiet), _with_those_held_up(bystander.until(job)))
                )
                job.result()
            row(f"{READERS} readers of {what}", turns)
    print()


def _with_those_held_up(times: list[float]) -> list[float]:
    """A stall delays only one of a bystander's spins, which a p99 would miss.

    So a slow spin also stands for those that would have been sent meanwhile, at the usual pace.
    """
    pace = median(times)
    return [each - pace * late for each in times for late in range(max(1, int(each / pace)))]


def _read(target: Target, path: str) -> None:
    """Once a second, all the readers ask at once, and read the whole answer."""
    with ExitStack() as stack:
        readers = [
            stack.enter_context(closing(HTTPConnection("127.0.0.1", target.http.base_url.port, 60)))
            for _ in range(READERS)
        ]
        for _ in range(SECONDS):
            next_at = perf_counter() + 1
            for reader in readers:
                reader.request("GET", path)
            for answer in [reader.getresponse() for reader in readers]:
                if answer.status != 200:
                    raise SystemExit(f"A reader got {answer.status}.")
                while answer.read(2**16):
                    pass
            sleep(max(0, next_at - perf_counter()))
