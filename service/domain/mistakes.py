"""What a game's rules can get wrong while they are being played."""

from collections.abc import Callable, Sequence
from inspect import unwrap
from typing import Any

from service.domain.game import Choice, Step

MAX_CHOICES = 1000


class Mistake(Exception):
    """The rules are at fault, and not the request. Whatever was being done changes nothing.

    Its message may be logged. If the rules raised an error, that is its cause, whose message may
    hold a secret.
    """

    def __init__(self, what: str, place: str) -> None:
        super().__init__(what, place)
        self.what, self.place = what, place

    def __str__(self) -> str:
        return f"{self.place}: {self.what}"


def place_of(method: Callable[..., object]) -> str:
    code = unwrap(method).__code__
    return f"{code.co_filename}, line {code.co_firstlineno}"


def check_choices(
    rule: Callable[..., object], choices: Sequence[Choice] | None
) -> Sequence[Choice] | None:
    if choices is not None and len(choices) > MAX_CHOICES:
        what = f"`choices` lists {len(choices):,} moves, and may list {MAX_CHOICES:,}."
        raise Mistake(what, place_of(rule))
    return choices


def check_chips(
    rule: Callable[..., object], before: int, stake: int, step: Step[Any], after: int
) -> None:
    """`rule` gave the step. `before` and `after` are the chips that were riding."""
    payout, net, settled = step.payout, step.net, step.settled
    if type(stake + payout + net + settled + after) is not int:
        what = f"chips must be ints, and these are {stake, payout, net, settled, after}."
    elif stake < 0 or payout < 0 or settled < 0 or after < 0 or settled + net < 0:
        what = "a stake or a payout is below 0, or more is lost than was bet."
    elif before + stake + net != after + payout:
        what = (
            f"the chips do not add up. `on_table` was {before}, the stake is {stake} and the net "
            f"is {net}, but `on_table` is now {after} and the payout is {payout}."
        )
    elif step.outcome not in ("win", "lose", "push", None):
        what = 'an outcome must be "win", "lose", "push" or None.'
    else:
        return
    raise Mistake(what, place_of(rule))
