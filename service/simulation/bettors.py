"""Turning a plan's bets into a game's actions. Whether they are legal is for the game to say."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from service.domain.chance import Chance, ScriptedChance
from service.domain.craps.dealer import Wager
from service.domain.craps.game import Craps, Roll
from service.domain.craps.table import POINTS, Table
from service.domain.game import Game, Step
from service.domain.refusal import Refusal, invalid
from service.domain.roulette.game import Roulette

_REMEMBERED_TURNS = 4096


class Turn(NamedTuple):
    """An action that is known to be legal in `state`, and what getting there cost."""

    state: Any
    action: Any
    stake: int


class Bettor(ABC):
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self._turns: dict[tuple[Any, int], Turn] = {}

    @abstractmethod
    def check(self, bankroll: int) -> None:
        """Refuse bets that could never be made."""

    @abstractmethod
    def _turn_at(self, state: Any, multiplier: int) -> Turn:
        """The bets times a multiplier. Refuses one that the limits forbid."""

    def turn(self, state: Any, multiplier: int, balance: int) -> Turn | None:
        """The bets at the largest multiplier, up to this one, that fits. None is ruin."""
        turn = self._turns.get((state, multiplier)) or self._within_limits(state, multiplier)
        if turn.stake <= balance:
            return turn
        affordable = balance // self._turn_at(state, 1).stake
        return self._within_limits(state, affordable) if affordable else self._when_short(state)

    def run_out(self, state: Any, chance: Chance) -> Iterator[Step[Any]]:
        """Settle whatever is still on the table when a run is over."""
        return iter(())

    def _when_short(self, state: Any) -> Turn | None:
        return None

    def _within_limits(self, state: Any, multiplier: int) -> Turn:
        def is_forbidden(candidate: int) -> bool:
            try:
                self._turn_at(state, candidate)
            except Refusal:
                return True
            return False

        largest = multiplier
        if multiplier > 1 and is_forbidden(multiplier):
            largest = bisect_left(range(1, min(multiplier, 2**31)), True, key=is_forbidden)
        if len(self._turns) >= _REMEMBERED_TURNS:
            self._turns.clear()
        turn = self._turns[state, multiplier] = self._turn_at(state, largest)
        return turn


class SameBet(Bettor):
    """For a game whose round is one move, and whose stake is fixed."""

    def __init__(self, game: Game[Any, Any], action: Any) -> None:
        super().__init__(game)
        self._action = action

    def check(self, bankroll: int) -> None:
        _check_affordable(self._turn_at(self.game.start(), 1).stake, bankroll)

    def _turn_at(self, state: Any, multiplier: int) -> Turn:
        action = self._times(multiplier)
        return Turn(state, action, self.game.stake(state, action))

    def _times(self, multiplier: int) -> Any:
        return self._action


class OneBet(SameBet):
    """For a move that is one bet with an `amount`."""

    def check(self, bankroll: int) -> None:
        try:
            self.game.stake(self.game.start(), self._action)
        except Refusal as refusal:
            raise refusal.under("/bets/0") from None
        super().check(bankroll)

    def _times(self, multiplier: int) -> Any:
        return self._action._replace(amount=self._action.amount * multiplier)


class ManyBets(SameBet):
    """For roulette, where a move is several bets and an amount may be left to the table."""

    game: Roulette

    def _times(self, multiplier: int) -> Any:
        return tuple(
            bet._replace(amount=self.game.amount_of(bet) * multiplier) for bet in self._action
        )

    def check(self, bankroll: int) -> None:
        _check_affordable(self.game.stake(self.game.start(), self._action), bankroll)


class KeepUp(Bettor):
    """For craps: each bet goes up whenever it is allowed and is not on the table."""

    def __init__(self, game: Craps, wagers: Sequence[Wager]) -> None:
        super().__init__(game)
        self._dealer = game.dealer
        self._wagers = wagers

    def check(self, bankroll: int) -> None:
        refusals: dict[int, Refusal] = {}
        placed: set[int] = set()
        # Two rolls reach every time for betting, with a bet on any number for odds to back.
        for totals in product(POINTS, repeat=2):
            table = self.game.start()
            for total in (*totals, 7):
                turn = self._turn_at(table, 1)
                placed.update(self._due(table, refusals))
                if not table.bets:
                    _check_affordable(turn.stake, bankroll)
                table = self.game.apply(turn.state, turn.action, _rolling(total)).state
        for index in sorted(refusals.keys() - placed):
            faults = refusals[index].faults
            path = faults[0].place[1:] if faults else ""
            raise invalid(f"/bets/{index}{path}", f"This could never be bet. {refusals[index]}")

    def run_out(self, state: Table, chance: Chance) -> Iterator[Step[Table]]:
        while state.bets:
            step = self.game.apply(state, Roll(), chance)
            yield step
            paid = [settlement.bet for settlement in step.result if settlement.stays]
            state = step.state._replace(bets=tuple(b for b in step.state.bets if b not in paid))

    def _turn_at(self, state: Table, multiplier: int) -> Turn:
        table = state
        for index in self._due(state, {}):
            spot, amount, working = self._wagers[index]
            table = self._dealer.place(table, Wager(spot, (amount or 0) * multiplier, working))
        return Turn(table, Roll(), self.game.on_table(table) - self.game.on_table(state))

    def _when_short(self, state: Table) -> Turn | None:
        # A player with chips still riding is not ruined yet.
        return Turn(state, Roll(), 0) if state.bets else None

    def _due(self, state: Table, refusals: dict[int, Refusal]) -> Iterator[int]:
        """Which wagers go up now. For the others, `refusals` learns the most telling reason."""
        table = state
        for index, wager in enumerate(self._wagers):
            if state.bet_on(self._dealer.landing(wager.spot)):
                continue
            try:
                table = self._dealer.place(table, wager)
            except Refusal as refusal:
                if index not in refusals or not refusals[index].faults:
                    refusals[index] = refusal
            else:
                yield index


def _rolling(total: int) -> Chance:
    return ScriptedChance(lambda: (total // 2, total - total // 2), shelf=lambda pool: ())


def _check_affordable(stake: int, bankroll: int) -> None:
    if stake > bankroll:
        raise invalid(
            "/bets",
            f"These bets need {stake} chips, but the `bankroll` is {bankroll}. "
            "Bet less, or bring more.",
        )
