"""The rules of every betting game. They need only its table of payouts, and none of its code."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple

from service.domain.chance import as_drawn, with_weights
from service.domain.chips import MAX_AMOUNT
from service.domain.game import Json
from service.domain.one_draw import LastDraw, SpotGame
from service.domain.paytable import PaytableRow, paytable_row, ratio
from service.domain.refusal import Fault, Refusal, invalid
from service.kit.betting.payouts import Drawn, Spot

# No bet may win more than this, so that every sum stays exact in JavaScript and in NumPy.
MAX_WIN = 10**12
_MOST_PRIZES_SHOWN = 50


class Bet(NamedTuple):
    type: str
    # None for the smallest legal amount.
    amount: int | None = None


Bets = tuple[Bet, ...]


@dataclass(frozen=True, eq=False)
class Design:
    id: str
    name: str
    action: str
    outcomes: Sequence[Drawn]
    calls: Mapping[Drawn, str]
    spots: Mapping[str, Spot]

    @cached_property
    def listed(self) -> Sequence[Drawn]:
        return with_weights(self.outcomes)[0]

    @cached_property
    def weights(self) -> Mapping[Drawn, int]:
        listed, weights = with_weights(self.outcomes)
        return dict(zip(listed, weights, strict=True)) if weights else Counter(listed)

    @cached_property
    def prospects(self) -> dict[str, dict[int, Fraction]]:
        """For each bet, the chance of each profit on one unit."""
        return {name: self._prospects_of(spot) for name, spot in self.spots.items()}

    @cached_property
    def largest_stake(self) -> int:
        best = max(max(spot.nets.values(), default=0) // spot.unit for spot in self.spots.values())
        return MAX_WIN // max(best, 1)

    def _prospects_of(self, spot: Spot) -> dict[int, Fraction]:
        ways: Counter[int] = Counter()
        for outcome, net in spot.nets.items():
            ways[net] += self.weights[outcome]
        ways[-spot.unit] = len(self.outcomes) - ways.total()
        return {net: Fraction(count, len(self.outcomes)) for net, count in ways.items() if count}


class BettingRules(SpotGame[Drawn, Bet]):
    shown_as = "last_drawn"
    design: ClassVar[Design]

    @classmethod
    def of(cls, design: Design) -> "type[BettingRules]":
        own = {"design": design, "move": design.action, "__module__": __name__}
        return type(f"{cls.__name__}For{design.id}", (cls,), own)

    def __init__(self, min_bet: int = 1, max_bet: int = MAX_AMOUNT) -> None:
        design = self.design
        super().__init__(min_bet, min(max_bet, design.largest_stake))
        self.title, self.outcomes = design.name, design.outcomes
        self.smallest_stake = min(self.amounts(spot.unit).min for spot in design.spots.values())

    def spot_of(self, bet: Bet) -> Spot:
        """A bet may have been riding when the game's author removed it."""
        return self.design.spots.get(bet.type) or Spot(bet.type, 1, {})

    def payable(self, bets: Bets) -> Bets:
        spots, most = self.design.spots, self.design.largest_stake
        return tuple(
            bet
            for bet in bets
            if bet.type in spots and (chips := self.amount_of(bet)) % spots[bet.type].unit == 0
            if chips <= most
        )

    def view(self, state: LastDraw[Drawn]) -> Json:
        """An outcome that the author has since removed may not even be of the game's type."""
        return super().view(state if state.drawn in self.design.calls else self.start())

    def call(self, drawn: Drawn) -> str:
        return self.design.calls[drawn]

    def drawn_view(self, drawn: Drawn) -> Json:
        return {"drawn": drawn}

    def nets(self, bets: Bets) -> list[int]:
        """As the general way does, but without visiting the outcomes on which a bet is lost."""
        merged, returned = self.merged(None, bets), dict.fromkeys(self.design.calls, 0)
        for bet in merged:
            spot = self.spot_of(bet)
            units = self.amount_of(bet) // spot.unit
            for outcome, net in spot.nets.items():
                returned[outcome] += units * (spot.unit + net)
        stake = sum(map(self.amount_of, merged))
        return [returned[outcome] - stake for outcome in self.design.listed]

    def nets_of_a_unit(self, name: str) -> list[int]:
        if not (spot := self.design.spots.get(name)):
            detail = "This game has no such bet. Give a `type` from its paytable."
            fault = Fault("parameter", "bet", detail, "not_a_choice")
            raise Refusal("invalid_request", detail, "This game has no such bet.", faults=(fault,))
        return list(map(spot.net, self.design.listed))

    def check_outcome(self, outcome: object) -> None:
        if as_drawn(outcome) not in self.design.calls:
            raise invalid("", "This game has no such outcome.", "not_a_choice")

    def paytable(self) -> list[PaytableRow]:
        design = self.design
        return [
            paytable_row(
                name, _pays(design.prospects[name], spot), spot.unit, design.prospects[name]
            )
            for name, spot in design.spots.items()
        ]

    def prizes(self) -> list[Json]:
        return [prize for spot in self.design.spots.values() for prize in self._prizes(spot)]

    def _prizes(self, spot: Spot) -> list[Json]:
        examples = {net: outcome for outcome, net in reversed(list(spot.nets.items())) if net > 0}
        return [
            {
                "type": spot.name,
                "pays": ratio(Fraction(net, spot.unit)),
                "probability": str(self.design.prospects[spot.name][net]),
                "example": examples[net],
            }
            for net in sorted(examples, reverse=True)[:_MOST_PRIZES_SHOWN]
        ]


def _pays(prospects: Mapping[int, Fraction], spot: Spot) -> str:
    if not (wins := [net for net in prospects if net > 0]):
        return "nothing"
    return " to ".join(ratio(Fraction(net, spot.unit)) for net in sorted({min(wins), max(wins)}))
