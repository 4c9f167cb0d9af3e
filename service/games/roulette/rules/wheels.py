"""The two wheels, and the groups of numbers that a chip can cover on their layouts."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from service.kit.rules import invalid

Pocket = int | Literal["00"]
WheelName = Literal["european", "american"]
Group = frozenset[Pocket]

# In the order in which a draw numbers them.
POCKETS: tuple[Pocket, ...] = (*range(37), "00")


def pockets(text: str) -> tuple[Pocket, ...]:
    """`0-00-2` as pockets."""
    return tuple("00" if name == "00" else int(name) for name in text.split("-"))


def groups(text: str) -> tuple[Group, ...]:
    return tuple(frozenset(pockets(group)) for group in text.split())


def in_order(group: Group) -> list[Pocket]:
    return sorted(group, key=lambda pocket: 0.5 if pocket == "00" else pocket)


def spelt(group: Group) -> str:
    return "-".join(map(str, in_order(group)))


ZEROS: Group = frozenset(pockets("0-00"))
RED: Group = frozenset(pockets("1-3-5-7-9-12-14-16-18-19-21-23-25-27-30-32-34-36"))


def color_of(pocket: Pocket) -> str:
    return "green" if pocket in ZEROS else "red" if pocket in RED else "black"


class Wheel(NamedTuple):
    title: str
    clockwise: tuple[Pocket, ...]
    inside: Mapping[str, tuple[Group, ...]]

    def check(self, pocket: Pocket) -> None:
        if pocket not in self.clockwise:
            choices = '0 to 36, or "00"' if "00" in self.clockwise else "0 to 36"
            detail = f"The {self.title} wheel has no {pocket}: choose {choices}."
            raise invalid("", detail, "not_a_choice")

    def neighbours(self, pocket: Pocket) -> list[Pocket]:
        """The pocket and the two on each side of it."""
        at = self.clockwise.index(pocket)
        return [self.clockwise[(at + step) % len(self.clockwise)] for step in range(-2, 3)]


def _on_grid(*offsets: int) -> tuple[Group, ...]:
    """Each place where a shape fits on the twelve streets of three, without wrapping round."""
    width = max(offset % 3 for offset in offsets)
    return tuple(
        frozenset(first + offset for offset in offsets)
        for first in range(1, 37 - max(offsets))
        if (first - 1) % 3 + width < 3
    )


def _layout(**by_the_zeros: str) -> dict[str, tuple[Group, ...]]:
    grid = {
        "split": _on_grid(0, 1) + _on_grid(0, 3),
        "street": _on_grid(0, 1, 2),
        "corner": _on_grid(0, 1, 3, 4),
        "six_line": _on_grid(0, 1, 2, 3, 4, 5),
    }
    return {shape: places + groups(by_the_zeros.get(shape, "")) for shape, places in grid.items()}


WHEELS: dict[WheelName, Wheel] = {
    "european": Wheel(
        "European",
        pockets(
            "0-32-15-19-4-21-2-25-17-34-6-27-13-36-11-30-8-23-10-"
            "5-24-16-33-1-20-14-31-9-22-18-29-7-28-12-35-3-26"
        ),
        _layout(split="0-1 0-2 0-3", street="0-1-2 0-2-3", corner="0-1-2-3"),
    ),
    "american": Wheel(
        "American",
        pockets(
            "0-28-9-26-30-11-7-20-32-17-5-22-34-15-3-24-36-13-1-"
            "00-27-10-25-29-12-8-19-31-18-6-21-33-16-4-23-35-14-2"
        ),
        _layout(split="0-00 0-1 0-2 00-2 00-3", street="0-1-2 0-00-2 00-2-3"),
    ),
}
