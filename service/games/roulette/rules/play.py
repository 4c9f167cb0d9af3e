"""Roulette: any number of bets, one spin."""

from service.games.roulette.rules.bets import EVEN_MONEY, PAYS, Bet, Spot, layout_of
from service.games.roulette.rules.wheels import POCKETS, Pocket, WheelName, color_of, in_order
from service.kit.rules import (
    MAX_AMOUNT,
    Json,
    LastDraw,
    PaytableRow,
    SpotGame,
    bet_view,
    dollars,
    equally_likely,
    listing,
    paytable_row,
    ratio,
)

INSTRUCTIONS = (
    "Place one or more bets and spin. Red or black, odd or even, and low or high pay 1:1. "
    "A column or a dozen pays 2:1, and a single number 35:1. A zero is none of the first five "
    "kinds. Splits, streets, corners, six lines and call bets are in the paytable."
)

Bets = tuple[Bet, ...]


class Roulette(SpotGame[Pocket, Bet]):
    move, shown_as = "spins", "last_number"
    outcome_type, bets_type = Pocket, Bets

    def __init__(
        self,
        wheel: WheelName = "european",
        la_partage: bool = False,
        min_bet: int = 1,
        max_bet: int = MAX_AMOUNT,
    ) -> None:
        super().__init__(min_bet, max_bet)
        self.layout = layout_of(wheel, la_partage)
        self.outcomes = POCKETS[: len(self.layout.wheel.clockwise)]
        self.title = f"{self.layout.wheel.title} roulette"
        self._la_partage = la_partage

    def spot_of(self, bet: Bet) -> Spot:
        return self.layout.find(bet)

    def drawn_view(self, drawn: Pocket) -> Json:
        return {"number": drawn, "color": color_of(drawn)}

    def call(self, drawn: Pocket) -> str:
        return f"The ball lands on {drawn} {color_of(drawn)}."

    def welcome(self, state: LastDraw[Pocket], balance: int) -> str:
        return f"Welcome to {self.title}! You have {dollars(balance)}. {INSTRUCTIONS}"

    def check_outcome(self, outcome: Pocket) -> None:
        self.layout.wheel.check(outcome)

    def paytable(self) -> list[PaytableRow]:
        # Spots of one type differ only in which pockets they cover, so one speaks for all.
        by_type = {spot.type: spot for spot in self.layout.spots.values()}
        return [
            paytable_row(type, self._pays(spot), spot.unit, equally_likely(spot.nets.values()))
            for type, spot in by_type.items()
        ]

    def layout_view(self) -> Json:
        wheel = [{"number": n, "color": color_of(n)} for n in self.layout.wheel.clockwise]
        return {"wheel": wheel, "spots": list(map(_spot_view, self.layout.spots.values()))}

    def _pays(self, spot: Spot) -> str:
        rates = sorted({PAYS[len(group)] for group in spot.chips}, reverse=True)
        pays = listing(map(ratio, rates))
        if len(spot.chips) > 1:
            return f"{pays} on each winning chip of {len(spot.chips)}"
        if self._la_partage and spot.type in EVEN_MONEY:
            return f"{pays}; half back on a zero"
        return pays


def _spot_view(spot: Spot) -> Json:
    numbers = tuple(in_order(spot.numbers)) if spot.numbers else None
    return bet_view(Bet(spot.type, None, spot.number, numbers)) | {
        "covers": in_order(frozenset().union(*spot.chips)),
        "chips": list(map(in_order, spot.chips)),
    }
