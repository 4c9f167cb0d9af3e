"""What the simulator needs of a game: the bets that are due, and what a draw does to them.

The chips on a table are kept in a plain list, with a slot for each spot that the plan can bet on.
Everything else is a layout. The rules are asked about a layout once, and their answer holds for
whatever a progression puts there. Most payouts are in proportion to the chips, so that answer is a
rate. For any other payout it is a function of the chips.
"""

from abc import ABC, abstractmethod
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from service.domain.game import Json, Outcome
from service.domain.refusal import Refusal, listing

LayoutT = TypeVar("LayoutT", bound=Hashable)
OrderT = TypeVar("OrderT", bound="Order")
KeyT = TypeVar("KeyT", bound=Hashable)
T = TypeVar("T")

# One of a game's outcomes, such as a pocket or a pair of dice.
Drawn = Hashable

_MOST_NOTES = 12_000
# Each reason, and how its message begins.
REASONS = {
    "not_a_multiple": "The amount was not a multiple of the bet's unit",
    "above_limit": "The amount was more than the table allows",
    "below_minimum": "The amount was less than the table's minimum",
    "insufficient_funds": "The balance could not cover all the bets that were due",
}
_MOST_NAMED = 6


class Skip(NamedTuple):
    """A bet that a plan wanted on a draw but could not make."""

    reason: str
    # The bet as a player would say it, such as "pass odds on the 5".
    bet: str


Skips = tuple[Skip, ...]


@dataclass(slots=True)
class Skipped:
    """The skips of some runs."""

    counts: Counter[str] = field(default_factory=Counter)
    seen: set[Skip] = field(default_factory=set)

    def add(self, draws: Mapping[Skips, int]) -> None:
        """`draws` says on how many draws each group of bets was skipped."""
        counts = dict.fromkeys(REASONS, 0)
        for skips, times in draws.items():
            for reason, _ in skips:
                counts[reason] += times
        self.counts += Counter(counts)
        self.seen.update(*draws)

    def extend(self, other: "Skipped") -> None:
        self.counts += other.counts
        self.seen |= other.seen

    def answer(self, runs: int) -> list[Json]:
        return [
            explained(reason, self.seen) | {"count": count, "per_run": count / runs}
            for reason in REASONS
            if (count := self.counts[reason])
        ]


def explained(reason: str, skips: Iterable[Skip]) -> Json:
    # Padding puts the 10 after the 9.
    names = (skip.bet for skip in skips if skip.reason == reason)
    bets = sorted(names, key=lambda bet: [word.zfill(2) for word in bet.split()])
    named = bets
    if len(bets) > _MOST_NAMED + 1:
        named = [*bets[:_MOST_NAMED], f"{len(bets) - _MOST_NAMED} more"]
    message = f"{REASONS[reason]}: {listing(named, 'and')}."
    return {"reason": reason, "bets": bets, "message": message}


@dataclass(slots=True, eq=False)
class Order:
    """Bets that a plan asks for. Many layouts ask for the same."""

    # Picks out the chips that decide how much is taken, if any do: the flat bets behind odds.
    backed: Callable[[Sequence[int]], Hashable] | None


@dataclass(slots=True)
class Stakes:
    """Bets that go up together or not at all. There are none if the rules refused them all."""

    # Each bet's slot, the part of it that is multiplied, and the part that is not.
    bets: tuple[tuple[int, int, int], ...]
    multiplied: int
    fixed: int
    # The largest multiplier that the table's limits allow.
    most: int
    # What these bets add to a layout, whatever their chips.
    adds: Hashable
    # The bets that were wanted with these, and that the rules refused.
    refused: Skips = field(default=(), kw_only=True)
    # These bets, as they are counted if the balance cannot cover them and the run plays on.
    if_short: Skips = field(default=(), kw_only=True)

    def uncovered(self) -> Skips:
        return self.if_short

    def cost(self, multiplier: int) -> int:
        return self.multiplied * multiplier + self.fixed

    def cut(self, multiplier: int, cash: int) -> int:
        """The largest multiplier, up to this one, that the limits and the cash allow, or 0."""
        if multiplier > self.most:
            multiplier = self.most
        if self.multiplied * multiplier + self.fixed <= cash:
            return multiplier
        return (cash - self.fixed) // self.multiplied if cash > self.fixed else 0

    def put_up(self, multiplier: int, chips: list[int]) -> int:
        """Gives the cost."""
        for slot, multiplied, fixed in self.bets:
            chips[slot] = multiplied * multiplier + fixed
        return self.multiplied * multiplier + self.fixed


@dataclass(slots=True)
class UnevenStakes(Stakes):
    """Bets whose cost may not be in proportion to the multiplier, but only rises with it."""

    def cut(self, multiplier: int, cash: int) -> int:
        multiplier = min(multiplier, self.most)
        if self.cost(multiplier) <= cash:
            return multiplier
        return bisect(range(1, multiplier), cash, key=self.cost)


