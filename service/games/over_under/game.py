"""Over/under 7 in the terminal, and its parts put together."""

from pathlib import Path

from service.games.over_under import models, rules
from service.kit import Together, define_game
from service.kit.models import Dice
from service.kit.rules import Riding, dollars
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


OVER_UNDER = define_game(
    "over-under",
    name="Over/under 7",
    instructions=rules.INSTRUCTIONS,
    rules=rules.OverUnder,
    moves=[models.OverUnderRoll],
    view=models.OverUnderState,
    result=models.OverUnderResult,
    options=models.OverUnderOptions,
    outcome=Dice,
    together=Together(
        Riding.of(rules.OverUnder),
        moves=[models.OverUnderBet, models.OverUnderTakedown],
        drawn=("dice", "total"),
    ),
    strategy=models.OverUnderStrategy,
    web=Path(__file__).with_name("web"),
    dialogue=dialogue,
)
