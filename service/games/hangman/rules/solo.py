"""Hangman: find the word before the turns run out."""

from collections.abc import Mapping
from typing import Literal

from service.games.hangman.rules.state import (
    REMEMBERED_WORDS,
    Action,
    Finding,
    Gallows,
    NewWord,
    Puzzle,
    puzzle_of,
)
from service.kit.rules import (
    Chance,
    DrawnWord,
    Json,
    Outcome,
    Pool,
    Refusal,
    Step,
    Tally,
    counted,
    invalid,
)
from service.kit.words import (
    BUILT_IN,
    LANGUAGES,
    NO_LANGUAGE,
    Recap,
    WordGame,
    objection,
    shortened,
    spelling,
    without_word,
)

Accents = Literal["ignored", "exact"]

INSTRUCTIONS = (
    "Guess the hidden word, a letter at a time or all at once. A word of up to 5 letters gives "
    "10 turns, and a longer one 5 more than its length. Every guess costs a turn, right or "
    "wrong, unless the session has `lives`: then only wrong guesses do."
)


class Hangman(WordGame[Gallows, Action, Finding]):
    words_wrong_moves = True
    opening = NewWord()

    def __init__(
        self,
        word_list: str = "english",
        min_length: int | None = None,
        max_length: int | None = None,
        lives: int | None = None,
        language: str | None = None,
        word_count: int | None = None,
        clues: bool | None = None,
        accents: Accents = "ignored",
    ) -> None:
        others = (min_length, max_length, lives, language, word_count, clues)
        is_plain = accents == "ignored" and all(option is None for option in others)
        self.ranks_words = word_list in BUILT_IN and is_plain
        self._pool = Pool(word_list, min_length, max_length)
        self._lives = lives
        letters = LANGUAGES[language] if language else NO_LANGUAGE
        self._language = letters.with_exact_accents if accents == "exact" else letters
        self._word_count = word_count
        self._clues = clues

    def start(self) -> Gallows:
        return Gallows()

    def stake(self, state: Gallows, action: Action) -> int:
        if isinstance(action, NewWord):
            self._check_new_word(state)
        else:
            self._check_guess(state, action.text)
        return 0

    def apply(self, state: Gallows, action: Action, chance: Chance) -> Step[Gallows, Finding]:
        if isinstance(action, NewWord):
            return Step(self._with_word(state, chance.word(self._pool, state.words)))
        guess = spelling(action.text, self._language)
        after = state._replace(guessed=(*state.guessed, guess))
        outcome: Outcome | None = None
        if self._masked(after) == state.word:
            after, outcome = after._replace(round="won"), "win"
        elif self._turns_left(after) == 0:
            after, outcome = after._replace(round="lost"), "lose"
        positions = self._puzzle(state).positions(guess)
        return Step(after, Finding(guess, bool(positions), positions, after.answer), outcome)

    def as_understood(self, request: Json) -> Json:
        if "guess" not in request:
            return request
        return {"guess": spelling(request["guess"], self._language)}

    def check_outcome(self, outcome: str | Mapping[str, str]) -> None:
        if why := objection(DrawnWord.scripted(outcome).text, self._language):
            raise invalid("", f"This word {why}.", "bad_text")

    def end(self, state: Gallows) -> Step[Gallows, Finding]:
        if state.round != "playing":
            return Step(state)
        return Step(state._replace(round="lost"), outcome="lose" if state.guessed else None)

    def report(self, step: Step[Gallows, Finding]) -> Json | None:
        return step.result._asdict() if step.result else None

    def given_up(self, state: Gallows) -> str | None:
        return state.word if self.is_mid_round(state) else None

    def recap(self, state: Gallows) -> Recap:
        return Recap(state.word, self._wrong(state), state.words_left)

    def is_mid_round(self, state: Gallows) -> bool:
        return state.round == "playing"

    def view(self, state: Gallows) -> Json:
        optional = {
            "clue": state.clue,
            "words_left": state.words_left,
            "keys": tuple(self._language.keys) or None,
        }
        return {
            "masked": self._masked(state),
            "length": self._puzzle(state).length,
            "turns": self._turns(state),
            "turns_left": self._turns_left(state),
            "guessed": state.guessed,
            "wrong": self._wrong(state),
            "round": state.round,
            "word": state.answer,
        } | {name: value for name, value in optional.items() if value is not None}

    def actions(self, state: Gallows) -> tuple[str, ...]:
        if state.round == "playing":
            return ("guesses",)
        return () if state.words_left == 0 else ("words",)

    def welcome(self, state: Gallows, balance: int) -> str:
        return f"Welcome to hangman! {self._challenge(state)}"

    def narrate(self, action: Action, step: Step[Gallows, Finding], balance: int) -> str:
        state = step.state
        if isinstance(action, NewWord):
            return self._challenge(state)
        verdict = "Right" if step.result and step.result.correct else "Wrong"
        said = (
            f"{verdict} guess: {self._masked(state)} with "
            f"{counted(self._turns_left(state), 'turn', 'turns')} left."
        )
        if state.round == "playing":
            return said
        end = (
            "Congratulations! You won." if state.round == "won" else "Game Over! You Lost! Hangman."
        )
        return f"{said} {end} The word was {state.word}.{words_to_come(state)}"

    def farewell(self, step: Step[Gallows, Finding], balance: int, tally: Tally) -> str:
        return f"The word was {step.state.word}. You leave after {tally}."

    def _check_new_word(self, state: Gallows) -> None:
        if state.round == "playing":
            raise Refusal(
                "round_in_progress",
                "Finish this word first: post to `guesses`.",
                "Finish this word first.",
            )
        if state.words_left == 0:
            raise Refusal(
                "no_more_words",
                "That was the last word of this `word_count`. Quit, or open another session.",
                "That was the last word.",
            )

    def _check_guess(self, state: Gallows, typed: str) -> None:
        if state.round != "playing":
            if state.words_left == 0:
                raise Refusal("round_over", "This word is over, and it was the last.")
            raise Refusal(
                "round_over",
                "This word is over. Post to `words` to play again.",
                "This word is over. Start a new one to play again.",
            )
        puzzle, guess = self._puzzle(state), spelling(typed, self._language)
        # A list that was uploaded with no language may mix scripts, and each word must be winnable.
        if (why := objection(typed, self._language)) and not (guess and puzzle.has_foreign_letters):
            raise invalid("/guess", f"That guess {why}.", "bad_text")
        if len(guess) != 1 and not puzzle.could_be(guess):
            detail = f"Guess one letter, or a whole word of {puzzle.length} letters."
            raise invalid("/guess", detail, "wrong_length", length=puzzle.length)
        if guess in state.guessed:
            detail = f'You have already tried "{guess}". Try another.'
            raise Refusal("already_guessed", detail, values={"guess": guess})

    def _with_word(self, state: Gallows, drawn: DrawnWord) -> Gallows:
        is_built_in = drawn.choices is not None and self._pool.word_list in BUILT_IN
        if is_built_in and objection(drawn.text, self._language):
            raise invalid(
                "/options/language",
                "The built-in lists are in the Latin script. Give the `word_list` of an upload.",
                message=f"Choose a list of {self._language.name} words.",
            )
        shows_clue = not is_built_in if self._clues is None else self._clues
        clue = drawn.clue if shows_clue else None
        if clue and drawn.choices is None:
            # A list's clues lost their words when it was read, but a script's are as typed.
            clue = shortened(without_word(clue, drawn.text))
        left = state.words_left
        if left is None and self._word_count:
            left = min(self._word_count, drawn.choices or self._word_count)
        return Gallows(
            words=(*state.words, drawn.text)[-REMEMBERED_WORDS:],
            round="playing",
            clue=clue,
            words_left=None if left is None else left - 1,
        )

    def _puzzle(self, state: Gallows) -> Puzzle:
        return puzzle_of(state.word, self._language)

    def _masked(self, state: Gallows) -> str:
        return self._puzzle(state).masked(state.guessed)

    def _wrong(self, state: Gallows) -> list[str]:
        return [guess for guess in state.guessed if not self._puzzle(state).positions(guess)]

    def _turns(self, state: Gallows) -> int:
        return self._lives or max(self._puzzle(state).length, 5) + 5

    def _turns_left(self, state: Gallows) -> int:
        return self._turns(state) - len(self._wrong(state) if self._lives else state.guessed)

    def _challenge(self, state: Gallows) -> str:
        cost = "Only a wrong guess" if self._lives else "Every guess"
        return (
            f"You have {counted(self._turns(state), 'turn', 'turns')} to find a word of "
            f"{counted(self._puzzle(state).length, 'letter', 'letters')}: {self._masked(state)} "
            f"Guess a letter or the whole word. {cost} costs a turn.{clue_told(state)}"
        )


def clue_told(state: Gallows) -> str:
    return f" Clue: {state.clue}" if state.clue else ""


def words_to_come(state: Gallows) -> str:
    if state.words_left is None:
        return ""
    if state.words_left == 0:
        return " That was the last word."
    return f" {counted(state.words_left, 'word', 'words')} to go."
