"""One run of a system, and the session through which the system plays it."""

import sys
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from marshal import dumps
from types import FrameType
from typing import Any, NoReturn

from service.client.connection import ParlourError, as_json
from service.domain.chips import BALANCE_LIMIT
from service.domain.game import Json, Outcome, Step, Tally
from service.domain.one_draw import OneDraw
from service.domain.refusal import Refusal
from service.lab.rulebook import Draws, Play, Rule, Rulebook, Turn
from service.lab.shown import dumped
from service.shapes.sessions import MoveChoice, MoveRequest
from service.simulation.plan import NO_STOP, Ending
from service.usecases.core.funds import (
    affordable_actions,
    affordable_choices,
    not_enough,
    wallet_full,
)

# What one round may take, before the system is held to be looping for ever.
MOST_MOVES = 10_000
MOST_LOOKS = 1_000_000
# What a replay has for each move.
MOVE_FIELDS = (
    *("move", "round", "action", "stake", "payout", "net", "balance", "on_table"),
    *("outcome", "message", "result"),
)
# How often a system may catch `RunOver` and play on, before it is raised inside the handler.
_PATIENCE = 3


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
    def __init__(
        self,
        book: Rulebook,
        draws: Draws,
        bankroll: int,
        marks: Iterable[int],
        stop_win: int = NO_STOP,
        stop_loss: int = NO_STOP,
    ) -> None:
        """`marks` are the rounds at which the profit is noted. The run ends at the last."""
        self.book = book
        self.position = book.start(draws)
        self.balance = self.lowest = self.bankroll = bankroll
        self.profit = self.staked = self.rounds = self.peak = self.drawdown = 0
        # The chips that were on the table for the first draw that had any, and the move that drew.
        self.first_bets, self.first_rule = 0, book.watch
        self.stopped_by: Ending | None = None
        self.has_forfeited = False
        self._floor, self._ceiling = -stop_loss, stop_win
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
        if stake:
            if not stake <= balance < BALANCE_LIMIT:
                short = not_enough(stake, balance, play.rule.chooses_its_stake)
                raise ParlourError.of(short if stake > balance else wallet_full())
            if balance - stake < self.lowest:
                self.lowest = balance - stake
        profit, index = self.profit, 0
        if bound:
            index = next(self._draws[bound])
        if not self.first_bets and (bound or self.position.is_rare):
            self.first_bets = self.bankroll + profit - balance + stake
            self.first_rule = play.rule
        turn = play.turns.get(index) or self.book.turn(self.position, play, index, self._draws)
        self.position = turn.position
        self.balance = balance = balance + turn.gain
        self.staked += turn.settled
        if turn.net:
            self.profit = profit = profit + turn.net
            if not self._floor < profit < self._ceiling:
                self.stopped_by = Ending.STOP_WIN if profit > 0 else Ending.STOP_LOSS
                self.is_over = True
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
                    self.is_over = True
        if self.is_over or (balance < self._smallest_stake and self.is_broke):
            self.is_over, self.moves_left = True, 0
        move = Move()
        move._turn = turn
        move.balance = balance
        return move

    def wind_down(self) -> Iterator[Turn]:
        """Settle what is still on the table, a turn at a time. That takes no rounds."""
        book, draws = self.book, self._draws
        while not (position := self.position).is_bare:
            play = position.drawing.get("end") or book.ruled(position, "end", book.wind_down)
            index = next(draws[play.bound]) if play.bound else 0
            turn = play.turns.get(index) or book.turn(position, play, index, draws)
            self.position = turn.position
            self.balance += turn.gain
            self.profit += turn.net
            self.staked += turn.settled
            yield turn
            if play.rule.action is None and not play.bound:
                self.has_forfeited = turn.net < 0
                break


class RecordedRun(RunInPlay):
    """A run that keeps its moves, each as a dictionary of plain values."""

    @cached_property
    def moves(self) -> list[Json]:
        return []

    def play(self, play: Play) -> Move:
        round = self.rounds + 1
        move = super().play(play)
        self._note(move._turn, round)
        return move

    def wind_down(self) -> Iterator[Turn]:
        round = self.rounds + 1
        for turn in super().wind_down():
            self._note(turn, round)
            round += bool(turn.outcome)
            yield turn

    def _note(self, turn: Turn, round: int) -> None:
        rule, step = turn.play.rule, turn.step
        place = len(self.moves) + 1, round, rule.name
        chips = turn.play.stake, step.payout, step.net, self.balance
        riding = self.book.game.on_table(step.state)
        told = step.outcome, self._message(rule, step), dumped(rule.show(step))
        self.moves.append(dict(zip(MOVE_FIELDS, (*place, *chips, riding, *told), strict=True)))

    def _message(self, rule: Rule, step: Step[Any]) -> str:
        game = self.book.game
        if rule.action is not None:
            return game.narrate(rule.action, step, self.balance)
        if rule is self.book.watch and isinstance(game, OneDraw):
            return game.tell_round(step, self.balance)
        return game.farewell(step, self.balance, Tally(self.outcomes["win"], self.outcomes["lose"]))


