"""Plans for the games in which a round is one move: the same bets, settled by every draw."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from service.domain.chance import ScriptedChance
from service.domain.chips import MAX_AMOUNT
from service.domain.game import Game
from service.domain.refusal import Refusal
from service.simulation.bettors import Bettor, Drawn, Effect, Order, Stakes, number_alike

Action = TypeVar("Action")


class SameBets(Bettor[None, Order]):
    """The bets share one slot, and there is only ever one layout."""

    slots = 1
    start = None
    settles_at_once = True

    def __init__(
        self,
        game: Game[Any, Action, Any],
        draws: Sequence[Drawn],
        action: Action,
        multiplied: Callable[[int], Action] | None = None,
    ) -> None:
        """`multiplied` gives the action at a multiplier, in a game whose stake can vary."""
        self.draws = draws
        self.first_bets = stake = game.stake(game.start(), action)
        self.most = _largest_multiplier(game, multiplied) if multiplied else 1
        self._stakes = Stakes(((0, stake, 0),), stake, 0, self.most, adds=None)
        steps = [game.apply(game.start(), action, _always(draw)) for draw in draws]
        self.kinds = number_alike(step.net for step in steps)
        self._effects = {
            kind: Effect(step.outcome, ((0, stake, step.net),), (0,))
            for kind, step in zip(self.kinds, steps, strict=True)
        }

    def order(self, layout: None) -> Order:
        return Order(backed=None)

    def stakes(self, order: Order, chips: Sequence[int]) -> Stakes:
        return self._stakes

    def with_bets(self, layout: None, stakes: Stakes) -> None:
        return None

    def after(self, layout: None, kind: int) -> tuple[Effect, None]:
        return self._effects[kind], None


def _always(draw: Drawn) -> ScriptedChance:
    return ScriptedChance(lambda: draw, lambda pool: ())


def _largest_multiplier(game: Game[Any, Action, Any], multiplied: Callable[[int], Action]) -> int:
    def is_forbidden(multiplier: int) -> bool:
        try:
            game.stake(game.start(), multiplied(multiplier))
        except Refusal:
            return True
        return False

    return bisect_left(range(1, MAX_AMOUNT + 1), True, key=is_forbidden)
