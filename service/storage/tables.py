"""Shared tables: finding them, locking them and deleting them."""

import hashlib
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, text

from service.storage import keys
from service.storage.bulk import (
    Lookup,
    Numbered,
    Query,
    Remembered,
    Scanned,
    delete_chunk,
    scan,
    updating,
)
from service.storage.records import SharedTable
from service.storage.schema import (
    TIMER_IS_RUNNING,
    events,
    results,
    script_parts,
    seats,
    table_moves,
    tables,
)

_EXISTS = tables.c.stage != "erased"
_BY_ID = select(tables).where(tables.c.id.in_(bindparam("ids")))
_FIND = Lookup(_BY_ID)
_LOCK = Remembered(select(tables).order_by(tables.c.id).with_for_update(), "id")
_VERSIONS = Lookup(_BY_ID.with_only_columns(tables.c.id, tables.c.version, tables.c.stage))
_NAMED = Query(
    select(tables.c.id)
    .where(tables.c.group_name == bindparam("group"), tables.c.name == bindparam("name"))
    .where(tables.c.game == bindparam("game"), tables.c.stage == "open")
    .order_by(tables.c.pk.desc())
    .limit(1)
)
_DUE = (
    select(tables.c.id)
    .where(text(TIMER_IS_RUNNING), tables.c.draws_at <= bindparam("now"))
    .where(tables.c.game.in_(bindparam("games")))
    .order_by(tables.c.draws_at)
    .limit(bindparam("limit"))
)
_add = Numbered(SharedTable, tables)

save = updating(
    SharedTable,
    tables,
    *("server_seed", "state", "state_version", "updated_at", "played_at", "nonce", "version"),
    *("seats_taken", "lineup", "match_from"),
    *("rounds", "draws_at", "stage", "closing_rolls", "draws", "locked", "names_version"),
    *("unasked_draws_left", "moves", "outcomes_used", "started", "wrong_by", "host_is_away"),
)


class Channel(NamedTuple):
    """How a bot names a table: it is the group's newest open one of this name and game."""

    group: str
    name: str
    game: str


def key_owner(id: str) -> keys.Owner:
    return f"table {id}"


def add(db: Connection, table: SharedTable) -> None:
    table.pk = _add(db, table)


def find(db: Connection, id: str) -> SharedTable | None:
    return find_all(db, [id]).get(id)


def find_all(db: Connection, ids: Collection[str]) -> dict[str, SharedTable]:
    found = (SharedTable(*row) for row in _FIND.rows(db, ids))
    return {table.id: table for table in found if table.stage != "erased"}


def lock(db: Connection, ids: Collection[str]) -> list[SharedTable]:
    """In id order, once in a transaction, and before any account."""
    return [SharedTable(*row) for row in _LOCK.rows(db, ids)]


def lock_channels(db: Connection, channels: Collection[Channel]) -> None:
    """Before any table, so that two nodes cannot both open the table that a channel lacks."""
    if db.dialect.name == "postgresql":
        digests = (hashlib.blake2b(repr(each).encode(), digest_size=7) for each in channels)
        for key in sorted(int.from_bytes(digest.digest()) for digest in digests):
            db.execute(select(func.pg_advisory_xact_lock(key)))


def named(db: Connection, channel: Channel) -> str | None:
    return next((id for (id,) in _NAMED.rows(db, **channel._asdict())), None)


def versions(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return {id: version for id, version, stage in _VERSIONS.rows(db, ids) if stage != "erased"}


def due(db: Connection, games: Collection[str], now: int, limit: int) -> list[str]:
    return list(db.scalars(_DUE, {"games": list(games), "now": now, "limit": limit}))


def listed(
    db: Connection,
    group: str | None,
    name: str | None,
    games: Collection[str],
    status: str | None,
    before: int,
    limit: int,
) -> list[SharedTable]:
    found = select(tables).where(_EXISTS, tables.c.pk < before, tables.c.game.in_(games))
    for column, wanted in (("group_name", group), ("name", name)):
        if wanted is not None:
            found = found.where(tables.c[column] == wanted)
    if status:
        is_closed = tables.c.stage == "closed"
        found = found.where(is_closed if status == "closed" else ~is_closed)
    return [
        SharedTable(*row) for row in db.execute(found.order_by(tables.c.pk.desc()).limit(limit))
    ]


def of_group(db: Connection, group: str, only_open: bool) -> list[str]:
    found = select(tables.c.id).where(tables.c.group_name == group)
    return list(
        db.scalars(found.where(tables.c.stage.in_(["open", "closing"])) if only_open else found)
    )


def purge(db: Connection, id: str) -> bool:
    """Delete more of an erased table. True once it is all gone."""
    lock(db, [id])  # Another node may be at the same job.
    its_own = events, results, table_moves, seats
    return (
        all(delete_chunk(db, each, each.c.table_id == id) for each in its_own)
        and delete_chunk(db, script_parts, script_parts.c.owner == id)
        and keys.forget(db, key_owner(id))
        and delete_chunk(db, tables, tables.c.id == id)
    )


def with_secret_seeds(db: Connection, after: int, limit: int) -> Scanned:
    """The fair tables that have not closed."""
    is_fair = (tables.c.mode == "fair") & tables.c.server_seed.is_not(None)
    return scan(db, select(tables.c.pk, tables.c.id).where(is_fair), tables.c.pk, after, limit)


def stored_as(db: Connection, version: int, games: Collection[str]) -> list[str]:
    """The tables of these games that have this `state_version`."""
    found = select(tables.c.id).where(tables.c.state_version == version, tables.c.stage != "erased")
    return list(db.scalars(found.where(tables.c.game.in_(list(games)))))
