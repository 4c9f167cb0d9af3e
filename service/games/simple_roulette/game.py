"""Simple roulette's parts, put together."""

from pathlib import Path

from service.games.simple_roulette import models, rules, terminal
from service.kit import define_game
from service.kit.models import NoOptions, PlainPocket

SIMPLE_ROULETTE = define_game(
    "simple-roulette",
    name="Simple roulette",
    instructions=rules.INSTRUCTIONS,
    rules=rules.SimpleRoulette,
    moves=[models.SimpleRouletteSpin],
    view=models.SimpleRouletteState,
    result=models.SimpleRouletteResult,
    options=NoOptions,
    outcome=PlainPocket,
    strategy=models.SimpleRouletteStrategy,
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
