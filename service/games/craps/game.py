"""The parts of craps, put together."""

from pathlib import Path

from service.games.craps import models, terminal
from service.games.craps.plans.models import CrapsStrategy
from service.games.craps.rules.messages import INSTRUCTIONS
from service.games.craps.rules.solo import Craps
from service.games.craps.rules.together import TableCraps
from service.kit import Together, define_game
from service.kit.models import Dice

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
    dialogue=terminal.dialogue,
)
