"""Plans that make the same bets in every round, for one draw to settle."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, NoReturn, TypeVar

from service.domain.chance import ALL_DICE, Chance, Dice, Pool
from service.domain.chips import MAX_AMOUNT
from service.domain.game import Action, Game, outcome_of
from service.domain.one_draw import OneDraw
from service.domain.refusal import Refusal, invalid
from service.simulation.bettors import Bettor, Drawn, Effect, Order, Stakes, number_alike

T = TypeVar("T")

# After so many different first rounds, a second is played to see that it pays the same.
_SECOND_ROUNDS = 10


class SameBets(Bettor[None, Order]):
    """The bets share one slot, and there is only ever one layout."""

    slots = 1
    start = None
    settles_at_once = True

    def __init__(
        self, game: Game[Any, Action, Any], moves: Callable[[int], Sequence[Action]]
    ) -> None:
        """`moves` gives the actions of one round at a multiplier.

        Only numbers are kept, and not the game, so that any game's plan can go to another process.
        """
        self.first_bets = stake = _play(game, game.start(), moves(1), 0).stake

        def stake_at(multiplier: int) -> int | None:
            try:
                return _play(game, game.start(), moves(multiplier), 0).stake
            except (Refusal, ValueError):
                return None

        multipliers = range(1, MAX_AMOUNT + 1)
        self.most = bisect_left(multipliers, True, key=lambda m: stake_at(m) != stake * m)
        self.can_vary = stake_at(2) != stake
        self._stakes = Stakes(((0, stake, 0),), stake, 0, self.most, adds=None)
        if isinstance(game, OneDraw):
            self.draws, nets = game.outcomes, game.nets(*moves(1))
        else:
            self.draws, nets = _found_by_playing(game, moves, self.most)
        self.kinds, self.jackpot = number_alike(nets), max(nets)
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


class _Given(Chance):
    """A round's one draw, which gives the item at `index`."""

    def __init__(self, index: int) -> None:
        self._index = index
        self.items: Sequence[Drawn] = ()

    def choice(self, items: Sequence[T]) -> T:
        if self.items:
            _refuse("a round draws more than once")
        self.items = items
        return items[self._index]

    def dice(self) -> Dice:
        return self.choice(ALL_DICE)

    def word(self, pool: Pool, recent: Sequence[str]) -> NoReturn:
        _refuse("it draws words")


class _Round(NamedTuple):
    state: object
    stake: int
    net: int
    drawn_from: Sequence[Drawn]


def _play(
    game: Game[Any, Action, Any], state: object, actions: Sequence[Action], index: int
) -> _Round:
    chance, stake, net = _Given(index), 0, 0
    for action in actions:
        if (name := getattr(action, "segment", None)) and name not in game.actions(state):
            raise invalid("/bets", "These bets cannot be played in one round. List fewer.")
        stake += game.stake(state, action)
        step = game.apply(state, action, chance)
        state, net = step.state, net + step.net
    if not (stake and chance.items) or game.on_table(state):
        _refuse("the plan's moves do not bet, draw and settle a round")
    return _Round(state, stake, net, chance.items)


def _found_by_playing(
    game: Game[Any, Action, Any], moves: Callable[[int], Sequence[Action]], most: int
) -> tuple[Sequence[Drawn], list[int]]:
    """What can be drawn, and the profit on each. The simulator's short cuts must be true of it."""
    draws = _play(game, game.start(), moves(1), 0).drawn_from

    def rounds(state: object, multiplier: int = 1) -> list[_Round]:
        actions = moves(multiplier)
        return [_play(game, state, actions, index) for index in range(len(draws))]

    first = rounds(game.start())
    nets = [each.net for each in first]
    for multiplier in {min(2, most), min(3, most), most} - {1}:
        if [each.net for each in rounds(game.start(), multiplier)] != [
            net * multiplier for net in nets
        ]:
            _refuse("its payouts are not in proportion to the bets")
    for earlier in first[:: -(-len(first) // _SECOND_ROUNDS)]:
        if [each.net for each in rounds(earlier.state)] != nets:
            _refuse("one round changes what the next one pays")
    return draws, nets


def _refuse(because: str) -> NoReturn:
    raise invalid("", f"A plan cannot play this game, because {because}. Write it in Python.")
