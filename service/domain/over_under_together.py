"""Over/under 7 with one pair of dice for every seat. A bet rides until the table rolls."""

from typing import NamedTuple

from service.domain.chance import Chance, Dice
from service.domain.chips import MAX_AMOUNT, Amounts, dollars
from service.domain.game import Json, Step, rearranged
from service.domain.over_under import SPOKEN, Bet, Cup, OverUnder, Throw
from service.domain.refusal import Refusal
from service.domain.together import (
    TableDraw,
    TableGame,
    TakeAll,
    nothing_to_take_down,
    tell_bets,
    tell_takedown,
)

Action = Bet | TakeAll | TableDraw


class Mat(NamedTuple):
    last_dice: Dice | None = None
    bet: Bet | None = None


class TableOverUnder(TableGame[Mat, Action, Throw]):
    draw = TableDraw()
    draw_name = "rolls"

    def __init__(self, min_bet: int = 1, max_bet: int = MAX_AMOUNT) -> None:
        self.smallest_stake = min_bet
        self._limits = min_bet, max_bet
        self._dice = OverUnder(min_bet, max_bet)

    def start(self) -> Mat:
        return Mat()

    def stake(self, state: Mat, action: Action) -> int:
        if isinstance(action, Bet):
            if state.bet and state.bet.side != action.side:
                detail = (
                    f"You have bet on {SPOKEN[state.bet.side]}. Take that down to change sides."
                )
                raise Refusal("bet_not_allowed", detail, values={"bet": state.bet.side})
            (low, high), held = self._limits, self.on_table(state)
            Amounts.between(low - held, high - held, 1).check(action.amount, action.side, held)
            return action.amount
        if isinstance(action, TakeAll) and not state.bet:
            raise nothing_to_take_down()
        return 0

    def apply(self, state: Mat, action: Action, chance: Chance) -> Step[Mat, Throw]:
        if isinstance(action, Bet):
            return Step(state._replace(bet=Bet(action.side, self.on_table(state) + action.amount)))
        if isinstance(action, TakeAll):
            return self.end(state)
        if state.bet is None:
            return Step(Mat(chance.dice()))
        roll = self._dice.apply(Cup(state.last_dice), state.bet, chance)
        return roll.leading_to(Mat(roll.state.last_dice))

    def end(self, state: Mat) -> Step[Mat, Throw]:
        return Step(Mat(state.last_dice), payout=self.on_table(state))

    def on_table(self, state: Mat) -> int:
        return state.bet.amount if state.bet else 0

    def view(self, state: Mat) -> Json:
        return self.table_view(state) | {"bets": self.bets(state)}

    def report(self, step: Step[Mat, Throw]) -> Json | None:
        return self._dice.report(_as_a_roll(step))

    def actions(self, state: Mat) -> tuple[str, ...]:
        return ("bets", "takedowns") if state.bet else ("bets",)

    def welcome(self, state: Mat, balance: int) -> str:
        return (
            f"Welcome to over/under 7! You have {dollars(balance)}. "
            "Bet on under, over or seven, and the table rolls for everyone."
        )

    def narrate(self, action: Action, step: Step[Mat, Throw], balance: int) -> str:
        if step.result:
            return self._dice.narrate(Bet(step.result.bet, step.settled), _as_a_roll(step), balance)
        return rearranged(step.payout, self.on_table(step.state), balance)

    def lay_over(self, table: Mat, seat: Mat) -> Mat:
        return Mat(table.last_dice, seat.bet)

    def table_view(self, table: Mat) -> Json:
        return {"last_dice": table.last_dice}

    def bets(self, seat: Mat) -> list[Json]:
        return [{"type": seat.bet.side, "amount": seat.bet.amount}] if seat.bet else []

    def tell(self, action: Action, step: Step[Mat, Throw]) -> str:
        if isinstance(action, Bet):
            return tell_bets([(SPOKEN[action.side], action.amount)])
        return tell_takedown(step.payout)

    def announce(self, step: Step[Mat, Throw]) -> str:
        first, second = step.state.last_dice or (0, 0)
        return f"The dice show {first} and {second} for {first + second}."

    def hand_back(self, seat: Mat, everything: bool) -> Step[Mat, Throw]:
        return self.end(seat)


def _as_a_roll(step: Step[Mat, Throw]) -> Step[Cup, Throw]:
    return step.leading_to(Cup(step.state.last_dice))
