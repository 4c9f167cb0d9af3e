"""Leaderboards."""

from collections.abc import Sequence
from contextlib import suppress

from service.domain.refusal import Fault, Refusal
from service.shapes.faults import refusal_of
from service.shapes.players import Leaderboard, Standing
from service.shapes.queries import BoardQuery, PeriodQuery
from service.storage import bands
from service.storage.boards import ALL_TIME, Board, Row
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.group_settings import settings_of
from service.usecases.core.identity import read_as_player
from service.usecases.core.periods import Period


async def leaderboard(
    context: Context, caller: Caller, figure: str, query: BoardQuery
) -> Leaderboard:
    """`figure` is `balance`, `net`, `words`, or a game's id for the net at that game."""
    _check_names_a_period(query)

    def work(db: Connection, player: Account | None = None) -> tuple[Leaderboard, _Ranks]:
        period = _period(db, context, caller.group, query)
        ranks = _Ranks(Board(caller.group, figure, period.key if period else ALL_TIME))
        rows = ranks.board.rows(db, query.limit + 1, _after(query.cursor))
        shown = rows[: query.limit]
        answer = Leaderboard(
            items=ranks.of_page(db, shown, is_top=query.cursor is None),
            me=ranks.of_player(db, player) if player else None,
            next=_cursor(shown[-1]) if len(rows) > len(shown) else None,
            starts_at=period.starts_at if period else None,
            ends_at=period.ends_at if period else None,
        )
        return answer, ranks

    if caller.credential:
        answer, ranks = await read_as_player(context, caller, work)
    else:
        answer, ranks = await context.database.read(work)
    # The answer is right without new bands, so it does not matter if they cannot be written.
    with suppress(Refusal):
        for value in ranks.slow:
            await context.database.write_in_chunks(bands.cut, ranks.board, value)
    return answer


class _Ranks:
    def __init__(self, board: Board) -> None:
        self.board = board
        # The values whose ranks took a long count.
        self.slow: set[int] = set()

    def of_player(self, db: Connection, player: Account) -> Standing | None:
        value = self.board.value_of(db, player.id)
        if value is None:
            return None
        row = Row(value, player.id, player.player_id or "", player.name or "", player.user_name)
        return _standing(row, self._of_value(db, value))

    def of_page(self, db: Connection, rows: Sequence[Row], is_top: bool) -> list[Standing]:
        """A later page may begin within a tie, so its places are known only once that is over."""
        items: list[Standing] = []
        first_place = 1 if is_top else None
        for index, row in enumerate(rows):
            if items and items[-1].value == row.value:
                rank = items[-1].rank
            elif first_place is None:
                rank = self._of_value(db, row.value)
                first_place = rank - index if items else None
            else:
                rank = first_place + index
            items.append(_standing(row, rank))
        return items

    def _of_value(self, db: Connection, value: int) -> int:
        rank, was_slow = bands.rank_of(db, self.board, value)
        if was_slow:
            self.slow.add(value)
        return rank


def _standing(row: Row, rank: int) -> Standing:
    return Standing(
        rank=rank, player_id=row.player_id, name=row.name, user=row.user, value=row.value
    )


def _check_names_a_period(query: BoardQuery) -> None:
    if isinstance(query, PeriodQuery) and query.ago and not query.period:
        fault = Fault("parameter", "period", "This is required with `ago`.", "missing")
        raise refusal_of([fault], "Choose a day, a week or a month.")


def _period(db: Connection, context: Context, group: str, query: BoardQuery) -> Period | None:
    if not (isinstance(query, PeriodQuery) and query.period):
        return None
    timezone = settings_of(db, context.settings, [group])[group].timezone
    return Period.at(query.period, context.now(), timezone, query.ago)


def _cursor(row: Row) -> str:
    return f"{row.value}_{row.account_id}"


def _after(cursor: str | None) -> tuple[int, int] | None:
    if cursor is None:
        return None
    value, _, account_id = cursor.partition("_")
    return int(value), int(account_id)
