"""Games, options, bets and progressions as they are written on a command line."""

from collections.abc import Iterable, Sequence

from service.catalog import CATALOG, AnySpec
from service.cli.failure import Failure
from service.cli.terminal import value_of
from service.domain.game import Json
from service.domain.refusal import Refusal, listing
from service.schemas.reading import read_json


def game_named(id: str) -> AnySpec:
    if id not in CATALOG:
        raise Failure(f"There is no game {id}. Choose {listing(CATALOG)}.")
    return CATALOG[id]


def options_from(flags: Iterable[str]) -> Json:
    options = {}
    for flag in flags:
        name, equals, value = flag.partition("=")
        if not equals:
            raise Failure(f"Write --option as NAME=VALUE, such as max_bet=500, not {flag}.")
        options[name] = value_of(value)
    return options


def bet_from(words: Sequence[str]) -> Json:
    """A type, then perhaps a number (or several, as `1-2`), then perhaps an amount."""
    type, *rest = words
    bet: Json = {"type": value_of(type)}
    if rest:
        bet["amount"] = value_of(rest.pop())
    if rest:
        numbers = [value_of(number) for word in rest for number in word.split("-")]
        several = "dice" if type == "hop" else "numbers"
        bet |= {"number": numbers[0]} if len(numbers) == 1 else {several: numbers}
    return bet


def plan_bet_from(flag: str) -> Json:
    """In place of an amount, a plan's bet may have a ladder (`10,20,40`), `2x` or `max`."""
    bet = bet_from(flag.split(":"))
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
    if any(number.startswith("0") for number in numbers):
        raise Failure(f"Commas part the steps of a ladder. Write no comma in a number: {listed}.")
    return [value_of(number) for number in numbers]
