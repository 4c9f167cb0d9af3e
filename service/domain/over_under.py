"""Over/under 7: will two dice total less than 7, more, or exactly 7?"""

from typing import Literal, NamedTuple

from service.domain.chance import ALL_DICE, Chance, Dice
from service.domain.chips import MAX_AMOUNT, Amounts, dollars
from service.domain.game import Game, Json, Step, settle_at_once, verdict
from service.domain.paytable import PaytableRow, equally_likely, paytable_row, ratio

Side = Literal["under", "over", "seven"]

PAYS: dict[Side, int] = {"under": 1, "over": 1, "seven": 4}
SPOKEN: dict[Side, str] = {"under": "under 7", "over": "over 7", "seven": "seven"}

INSTRUCTIONS = (
    "Bet on the total of two dice: under 7 (1), over 7 (2) or exactly seven (3). "
    f"Under and over pay {ratio(PAYS['over'])} and lose on a 7. Seven pays {ratio(PAYS['seven'])}."
)


class Bet(NamedTuple):
    side: Side
    amount: int


class Cup(NamedTuple):
    last_dice: Dice | None = None


class Throw(NamedTuple):
    bet: Side
    dice: Dice
    total: int


def net_of(bet: Bet, total: int) -> int:
    winner = "under" if total < 7 else "over" if total > 7 else "seven"
    return bet.amount * PAYS[bet.side] if bet.side == winner else -bet.amount


class OverUnder(Game[Cup, Bet, Throw]):
    def __init__(self, min_bet: int = 1, max_bet: int = MAX_AMOUNT) -> None:
        self.smallest_stake = min_bet
        self._amounts = Amounts.between(min_bet, max_bet, unit=1)

    def start(self) -> Cup:
        return Cup()

    def stake(self, state: Cup, action: Bet) -> int:
        self._amounts.check(action.amount, action.side)
        return action.amount

    def apply(self, state: Cup, action: Bet, chance: Chance) -> Step[Cup, Throw]:
        dice = chance.dice()
        total = sum(dice)
        result = Throw(action.side, dice, total)
        return settle_at_once(Cup(dice), result, action.amount, net_of(action, total))

    def report(self, step: Step[Cup, Throw]) -> Json | None:
        return step.result._asdict() if step.result else None

    def view(self, state: Cup) -> Json:
        return {"last_dice": state.last_dice}

    def actions(self, state: Cup) -> tuple[str, ...]:
        return ("rolls",)

    def welcome(self, state: Cup, balance: int) -> str:
        return f"Welcome to over/under 7! You have {dollars(balance)}. {INSTRUCTIONS}"

    def narrate(self, action: Bet, step: Step[Cup, Throw], balance: int) -> str:
        total = sum(step.state.last_dice or ())
        return (
            f"You bet {dollars(action.amount)} on {SPOKEN[action.side]}, and the dice total "
            f"{total}. {verdict(step.net)} You now have {dollars(balance)}."
        )

    def paytable(self) -> list[PaytableRow]:
        return [
            paytable_row(
                side, ratio(pays), 1, equally_likely(net_of(Bet(side, 1), sum(d)) for d in ALL_DICE)
            )
            for side, pays in PAYS.items()
        ]