@dataclass(slots=True)
class Together(UnevenStakes):
    """The bets due in several parts of a plan."""

    parts: Sequence[Stakes]

    @staticmethod
    def of(parts: Sequence[Stakes]) -> Stakes:
        if len(parts) == 1:
            return parts[0]
        return Together((), 0, 0, min([part.most for part in parts]), None, parts)

    def uncovered(self) -> Skips:
        return sum([part.if_short for part in self.parts], ())

    def cost(self, multiplier: int) -> int:
        return sum([part.cost(multiplier) for part in self.parts])

    def put_up(self, multiplier: int, chips: list[int]) -> int:
        return sum([part.put_up(multiplier, chips) for part in self.parts])


@dataclass(slots=True)
class Effect:
    """What one draw does to the chips on a layout, however many they are."""

    outcome: Outcome | None
    # The slot of each bet that is settled, its unit, and the profit on one unit.
    settled: tuple[tuple[int, int, int], ...] = ()
    emptied: tuple[int, ...] = ()
    # From one slot to another, as a come bet travels.
    moved: tuple[tuple[int, int], ...] = ()
    # Profits that are not in proportion to the chips: a slot, and the profit on so many chips.
    # Such a bet is in `settled` too, with no profit there.
    uneven: tuple[tuple[int, Callable[[int], int]], ...] = ()
    touches_chips: bool = field(init=False)

    def __post_init__(self) -> None:
        self.touches_chips = bool(self.settled or self.emptied or self.moved)

    def apply(self, chips: list[int]) -> tuple[int, int, int]:
        """Gives the profit, the chips that were settled, and those that left the table."""
        net = settled = left = 0
        for slot, unit, unit_net in self.settled:
            net += chips[slot] // unit * unit_net
            settled += chips[slot]
        if self.uneven:
            for slot, profit_on in self.uneven:
                net += profit_on(chips[slot])
        for slot in self.emptied:
            left += chips[slot]
            chips[slot] = 0
        for source, target in self.moved:
            chips[source], chips[target] = 0, chips[source]
        return net, settled, left


class Bettor(ABC, Generic[LayoutT, OrderT]):
    # Every equally likely draw, in the order in which luck numbers them. It may be `Weighted`.
    draws: Sequence[Drawn]
    # For each that it lists, its kind. Draws of one kind are alike to this plan.
    kinds: Sequence[int]
    slots: int
    start: LayoutT
    # What the first bets cost at a multiplier of 1.
    first_bets: int
    # No multiplier beyond this fits the table's limits.
    most: int
    # Whether every draw settles every bet, and ends a round.
    settles_at_once: bool
    # Whether it has too many layouts to remember, except in its `parts`.
    sprawls = False
    # How many ordinary layouts' worth of memory one of its own may take.
    weight = 1
    # The most that one draw can win on the first bets, or 0 if that is not known.
    jackpot = 0
    # Sentences for the answer, about bets that are not played quite as they were written.
    notes: Sequence[str] = ()

    @abstractmethod
    def order(self, layout: LayoutT) -> OrderT | None:
        """The bets that the plan wants to make now, if any."""

    @abstractmethod
    def stakes(self, order: OrderT, chips: Sequence[int]) -> Stakes | None:
        """What the rules make of them, or None if there is nothing to bet or to report."""

    @abstractmethod
    def with_bets(self, layout: LayoutT, stakes: Stakes) -> LayoutT: ...

    @abstractmethod
    def after(self, layout: LayoutT, kind: int) -> tuple[Effect, LayoutT]:
        """Settle a draw, and take down what the plan no longer wants."""

    def moves(self, state: Any, layout: LayoutT, chips: Sequence[int]) -> list[tuple[str, object]]:
        """For a replay, where bets outlast a draw: the moves that bring a real game to these chips.

        Each is the last segment of its path, and its action. The last one draws.
        """
        raise Refusal("not_found", "This game's plans cannot be replayed.")

    def parts(self) -> Sequence[LayoutT]:
        """A start for each group of bets that shares only the draws, the multiplier and the balance
        with the others. The groups' layouts are far fewer apart than together."""
        return [self.start]

    def closed(self, layout: LayoutT) -> LayoutT:
        """The layout of a run that is over: nothing goes up, and each bet is settled once."""
        return layout

    def is_closed(self, layout: LayoutT) -> bool:
        return False


AnyBettor = Bettor[Any, Any]


class Notes(dict[KeyT, T]):
    """Answers that are worth keeping. When there are too many, all are forgotten."""

    def __init__(self, weight: int) -> None:
        self._room = _MOST_NOTES // weight

    def keep(self, key: KeyT, value: T) -> T:
        if len(self) >= self._room:
            self.clear()
        self[key] = value
        return value


def number_alike(traits: Iterable[Hashable]) -> list[int]:
    """Numbers from 0, which are equal where the traits are."""
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(trait, len(numbers)) for trait in traits]
