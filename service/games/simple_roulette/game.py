"""Simple roulette's parts, put together."""

from pathlib import Path

from service.games.simple_roulette import models, plans, rules, terminal
from service.kit.models import NoOptions
from service.kit.spec import GameSpec

GAME = GameSpec(
    id="simple-roulette",
    name="Simple roulette",
    instructions=rules.INSTRUCTIONS,
    rules=rules.SimpleRoulette,
    options=NoOptions,
    requests=(models.SimpleRouletteSpin,),
    new_session=models.NewSimpleRouletteSession,
    session=models.SimpleRouletteSession,
    move=models.SimpleRouletteMove,
    past_move=models.SimpleRoulettePastMove,
    plan=plans.SimpleRoulettePlan,
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
