"""Simple roulette in the terminal, and its parts put together."""

from pathlib import Path

from service.games.simple_roulette import models, rules
from service.kit import define_game
from service.kit.models import NoOptions, PlainPocket
from service.kit.terminal import QUIT, Console


def dialogue(console: Console) -> None:
    console.open()
    while console.playing:
        typed = console.ask("Bet E (even), O (odd) or Z (zero), or Q to quit:")
        if typed.lower() in QUIT:
            return
        if typed.lower() in ("e", "o", "z", "even", "odd", "zero"):
            console.post("spins", bet=typed)
        else:
            console.say("Error: that is not a choice. Type E, O, Z or Q.")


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
    dialogue=dialogue,
)
