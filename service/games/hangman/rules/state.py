"""What hangman remembers, the actions that change it, and what a guess finds."""

from typing import Literal, NamedTuple

REMEMBERED_WORDS = 100


class Guess(NamedTuple):
    """One letter or a whole word, as it was typed."""

    text: str


class NewWord(NamedTuple):
    pass


Action = Guess | NewWord


class Finding(NamedTuple):
    guess: str
    correct: bool
    positions: list[int]
    word: str | None


class Gallows(NamedTuple):
    """`words` ends with the word in play. The earlier ones are kept so as not to repeat them."""

    words: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()
    round: Literal["playing", "won", "lost"] = "lost"
    # Only a clue that may be shown is kept.
    clue: str | None = None
    # After this one, in a session that has a `word_count`.
    words_left: int | None = None

    @property
    def word(self) -> str:
        return self.words[-1] if self.words else ""

    @property
    def answer(self) -> str | None:
        return None if self.round == "playing" else self.word
