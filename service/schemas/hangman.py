"""Hangman's requests and answers."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from service.domain.hangman.game import Action, Guess, NewWord
from service.domain.hangman.letters import MAX_ENTRY, objection, spelling, tidy
from service.schemas.chance import MAX_SCRIPT, Scripted
from service.schemas.sessions import (
    DrawRequest,
    MoveRequest,
    NewSession,
    Options,
    PastMove,
    Quit,
    Session,
)
from service.schemas.values import Answer, Line, examples


def _playable(text: str) -> str:
    text = tidy(text)
    if why := objection(text):
        raise ValueError(f"This {why}. Send letters, in any script.")
    return text


Word = Annotated[str, Field(max_length=200), AfterValidator(_playable)]
Length = Annotated[int, Field(ge=1, le=MAX_ENTRY)]


class HangmanOptions(Options):
    """Which words are drawn, and what a guess costs."""

    word_list: Line = "english"
    """The id of a built-in or uploaded list."""
    min_length: Length | None = None
    """The fewest letters that a word may have."""
    max_length: Length | None = None
    """The most letters that a word may have."""
    lives: Annotated[int, Field(ge=1, le=26)] | None = None
    """If set, only wrong guesses cost a turn, and there are this many turns."""


class HangmanScript(Scripted[Word]):
    """The words to be guessed. With one, this sets a word for a friend."""

    outcomes: list[Word] = Field(min_length=1, max_length=MAX_SCRIPT, fail_fast=True)
    """The words, in order. Opening the session draws the first."""


class NewHangmanSession(NewSession[HangmanOptions, HangmanScript]):
    """How to open a hangman session, which draws its first word. Every field is optional."""

    model_config = examples({"options": {"word_list": "common"}})


class HangmanGuess(MoveRequest[Action]):
    """Guess a letter, or the whole word. A refused guess costs no turn."""

    model_config = examples({"guess": "e"})
    segment = "guesses"
    summary = "Guess"
    refusals = ("already_guessed", "round_over")
    opens = False

    guess: Annotated[Word, AfterValidator(spelling)]
    """Case, Latin accents, spaces, hyphens and apostrophes are ignored."""

    def action(self) -> Guess:
        return Guess(self.guess)


class HangmanNewWord(DrawRequest[Action]):
    """Draw the next word, once this one has been won or lost."""

    model_config = examples({})
    segment = "words"
    summary = "Play again"
    refusals = ("round_in_progress", "script_exhausted")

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
    """Its letters, leaving out spaces, hyphens and apostrophes."""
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


class HangmanSession(Session[HangmanOptions, HangmanState]):
    """One sitting at hangman."""

    game: Literal["hangman"]
    """Always `hangman`."""


class HangmanPastMove(PastMove[HangmanGuess | HangmanNewWord | Quit, HangmanResult]):
    """A move in a hangman session's history."""

    word: str | None = None
    """Only on `quit` and `expire`: the word that was given up, or null if there was none."""


class HangmanMove(HangmanPastMove):
    """A move that has just been made."""

    session: HangmanSession
    """The session after the move."""
