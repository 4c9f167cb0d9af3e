"""What a game needs beyond `Game`, for its words to count on boards and in a class's results."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from service.domain.game import Action, Game, Json, Result, State


class Recap(NamedTuple):
    word: str | None = None
    wrong: Sequence[str] | None = None
    # How many words come after this one, in a game that has a set number of them.
    to_come: int | None = None


class WordGame(Game[State, Action, Result], Generic[State, Action, Result]):
    """A game in which each win is a word that was found."""

    has_chips = False
    # Whether these options let a word count on the `words` board.
    ranks_words: bool = False

    @abstractmethod
    def recap(self, state: State) -> Recap:
        """What a table's host is told of the round that has just ended."""

    @abstractmethod
    def given_up(self, state: State) -> str | None:
        """The word that a player is shown when they quit in this state."""

    def as_understood(self, request: Json) -> Json:
        """A move's body as its history shows it."""
        return request


def recap_of(game: Game[State, Any], state: State) -> Recap:
    return game.recap(state) if isinstance(game, WordGame) else Recap()
