"""What a game needs beyond `Game`, for its words to count on boards and in a class's results."""

from abc import abstractmethod
from typing import Generic

from service.domain.game import Action, Game, Json, Recap, Result, State


class WordGame(Game[State, Action, Result], Generic[State, Action, Result]):
    """A game in which each win is a word that was found."""

    has_chips = False
    finds_words = True
    # Whether these options let a word count on the `words` board.
    ranks_words: bool = False

    @abstractmethod
    def recap(self, state: State) -> Recap:
        """What a table's host is told of the round that has just ended."""

    def as_understood(self, request: Json) -> Json:
        """A move's body as its history shows it."""
        return request
