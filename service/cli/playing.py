"""`parlour play`: from the flags to a game's dialogue, and its summary however it ends."""

import json
from contextlib import suppress
from functools import partial

from service.catalog.served import Catalog
from service.cli.dialogues import ClientConsole, any_game
from service.cli.failure import Failure
from service.cli.flags import game_named, options_from
from service.cli.remote import connect
from service.cli.terminal import say
from service.domain.game import Json


def play(
    catalog: Catalog,
    game: str,
    url: str | None,
    seed: str | None,
    outcomes: str | None,
    options: list[str],
    bankroll: int | None,
) -> None:
    entry, chance, chosen = (
        game_named(catalog, game),
        _chance(seed, outcomes),
        options_from(options),
    )
    dialogue = entry.dialogue or partial(any_game, entry)
    with suppress(KeyboardInterrupt), connect(url, [entry]) as parlour:
        console = ClientConsole(parlour, entry, chosen, chance, bankroll)
        try:
            dialogue(console)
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
