"""Roulette's parts, put together."""

from pathlib import Path

from service.games.roulette import models, plans, terminal
from service.games.roulette.rules.play import INSTRUCTIONS, Roulette
from service.kit.rules import Riding
from service.kit.spec import GameSpec, Together

GAME = GameSpec(
    id="roulette",
    name="Roulette",
    instructions=INSTRUCTIONS,
    rules=Roulette,
    options=models.RouletteOptions,
    pay_options=models.RoulettePayOptions,
    info=models.GameInfoWithLayout,
    requests=(models.RouletteSpin,),
    new_session=models.NewRouletteSession,
    session=models.RouletteSession,
    move=models.RouletteMove,
    past_move=models.RoulettePastMove,
    together=Together(
        Riding.of(Roulette),
        (models.RouletteBets, models.RouletteTakedown),
        models.RouletteState,
        drawn=("number", "color"),
    ),
    plan=plans.RoulettePlan,
    systems_file=Path(__file__).with_name("systems.json"),
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
