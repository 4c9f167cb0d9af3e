"""Roulette in the terminal, and its parts put together."""

from collections.abc import Callable
from pathlib import Path

from service.games.roulette import models
from service.games.roulette.rules.play import INSTRUCTIONS, Roulette
from service.kit import Together, define_game
from service.kit.models import Pocket
from service.kit.rules import Json, Riding
from service.kit.terminal import QUIT, Console, value_of


def _one_of(prompt: str, *types: str) -> Callable[[Console], Json]:
    choices = {str(number): type for number, type in enumerate(types, 1)} | {t: t for t in types}
    return lambda console: {"type": console.choose(prompt, choices)}


def _numbered(prompt: str, type: str) -> Callable[[Console], Json]:
    return lambda console: {"type": type, "number": value_of(console.ask(prompt))}


_KINDS = {
    "red/black": _one_of("1 red or 2 black:", "red", "black"),
    "even/odd": _one_of("1 odd or 2 even:", "odd", "even"),
    "row": _numbered("Row 1 (1, 4, 7...), 2 (2, 5, 8...) or 3 (3, 6, 9...):", "row"),
    "set of 12": _numbered("Set 1 (1-12), 2 (13-24) or 3 (25-36):", "dozen"),
    "set of 18": _one_of("1 low (1-18) or 2 high (19-36):", "low", "high"),
    "number": _numbered("Which number?", "straight"),
}


def dialogue(console: Console) -> None:
    console.open()
    picks = {str(number): pick for number, pick in enumerate(_KINDS.values(), 1)}
    while console.playing:
        console.say("   ".join(f"{number} {kind}" for number, kind in enumerate(_KINDS, 1)))
        pick = console.choose("Choose a kind of bet, or Q to quit:", picks | dict.fromkeys(QUIT))
        if pick is None:
            return
        console.post("spins", bets=[pick(console) | {"amount": value_of(console.ask("How much?"))}])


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
    dialogue=dialogue,
)
