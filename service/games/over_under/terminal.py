"""The classic console dialogue of over/under 7."""

from service.kit.rules import dollars
from service.kit.terminal import Console, value_of


def dialogue(console: Console) -> None:
    if console.bankroll is not None:
        console.open()
    while not console.playing:
        console.open(bankroll=value_of(console.ask("How much money do you bring?")))
    while console.playing:
        amount, refused = _ask_amount(console), "#/bet"
        while refused == "#/bet":
            choice = value_of(console.ask("1 under 7, 2 over 7, or 3 seven:"))
            refused = console.post("rolls", bet=choice, amount=amount) or ""
        if console.playing and not refused and not console.agrees("Continue?"):
            return


def _ask_amount(console: Console) -> int:
    """The classic dialogue asks again before the choice, so this cannot wait for the server."""
    while True:
        amount = value_of(console.ask("How much do you bet?"))
        if type(amount) is not int or amount < 1:
            console.say("Error: bet a whole number, 1 or more.")
        elif amount > (balance := console.session.balance):
            console.say(f"Not enough money, try a smaller amount. You have {dollars(balance)}.")
        else:
            return amount
