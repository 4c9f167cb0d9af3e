"""What a game's dialogue for `parlour play` is written with."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from service.domain.game import Json

T = TypeVar("T")

QUIT = ("q", "quit")


class Console(ABC):
    """One session, played aloud. The server judges what is typed, and words what happens."""

    # The chips that were given with `--bankroll`.
    bankroll: int | None = None
    # Whether a session is open, and can take more moves.
    playing = False

    @property
    @abstractmethod
    def session(self) -> Any:
        """The game's own model of it, as the last answer showed it."""

    @abstractmethod
    def open(self, bankroll: object = None) -> None:
        """Open a session and say its welcome. If the `bankroll` given here is refused, say why."""

    @abstractmethod
    def post(self, action: str, /, **body: object) -> str | None:
        """Make a move and say how it went. Gives the pointer or code of a refusal."""

    @abstractmethod
    def say(self, text: str) -> None: ...

    @abstractmethod
    def ask(self, prompt: str) -> str: ...

    def choose(self, prompt: str, choices: Mapping[str, T]) -> T:
        while (typed := self.ask(prompt).lower()) not in choices:
            self.say("That is not one of the choices.")
        return choices[typed]

    def agrees(self, question: str) -> bool:
        return self.choose(f"{question} (y/n)", {"y": True, "yes": True, "n": False, "no": False})


Dialogue = Callable[[Console], None]


def value_of(typed: str) -> Any:
    """A whole number, `true` or `false` if that is what was typed, and otherwise the text."""
    try:
        value = json.loads(typed)
    except (ValueError, RecursionError):
        return typed
    return value if isinstance(value, int) else typed


def bet_from(words: Sequence[str], several: str = "numbers") -> Json:
    """A type, then perhaps a number (or several, as `1-2`), then perhaps an amount.

    `several` is the field that takes more than one number.
    """
    type, *rest = words
    bet: Json = {"type": value_of(type)}
    if rest:
        bet["amount"] = value_of(rest.pop())
    if rest:
        numbers = [value_of(number) for word in rest for number in word.split("-")]
        bet |= {"number": numbers[0]} if len(numbers) == 1 else {several: numbers}
    return bet
