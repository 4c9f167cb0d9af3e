"""A game of one draw at a shared table, where each seat's bets ride until the table draws."""

from dataclasses import dataclass
from types import new_class
from typing import Any, Generic, NamedTuple

from service.domain.chance import Chance
from service.domain.chips import dollars
from service.domain.game import Json, Result, Step, rearranged, settle, type_arguments
from service.domain.one_draw import Bets, CanRide, Drawn, LastDraw, Placed
from service.domain.refusal import Refusal
from service.domain.together import TableGame, check_spots, tell_bets, tell_takedown


@dataclass(frozen=True)
class Place(Generic[Bets]):
    bets: Bets


@dataclass(frozen=True)
class TakeBack(Generic[Bets]):
    # None for all of them.
    bets: Bets | None = None


@dataclass(frozen=True)
class TableDraw:
    """The table's own spin or roll."""


RidingAction = Place[Bets] | TakeBack[Bets] | TableDraw


class Ride(NamedTuple, Generic[Drawn, Bets]):
    drawn: Drawn | None
    bets: Bets | None


class Riding(
    TableGame[Ride[Drawn, Bets], RidingAction[Bets], Result], Generic[Drawn, Bets, Result]
):
    draw = TableDraw()
    words_wrong_moves = True

    solo_rules: type[CanRide[Drawn, Bets, Result]]

    def __init__(self, **options: Any) -> None:
        self._solo = solo = self.solo_rules(**options)
        super().__init__(solo.smallest_stake, solo.largest_stake)

    @classmethod
    def of(cls, rules: type[CanRide[Drawn, Bets, Result]]) -> "type[Riding[Drawn, Bets, Result]]":
        """The rules of a table that plays this game."""
        generic: Any = cls
        base = generic[type_arguments(rules, CanRide)]
        own = {"solo_rules": rules, "draw_name": rules.move, "__module__": __name__}
        return new_class(f"Riding{rules.__name__}", (base,), None, lambda body: body.update(own))

    def start(self) -> Ride[Drawn, Bets]:
        return Ride(None, self._solo.no_bets)

    def actions(self, state: Ride[Drawn, Bets]) -> tuple[str, ...]:
        return ("bets", "takedowns") if state.bets else ("bets",)

    def stake(self, state: Ride[Drawn, Bets], action: RidingAction[Bets]) -> int:
        if isinstance(action, Place):
            stake = self._solo.check(action.bets, state.bets)
            check_spots(len(self._placed(self._solo.merged(state.bets, action.bets))))
            return stake
        if isinstance(action, TakeBack):
            self._left_after(action, state.bets)
        return 0

    def apply(
        self, state: Ride[Drawn, Bets], action: RidingAction[Bets], chance: Chance
    ) -> Step[Ride[Drawn, Bets], Result]:
        solo = self._solo
        if isinstance(action, Place):
            return Step(Ride(state.drawn, solo.merged(state.bets, action.bets)))
        if isinstance(action, TakeBack):
            left = Ride(state.drawn, self._left_after(action, state.bets))
            return Step(left, payout=self.on_table(state) - self.on_table(left))
        after = Ride(drawn := solo.draw(chance), solo.no_bets)
        if not state.bets:
            return Step(after)
        bets = solo.payable(state.bets)
        step = settle(after, *solo.pay(bets, drawn)) if bets else Step(after)
        if bets != state.bets:
            step.payout += self.on_table(state) - step.settled
        return step

    def end(self, state: Ride[Drawn, Bets]) -> Step[Ride[Drawn, Bets], Result]:
        return Step(Ride(state.drawn, self._solo.no_bets), payout=self.on_table(state))

    def hand_back(
        self, seat: Ride[Drawn, Bets], everything: bool
    ) -> Step[Ride[Drawn, Bets], Result]:
        return self.end(seat)

    def on_table(self, state: Ride[Drawn, Bets]) -> int:
        return sum(bet.amount for bet in self._placed(state.bets))

    def check_outcome(self, outcome: object) -> None:
        self._solo.check_outcome(outcome)

    def lay_over(self, table: Ride[Drawn, Bets], seat: Ride[Drawn, Bets]) -> Ride[Drawn, Bets]:
        return Ride(table.drawn, seat.bets)

    def view(self, state: Ride[Drawn, Bets]) -> Json:
        return self.table_view(state) | {"bets": self.bets(state)}

    def table_view(self, table: Ride[Drawn, Bets]) -> Json:
        return self._solo.view(LastDraw(table.drawn))

    def bets(self, seat: Ride[Drawn, Bets]) -> list[Json]:
        return [bet.view for bet in self._placed(seat.bets)]

    def report(self, step: Step[Ride[Drawn, Bets], Result]) -> Result | Json | None:
        return self._solo.report(step.leading_to(LastDraw(step.state.drawn)))

    def table_result(self, step: Step[Ride[Drawn, Bets], Result]) -> Json | None:
        return None if step.state.drawn is None else self._solo.drawn_view(step.state.drawn)

    def welcome(self, state: Ride[Drawn, Bets], balance: int) -> str:
        return (
            f"Welcome to {self._solo.title}! You have {dollars(balance)}. "
            "Place your bets, and the table draws for everyone."
        )

    def narrate(
        self, action: RidingAction[Bets], step: Step[Ride[Drawn, Bets], Result], balance: int
    ) -> str:
        if not isinstance(action, TableDraw):
            return rearranged(step.payout, self.on_table(step.state), balance)
        said = self.announce(step)
        if step.settled:
            said = self._solo.tell_round(step.leading_to(LastDraw(step.state.drawn)), balance)
        if returned := step.payout - step.settled - step.net:
            said += f" Your bet of {dollars(returned)} is returned, because the game has changed."
        return said

    def tell(self, action: RidingAction[Bets], step: Step[Ride[Drawn, Bets], Result]) -> str:
        if isinstance(action, Place):
            return tell_bets([(bet.spoken, bet.amount) for bet in self._placed(action.bets)])
        return tell_takedown(step.payout)

    def announce(self, step: Step[Ride[Drawn, Bets], Result]) -> str:
        return "" if step.state.drawn is None else self._solo.call(step.state.drawn)

    def _placed(self, bets: Bets | None) -> list[Placed]:
        return self._solo.placed(bets) if bets else []

    def _left_after(self, action: TakeBack[Bets], held: Bets | None) -> Bets | None:
        if not held:
            raise Refusal("bet_not_allowed", "You have nothing to take down.")
        return self._solo.without(held, action.bets) if action.bets else self._solo.no_bets
