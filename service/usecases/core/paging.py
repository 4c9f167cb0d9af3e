"""Pages, newest first. A cursor is the number that the next page's items are below."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

T = TypeVar("T")

# A page ends with the item that takes it past this.
PAGE_BYTES = 2**20

_ABOVE_ALL = 2**63 - 1
_FETCHED_AT_ONCE = 64


class Paging(NamedTuple):
    limit: int
    cursor: str | None

    @property
    def window(self) -> tuple[int, int]:
        """What to fetch below, and how many: one extra, to learn whether a next page exists."""
        return int(self.cursor) if self.cursor else _ABOVE_ALL, self.limit + 1

    def in_pieces(
        self, fetch: Callable[[int, int], Sequence[tuple[int, T]]]
    ) -> Iterator[tuple[int, T]]:
        """The window, fetched only as far as `cut` reads it. For items that can be large."""
        before, wanted = self.window
        while wanted:
            size = min(wanted, _FETCHED_AT_ONCE)
            yield from (piece := fetch(before, size))
            if len(piece) < size:
                return
            before, wanted = piece[-1][0], wanted - size

    def cut(self, numbered: Iterable[tuple[int, T]]) -> tuple[list[T], str | None]:
        """The page's items, and its `next`. An item is JSON already, or can be written as JSON."""
        items: list[T] = []
        size = last = 0
        for number, item in numbered:
            if len(items) == self.limit or size >= PAGE_BYTES:
                return items, str(last)
            items.append(item)
            size, last = size + _size_of(item), number
        return items, None


def _size_of(item: object) -> int:
    if isinstance(item, str):
        return len(item.encode())
    return len(item if isinstance(item, bytes) else to_json(item))
