"""What the stickman says."""

from service.domain.chips import dollars
from service.domain.craps.table import Felt, Settlements
from service.domain.game import Step

INSTRUCTIONS = (
    "Roll two dice. On the first roll, the come-out, 7 or 11 wins and 2, 3 or 12 loses. "
    "Any other total becomes the point: roll it again to win, before a 7 loses. "
    "No bet is needed, and every bet of a casino table is on offer."
)


def welcome(balance: int) -> str:
    return f"Welcome to craps! You have {dollars(balance)}. {INSTRUCTIONS}"


def rolled(step: Step[Felt, Settlements], balance: int) -> str:
    first, second = step.state.last_dice or (0, 0)
    if step.outcome is None:
        call = f"The point is {step.state.point}, so keep rolling."
    else:
        call = "You won!" if step.outcome == "win" else "You lost."
    said = f"You rolled {first} and {second} for {first + second}. {call}"
    if not step.result:
        return said
    if step.net == 0:
        money = "Your bets broke even."
    else:
        money = f"Your bets {'won' if step.net > 0 else 'lost'} {dollars(abs(step.net))}."
    return f"{said} {money} You now have {dollars(balance)}."


def rearranged(taken_down: int, on_table: int, balance: int) -> str:
    done = f"You take down {dollars(taken_down)}." if taken_down else "Your bets are up."
    return f"{done} You have {dollars(on_table)} on the table and {dollars(balance)} in hand."


def cleared(step: Step[Felt, Settlements]) -> str:
    returned = f"Bets of {dollars(step.payout)} are returned. " if step.payout else ""
    lost = f"Locked bets of {dollars(step.settled)} are lost. " if step.settled else ""
    return returned + lost
