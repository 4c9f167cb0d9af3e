"""Pages, newest first. A cursor is the number that the next page's items are below."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_ABOVE_ALL = 2**63 - 1


class Paging(NamedTuple):
    limit: int
    cursor: str | None

    @property
    def window(self) -> tuple[int, int]:
        """What to fetch below, and how many: one extra, to learn whether a next page exists."""
        return int(self.cursor) if self.cursor else _ABOVE_ALL, self.limit + 1

    def cut(self, numbered: Sequence[tuple[int, T]]) -> tuple[list[T], str | None]:
        """The page's items, and its `next`."""
        shown = numbered[: self.limit]
        more = len(numbered) > self.limit
        return [item for _, item in shown], str(shown[-1][0]) if more else None
