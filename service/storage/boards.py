"""Leaderboards, read from indexes that every move keeps in order."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from service.storage.bulk import Query
from service.storage.schema import accounts, period_scores, stats

ALL_TIME = 0
# The largest whole number that JavaScript holds exactly. A running total stops at it.
MAX_FIGURE = 2**53 - 1
ABOVE_ALL = MAX_FIGURE + 1


def capped(total: int) -> int:
    if -MAX_FIGURE <= total <= MAX_FIGURE:
        return total
    return MAX_FIGURE if total > 0 else -MAX_FIGURE


class Row(NamedTuple):
    value: int
    account_id: int
    player_id: str
    name: str
    user: str | None


class _Queries:
    """Those of one kind of board. `members` takes the fields of a `Board` as parameters."""

    def __init__(
        self, id: ColumnElement[int], value: ColumnElement[int], members: ColumnElement[bool]
    ) -> None:
        def rows(*conditions: ColumnElement[bool]) -> Query:
            some = (
                select(value.label("value"), id.label("id"))
                .where(members, *conditions)
                .order_by(value.desc(), id)
                .limit(bindparam("limit"))
                .subquery()
            )
            return Query(
                select(some, accounts.c.player_id, accounts.c.name, accounts.c.user_name)
                .join_from(some, accounts, accounts.c.id == some.c.id)
                .order_by(some.c.value.desc(), some.c.id)
            )

        is_below = value < bindparam("high")
        self.below = rows(is_below)
        self.level = rows(value == bindparam("value"), id > bindparam("id"))
        self.value = Query(select(value).where(members, id == bindparam("id")))
        self.count = Query(select(func.count()).where(members, is_below, value >= bindparam("low")))
        self.nth = Query(
            select(value)
            .where(members, is_below)
            .order_by(value.desc())
            .limit(bindparam("limit"))
            .offset(bindparam("skipped"))
        )


_IN_GROUP = (accounts.c.group_name == bindparam("group_name")) & accounts.c.name.is_not(None)
_OVERALL = {
    figure: _Queries(accounts.c.id, accounts.c[figure], _IN_GROUP)
    for figure in ("balance", "net", "words")
}
_AT_A_GAME = _Queries(
    stats.c.account_id,
    stats.c.net,
    (stats.c.group_name == bindparam("group_name")) & (stats.c.game == bindparam("figure")),
)
_IN_A_PERIOD = _Queries(
    period_scores.c.account_id,
    period_scores.c.value,
    (period_scores.c.period == bindparam("period"))
    & (period_scores.c.group_name == bindparam("group_name"))
    & (period_scores.c.figure == bindparam("figure")),
)


class Board(NamedTuple):
    """Its rows go from the highest value down, and among equals from the oldest player."""

    group_name: str
    # `balance`, `net`, `words`, or a game's id for the net at that game.
    figure: str
    period: int = ALL_TIME

    def rows(self, db: Connection, limit: int, after: tuple[int, int] | None = None) -> list[Row]:
        """From the top, or from past the row with this value and account id."""
        found: list[Any] = []
        value, id = after or (ABOVE_ALL, 0)
        if after:
            found += self._ask(db, self._queries.level, value=value, id=id, limit=limit)
        found += self._ask(db, self._queries.below, high=value, limit=limit - len(found))
        return [Row(*row) for row in found]

    def value_of(self, db: Connection, account_id: int) -> int | None:
        """None for a player who is not on this board."""
        return next((row[0] for row in self._ask(db, self._queries.value, id=account_id)), None)

    def count_between(self, db: Connection, low: int, high: int) -> int:
        """The players from `low` up to just under `high`. This visits each of them."""
        count: int = self._ask(db, self._queries.count, low=low, high=high)[0][0]
        return count

    def nth_below(self, db: Connection, n: int, high: int) -> int | None:
        """The value of the nth player under `high`, if there are so many."""
        found = self._ask(db, self._queries.nth, high=high, skipped=n - 1, limit=1)
        return next((row[0] for row in found), None)

    @property
    def _queries(self) -> _Queries:
        if self.period != ALL_TIME:
            return _IN_A_PERIOD
        return _OVERALL.get(self.figure, _AT_A_GAME)

    def _ask(self, db: Connection, query: Query, **given: int) -> Sequence[Any]:
        return query.rows(db, **self._asdict(), **given)
