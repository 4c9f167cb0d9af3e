"""Pages, newest first. A cursor is the number that the next page's items are below."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from service.domain.game import Json

_ABOVE_ALL = 2**63 - 1


class Paging(NamedTuple):
    limit: int
    cursor: str | None

    @property
    def window(self) -> tuple[int, int]:
        """What to fetch below, and how many: one extra, to learn whether a next page exists."""
        return int(self.cursor) if self.cursor else _ABOVE_ALL, self.limit + 1

    def page(self, numbered: Sequence[tuple[int, Any]]) -> Json:
        shown = numbered[: self.limit]
        more = len(numbered) > self.limit
        return {"items": [item for _, item in shown], "next": str(shown[-1][0]) if more else None}
