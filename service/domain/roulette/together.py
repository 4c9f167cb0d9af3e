"""Roulette with one wheel for every seat. Bets ride until the table spins."""

from typing import Any, NamedTuple

from service.domain.chance import Chance, Pocket
from service.domain.chips import dollars, spoken
from service.domain.game import Json, Step, rearranged
from service.domain.roulette.bets import Bet
from service.domain.roulette.game import Ball, Bets, Roulette, Settlements, bet_view, landing
from service.domain.together import (
    TableDraw,
    TableGame,
    TakeAll,
    check_spots,
    nothing_to_take_down,
    tell_bets,
    tell_takedown,
)


class Place(NamedTuple):
    bets: Bets


Action = Place | TakeAll | TableDraw


class Cloth(NamedTuple):
    """Each bet has its amount, and a spot of its own."""

    last_number: Pocket | None = None
    bets: Bets = ()


class TableRoulette(TableGame[Cloth, Action, Settlements]):
    draw = TableDraw()
    draw_name = "spins"

    def __init__(self, **options: Any) -> None:
        self._wheel = Roulette(**options)
        self.smallest_stake = self._wheel.smallest_stake

    def start(self) -> Cloth:
        return Cloth()

    def stake(self, state: Cloth, action: Action) -> int:
        if isinstance(action, Place):
            stake = self._wheel.check(action.bets, dict(self._named(state.bets)))
            check_spots(len(self._merged(state.bets + action.bets)))
            return stake
        if isinstance(action, TakeAll) and not state.bets:
            raise nothing_to_take_down()
        return 0

    def apply(self, state: Cloth, action: Action, chance: Chance) -> Step[Cloth, Settlements]:
        if isinstance(action, Place):
            return Step(state._replace(bets=self._merged(state.bets + action.bets)))
        if isinstance(action, TakeAll):
            return self.end(state)
        spin = self._wheel.apply(Ball(state.last_number), state.bets, chance)
        return spin.leading_to(Cloth(spin.state.last_number))

    def end(self, state: Cloth) -> Step[Cloth, Settlements]:
        return Step(Cloth(state.last_number), payout=self.on_table(state))

    def on_table(self, state: Cloth) -> int:
        return sum(bet.amount or 0 for bet in state.bets)

    def view(self, state: Cloth) -> Json:
        return self.table_view(state) | {"bets": self.bets(state)}

    def report(self, step: Step[Cloth, Settlements]) -> Json | None:
        return self._wheel.report(_as_a_spin(step))

    def actions(self, state: Cloth) -> tuple[str, ...]:
        return ("bets", "takedowns") if state.bets else ("bets",)

    def welcome(self, state: Cloth, balance: int) -> str:
        return (
            f"Welcome to {self._wheel.layout.wheel.title} roulette! You have {dollars(balance)}. "
            "Place your bets, and the table spins for everyone."
        )

    def narrate(self, action: Action, step: Step[Cloth, Settlements], balance: int) -> str:
        if isinstance(action, TableDraw):
            return self._wheel.narrate((), _as_a_spin(step), balance)
        return rearranged(step.payout, self.on_table(step.state), balance)

    def check_outcome(self, outcome: Pocket) -> None:
        self._wheel.check_outcome(outcome)

    def lay_over(self, table: Cloth, seat: Cloth) -> Cloth:
        return Cloth(table.last_number, seat.bets)

    def table_view(self, table: Cloth) -> Json:
        return {"last_number": table.last_number}

    def bets(self, seat: Cloth) -> list[Json]:
        return list(map(bet_view, seat.bets))

    def tell(self, action: Action, step: Step[Cloth, Settlements]) -> str:
        if isinstance(action, Place):
            return tell_bets([(spoken(name), amount) for name, amount in self._named(action.bets)])
        return tell_takedown(step.payout)

    def announce(self, step: Step[Cloth, Settlements]) -> str:
        return landing(step.state.last_number or 0)

    def hand_back(self, seat: Cloth, everything: bool) -> Step[Cloth, Settlements]:
        return self.end(seat)

    def _named(self, bets: Bets) -> list[tuple[str, int]]:
        return [(self._wheel.layout.find(bet).name, self._wheel.amount_of(bet)) for bet in bets]

    def _merged(self, bets: Bets) -> Bets:
        spots: dict[str, Bet] = {}
        for bet, (name, amount) in zip(bets, self._named(bets), strict=True):
            there = spots.get(name, bet._replace(amount=0))
            spots[name] = there._replace(amount=(there.amount or 0) + amount)
        return tuple(spots.values())


def _as_a_spin(step: Step[Cloth, Settlements]) -> Step[Ball, Settlements]:
    return step.leading_to(Ball(step.state.last_number))
