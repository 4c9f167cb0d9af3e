"""Roulette: any number of bets, one spin."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from service.domain.chance import Chance, Pocket
from service.domain.chips import MAX_AMOUNT, Amounts, dollars
from service.domain.game import Game, Json, Step, outcome_of, settle_at_once, verdict
from service.domain.paytable import PaytableRow, equally_likely, paytable_row, ratio
from service.domain.refusal import Refusal, listing
from service.domain.roulette.bets import EVEN_MONEY, PAYS, Bet, Spot, layout_of
from service.domain.roulette.wheels import WheelName, color_of, in_order

INSTRUCTIONS = (
    "Place one or more bets and spin. Red or black, odd or even, and low or high pay 1:1. "
    "A column or a dozen pays 2:1, and a single number 35:1. A zero is none of the first five "
    "kinds. Splits, streets, corners, six lines and call bets are in the paytable."
)

Bets = tuple[Bet, ...]
# Each bet, with its amount and its net.
Settlements = list[tuple[Bet, int, int]]


class Ball(NamedTuple):
    last_number: Pocket | None = None


class Roulette(Game[Ball, Bets, Settlements]):
    def __init__(
        self,
        wheel: WheelName = "european",
        la_partage: bool = False,
        min_bet: int = 1,
        max_bet: int = MAX_AMOUNT,
    ) -> None:
        self.smallest_stake = min_bet
        self.layout = layout_of(wheel, la_partage)
        self._la_partage = la_partage
        self._limits = min_bet, max_bet

    def start(self) -> Ball:
        return Ball()

    def stake(self, state: Ball, action: Bets) -> int:
        return self.check(action, held={})

    def check(self, action: Bets, held: Mapping[str, int]) -> int:
        """The bets' sum. `held` is what is on each spot already, by its name."""
        totals: Counter[str] = Counter()
        last: dict[str, tuple[int, Spot]] = {}
        index = 0
        try:
            for index, bet in enumerate(action):
                spot = self.layout.find(bet)
                amount = self.amount_of(bet)
                if amount % spot.unit:
                    self._amounts(spot).check(amount, spot.name)
                totals[spot.name] += amount
                last[spot.name] = index, spot
            # The limits bound the total on a spot, however many bets make it up.
            for name, (index, spot) in last.items():  # noqa: B007
                there = held.get(name, 0)
                self._amounts(spot, there).check(totals[name], name, there)
        except Refusal as refusal:
            raise refusal.under(f"/bets/{index}") from None
        return totals.total()

    def apply(self, state: Ball, action: Bets, chance: Chance) -> Step[Ball, Settlements]:
        number = chance.pocket(len(self.layout.wheel.clockwise))
        settlements = []
        stake = total = 0
        for bet in action:
            spot, amount = self.layout.find(bet), self.amount_of(bet)
            net = amount // spot.unit * spot.nets[number]
            settlements.append((bet, amount, net))
            stake += amount
            total += net
        return settle_at_once(Ball(number), settlements, stake, total)

    def amount_of(self, bet: Bet) -> int:
        return bet.amount or self._amounts(self.layout.find(bet)).min

    def report(self, step: Step[Ball, Settlements]) -> Json | None:
        number = step.state.last_number
        if number is None or step.result is None:
            return None
        settlements = [
            bet_view(bet) | {"amount": amount, "outcome": outcome_of(net), "net": net}
            for bet, amount, net in step.result
        ]
        return {"number": number, "color": color_of(number), "settlements": settlements}

    def view(self, state: Ball) -> Json:
        return {"last_number": state.last_number}

    def actions(self, state: Ball) -> tuple[str, ...]:
        return ("spins",)

    def welcome(self, state: Ball, balance: int) -> str:
        title = self.layout.wheel.title
        return f"Welcome to {title} roulette! You have {dollars(balance)}. {INSTRUCTIONS}"

    def narrate(self, action: Bets, step: Step[Ball, Settlements], balance: int) -> str:
        said = landing(step.state.last_number or 0)
        return f"{said} {verdict(step.net)} You now have {dollars(balance)}."

    def check_outcome(self, outcome: Pocket) -> None:
        self.layout.wheel.check(outcome)

    def paytable(self) -> list[PaytableRow]:
        # Spots of one type differ only in which pockets they cover, so one speaks for all.
        by_type = {spot.type: spot for spot in self.layout.spots.values()}
        return [
            paytable_row(type, self._pays(spot), spot.unit, equally_likely(spot.nets.values()))
            for type, spot in by_type.items()
        ]

    def facts(self) -> Json:
        wheel = [{"number": n, "color": color_of(n)} for n in self.layout.wheel.clockwise]
        return {
            "layout": {"wheel": wheel, "spots": list(map(_spot_view, self.layout.spots.values()))}
        }

    def _amounts(self, spot: Spot, held: int = 0) -> Amounts:
        low, high = self._limits
        return Amounts.between(low - held, high - held, spot.unit)

    def _pays(self, spot: Spot) -> str:
        rates = sorted({PAYS[len(group)] for group in spot.chips}, reverse=True)
        pays = listing(map(ratio, rates))
        if len(spot.chips) > 1:
            return f"{pays} on each winning chip of {len(spot.chips)}"
        if self._la_partage and spot.type in EVEN_MONEY:
            return f"{pays}; half back on a zero"
        return pays


def bet_view(bet: Bet) -> Json:
    return {field: value for field, value in bet._asdict().items() if value is not None}


def _spot_view(spot: Spot) -> Json:
    numbers = tuple(in_order(spot.numbers)) if spot.numbers else None
    return bet_view(Bet(spot.type, None, spot.number, numbers)) | {
        "covers": in_order(frozenset().union(*spot.chips)),
        "chips": list(map(in_order, spot.chips)),
    }


def landing(number: Pocket) -> str:
    return f"The ball lands on {number} {color_of(number)}."
