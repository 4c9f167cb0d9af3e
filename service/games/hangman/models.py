"""Hangman's requests and answers."""

from collections.abc import Callable
from typing import Annotated, Literal, NotRequired, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, with_config
from typing_extensions import TypedDict

from service.games.hangman.rules.solo import Accents
from service.games.hangman.rules.state import REMEMBERED_WORDS, Action, Guess, NewWord
from service.kit.models import (
    IF_IN_USE,
    Answer,
    DrawRequest,
    LanguageTag,
    Line,
    MoveRequest,
    Options,
    Unfit,
    examples,
)
from service.kit.words import LANGUAGES, MAX_CLUE, MAX_ENTRY, clue_objection, objection, tidy


def _playable(text: str) -> str:
    text = tidy(text)
    # The game holds it to the session's language. Some have signs of their own, as Hebrew does.
    if (why := objection(text)) and all(objection(text, each) for each in LANGUAGES.values()):
        raise Unfit(f"This {why}. Send letters, in any script.", "bad_text", f"That {why}.")
    return text


def _showable(text: str) -> str:
    text = tidy(text)
    if why := clue_objection(text):
        raise Unfit(f"This {why}.", "bad_text")
    return text


Word = Annotated[str, Field(max_length=200), AfterValidator(_playable)]
Clue = Annotated[str, Field(max_length=MAX_CLUE), AfterValidator(_showable)]
Length = Annotated[int, Field(ge=1, le=MAX_ENTRY)]


class HangmanOptions(Options):
    """Which words are drawn, in what language, and what a guess costs."""

    word_list: Line = "english"
    """The id of a built-in or uploaded list."""
    min_length: Length | None = None
    """The fewest letters that a word may have."""
    max_length: Length | None = None
    """The most letters that a word may have."""
    lives: Annotated[int, Field(ge=1, le=26)] | None = None
    """If set, only wrong guesses cost a turn, and there are this many turns."""
    language: LanguageTag | None = None
    """A language code, such as `es`. It decides which letters count as the same guess, and what
    `keys` holds. If it is left out, the list's own language is used."""
    word_count: Annotated[int, Field(ge=1, le=REMEMBERED_WORDS)] | None = None
    """End the game after this many words, with none repeated. If the list has fewer, the game ends
    when it runs out."""
    clues: bool | None = None
    """Whether to show clues. If this is left out, they are shown for an uploaded list or a script,
    and hidden for a built-in list."""
    accents: Accents = "ignored"
    """With `exact`, each accented letter is a guess of its own: `papa` does not solve `papá`."""

    def completed(self, language_of: Callable[[str], str | None]) -> Self:
        return self.model_copy(update={"language": self.language or language_of(self.word_list)})

    def for_script(self, length: int) -> Self:
        count = self.word_count and min(self.word_count, length)
        return self.model_copy(update={"word_count": count})


@with_config(extra="forbid", strict=True, use_attribute_docstrings=True)
class HangmanCluedWord(TypedDict):
    """A word in a script, with its clue."""

    word: Word
    """The word to be guessed."""
    clue: NotRequired[Clue | None]
    """What the player is told of it."""


ScriptedWord = Annotated[
    Annotated[Word, Tag("alone")] | Annotated[HangmanCluedWord, Tag("with a clue")],
    Discriminator(lambda outcome: "with a clue" if isinstance(outcome, dict) else "alone"),
    Field(description="A word to be guessed. To set a word for a friend, list just that word."),
]


class HangmanGuess(MoveRequest[Action]):
    """Guess a letter, or the whole word. A refused guess costs no turn."""

    model_config = examples({"guess": "e"})
    segment = "guesses"
    summary = "Guess"
    refusals = ("already_guessed", "round_over")
    opens = False

    guess: Word
    """Case, spaces and signs are ignored. The `language` and `accents` say which accents count."""

    def action(self) -> Guess:
        return Guess(self.guess)


class HangmanNewWord(DrawRequest[Action]):
    """Draw the next word, once this one has been won or lost."""

    model_config = examples({})
    segment = "words"
    summary = "Play again"
    refusals = ("round_in_progress", "no_more_words")

    def action(self) -> NewWord:
        return NewWord()


class HangmanResult(Answer):
    """What a guess found."""

    guess: str
    """The guess as it was understood."""
    correct: bool
    """Whether it is in the word, or is the word."""
    positions: list[int]
    """Where it is in `masked`, from 0."""
    word: str | None
    """Null until the round is over."""


class HangmanState(Answer):
    """The word in play."""

    masked: str
    """The word, with `_` for each letter that has not been found."""
    length: int
    """How many letters the word has. Spaces, hyphens and apostrophes do not count."""
    turns: int
    """The turns that the round began with."""
    turns_left: int
    """The turns that remain."""
    guessed: list[str]
    """Every guess so far, in order."""
    wrong: list[str]
    """The wrong ones."""
    round: Literal["playing", "won", "lost"]
    """How the word stands. One that is given up is `lost`."""
    word: str | None
    """Null until the round is over."""
    clue: Annotated[str | None, IF_IN_USE] = None
    """Only if the word has a clue, and clues are shown."""
    words_left: Annotated[int | None, IF_IN_USE] = None
    """Only with a `word_count`: how many words come after this one."""
    keys: Annotated[list[str] | None, IF_IN_USE] = None
    """Only with a `language`: its alphabet in its order, for a keyboard. Korean has none."""
