"""How a plan's multiplier follows rounds that won or lost money."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, Generic, Literal, TypeVar

ProgressionName = Literal[
    "flat", "martingale", "paroli", "dalembert", "fibonacci", "labouchere", "oscars_grind"
]

StepT = TypeVar("StepT", bound=Hashable)


class Progression(ABC, Generic[StepT]):
    """A step is all that a progression remembers. It is a value, so that equal ones can merge."""

    start: StepT

    @abstractmethod
    def multiplier(self, step: StepT) -> int: ...

    @abstractmethod
    def after(self, step: StepT, won: bool) -> StepT: ...

    def weight(self, step: StepT) -> int:
        """How many ordinary steps' worth of memory it takes to keep this one."""
        return 1


AnyProgression = Progression[Any]


class Cycle(Progression[int]):
    """The next multiplier after one result; the first after the other result, or after the last."""

    start = 0

    def __init__(self, multipliers: Sequence[int], on_win: bool) -> None:
        self._multipliers = multipliers
        self._on_win = on_win

    def multiplier(self, step: int) -> int:
        return self._multipliers[step]

    def after(self, step: int, won: bool) -> int:
        return (step + 1) % len(self._multipliers) if won == self._on_win else 0


class Martingale(Progression[int]):
    start = 1

    def __init__(self, most: int) -> None:
        self._most = most

    def multiplier(self, step: int) -> int:
        return step

    def after(self, step: int, won: bool) -> int:
        return 1 if won else min(2 * step, self._most)


class Dalembert(Progression[int]):
    start = 1

    def multiplier(self, step: int) -> int:
        return step

    def after(self, step: int, won: bool) -> int:
        return (step - 1 or 1) if won else step + 1


class Fibonacci(Progression[int]):
    start = 0

    def __init__(self, most: int) -> None:
        self._numbers = [1, 1]
        while self._numbers[-1] < most:
            self._numbers.append(sum(self._numbers[-2:]))

    def multiplier(self, step: int) -> int:
        return self._numbers[step if step < len(self._numbers) else -1]

    def after(self, step: int, won: bool) -> int:
        return max(step - 2, 0) if won else step + 1


class OscarsGrind(Progression[tuple[int, int]]):
    """A step is the multiplier, and what the series must still win to be 1 ahead."""

    start = 1, 1

    def multiplier(self, step: tuple[int, int]) -> int:
        return step[0]

    def after(self, step: tuple[int, int], won: bool) -> tuple[int, int]:
        multiplier, needed = step
        if not won:
            return multiplier, needed + multiplier
        needed -= multiplier
        return (min(multiplier + 1, needed), needed) if needed > 0 else self.start


class Labouchere(Progression[tuple[bytes, int]]):
    """A step is the line, and how many numbers past the table's limit follow it.

    A long shot's line grows with almost every round. As bytes it is quick to copy. And the numbers
    only rise along it, so those that the limit would cut need only be counted.
    """

    _WIDTH = 4

    def __init__(self, most: int) -> None:
        self._most = most
        self.start = b"".join(number.to_bytes(self._WIDTH) for number in (1, 2, 3, 4)), 0

    def multiplier(self, step: tuple[bytes, int]) -> int:
        (line, beyond), width = step, self._WIDTH
        if beyond:
            return self._most
        first = int.from_bytes(line[:width])
        return first + int.from_bytes(line[-width:]) if len(line) > width else first

    def after(self, step: tuple[bytes, int], won: bool) -> tuple[bytes, int]:
        (line, beyond), width = step, self._WIDTH
        if not won:
            lost = self.multiplier(step)
            return (line + lost.to_bytes(width), 0) if lost < self._most else (line, beyond + 1)
        if beyond:
            line, beyond = line[width:], max(beyond - (1 if line else 2), 0)
        else:
            line = line[width:-width]
        return (line, beyond) if line or beyond else self.start

    def weight(self, step: tuple[bytes, int]) -> int:
        return 2 + len(step[0]) // 128


def named(name: ProgressionName, most: int) -> AnyProgression | None:
    """None for flat bets. `most` is the largest multiplier that the table could ever take."""
    progressions: dict[ProgressionName, AnyProgression | None] = {
        "flat": None,
        "martingale": Martingale(most),
        "paroli": Cycle((1, 2, 4), on_win=True),
        "dalembert": Dalembert(),
        "fibonacci": Fibonacci(most),
        "labouchere": Labouchere(most),
        "oscars_grind": OscarsGrind(),
    }
    return progressions[name]
