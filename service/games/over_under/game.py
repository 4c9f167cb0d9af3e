"""Over/under's parts, put together."""

from pathlib import Path

from service.games.over_under import models, rules, terminal
from service.kit import Together, define_game
from service.kit.models import Dice
from service.kit.rules import Riding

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
    dialogue=terminal.dialogue,
)
