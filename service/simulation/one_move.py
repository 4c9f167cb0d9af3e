"""Plans for the games in which a round is one move: the same bets, settled by every draw."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from service.domain.chips import MAX_AMOUNT
from service.domain.game import Game, outcome_of
from service.domain.one_draw import Bets, OneDraw
from service.domain.refusal import Refusal
from service.simulation.bettors import Bettor, Effect, Order, Stakes, number_alike


class SameBets(Bettor[None, Order]):
    """The bets share one slot, and there is only ever one layout."""

    slots = 1
    start = None
    settles_at_once = True

    def __init__(
        self,
        game: OneDraw[Any, Bets, Any],
        bets: Bets,
        multiplied: Callable[[Bets, int], Bets] | None = None,
    ) -> None:
        """`multiplied` gives the bets at a multiplier, in a game whose stake can vary.

        Only numbers are kept, and not the game, so that any game's plan can go to another process.
        """
        self.draws = game.outcomes
        self.first_bets = stake = game.stake(game.start(), bets)
        self.most = _largest_multiplier(game, partial(multiplied, bets)) if multiplied else 1
        self._stakes = Stakes(((0, stake, 0),), stake, 0, self.most, adds=None)
        nets = game.nets(bets)
        self.kinds = number_alike(nets)
        self._effects = [
            Effect(outcome_of(net), ((0, stake, net),), (0,)) for net in dict.fromkeys(nets)
        ]

    def order(self, layout: None) -> Order:
        return Order(backed=None)

    def stakes(self, order: Order, chips: Sequence[int]) -> Stakes:
        return self._stakes

    def with_bets(self, layout: None, stakes: Stakes) -> None:
        return None

    def after(self, layout: None, kind: int) -> tuple[Effect, None]:
        return self._effects[kind], None


def _largest_multiplier(game: Game[Any, Bets, Any], multiplied: Callable[[int], Bets]) -> int:
    def is_forbidden(multiplier: int) -> bool:
        try:
            game.stake(game.start(), multiplied(multiplier))
        except Refusal:
            return True
        return False

    return bisect_left(range(1, MAX_AMOUNT + 1), True, key=is_forbidden)
