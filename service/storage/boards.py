"""Leaderboards, read from indexes that every move keeps in order."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from service.storage.records import Account
from service.storage.tables import accounts, stats


class Board(NamedTuple):
    account_id: ColumnElement[Any]
    value: ColumnElement[Any]
    members: ColumnElement[bool]


def overall(group: str, column: str) -> Board:
    members = (accounts.c.group_name == group) & accounts.c.name.is_not(None)
    return Board(accounts.c.id, accounts.c[column], members)


def net_at(group: str, game: str) -> Board:
    members = (stats.c.group_name == group) & (stats.c.game == game)
    return Board(stats.c.account_id, stats.c.net, members)


def top(db: Connection, board: Board, limit: int) -> list[tuple[str, str | None, int]]:
    """Name, user and value, highest first. Among equals the older player comes first."""
    leaders = (
        select(board.account_id.label("id"), board.value.label("value"))
        .where(board.members)
        .order_by(board.value.desc(), board.account_id)
        .limit(limit)
        .subquery()
    )
    rows = db.execute(
        select(accounts.c.name, accounts.c.user_name, leaders.c.value)
        .join_from(leaders, accounts, accounts.c.id == leaders.c.id)
        .order_by(leaders.c.value.desc(), leaders.c.id)
    )
    return [(name, user, value) for name, user, value in rows]


def place(db: Connection, board: Board, account: Account) -> tuple[int, int] | None:
    """A player's rank and value. This counts the index entries above theirs."""
    value = db.scalar(select(board.value).where(board.members, board.account_id == account.id))
    if value is None:
        return None
    above = db.execute(select(func.count()).where(board.members, board.value > value)).scalar_one()
    return above + 1, value
