"""Leaderboards, read from indexes that every move keeps in order."""

from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from service.storage.bulk import Query
from service.storage.records import Account
from service.storage.schema.accounts import accounts, stats

BoardName = Literal["balance", "net", "words"]


class Ranking:
    """The queries of one kind of board. `members` has the parameters `group` and `game`."""

    def __init__(
        self, id: ColumnElement[int], value: ColumnElement[int], members: ColumnElement[bool]
    ) -> None:
        leaders = (
            select(id.label("id"), value.label("value"))
            .where(members)
            .order_by(value.desc(), id)
            .limit(bindparam("limit"))
            .subquery()
        )
        self.top = Query(
            select(accounts.c.name, accounts.c.user_name, leaders.c.value)
            .join_from(leaders, accounts, accounts.c.id == leaders.c.id)
            .order_by(leaders.c.value.desc(), leaders.c.id)
        )
        self.value = Query(select(value).where(members, id == bindparam("id")))
        self.above = Query(select(func.count()).where(members, value > bindparam("value")))


_IN_GROUP = (accounts.c.group_name == bindparam("group")) & accounts.c.name.is_not(None)
_OVERALL = {
    name: Ranking(accounts.c.id, accounts.c[name], _IN_GROUP)
    for name in ("balance", "net", "words")
}
_AT_A_GAME = Ranking(
    stats.c.account_id,
    stats.c.net,
    (stats.c.group_name == bindparam("group")) & (stats.c.game == bindparam("game")),
)


class Board(NamedTuple):
    name: BoardName
    group: str
    game: str | None = None

    def top(self, db: Connection, limit: int) -> list[tuple[str, str | None, int]]:
        """Name, user and value, highest first. Among equals the older player comes first."""
        rows = self._ranking.top.rows(db, group=self.group, game=self.game, limit=limit)
        return [(name, user, value) for name, user, value in rows]

    def place(self, db: Connection, account: Account) -> tuple[int, int] | None:
        """A player's rank and value. This counts the index entries above theirs."""
        for (value,) in self._ranking.value.rows(db, **self._asdict(), id=account.id):
            [(above,)] = self._ranking.above.rows(db, **self._asdict(), value=value)
            return above + 1, value
        return None

    @property
    def _ranking(self) -> Ranking:
        return _AT_A_GAME if self.game else _OVERALL[self.name]
