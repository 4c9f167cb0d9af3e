"""Over/under's parts, put together."""

from pathlib import Path

from service.games.over_under import models, plans, rules, terminal
from service.kit.rules import Riding
from service.kit.spec import GameSpec, Together

GAME = GameSpec(
    id="over-under",
    name="Over/under 7",
    instructions=rules.INSTRUCTIONS,
    rules=rules.OverUnder,
    options=models.OverUnderOptions,
    requests=(models.OverUnderRoll,),
    new_session=models.NewOverUnderSession,
    session=models.OverUnderSession,
    move=models.OverUnderMove,
    past_move=models.OverUnderPastMove,
    together=Together(
        Riding.of(rules.OverUnder),
        (models.OverUnderBet, models.OverUnderTakedown),
        models.OverUnderState,
        drawn=("dice", "total"),
    ),
    plan=plans.OverUnderPlan,
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
