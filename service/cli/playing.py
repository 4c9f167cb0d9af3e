"""`parlour play`: from the flags to a game's dialogue, and its summary however it ends."""

import json
import shlex
from contextlib import suppress
from functools import partial

from service.catalog.served import Catalog
from service.cli.dialogues import ClientConsole, any_game
from service.cli.failure import Failure
from service.cli.flags import game_named, options_from
from service.cli.remote import connect
from service.cli.terminal import say
from service.domain.game import Json
from service.schemas.values import MAX_CLIENT_SEED


def play(
    catalog: Catalog,
    game: str,
    url: str | None,
    seed: str | None,
    outcomes: str | None,
    options: list[str],
    bankroll: int | None,
    client_seed: str | None,
) -> None:
    if client_seed and len(client_seed) > MAX_CLIENT_SEED:
        raise Failure(f"--client-seed takes at most {MAX_CLIENT_SEED} characters.")
    entry, chance, chosen = (
        game_named(catalog, game),
        _chance(seed, outcomes),
        options_from(options),
    )
    dialogue = entry.dialogue or partial(any_game, entry)
    with suppress(KeyboardInterrupt), connect(url, [entry]) as parlour:
        console = ClientConsole(parlour, entry, chosen, chance, bankroll, client_seed)
        try:
            dialogue(console)
        except (EOFError, KeyboardInterrupt):
            say()
        console.leave()
        if url and console.table:
            _say_how_to_check(console, url.rstrip("/") + console.table.path)


def _say_how_to_check(console: ClientConsole, address: str) -> None:
    if console.commitment:
        command = ["parlour", "verify", address, "--commitment", console.commitment]
        if console.client_seed:
            command += ["--client-seed", console.client_seed]
        say(f"To check that it was fair: {shlex.join(command)}")
    say(f"The session is {address}")


def _chance(seed: str | None, outcomes: str | None) -> Json:
    if outcomes is None:
        return {"mode": "fair"} if seed is None else {"mode": "seeded", "seed": seed}
    if seed is not None:
        raise Failure("Give --seed or --outcomes, not both.")
    try:
        return {"mode": "scripted", "outcomes": json.loads(outcomes)}
    except (ValueError, RecursionError):
        raise Failure('--outcomes must be JSON, such as [25, 0], [[3, 4]] or ["cat"].') from None
