"""One run's draws, for a game that may draw from any number of items."""

from collections.abc import Iterator
from functools import lru_cache

from service.simulation.luck import Luck, luck_of


class RunLuck(dict[int, Iterator[int]]):
    """For each number of items, the indexes that are drawn."""

    def __init__(self, seed: str, run: int) -> None:
        self._seed = seed
        self._run = run

    def __missing__(self, bound: int) -> Iterator[int]:
        # The first is a JSON plan's luck. Any other needs its own, or the two would be alike.
        seed = f"{self._seed}:{bound}" if self else self._seed
        indexes = self[bound] = _luck(seed, bound).kinds(self._run)
        return indexes


@lru_cache(maxsize=1024)
def _luck(seed: str, bound: int) -> Luck:
    return luck_of(seed, range(bound))
