"""Turning a plan's bets into a game's actions. Whether they are legal is for the game to say."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from service.domain.chance import Chance
from service.domain.chips import MAX_AMOUNT
from service.domain.game import Game, Step
from service.domain.refusal import Refusal, invalid
from service.domain.roulette.game import Roulette

# A state, an action that is known to be legal in it, and what getting there cost.
Turn = tuple[Any, Any, int]


class Bettor(ABC):
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game

    @abstractmethod
    def check(self, bankroll: int) -> None:
        """Refuse bets that could never be made."""

    @abstractmethod
    def turn(self, state: Any, multiplier: int, balance: int) -> Turn | None:
        """The bets at the largest multiplier, up to this one, that fits. None is ruin."""

    def play(self, state: Any, action: Any, chance: Chance) -> Step[Any]:
        return self.game.apply(state, action, chance)

    def run_out(self, state: Any, chance: Chance) -> Iterator[Step[Any]]:
        """Settle whatever is still on the table when a run is over."""
        return iter(())


class SameBet(Bettor):
    """For a game whose round is one move, and whose stake is fixed."""

    def __init__(self, game: Game[Any, Any], action: Any) -> None:
        super().__init__(game)
        self._action = action

    def check(self, bankroll: int) -> None:
        check_affordable(self._stake, bankroll)

    def turn(self, state: Any, multiplier: int, balance: int) -> Turn | None:
        return (state, self._action, self._stake) if self._stake <= balance else None

    @cached_property
    def _stake(self) -> int:
        return self.game.stake(self.game.start(), self._action)


class _Multiplied(SameBet):
    """For a game whose round is one move, and whose stake may grow."""

    def turn(self, state: Any, multiplier: int, balance: int) -> Turn | None:
        times = min(multiplier, self._most, balance // self._stake)
        if times == 0:
            return None
        return state, self._action if times == 1 else self._times(times), self._stake * times

    @abstractmethod
    def _times(self, multiplier: int) -> Any: ...

    @cached_property
    def _most(self) -> int:
        """The largest multiplier within the table's limits."""
        return bisect_left(range(1, MAX_AMOUNT + 1), True, key=self._is_forbidden)

    def _is_forbidden(self, multiplier: int) -> bool:
        try:
            self.game.stake(self.game.start(), self._times(multiplier))
        except Refusal:
            return True
        return False


class OneBet(_Multiplied):
    """For a move that is one bet with an `amount`."""

    def check(self, bankroll: int) -> None:
        try:
            stake = self._stake
        except Refusal as refusal:
            raise refusal.under("/bets/0") from None
        check_affordable(stake, bankroll)

    def _times(self, multiplier: int) -> Any:
        return self._action._replace(amount=self._action.amount * multiplier)


class ManyBets(_Multiplied):
    """For roulette, where a move is several bets and an amount may be left to the table."""

    game: Roulette

    def _times(self, multiplier: int) -> Any:
        return tuple(
            bet._replace(amount=self.game.amount_of(bet) * multiplier) for bet in self._action
        )


def check_affordable(stake: int, bankroll: int) -> None:
    if stake > bankroll:
        raise invalid(
            "/bets",
            f"These bets need {stake} chips, but the `bankroll` is {bankroll}. "
            "Bet less, or bring more.",
        )
