"""Ranks that cost the same on a board of any size.

A rank is a count of the players above, and no index can count without visiting each of them. So a
board on which somebody has had to count far is cut into bands of values, each of which holds how
many players it has. A rank is then the sum of the bands above, and a short count within one. A
small board has no bands, and costs a move nothing.
"""

import secrets
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Table,
    and_,
    bindparam,
    cast,
    delete,
    func,
    insert,
    select,
    update,
)

from service.storage.boards import ABOVE_ALL, Board
from service.storage.bulk import Bulk, Lookup, Query, inserting
from service.storage.schema import banded_boards, bands

# The players in a new band, apart from any more that tie at its floor.
BAND_PLAYERS = 1000
BANDS_AT_ONCE = 20
_ADVISORY_LOCK = int.from_bytes(b"bands")
_MOST_EDITIONS_KEPT = 1000


class Band(NamedTuple):
    group_name: str
    figure: str
    period: int
    floor: int
    players: int


class Rank(NamedTuple):
    rank: int
    # Whether it took so long a count that the board should be `cut`.
    was_slow: bool


# A board's fields. A move may shift a player on nine boards, and plain tuples cost far less.
BoardKey = tuple[str, str, int]
Floors = dict[BoardKey, Sequence[int]]
# A player's value on a board, before and after. None is not to be on it.
Shift = tuple[BoardKey, int | None, int | None]


def _of_the_board(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[field] == bindparam(field) for field in Board._fields))


_BANDED = Lookup(select(banded_boards).where(banded_boards.c.group_name.in_(bindparam("groups"))))
_BANDS = Query(
    select(bands.c.floor, bands.c.players).where(_of_the_board(bands)).order_by(bands.c.floor)
)
_ABOVE = Query(
    select(func.min(bands.c.floor), cast(func.sum(bands.c.players), BigInteger)).where(
        _of_the_board(bands), bands.c.floor > bindparam("value")
    )
)
_add = inserting(Band, bands)
_add_players = Bulk(
    Band,
    update(bands)
    .where(_of_the_board(bands), bands.c.floor == bindparam("floor"))
    .values(players=bands.c.players + bindparam("players")),
)

_floors_by_edition: dict[str, Sequence[int]] = {}


def rank_of(db: Connection, board: Board, value: int) -> Rank:
    """The best is 1. Players who tie share a rank, so ranks can go 1, 2, 2, 4."""
    [(ceiling, in_bands)] = _ABOVE.rows(db, **board._asdict(), value=value)
    counted = board.count_between(db, value + 1, ABOVE_ALL if ceiling is None else ceiling)
    return Rank((in_bands or 0) + counted + 1, counted > 2 * BAND_PLAYERS)


def floors_in(db: Connection, groups: Collection[str]) -> Floors:
    """The floors, lowest first, of each board that has bands. They hold until the commit."""
    _lock(db, "pg_advisory_xact_lock_shared")
    return {
        (group, figure, period): _floors(db, Board(group, figure, period), edition)
        for group, figure, period, edition in _BANDED.rows(db, groups)
    }


def follow(db: Connection, floors: Floors, shifts: Iterable[Shift]) -> None:
    """Move players between bands. It takes a transaction's last locks, and takes them in order."""
    gained: dict[tuple[BoardKey, int], int] = defaultdict(int)
    for board, before, after in shifts:
        if its := floors.get(board):
            # Counted from 1. Whoever is under the lowest floor is in no band.
            left = 0 if before is None else bisect_right(its, before)
            entered = 0 if after is None else bisect_right(its, after)
            if left and left != entered:
                gained[board, its[left - 1]] -= 1
            if entered and entered != left:
                gained[board, its[entered - 1]] += 1
    _add_players(db, sorted(Band(*board, floor, n) for (board, floor), n in gained.items() if n))


def cut(db: Connection, board: Board, value: int) -> bool:
    """Cut more bands out of the players just above this value. True once those left are few."""
    _lock(db, "pg_advisory_xact_lock")
    players: dict[int, int] = dict(_BANDS.rows(db, **board._asdict()))
    ceiling = min((floor for floor in players if floor > value), default=ABOVE_ALL)
    cut_from = max((floor for floor in players if floor <= value), default=None)
    for _ in range(BANDS_AT_ONCE):
        floor = board.nth_below(db, BAND_PLAYERS, ceiling)
        if floor is None or floor <= value:
            is_done = True
            break
        players[floor], ceiling = board.count_between(db, floor, ceiling), floor
        if cut_from is not None:
            players[cut_from] -= players[floor]
    else:
        is_done = False
    _replace(db, board, _merged(players))
    return is_done


def forget_group(db: Connection, group: str) -> None:
    _lock(db, "pg_advisory_xact_lock")
    for table in (bands, banded_boards):
        db.execute(delete(table).where(table.c.group_name == group))


def forget_periods(db: Connection, keys: range) -> None:
    """Only of periods that are over, whose bands nothing follows any more."""
    _lock(db, "pg_advisory_xact_lock")
    for table in (bands, banded_boards):
        db.execute(delete(table).where(table.c.period.between(keys.start, keys.stop - 1)))


def _lock(db: Connection, how: str) -> None:
    """Bands change only while no node is half-way through following them. SQLite has one writer."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql(f"SELECT {how}({_ADVISORY_LOCK})").close()


def _floors(db: Connection, board: Board, edition: str) -> Sequence[int]:
    floors = _floors_by_edition.get(edition)
    if floors is None:
        if len(_floors_by_edition) >= _MOST_EDITIONS_KEPT:
            _floors_by_edition.clear()
        floors = [floor for floor, _ in _BANDS.rows(db, **board._asdict())]
        _floors_by_edition[edition] = floors
    return floors


def _merged(players: dict[int, int]) -> dict[int, int]:
    """Players drift, and bands that they have left would pile up. Such a band joins the next."""
    merged: list[tuple[int, int]] = []
    for floor, count in sorted(players.items(), reverse=True):
        if merged and merged[-1][1] + count <= BAND_PLAYERS:
            count += merged.pop()[1]
        merged.append((floor, count))
    return dict(merged)


def _replace(db: Connection, board: Board, players: dict[int, int]) -> None:
    for table in (bands, banded_boards):
        db.execute(delete(table).where(_of_the_board(table)), board._asdict())
    if players:
        _add(db, [Band(*board, floor, count) for floor, count in players.items()])
        db.execute(insert(banded_boards), board._asdict() | {"edition": secrets.token_hex(16)})
