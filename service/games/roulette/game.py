"""Roulette's parts, put together."""

from pathlib import Path

from service.games.roulette import models, terminal
from service.games.roulette.rules.play import INSTRUCTIONS, Roulette
from service.kit import Together, define_game
from service.kit.models import Pocket
from service.kit.rules import Riding

ROULETTE = define_game(
    "roulette",
    name="Roulette",
    instructions=INSTRUCTIONS,
    rules=Roulette,
    moves=[models.RouletteSpin],
    view=models.RouletteState,
    result=models.RouletteResult,
    options=models.RouletteOptions,
    outcome=Pocket,
    together=Together(
        Riding.of(Roulette),
        moves=[models.RouletteBets, models.RouletteTakedown],
        drawn=("number", "color"),
    ),
    strategy=models.RouletteStrategy,
    systems=Path(__file__).with_name("systems.json"),
    pay_options=models.RoulettePayOptions,
    facts=models.RouletteFacts,
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
