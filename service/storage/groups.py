"""Groups, and their members."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, select

from service.storage.bulk import Lookup
from service.storage.schema.groups import groups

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


_BY_NAME = Lookup(select(groups).where(groups.c.name.in_(bindparam("names"))))


def named(db: Connection, names: Collection[str]) -> list[StoredGroup]:
    """Only those that have a row."""
    return [StoredGroup(*row) for row in _BY_NAME.rows(db, names)]
