"""The parts of craps, put together."""

from pathlib import Path

from service.games.craps import models, terminal
from service.games.craps.plans.models import CrapsPlan
from service.games.craps.rules.messages import INSTRUCTIONS
from service.games.craps.rules.solo import Craps
from service.games.craps.rules.together import TableCraps
from service.kit.spec import GameSpec, Together

GAME = GameSpec(
    id="craps",
    name="Craps",
    instructions=INSTRUCTIONS,
    rules=Craps,
    options=models.CrapsOptions,
    pay_options=models.CrapsPayOptions,
    requests=(models.CrapsBets, models.CrapsRoll, models.CrapsTakedown),
    new_session=models.NewCrapsSession,
    session=models.CrapsSession,
    move=models.CrapsMove,
    past_move=models.CrapsPastMove,
    together=Together(
        TableCraps,
        (models.CrapsBets, models.CrapsTakedown),
        models.CrapsDice,
        drawn=("dice", "total", "point"),
    ),
    plan=CrapsPlan,
    systems_file=Path(__file__).with_name("systems.json"),
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
