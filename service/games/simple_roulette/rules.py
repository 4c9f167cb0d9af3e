"""Simple roulette: $5 on even, odd or zero."""

from typing import Literal, NamedTuple

from service.kit.rules import (
    Json,
    LastDraw,
    OneDraw,
    PaytableRow,
    Step,
    dollars,
    equally_likely,
    paytable_row,
    ratio,
)

Bet = Literal["even", "odd", "zero"]

STAKE = 5
POCKETS = 37
PAYS: dict[Bet, int] = {"even": 1, "odd": 1, "zero": 10}

INSTRUCTIONS = (
    f"Bet on even (E), odd (O) or zero (Z). Every bet is {dollars(STAKE)}. "
    f"A right even or odd bet wins {dollars(STAKE * PAYS['even'])}, and a right zero bet wins "
    f"{dollars(STAKE * PAYS['zero'])}. The wheel has 0 to 36, and zero is neither even nor odd. "
    "Play until the money is gone, or quit."
)


class Spin(NamedTuple):
    bet: Bet
    number: int


def net_of(bet: Bet, number: int) -> int:
    winner = "zero" if number == 0 else "odd" if number % 2 else "even"
    return STAKE * PAYS[bet] if bet == winner else -STAKE


class SimpleRoulette(OneDraw[int, Bet, Spin]):
    move, shown_as = "spins", "last_number"
    outcomes, outcome_type = range(POCKETS), int

    def __init__(self) -> None:
        super().__init__(STAKE, STAKE)

    def stake(self, state: LastDraw[int], action: Bet) -> int:
        return STAKE

    def pay(self, bets: Bet, drawn: int) -> tuple[Spin, int, int]:
        return Spin(bets, drawn), STAKE, net_of(bets, drawn)

    def report(self, step: Step[LastDraw[int], Spin]) -> Json | None:
        return step.result._asdict() if step.result else None

    def drawn_view(self, drawn: int) -> Json:
        return {"number": drawn}

    def call(self, drawn: int) -> str:
        return f"The wheel comes up {drawn}."

    def tell_round(self, step: Step[LastDraw[int], Spin], balance: int) -> str:
        verdict = f"You win {dollars(step.net)}!" if step.net > 0 else "Sorry, you lose."
        return f"{self.call(step.state.drawn or 0)} {verdict} You now have {dollars(balance)}."

    def paytable(self) -> list[PaytableRow]:
        return [
            paytable_row(
                bet, ratio(pays), STAKE, equally_likely(net_of(bet, n) for n in range(POCKETS))
            )
            for bet, pays in PAYS.items()
        ]
