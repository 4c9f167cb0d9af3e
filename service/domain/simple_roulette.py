"""Simple roulette: $5 on even, odd or zero."""

from typing import Literal, NamedTuple

from service.domain.chance import Chance
from service.domain.chips import dollars
from service.domain.game import Game, Json, Step, settle_at_once
from service.domain.paytable import PaytableRow, equally_likely, paytable_row, ratio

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


class Wheel(NamedTuple):
    last_number: int | None = None


class Spin(NamedTuple):
    bet: Bet
    number: int


def net_of(bet: Bet, number: int) -> int:
    winner = "zero" if number == 0 else "odd" if number % 2 else "even"
    return STAKE * PAYS[bet] if bet == winner else -STAKE


class SimpleRoulette(Game[Wheel, Bet, Spin]):
    smallest_stake = STAKE

    def start(self) -> Wheel:
        return Wheel()

    def stake(self, state: Wheel, action: Bet) -> int:
        return STAKE

    def apply(self, state: Wheel, action: Bet, chance: Chance) -> Step[Wheel, Spin]:
        number = int(chance.pocket(POCKETS))
        return settle_at_once(Wheel(number), Spin(action, number), STAKE, net_of(action, number))

    def report(self, step: Step[Wheel, Spin]) -> Json | None:
        return step.result._asdict() if step.result else None

    def view(self, state: Wheel) -> Json:
        return {"last_number": state.last_number}

    def actions(self, state: Wheel) -> tuple[str, ...]:
        return ("spins",)

    def welcome(self, state: Wheel, balance: int) -> str:
        return f"Welcome to simple roulette! You have {dollars(balance)}. {INSTRUCTIONS}"

    def narrate(self, action: Bet, step: Step[Wheel, Spin], balance: int) -> str:
        verdict = f"You win {dollars(step.net)}!" if step.net > 0 else "Sorry, you lose."
        number = step.state.last_number
        return f"The wheel comes up {number}. {verdict} You now have {dollars(balance)}."

    def paytable(self) -> list[PaytableRow]:
        return [
            paytable_row(
                bet, ratio(pays), STAKE, equally_likely(net_of(bet, n) for n in range(POCKETS))
            )
            for bet, pays in PAYS.items()
        ]
