"""One run of a system: its wallet, its place in the rulebook, and its figures so far."""

from collections.abc import Iterable
from typing import Any

from service.client.connection import ParlourError
from service.domain.chips import BALANCE_LIMIT
from service.domain.game import Outcome
from service.lab.rulebook import Draws, Play, Rulebook, Turn
from service.usecases.core.funds import not_enough, wallet_full

# What one round may take, before the system is held to be looping for ever.
MOST_MOVES = 10_000
MOST_LOOKS = 1_000_000


class Move:
    """A move that has been played. Its attributes are those of the HTTP API's move."""

    __slots__ = ("_turn", "balance")
    _turn: Turn
    balance: int

    @property
    def result(self) -> Any:
        turn = self._turn
        if turn.shown is None:
            turn.shown = turn.play.rule.show(turn.step)
        return turn.shown

    @property
    def outcome(self) -> Outcome | None:
        return self._turn.outcome

    @property
    def stake(self) -> int:
        return self._turn.play.stake

    @property
    def payout(self) -> int:
        return self._turn.step.payout

    @property
    def net(self) -> int:
        return self._turn.net

    def __repr__(self) -> str:
        names = "result", "outcome", "stake", "payout", "net", "balance"
        return f"Move({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


class RunInPlay:
    def __init__(self, book: Rulebook, draws: Draws, bankroll: int, marks: Iterable[int]) -> None:
        """`marks` are the rounds at which the profit is noted. The run ends at the last."""
        self.book = book
        self.position = book.start(draws)
        self.balance = bankroll
        self.profit = self.staked = self.rounds = self.peak = self.drawdown = 0
        self.outcomes: dict[Outcome, int] = {"win": 0, "lose": 0, "push": 0}
        self.at_marks: list[int] = []
        # With no moves left, the session looks into why. That is one check for each move.
        self.moves_left, self.looks_left = MOST_MOVES, MOST_LOOKS
        self.is_over = False
        self._draws = draws
        self._smallest_stake = book.game.smallest_stake
        self._marks = iter(marks)
        self._mark = next(self._marks)

    @property
    def is_broke(self) -> bool:
        return self.balance < self._smallest_stake and self.position.is_bare

    def play(self, play: Play) -> Move:
        """Every move of a simulation goes through here, so it calls as little as it can."""
        balance, stake, bound = self.balance, play.stake, play.bound
        if stake and not stake <= balance < BALANCE_LIMIT:
            short = not_enough(stake, balance, play.rule.chooses_its_stake)
            raise ParlourError.of(short if stake > balance else wallet_full())
        index = next(self._draws[bound]) if bound else 0
        turn = play.turns.get(index) or self.book.turn(self.position, play, index, self._draws)
        self.position = turn.position
        self.balance = balance = balance + turn.gain
        self.profit = profit = self.profit + turn.net
        self.staked += turn.settled
        if turn.outcome:
            self.outcomes[turn.outcome] += 1
            self.rounds += 1
            self.moves_left, self.looks_left = MOST_MOVES, MOST_LOOKS
            if profit > self.peak:
                self.peak = profit
            elif self.peak - profit > self.drawdown:
                self.drawdown = self.peak - profit
            if self.rounds == self._mark:
                self.at_marks.append(profit)
                self._mark = next(self._marks, 0)
                if not self._mark:
                    self.is_over, self.moves_left = True, 0
        if balance < self._smallest_stake and self.is_broke:
            self.is_over, self.moves_left = True, 0
        move = Move()
        move._turn = turn
        move.balance = balance
        return move

    def wind_down(self) -> None:
        """Settle what is still on the table. That takes no rounds."""
        book, draws = self.book, self._draws
        while not (position := self.position).is_bare:
            play = position.drawing.get("end") or book.ruled(position, "end", book.wind_down)
            index = next(draws[play.bound]) if play.bound else 0
            turn = play.turns.get(index) or book.turn(position, play, index, draws)
            self.position = turn.position
            self.balance += turn.gain
            self.profit += turn.net
            self.staked += turn.settled
            if not play.bound:
                break
        self.drawdown = max(self.drawdown, self.peak - self.profit)
