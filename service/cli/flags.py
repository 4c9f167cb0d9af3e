"""Games, options and bets as they are written on a command line."""

from collections.abc import Iterable, Sequence

from service.catalog import CATALOG, AnyEntry
from service.cli.failure import Failure
from service.cli.terminal import value_of
from service.domain.game import Json
from service.domain.refusal import listing


def game_named(id: str) -> AnyEntry:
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
