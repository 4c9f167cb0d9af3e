"""What each player has made in a day, a week or a month."""

import re
from collections.abc import Collection, Container, Iterator, Sequence
from functools import cache
from typing import TypedDict

from sqlalchemy import ColumnElement, Connection, bindparam, delete, select

from service.storage.bands import BoardKey, Shift
from service.storage.boards import MAX_FIGURE, capped
from service.storage.bulk import Lookup, delete_chunk, run_for_each
from service.storage.schema import period_scores


class Gain(TypedDict):
    """What to add to a player's scores in the day, the week and the month with these keys."""

    account_id: int
    group_name: str
    # `words`, or a game's id. What is won at a game is added to `net` as well.
    figure: str
    day: int
    week: int
    month: int
    day_amount: int
    week_amount: int
    month_amount: int


_OF_PLAYERS = Lookup(select(period_scores).where(period_scores.c.account_id.in_(bindparam("ids"))))
_IN_PERIODS = Lookup(
    select(period_scores).where(
        period_scores.c.account_id.in_(bindparam("ids")),
        period_scores.c.period.in_(bindparam("periods")),
    )
)


def add(db: Connection, gains: Sequence[Gain]) -> None:
    for is_words in (True, False):
        if some := [gain for gain in gains if (gain["figure"] == "words") == is_words]:
            run_for_each(db, _adding(db.dialect.name, with_net=not is_words), some)


def shifts(
    db: Connection, banded: Container[BoardKey], gains: Sequence[Gain], forgotten: Collection[int]
) -> Iterator[Shift]:
    """What `forget_players` and then `add` are about to do to the boards that have bands."""
    for _, period, figure, group, value in _OF_PLAYERS.rows(db, forgotten):
        yield (group, figure, period), value, None
    due = [
        (gain["account_id"], board, amount)
        for gain in gains
        for board, amount in _by_board(gain)
        if board in banded
    ]
    players = {id for id, _, _ in due}.difference(forgotten)
    kept = _IN_PERIODS.rows(db, players, {period for _, (_, _, period), _ in due})
    values = {(id, (group, figure, period)): value for id, period, figure, group, value in kept}
    for id, board, amount in due:
        before = values.get((id, board))
        after = values[id, board] = capped((before or 0) + amount)
        yield board, before, after


def forget_players(db: Connection, account_ids: Collection[int]) -> None:
    db.execute(delete(period_scores).where(period_scores.c.account_id.in_(account_ids)))


def any_in(db: Connection, keys: range) -> bool:
    return db.scalar(select(period_scores.c.period).where(_is_in(keys)).limit(1)) is not None


def forget_periods(db: Connection, keys: range) -> bool:
    """One chunk. True once all are gone."""
    return delete_chunk(db, period_scores, _is_in(keys))


def _is_in(keys: range) -> ColumnElement[bool]:
    return period_scores.c.period.between(keys.start, keys.stop - 1)


def _by_board(gain: Gain) -> list[tuple[BoardKey, int]]:
    group, figure = gain["group_name"], gain["figure"]
    return [
        ((group, each, period), amount)
        for each in ([figure] if figure == "words" else [figure, "net"])
        for period, amount in (
            (gain["day"], gain["day_amount"]),
            (gain["week"], gain["week_amount"]),
            (gain["month"], gain["month_amount"]),
        )
    ]


@cache
def _adding(dialect: str, with_net: bool) -> str:
    """One statement for all of a gain's rows, which is cheaper than one for each."""
    rows = ", ".join(
        f"(:account_id, :{period}, {figure}, :group_name, :{period}_amount)"
        for figure in ([":figure", "'net'"] if with_net else [":figure"])
        for period in ("day", "week", "month")
    )
    greatest, least = ("max", "min") if dialect == "sqlite" else ("greatest", "least")
    statement = f"""
        INSERT INTO period_scores VALUES {rows}
        ON CONFLICT (account_id, period, figure) DO UPDATE SET value =
            {greatest}(-{MAX_FIGURE}, {least}({MAX_FIGURE}, period_scores.value + excluded.value))
        WHERE excluded.value <> 0
    """
    return statement if dialect == "sqlite" else re.sub(r":(\w+)", r"%(\1)s", statement)
