"""Craps in the terminal, and its parts put together."""

from pathlib import Path

from service.games.craps import models
from service.games.craps.models import CrapsStrategy
from service.games.craps.rules.solo import Craps
from service.games.craps.rules.together import TableCraps
from service.games.craps.rules.view import INSTRUCTIONS
from service.kit import Together, define_game
from service.kit.models import Dice
from service.kit.terminal import QUIT, Console, bet_from


def dialogue(console: Console) -> None:
    console.open()
    console.say("To bet and roll, type such as: pass 10, place 6 12")
    while console.playing:
        typed = console.ask("Press Enter to roll, or Q to quit:").lower()
        if typed in QUIT:
            return
        console.post(
            "rolls", bets=[bet_from(bet.split(), "dice") for bet in typed.split(",") if bet.split()]
        )


CRAPS = define_game(
    "craps",
    name="Craps",
    instructions=INSTRUCTIONS,
    rules=Craps,
    moves=[models.CrapsRoll, models.CrapsBets, models.CrapsTakedown],
    view=models.CrapsState,
    result=models.CrapsResult,
    options=models.CrapsOptions,
    outcome=Dice,
    together=Together(TableCraps, view=models.CrapsDice, drawn=("dice", "total", "point")),
    strategy=CrapsStrategy,
    systems=Path(__file__).with_name("systems.json"),
    pay_options=models.CrapsPayOptions,
    web=Path(__file__).with_name("web"),
    dialogue=dialogue,
)