class RunOver(BaseException):
    """Raised by the move after a run's last. `except Exception` does not catch it."""


class Stopper:
    """It is made in the frame that calls the system, and for one call."""

    def __init__(self) -> None:
        self.times = 0
        self._caller = sys._getframe(1)
        self._lines_to_pass = 0

    def stop(self) -> NoReturn:
        self.times += 1
        if self.times > _PATIENCE:
            self._raise_again_in_the_handler()
        raise RunOver

    def _raise_again_in_the_handler(self) -> None:
        """A bare `except:` in a loop would swallow every `RunOver`, and Ctrl-C too.

        A trace function can raise between two lines, as a debugger does to quit. Each attempt
        waits one line longer, so that one of them falls outside all of the system's `try` blocks.
        """
        self._lines_to_pass = self.times - _PATIENCE
        frame = sys._getframe().f_back
        while frame and frame is not self._caller:
            if not frame.f_globals.get("__name__", "").startswith("service.lab."):
                frame.f_trace = self._trace
            frame = frame.f_back
        sys.settrace(lambda *_: None)

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            self._lines_to_pass -= 1
            if self._lines_to_pass <= 0:
                raise RunOver
        return self._trace


class LabSession:
    """One run of a simulation. It is played as the client's `GameSession` is."""

    __slots__ = ("_has_quit", "_run", "_stopper")

    def __init__(self, run: RunInPlay, stopper: Stopper) -> None:
        self._run = run
        self._stopper = stopper
        self._has_quit = False

    @property
    def state(self) -> Any:
        """The game as the player sees it, with the attributes of its state's model."""
        run = self._run
        run.looks_left -= 1
        if run.looks_left < 0:
            self._stop()
        position = run.position
        if run.balance >= position.dearest:
            return position.shown
        return run.book.shown(position, run.balance)

    @property
    def balance(self) -> int:
        """The chips in the wallet, leaving out any on the table."""
        run = self._run
        run.looks_left -= 1
        if run.looks_left < 0:
            self._stop()
        return run.balance

    @property
    def actions(self) -> list[str]:
        """The moves that may be posted now."""
        run = self._run
        run.looks_left -= 1
        if run.looks_left < 0:
            self._stop()
        if self._has_quit or run.is_broke:
            return []
        return [*affordable_actions(run.book.setup, run.position.state, run.balance), "quit"]

    @property
    def choices(self) -> list[MoveChoice]:
        """Every move that may be posted now, in a game that can list them."""
        run = self._run
        if not self.actions:
            return []
        listed = affordable_choices(run.book.setup, run.position.state, run.balance)
        return [MoveChoice.model_validate(choice) for choice in listed]

    def post(self, action: str, body: Json | None = None) -> Move:
        """Play a move, named by the last segment of its path. A refusal raises `ParlourError`."""
        run = self._run
        run.moves_left -= 1
        if run.moves_left < 0:
            self._refuse_move()
        key: Hashable
        try:
            # The quickest key that tells 1 from 1.0 and True. Version 2 depends on values alone.
            key = dumps((action, body), 2)
        except ValueError:
            key = action, as_json(body)
        position = run.position
        try:
            if play := position.drawing.get(key) or position.others.get(key):
                return run.play(play)
            move = run.play(run.book.posted(position, key, action, body, run.balance))
        except Refusal as refusal:
            raise ParlourError.of(refusal) from None
        if action == "quit":
            self._has_quit, run.moves_left = True, 0
        return move

    def play(self, request: MoveRequest) -> Move:
        return self.post(request.segment, request.understood())

    def quit(self) -> Move:
        return self.post("quit")

    def watch(self) -> Move:
        """Let a spin or a roll go by with no new bet."""
        run = self._run
        run.moves_left -= 1
        if run.moves_left < 0:
            self._refuse_move()
        position = run.position
        try:
            play = position.drawing.get("watch")
            return run.play(play or run.book.ruled(position, "watch", run.book.watch))
        except Refusal as refusal:
            raise ParlourError.of(refusal) from None

    def _refuse_move(self) -> NoReturn:
        if self._has_quit and not self._run.is_over and self._run.moves_left > -MOST_MOVES:
            detail = "This session has ended. Return from the function once it has quit."
            raise ParlourError.of(Refusal("session_ended", detail))
        self._stop()

    def _stop(self) -> NoReturn:
        self._run.moves_left = -MOST_MOVES
        self._stopper.stop()
