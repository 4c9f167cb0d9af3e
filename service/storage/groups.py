"""Groups, and their members."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, func, select, union_all
from sqlalchemy.dialects import postgresql, sqlite

from service.storage.bulk import Lookup, Query, updating
from service.storage.records import Account
from service.storage.schema import accounts, groups

# A reset closes the tables and then renews the players.
Job = Literal["closing", "renewing", "erasing"]


class StoredGroup(NamedTuple):
    name: str
    starting_chips: int | None = None
    bonus_chips: int | None = None
    bonus_hours: float | None = None
    money: str | None = None
    table_seconds: int | None = None
    options: str = "{}"
    revision: int = 0
    changed: str = "{}"
    season: int = 0
    season_chips: int = 0
    job: Job | None = None
    timezone: str | None = None
    max_stake: int | None = None


_IS_A_USER = accounts.c.user_name.is_not(None)
_IS_A_MEMBER = _IS_A_USER & (accounts.c.group_name == bindparam("group"))

_BY_NAME = Lookup(select(groups).where(groups.c.name.in_(bindparam("names"))))
_COUNT = Query(select(func.count()).where(_IS_A_MEMBER))
_next_names = union_all(
    select(func.min(groups.c.name).label("name")).where(groups.c.name > bindparam("after")),
    select(func.min(accounts.c.group_name)).where(
        _IS_A_USER, accounts.c.group_name > bindparam("after")
    ),
).subquery()
_NEXT_NAME = Query(select(func.min(_next_names.c.name)))

save = updating(StoredGroup, groups, *StoredGroup._fields[1:])


def named(db: Connection, names: Collection[str]) -> list[StoredGroup]:
    """Only those that have a row."""
    return [StoredGroup(*row) for row in _BY_NAME.rows(db, names)]


def find(db: Connection, name: str) -> StoredGroup:
    return next(iter(named(db, [name])), StoredGroup(name))


def lock(db: Connection, name: str) -> StoredGroup:
    """Gives it a row if it has none. This comes before any other lock, and moves never take it."""
    dialect = postgresql if db.dialect.name == "postgresql" else sqlite
    add = dialect.insert(groups).values(StoredGroup(name)._asdict())
    db.execute(add.on_conflict_do_update(index_elements=["name"], set_={"name": name}))
    return find(db, name)


def lock_if_stored(db: Connection, name: str) -> StoredGroup | None:
    row = db.execute(select(groups).where(groups.c.name == name).with_for_update()).first()
    return StoredGroup(*row) if row else None


def remove(db: Connection, name: str) -> None:
    db.execute(delete(groups).where(groups.c.name == name))


def unfinished(db: Connection) -> list[str]:
    return list(db.scalars(select(groups.c.name).where(groups.c.job.is_not(None))))


def names_after(db: Connection, after: str, limit: int) -> list[str]:
    """Of those that have a row or a player. A seek for each, where DISTINCT would visit all."""
    names: list[str] = []
    while len(names) < limit and (after := _NEXT_NAME.rows(db, after=after)[0][0]):
        names.append(after)
    return names


def count_members(db: Connection, group: str) -> int:
    count: int = _COUNT.rows(db, group=group)[0][0]
    return count


def members_before(db: Connection, group: str, before: int, limit: int) -> list[Account]:
    """Newest first."""
    found = select(accounts).where(accounts.c.id < before).order_by(accounts.c.id.desc())
    return _members(db, group, found.limit(limit))


def members_behind(db: Connection, group: StoredGroup, after: int, limit: int) -> list[Account]:
    """Those who are still in an earlier season, oldest first."""
    found = select(accounts).where(accounts.c.id > after, accounts.c.season < group.season)
    return _members(db, group.name, found.order_by(accounts.c.id).limit(limit))


def lock_members(db: Connection, group: str, limit: int) -> list[int]:
    """The ids of the oldest."""
    oldest = select(accounts.c.id).where(_IS_A_MEMBER).order_by(accounts.c.id).limit(limit)
    return list(db.scalars(oldest.with_for_update(), {"group": group}))


def _members(db: Connection, group: str, found: Select[Any]) -> list[Account]:
    return [Account(*row) for row in db.execute(found.where(_IS_A_MEMBER), {"group": group})]
