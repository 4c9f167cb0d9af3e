"""How a plan's multiplier follows rounds that won or lost money."""

from collections.abc import Callable
from functools import lru_cache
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


@lru_cache(maxsize=1024)
def _fibonacci(step: int) -> int:
    if step > _BEYOND_LIMITS:
        return _fibonacci(_BEYOND_LIMITS)
    return 1 if step < 2 else _fibonacci(step - 1) + _fibonacci(step - 2)


PROGRESSIONS: dict[ProgressionName, Progression] = {
    "flat": Progression(lambda step: 1, lambda step: 0, lambda step: 0),
    "martingale": Progression(_doubled, lambda step: 0, lambda step: step + 1),
    "paroli": Progression(_doubled, lambda step: (step + 1) % 3, lambda step: 0),
    "dalembert": Progression(lambda s: s + 1, lambda s: max(s - 1, 0), lambda s: s + 1),
    "fibonacci": Progression(_fibonacci, lambda step: max(step - 2, 0), lambda step: step + 1),
}
