"""What the stickman says."""

from service.games.craps.rules.felt import Felt, Settlements
from service.kit.rules import Step, dollars

INSTRUCTIONS = (
    "Roll two dice. On the first roll, the come-out, 7 or 11 wins and 2, 3 or 12 loses. "
    "Any other total becomes the point: roll it again to win, before a 7 loses. "
    "No bet is needed, and every bet of a casino table is on offer."
)


def rolled(step: Step[Felt, Settlements], balance: int) -> str:
    first, second = step.state.last_dice or (0, 0)
    if step.outcome is None:
        call = f"The point is {step.state.point}, so keep rolling."
    else:
        call = "You won!" if step.outcome == "win" else "You lost."
    said = f"You rolled {first} and {second} for {first + second}. {call}"
    return said + winnings(step, balance)


def winnings(step: Step[Felt, Settlements], balance: int) -> str:
    if not step.result:
        return ""
    if step.net == 0:
        money = "Your bets broke even."
    else:
        money = f"Your bets {'won' if step.net > 0 else 'lost'} {dollars(abs(step.net))}."
    return f" {money} You now have {dollars(balance)}."


def called(step: Step[Felt, Settlements]) -> str:
    """A roll at a shared table, where the dice are nobody's own."""
    felt = step.state
    first, second = felt.last_dice or (0, 0)
    if step.outcome is None:
        call = f"The point is {felt.point}."
    elif step.outcome == "win":
        call = "The pass line wins."
    else:
        call = "Seven out." if felt.new_shooter else "Craps."
    return f"The dice show {first} and {second} for {first + second}. {call}"


def cleared(step: Step[Felt, Settlements]) -> str:
    returned = f"Bets of {dollars(step.payout)} are returned. " if step.payout else ""
    lost = f"Locked bets of {dollars(step.settled)} are lost. " if step.settled else ""
    return returned + lost
