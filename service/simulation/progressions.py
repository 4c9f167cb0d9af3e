"""How a plan's multiplier follows rounds that won or lost money."""

from collections.abc import Callable
from typing import Literal, NamedTuple

ProgressionName = Literal["flat", "martingale", "paroli", "dalembert", "fibonacci"]

# Past this many steps a doubling or Fibonacci multiplier is beyond every limit anyway.
_BEYOND_LIMITS = 64


class Progression(NamedTuple):
    """A ladder of multipliers, and how a win or a loss moves along it from step 0."""

    multiplier: Callable[[int], int]
    after_win: Callable[[int], int]
    after_loss: Callable[[int], int]


def _doubled(step: int) -> int:
    return 1 << min(step, _BEYOND_LIMITS)


def _fibonacci(step: int) -> int:
    this, following = 1, 1
    for _ in range(min(step, _BEYOND_LIMITS)):
        this, following = following, this + following
    return this


PROGRESSIONS: dict[ProgressionName, Progression] = {
    "flat": Progression(lambda step: 1, lambda step: 0, lambda step: 0),
    "martingale": Progression(_doubled, lambda step: 0, lambda step: step + 1),
    "paroli": Progression(_doubled, lambda step: (step + 1) % 3, lambda step: 0),
    "dalembert": Progression(lambda s: s + 1, lambda s: max(s - 1, 0), lambda s: s + 1),
    "fibonacci": Progression(_fibonacci, lambda step: max(step - 2, 0), lambda step: step + 1),
}
