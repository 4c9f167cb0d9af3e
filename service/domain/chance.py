"""Where outcomes come from. A game is handed a Chance and never knows which kind."""

import hashlib
import hmac
import struct
from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, count, product
from typing import Any, Literal, NamedTuple, TypeVar

from service.domain.refusal import Refusal, invalid

T = TypeVar("T")

Dice = tuple[int, int]
Mode = Literal["fair", "seeded", "scripted"]

MAX_CHOICES = 2**32
ALL_DICE: tuple[Dice, ...] = tuple((a, b) for a, b in product(range(1, 7), repeat=2))


class Pool(NamedTuple):
    """The words of one list that have a length within bounds."""

    word_list: str
    min_length: int | None
    max_length: int | None


# Gives a pool's words, by length and then by code point. Refuses a pool that has none.
WordSource = Callable[[Pool], Sequence[str]]


class CluedWords(Sequence[str]):
    @abstractmethod
    def clue_at(self, index: int) -> str | None: ...


class DrawnWord(NamedTuple):
    text: str
    clue: str | None = None
    # How many words it was drawn from. None if a script set it.
    choices: int | None = None

    @classmethod
    def scripted(cls, outcome: str | Mapping[str, str]) -> "DrawnWord":
        if isinstance(outcome, str):
            return cls(outcome)
        return cls(outcome["word"], outcome.get("clue") or None)


class Weighted(Sequence[T]):
    """Items as if each were listed as many times as its weight, without the room for that."""

    def __init__(self, items: Sequence[T], weights: Sequence[int]) -> None:
        self.items, self.weights = items, weights
        self._ends = list(accumulate(weights))

    def __len__(self) -> int:
        return self._ends[-1]

    def __getitem__(self, index: Any) -> Any:
        return self.items[bisect(self._ends, index)]

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        return self._ends[self.items.index(value)] - 1


def with_weights(items: Sequence[T]) -> tuple[Sequence[T], Sequence[int] | None]:
    """What is listed, and its weights unless each is as likely as any other."""
    return (items.items, items.weights) if isinstance(items, Weighted) else (items, None)


class Chance(ABC):
    """Each call is a new draw. In a script, each takes the next outcome."""

    # Two that have one origin give the same draws.
    origin: object = None

    @abstractmethod
    def choice(self, items: Sequence[T]) -> T:
        """One of the items, each as likely as any other."""

    @abstractmethod
    def dice(self) -> Dice:
        """Two dice, which a script gives as one pair."""

    @abstractmethod
    def word(self, pool: Pool, recent: Sequence[str]) -> DrawnWord: ...

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound - 1`."""
        return self.choice(range(bound))

    def sample(self, items: Sequence[T], count: int) -> tuple[T, ...]:
        """So many of the items, with none put back, as cards are dealt from a shuffled deck."""
        left, drawn = list(items), []
        for _ in range(count):
            drawn.append(self.choice(left))
            left.remove(drawn[-1])
        return tuple(drawn)


# Every answer about a session shows it.
@lru_cache(maxsize=4096)
def commitment(server_seed: str) -> str:
    return hashlib.sha256(server_seed.encode()).hexdigest()


class SeededChance(Chance):
    """The draws of one step, by the scheme in docs/fairness.md."""

    def __init__(self, server_seed: str, client_seed: str, nonce: int, source: WordSource) -> None:
        self.drew = False
        self.origin = server_seed, client_seed, nonce
        self._numbers = _numbers(server_seed, client_seed, nonce)
        self._source = source

    def choice(self, items: Sequence[T]) -> T:
        return items[self._below(len(items))]

    def dice(self) -> Dice:
        return self._below(6) + 1, self._below(6) + 1

    def word(self, pool: Pool, recent: Sequence[str]) -> DrawnWord:
        words = self._source(pool)
        barred = set(recent[::-1][: len(words) - 1])
        while (word := words[index := self._below(len(words))]) in barred:
            pass
        clue = words.clue_at(index) if isinstance(words, CluedWords) else None
        return DrawnWord(word, clue, len(words))

    def _below(self, bound: int) -> int:
        if not 0 < bound <= MAX_CHOICES:
            raise ValueError(f"A draw is made from 1 to {MAX_CHOICES} items, not from {bound}.")
        self.drew = True
        return unbiased_draw(self._numbers, bound)


def unbiased_draw(numbers: Iterator[int], bound: int) -> int:
    """Lemire's method: skip the few 32-bit numbers that would favour some results."""
    while True:
        draw, remainder = divmod(next(numbers) * bound, 2**32)
        if remainder >= 2**32 % bound:
            return draw


def _numbers(server_seed: str, client_seed: str, nonce: int) -> Iterator[int]:
    for block in count():
        # Not `hmac.digest`, which hands the interpreter to another thread on every call.
        hasher = _keyed(server_seed).copy()
        hasher.update(f"{client_seed}:{nonce}:{block}".encode())
        yield from struct.unpack(">8I", hasher.digest())


@lru_cache(maxsize=4096)
def _keyed(server_seed: str) -> hmac.HMAC:
    return hmac.new(server_seed.encode(), digestmod="sha256")


class ScriptedChance(Chance):
    """One step's outcomes from a script. `look_up` gives the next, or None once it has run out."""

    def __init__(self, look_up: Callable[[], Any], source: WordSource) -> None:
        self.drew = False
        self._look_up = look_up
        self._source = source

    def choice(self, items: Sequence[T]) -> T:
        try:
            return items[items.index(as_drawn(self._next()))]
        except ValueError:
            detail = "The script's next outcome cannot be drawn now. Open another session."
            raise invalid("", detail, "not_a_choice") from None

    def dice(self) -> Dice:
        return self.choice(ALL_DICE)

    def word(self, pool: Pool, recent: Sequence[str]) -> DrawnWord:
        # Options that real play would refuse must not pass in a client's scripted tests.
        self._source(pool)
        return DrawnWord.scripted(self._next())

    def _next(self) -> Any:
        outcome = self._look_up()
        if outcome is None:
            raise script_exhausted()
        self.drew = True
        return outcome


def as_drawn(outcome: Any) -> Any:
    """JSON has no tuples, so a script gives them as lists."""
    return tuple(map(as_drawn, outcome)) if isinstance(outcome, list) else outcome


def script_exhausted() -> Refusal:
    return Refusal(
        "script_exhausted",
        "The script has run out. Quit, or open a session with more outcomes.",
        "There is nothing left to play here.",
    )
