"""Hangman with one word, and one set of turns, for every seat."""

from service.games.hangman.rules.solo import Hangman, clue_told, words_to_come
from service.games.hangman.rules.state import Action, Finding, Gallows, Guess, NewWord
from service.kit.rules import Chance, Json, Step, TableGame, Tally, counted

PATIENCE_SECONDS = 600


class TableHangman(Hangman, TableGame[Gallows, Action, Finding]):
    has_streaks = False

    def apply(self, state: Gallows, action: Action, chance: Chance) -> Step[Gallows, Finding]:
        step = super().apply(state, action, chance)
        # If the last turn could bring a loss, nobody would take it.
        return Step(step.state, step.result) if step.outcome == "lose" else step

    def end(self, state: Gallows) -> Step[Gallows, Finding]:
        return Step(state)

    def given_up(self, state: Gallows) -> None:
        return None

    def welcome(self, state: Gallows, balance: int) -> str:
        return f"Welcome to hangman! {self.announce(Step(state))}"

    def farewell(self, step: Step[Gallows, Finding], balance: int, tally: Tally) -> str:
        return f"You leave after finding {counted(tally.wins, 'word', 'words')}."

    def lay_over(self, table: Gallows, seat: Gallows) -> Gallows:
        return table

    def after_move(self, table: Gallows, step: Step[Gallows, Finding]) -> Gallows:
        return step.state

    def tell(self, action: Action, step: Step[Gallows, Finding]) -> str:
        if step.result is None:
            return f"starts a new word. {self.announce(step)}"
        if step.state.round == "won":
            return f"finds the word! {self.announce(step)}"
        verdict = "Right" if step.result.correct else "Wrong"
        return f'tries "{step.result.guess}". {verdict}. {self.announce(step)}'

    def announce(self, step: Step[Gallows, Finding]) -> str:
        state = step.state
        if state.round == "playing":
            turns = counted(self._turns_left(state), "turn", "turns")
            clue = "" if step.result else clue_told(state)
            return f"The word is {self._masked(state)} with {turns} left.{clue}"
        opening = "It" if state.round == "won" else "Nobody found the word. It"
        return f"{opening} was {state.word}.{words_to_come(state)}"

    def gives_way(self, table: Gallows, action: Action, idle_seconds: int) -> bool:
        is_stuck = self.is_mid_round(table) and idle_seconds >= PATIENCE_SECONDS
        return is_stuck and isinstance(action, NewWord) and table.words_left != 0

    def abandon(self, table: Gallows) -> Step[Gallows, Finding]:
        return Step(super().end(table).state)

    def has_drawn(self, table: Gallows, shown: Json) -> bool:
        return shown["round"] == "playing" and not self.is_mid_round(table)

    def follow(self, table: Gallows, shown: Json, chance: Chance) -> Gallows:
        """The view shows what happened: one more guess, or an end with none."""
        if len(shown["guessed"]) > len(table.guessed):
            guess = Guess(shown["guessed"][-1])
            self.stake(table, guess)
            return self.apply(table, guess, chance).state
        return table if shown["round"] == "playing" else self.abandon(table).state
