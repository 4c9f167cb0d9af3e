"""The run of outcomes that a session or a table draws from."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple, Protocol

from service.domain.chance import ScriptedChance, SeededChance, WordSource


class Drawer(Protocol):
    """The record that keeps a seed, and counts its draws. With no seed it has a script."""

    id: str
    server_seed: str | None
    nonce: int
    # How many of a script's outcomes it has taken. One move may take several.
    outcomes_used: int


class Sources(NamedTuple):
    """Where draws find their words, and a script its outcome for an id and a number from 1."""

    words: WordSource
    script: Callable[[str, int], object]


class NextDraw:
    """The next move's outcomes. The nonce is used up only by `keep`, and only if the rules drew."""

    def __init__(self, drawer: Drawer, sources: Sources, client_seed: str = "") -> None:
        self._drawer = drawer
        self._numbers: Iterator[int] | None = None
        self.chance: SeededChance | ScriptedChance
        if (seed := drawer.server_seed) is not None:
            self.chance = SeededChance(seed, client_seed, drawer.nonce + 1, sources.words)
        else:
            self._numbers = count(drawer.outcomes_used + 1)
            script = map(partial(sources.script, drawer.id), self._numbers)
            self.chance = ScriptedChance(script.__next__, sources.words)
            self.chance.origin = drawer.id, drawer.outcomes_used

    def keep(self) -> int | None:
        """Gives the nonce that was used."""
        if not self.chance.drew:
            return None
        if self._numbers:
            self._drawer.outcomes_used = next(self._numbers) - 1
        self._drawer.nonce += 1
        return self._drawer.nonce


def new_server_seed() -> str:
    return secrets.token_hex(32)
