"""Over/under 7: will two dice total less than 7, more, or exactly 7?"""

from typing import Literal, NamedTuple

from service.kit.rules import (
    ALL_DICE,
    CanRide,
    Chance,
    Dice,
    Json,
    LastDraw,
    PaytableRow,
    Placed,
    Refusal,
    Step,
    dollars,
    equally_likely,
    paytable_row,
    ratio,
    verdict,
)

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


class Throw(NamedTuple):
    bet: Side
    dice: Dice
    total: int


def net_of(bet: Bet, total: int) -> int:
    winner = "under" if total < 7 else "over" if total > 7 else "seven"
    return bet.amount * PAYS[bet.side] if bet.side == winner else -bet.amount


class OverUnder(CanRide[Dice, Bet, Throw]):
    title = "over/under 7"
    move, shown_as = "rolls", "last_dice"
    outcomes, outcome_type, bets_type = ALL_DICE, Dice, Bet

    def draw(self, chance: Chance) -> Dice:
        return chance.dice()

    def check(self, bets: Bet, held: Bet | None) -> int:
        if held and held.side != bets.side:
            detail = f"You have bet on {SPOKEN[held.side]}. Take that down to change sides."
            raise Refusal("bet_not_allowed", detail, values={"bet": held.side})
        already = held.amount if held else 0
        self.amounts(held=already).check(bets.amount, bets.side, already)
        return bets.amount

    def pay(self, bets: Bet, drawn: Dice) -> tuple[Throw, int, int]:
        return Throw(bets.side, drawn, sum(drawn)), bets.amount, net_of(bets, sum(drawn))

    def merged(self, held: Bet | None, bets: Bet) -> Bet:
        return Bet(bets.side, bets.amount + (held.amount if held else 0))

    def placed(self, bets: Bet) -> list[Placed]:
        return [Placed(SPOKEN[bets.side], bets.amount, {"type": bets.side, "amount": bets.amount})]

    def drawn_view(self, drawn: Dice) -> Json:
        return {"dice": drawn, "total": sum(drawn)}

    def report(self, step: Step[LastDraw[Dice], Throw]) -> Json | None:
        return step.result._asdict() if step.result else None

    def call(self, drawn: Dice) -> str:
        return f"The dice show {drawn[0]} and {drawn[1]} for {sum(drawn)}."

    def tell_round(self, step: Step[LastDraw[Dice], Throw], balance: int) -> str:
        assert step.result, "A round is told only once it has been bet on."
        return (
            f"You bet {dollars(step.settled)} on {SPOKEN[step.result.bet]}, and the dice total "
            f"{step.result.total}. {verdict(step.net)} You now have {dollars(balance)}."
        )

    def paytable(self) -> list[PaytableRow]:
        return [
            paytable_row(
                side, ratio(pays), 1, equally_likely(net_of(Bet(side, 1), sum(d)) for d in ALL_DICE)
            )
            for side, pays in PAYS.items()
        ]
