"""What each player has made in a day, a week or a month."""

from collections.abc import Collection, Container, Iterator

from sqlalchemy import ColumnElement, Connection, bindparam, delete, select

from service.storage.bands import Shift
from service.storage.boards import MAX_FIGURE, Board, capped
from service.storage.bulk import Lookup, delete_chunk
from service.storage.schema.boards import period_scores

# A row's columns in order, with an amount to add in place of the value. A move makes six.
Gain = tuple[int, int, str, str, int]

_OF_PLAYERS = Lookup(select(period_scores).where(period_scores.c.account_id.in_(bindparam("ids"))))
_IN_PERIODS = Lookup(
    select(period_scores).where(
        period_scores.c.account_id.in_(bindparam("ids")),
        period_scores.c.period.in_(bindparam("periods")),
    )
)

# Both databases say this in the same words, which SQLAlchemy has only for each apart.
_ADD = """
    INSERT INTO period_scores VALUES ({0}, {0}, {0}, {0}, {0})
    ON CONFLICT (account_id, period, figure) DO UPDATE
    SET value = {1}(-{3}, {2}({3}, period_scores.value + excluded.value))
    WHERE excluded.value <> 0
"""
_ADD_IN = {
    "sqlite": _ADD.format("?", "max", "min", MAX_FIGURE),
    "postgresql": _ADD.format("%s", "greatest", "least", MAX_FIGURE),
}


def add(db: Connection, gains: list[Gain]) -> None:
    if gains:
        db.exec_driver_sql(_ADD_IN[db.dialect.name], gains)


def shifts(
    db: Connection, banded: Container[Board], gains: list[Gain], forgotten: Collection[int]
) -> Iterator[Shift]:
    """What `forget_players` and then `add` are about to do to the boards that have bands."""
    for _, period, figure, group, value in _OF_PLAYERS.rows(db, forgotten):
        yield Shift(Board(group, figure, period), value, None)
    gains = [gain for gain in gains if Board(gain[3], gain[2], gain[1]) in banded]
    players = {gain[0] for gain in gains}.difference(forgotten)
    kept = _IN_PERIODS.rows(db, players, {gain[1] for gain in gains})
    values = {(id, period, figure): value for id, period, figure, _, value in kept}
    for id, period, figure, group, amount in gains:
        before = values.get((id, period, figure))
        after = values[id, period, figure] = capped((before or 0) + amount)
        yield Shift(Board(group, figure, period), before, after)


def forget_players(db: Connection, account_ids: Collection[int]) -> None:
    db.execute(delete(period_scores).where(period_scores.c.account_id.in_(account_ids)))


def any_in(db: Connection, keys: range) -> bool:
    return db.scalar(select(period_scores.c.period).where(_is_in(keys)).limit(1)) is not None


def forget_periods(db: Connection, keys: range) -> bool:
    """One chunk. True once all are gone."""
    return delete_chunk(db, period_scores, _is_in(keys))


def _is_in(keys: range) -> ColumnElement[bool]:
    return period_scores.c.period.between(keys.start, keys.stop - 1)
