"""Games, options, bets and progressions as they are written on a command line."""

import re
from collections.abc import Iterable

from service.catalog.served import Catalog
from service.cli.failure import Failure
from service.domain.game import Json
from service.domain.refusal import Refusal, listing
from service.kit.spec import AnySpec
from service.kit.terminal import bet_from, value_of
from service.shapes.faults import read_json


def game_named(catalog: Catalog, id: str) -> AnySpec:
    if id not in catalog:
        raise Failure(
            f"There is no game {id}. Choose {listing(catalog)}, or add its file with --game."
        )
    return catalog[id]


def options_from(flags: Iterable[str]) -> Json:
    options = {}
    for flag in flags:
        name, equals, value = flag.partition("=")
        if not equals:
            raise Failure(f"Write --option as NAME=VALUE, such as max_bet=500, not {flag}.")
        options[name] = value_of(value)
    return options


def plan_bet_from(flag: str, several: str, names: Iterable[str] = ()) -> Json:
    """In place of an amount, a plan's bet may have a ladder (`10,20,40`), `2x` or `max`.

    Any of the `names` is taken as it is written, even if it looks like a number or has a colon.
    """
    name = max((each for each in names if f"{flag}:".startswith(f"{each}:")), key=len, default="")
    bet = bet_from(flag.removeprefix(name).split(":"), several) | ({"type": name} if name else {})
    if isinstance(size := bet.get("amount"), str):
        if size.lower() == "max":
            bet["times"] = bet.pop("amount")
        elif size.lower().endswith("x"):
            bet["times"] = value_of(bet.pop("amount")[:-1])
        elif "," in size:
            bet["amounts"] = _numbers(bet.pop("amount"))
    return bet


def progression_from(flag: str) -> str | Json:
    """A name, or a list of multipliers such as `on_win:1,3,2,6`."""
    name, colon, multipliers = flag.partition(":")
    name = name.replace("-", "_")
    return {name: _numbers(multipliers)} if colon else name


def outcomes_from(flag: str) -> object:
    try:
        return read_json(flag.encode(errors="replace"))
    except Refusal:
        raise Failure("Write --outcomes as a JSON list, such as [17, 0] or [[3, 4]].") from None


def _numbers(listed: str) -> list[object]:
    numbers = [number.strip() for number in listed.split(",")]
    if any(number.startswith("0") for number in numbers) or re.fullmatch(r"\d,\d{3}", listed):
        raise Failure(
            f"Commas separate a ladder's steps, so leave them out of a number: {listed}. "
            "If those are steps, put a space after the comma."
        )
    return [value_of(number) for number in numbers]
