"""What hangman remembers, the actions that change it, and what a guess finds in a word."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from service.kit.words import Language, fold, is_foreign, is_letter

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


class Puzzle:
    """Guesses are given to it as `spelling` spells them."""

    def __init__(self, word: str, language: Language) -> None:
        self._word = word
        self._language = language
        self._letters = {
            at: fold(letter, language)
            for at, letter in enumerate(word)
            if is_letter(letter, language)
        }
        self.length = len(self._letters)

    @property
    def has_foreign_letters(self) -> bool:
        return any(is_foreign(letter, self._language) for letter in self._letters.values())

    def could_be(self, guess: str) -> bool:
        """Whether a word of this length can be typed so. It tells nothing else of this one."""
        digraphs = "|".join(self._language.digraphs.values())
        spare = len(re.findall(digraphs, guess)) if digraphs else 0
        return len(guess) - spare <= self.length <= len(guess)

    def positions(self, guess: str) -> list[int]:
        if len(guess) > 1:
            return list(self._letters) if self._is_spelt(guess) else []
        ligatures, digraphs = self._language.ligatures, self._language.digraphs
        return [
            at
            for at, letter in self._letters.items()
            if letter == guess or (letter in ligatures and guess in digraphs[letter])
        ]

    def masked(self, guesses: Iterable[str]) -> str:
        hidden = self._letters.keys() - {at for guess in guesses for at in self.positions(guess)}
        return "".join("_" if at in hidden else c for at, c in enumerate(self._word))

    def _is_spelt(self, guess: str) -> bool:
        for letter in self._letters.values():
            typed = letter if guess.startswith(letter) else self._language.digraphs.get(letter)
            if typed is None or not guess.startswith(typed):
                return False
            guess = guess.removeprefix(typed)
        return not guess


puzzle_of = lru_cache(maxsize=1024)(Puzzle)
