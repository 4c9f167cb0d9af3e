"""Checking a betting game's outcomes, and asking each of its bets once what it pays on each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from fractions import Fraction
from itertools import islice
from math import lcm
from typing import Any, NamedTuple, TypeVar

from service.domain.chance import MAX_CHOICES, Weighted
from service.kit.mistakes import GameError, brief, check_text, raised

T = TypeVar("T")

Drawn = int | str | tuple[int | str, ...]

MAX_OUTCOMES = 100_000
MAX_PARTS = 100
MAX_BETS = 1000
# Of different outcomes times bets. All of these are worked out as the server starts.
MAX_PAYOUTS = 10_000_000
MAX_PRIZE = 1_000_000
MAX_UNIT = 1_000_000
_MAX_NUMBER = 2**53


class Spot(NamedTuple):
    """One bet, with what it pays."""

    name: str
    unit: int
    # The profit on one unit, for each outcome on which the bet is not simply lost.
    nets: Mapping[Drawn, int]

    def net(self, drawn: Drawn, /) -> int:
        return self.nets.get(drawn, -self.unit)


def checked_outcomes(outcomes: Iterable[object]) -> Sequence[Drawn]:
    """A mapping gives each outcome's weight."""
    if isinstance(outcomes, AbstractSet):
        raise GameError("`outcomes` is a set, whose order changes. Use sorted(...) on it.")
    if not isinstance(outcomes, Iterable):
        raise GameError(f"`outcomes` is {brief(outcomes)}. Give a list, such as [1, 2, 3].")
    listed = tuple(map(_checked_outcome, islice(outcomes, MAX_OUTCOMES + 1)))
    if not listed:
        raise GameError('`outcomes` is empty. List what can be drawn, such as ["heads", "tails"].')
    if len(listed) > MAX_OUTCOMES:
        raise GameError(f"there are more than {MAX_OUTCOMES:,} `outcomes`. List fewer.")
    if not isinstance(outcomes, Mapping):
        return listed
    for outcome, weight in outcomes.items():
        if type(weight) is not int or weight < 1:
            raise GameError(
                f"the outcome {brief(outcome)} has the weight {brief(weight)}. "
                'Give whole numbers from 1, such as {"heads": 2, "tails": 1}.'
            )
    if (total := sum(outcomes.values())) > MAX_CHOICES:
        raise GameError(f"the weights add up to {total:,}. Keep to {MAX_CHOICES:,} in all.")
    return Weighted(listed, list(outcomes.values()))


def _checked_outcome(outcome: Any) -> Drawn:
    parts = outcome if type(outcome) is tuple else (outcome,)
    for part in parts:
        if type(part) is str:
            check_text("an outcome", part, 200)
        elif type(part) is not int or abs(part) >= _MAX_NUMBER:
            raise GameError(
                f"{brief(outcome)} cannot be an outcome. Use whole numbers of up to 15 digits, "
                'strings, or plain tuples of those, such as 7, "heads" or (1, 6).'
            )
    if not 1 <= len(parts) <= MAX_PARTS:
        raise GameError(f"{brief(outcome)} cannot be an outcome. Give it 1 to {MAX_PARTS} parts.")
    drawn: Drawn = outcome
    return drawn


def calls_of(outcomes: Sequence[Drawn], describe: Callable[[Any], str] | None) -> dict[Drawn, str]:
    """The sentence that announces each outcome."""
    calls = _answers("`describe`", describe or _plain_call, dict.fromkeys(outcomes))
    for outcome, call in calls.items() if describe else ():
        if type(call) is not str or not (call.isprintable() and 0 < len(call) <= 500):
            check_text(f"what `describe` gives for {brief(outcome)}", call, 500)
    return calls


def _plain_call(drawn: Drawn) -> str:
    return f"The draw is {', '.join(map(str, drawn)) if isinstance(drawn, tuple) else drawn}."


def spots_of(
    outcomes: Sequence[Drawn], bets: Mapping[str, Callable[[Any], int | Fraction]]
) -> dict[str, Spot]:
    if not isinstance(bets, Mapping) or not bets:
        raise GameError(
            '`bets` must name at least one bet, such as {"six": lambda die: 4 if die == 6 else -1}.'
        )
    different = dict.fromkeys(outcomes)
    if len(bets) > (most := min(MAX_BETS, MAX_PAYOUTS // len(different))):
        raise GameError(f"there are {len(bets)} `bets`. With these outcomes, keep to {most}.")
    return {name: _spot(name, pays, different) for name, pays in bets.items()}


def _spot(name: str, pays: Callable[[Any], int | Fraction], outcomes: Iterable[Drawn]) -> Spot:
    check_text("a bet's name", name, 40)
    bet = f"the bet {brief(name)}"
    profits = _answers(bet, pays, outcomes)
    if not set(map(type, profits.values())) <= {int, Fraction}:
        outcome, odd = next(
            each for each in profits.items() if type(each[1]) not in (int, Fraction)
        )
        raise GameError(f"{bet} gives {brief(odd)} for {brief(outcome)}. {_advice(odd)}")
    different = set(profits.values())
    if min(different) < -1 or max(different) > MAX_PRIZE:
        outcome, odd = next(each for each in profits.items() if not -1 <= each[1] <= MAX_PRIZE)
        raise GameError(
            f"{bet} gives {odd} for {brief(outcome)}. "
            f"Give the profit on one chip, from -1 for a loss up to {MAX_PRIZE:,}."
        )
    if (unit := lcm(*(profit.denominator for profit in different))) > MAX_UNIT:
        raise GameError(
            f"{bet} pays whole chips only on stakes of more than {MAX_UNIT:,}. "
            "Use simpler fractions, made from whole numbers, such as Fraction(1, 10)."
        )
    nets = {outcome: int(profit * unit) for outcome, profit in profits.items() if profit != -1}
    return Spot(name, unit, nets)


def _advice(profit: object) -> str:
    if isinstance(profit, float) and abs(profit) <= MAX_PRIZE:
        exact = Fraction(profit).limit_denominator(1000)
        better = exact if exact.denominator == 1 else f"{exact!r}, from the module `fractions`"
        return f"A float is not exact, so write {better}."
    return "Give the profit on one chip as an int or a Fraction, such as 1 for a win and -1 if not."


def _answers(what: str, function: Callable[[Any], T], outcomes: Iterable[Drawn]) -> dict[Drawn, T]:
    if not callable(function):
        raise GameError(f"{what} is {brief(function)}. Make it a function that takes an outcome.")
    answers = {}
    for outcome in outcomes:
        try:
            answers[outcome] = function(outcome)
        except Exception as error:
            raise GameError(
                f"{what} fails for {brief(outcome)} ({raised(error)}). "
                "Make it work for every outcome."
            ) from error
    return answers
