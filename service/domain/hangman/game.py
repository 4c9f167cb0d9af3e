"""Hangman: find the word before the turns run out."""

from typing import Literal, NamedTuple

from service.domain.chance import Chance, Pool
from service.domain.game import Game, Json, Outcome, Recap, Step, Tally, counted
from service.domain.hangman.letters import SHOWN, fold, length_of, spelling
from service.domain.hangman.lists import BUILT_IN
from service.domain.refusal import Refusal, invalid

REMEMBERED_WORDS = 100

INSTRUCTIONS = (
    "Guess the hidden word, a letter at a time or all at once. A word of up to 5 letters gives "
    "10 turns, and a longer one 5 more than its length. Every guess costs a turn, right or "
    "wrong, unless the session has `lives`: then only wrong guesses do."
)


class Guess(NamedTuple):
    """One letter or a whole word, as `spelling` gives it."""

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

    @property
    def word(self) -> str:
        return self.words[-1]

    @property
    def answer(self) -> str | None:
        return None if self.round == "playing" else self.word

    @property
    def wrong(self) -> list[str]:
        letters = spelling(self.word)
        return [guess for guess in self.guessed if guess not in (letters, *letters)]

    @property
    def masked(self) -> str:
        found = {at for guess in self.guessed for at in self.positions(guess)}
        return "".join(c if at in found or c in SHOWN else "_" for at, c in enumerate(self.word))

    def positions(self, guess: str) -> list[int]:
        whole = guess == spelling(self.word)
        return [
            at for at, c in enumerate(self.word) if c not in SHOWN and (whole or fold(c) == guess)
        ]


class Hangman(Game[Gallows, Action, Finding]):
    opening = NewWord()

    def __init__(
        self,
        word_list: str = "english",
        min_length: int | None = None,
        max_length: int | None = None,
        lives: int | None = None,
    ) -> None:
        self.ranks_words = word_list in BUILT_IN and not (min_length or max_length or lives)
        self._pool = Pool(word_list, min_length, max_length)
        self._lives = lives

    def start(self) -> Gallows:
        return Gallows()

    def stake(self, state: Gallows, action: Action) -> int:
        if isinstance(action, NewWord):
            if state.round == "playing":
                raise Refusal(
                    "round_in_progress",
                    "Finish this word first: post to `guesses`.",
                    "Finish this word first.",
                )
        elif state.round != "playing":
            raise Refusal(
                "round_over",
                "This word is over. Post to `words` to play again.",
                "This word is over. Start a new one to play again.",
            )
        elif len(action.text) not in (1, length := length_of(state.word)):
            detail = f"Guess one letter, or a whole word of {length} letters."
            raise invalid("/guess", detail, "wrong_length", length=length)
        elif action.text in state.guessed:
            detail = f'You have already tried "{action.text}". Try another.'
            raise Refusal("already_guessed", detail, values={"guess": action.text})
        return 0

    def apply(self, state: Gallows, action: Action, chance: Chance) -> Step[Gallows, Finding]:
        if isinstance(action, NewWord):
            words = (*state.words, chance.word(self._pool, state.words))
            return Step(Gallows(words[-REMEMBERED_WORDS:], (), "playing"))
        after = state._replace(guessed=(*state.guessed, action.text))
        outcome: Outcome | None = None
        if after.masked == state.word:
            after, outcome = after._replace(round="won"), "win"
        elif self._turns_left(after) == 0:
            after, outcome = after._replace(round="lost"), "lose"
        positions = state.positions(action.text)
        return Step(after, Finding(action.text, bool(positions), positions, after.answer), outcome)

    def end(self, state: Gallows) -> Step[Gallows, Finding]:
        if state.round != "playing":
            return Step(state)
        return Step(state._replace(round="lost"), outcome="lose" if state.guessed else None)

    def report(self, step: Step[Gallows, Finding]) -> Json | None:
        return step.result._asdict() if step.result else None

    def given_up(self, state: Gallows) -> Json:
        return {"word": state.word if self.is_mid_round(state) else None}

    def recap(self, state: Gallows) -> Recap:
        return Recap(state.word, state.wrong)

    def is_mid_round(self, state: Gallows) -> bool:
        return state.round == "playing"

    def view(self, state: Gallows) -> Json:
        return {
            "masked": state.masked,
            "length": length_of(state.word),
            "turns": self._turns(state),
            "turns_left": self._turns_left(state),
            "guessed": state.guessed,
            "wrong": state.wrong,
            "round": state.round,
            "word": state.answer,
        }

    def actions(self, state: Gallows) -> tuple[str, ...]:
        return ("guesses",) if state.round == "playing" else ("words",)

    def welcome(self, state: Gallows, balance: int) -> str:
        return f"Welcome to hangman! {self._challenge(state)}"

    def narrate(self, action: Action, step: Step[Gallows, Finding], balance: int) -> str:
        state = step.state
        if isinstance(action, NewWord):
            return self._challenge(state)
        verdict = "Right" if step.result and step.result.correct else "Wrong"
        said = (
            f"{verdict} guess: {state.masked} with "
            f"{counted(self._turns_left(state), 'turn', 'turns')} left."
        )
        if state.round == "won":
            return f"{said} Congratulations! You won. The word was {state.word}."
        if state.round == "lost":
            return f"{said} Game Over! You Lost! Hangman. The word was {state.word}."
        return said

    def farewell(self, step: Step[Gallows, Finding], balance: int, tally: Tally) -> str:
        return f"The word was {step.state.word}. You leave after {tally}."

    def _turns(self, state: Gallows) -> int:
        return self._lives or max(length_of(state.word), 5) + 5

    def _turns_left(self, state: Gallows) -> int:
        return self._turns(state) - len(state.wrong if self._lives else state.guessed)

    def _challenge(self, state: Gallows) -> str:
        cost = "Only a wrong guess" if self._lives else "Every guess"
        return (
            f"You have {counted(self._turns(state), 'turn', 'turns')} to find a word of "
            f"{counted(length_of(state.word), 'letter', 'letters')}: {state.masked} "
            f"Guess a letter or the whole word. {cost} costs a turn."
        )
