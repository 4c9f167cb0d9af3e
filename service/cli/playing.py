"""`parlour play`: from the flags to a game's dialogue, and its summary however it ends."""

import json
from contextlib import suppress

from service.cli.dialogues import DIALOGUES, Console
from service.cli.failure import Failure
from service.cli.flags import game_named, options_from
from service.cli.remote import connect
from service.cli.terminal import say
from service.domain.game import Json


def play(
    game: str,
    url: str | None,
    seed: str | None,
    outcomes: str | None,
    options: list[str],
    bankroll: int | None,
) -> None:
    entry, chance, chosen = game_named(game), _chance(seed, outcomes), options_from(options)
    if entry.id not in DIALOGUES:
        raise Failure(f"{entry.name} cannot be played in the terminal.")
    with suppress(KeyboardInterrupt), connect(url) as parlour:
        console = Console(parlour, entry, chosen, chance, bankroll)
        try:
            DIALOGUES[entry.id](console)
        except (EOFError, KeyboardInterrupt):
            say()
        console.leave()
        if url and console.table:
            say(f"The session is {url.rstrip('/')}{console.table.path}")


def _chance(seed: str | None, outcomes: str | None) -> Json:
    if outcomes is None:
        return {"mode": "fair"} if seed is None else {"mode": "seeded", "seed": seed}
    if seed is not None:
        raise Failure("Give --seed or --outcomes, not both.")
    try:
        return {"mode": "scripted", "outcomes": json.loads(outcomes)}
    except (ValueError, RecursionError):
        raise Failure('--outcomes must be JSON, such as [25, 0], [[3, 4]] or ["cat"].') from None
