"""Every seat's moves, for a table's host."""

from collections.abc import AsyncIterator, Iterator

from pydantic_core import from_json, to_json

from service.domain.refusal import Fault, Refusal, listing
from service.schemas.spreadsheets import ColumnSeparator, Row
from service.storage import table_moves
from service.storage.database import Connection
from service.storage.records import SharedTable
from service.storage.table_moves import SeatsMove
from service.usecases.core.context import Context
from service.usecases.core.lineup import lineup_of
from service.usecases.core.move_columns import columns_of
from service.usecases.core.paging import Paging
from service.usecases.core.spreadsheets import csv_file


async def move_page(
    context: Context, table: SharedTable, paging: Paging, action: str | None
) -> bytes:
    _check_action(context, table, action)

    def work(db: Connection) -> bytes:
        def fetch(before: int, limit: int) -> list[tuple[int, bytes]]:
            moves = table_moves.before(db, table.id, min(before, _last_public(table) + 1), limit)
            return [(move.number, _with_its_seat(move)) for move in moves]

        items, cursor = paging.cut(paging.in_pieces(fetch))
        items = [item for item in items if _is_a(action, item)]
        return b'{"items":[%b],"next":%b}' % (b",".join(items), to_json(cursor))

    return await context.database.read(work)


def moves_as_csv(
    context: Context, table: SharedTable, action: str | None, separator: ColumnSeparator
) -> AsyncIterator[str]:
    _check_action(context, table, action)
    columns = columns_of(context.catalog[table.game])

    def rows_within(db: Connection, after: int, last: int) -> Iterator[Row]:
        for move in table_moves.within(db, table.id, after, last):
            if _is_a(action, move.json):
                yield move.seat, move.name, *columns.cells(move.json)

    return csv_file(
        context, ("seat", "name", *columns.names), rows_within, _last_public(table), separator
    )


def _last_public(table: SharedTable) -> int:
    """The host is often a side too, so a match's moves are left out until it ends."""
    return lineup_of(table).moves_before if table.match_from else table.moves


def _check_action(context: Context, table: SharedTable, action: str | None) -> None:
    spec = context.catalog[table.game]
    choices = [*spec.all_moves, "expire", *["finish"] * spec.is_match]
    if action is not None and action not in choices:
        detail = f"Send {listing(choices)}, or leave it out."
        fault = Fault("parameter", "action", detail, "not_a_choice", {"choices": choices})
        raise Refusal("invalid_request", detail, values=fault.values, faults=(fault,))


def _is_a(action: str | None, move: str | bytes) -> bool:
    return action is None or from_json(move)["action"] == action


def _with_its_seat(move: SeatsMove) -> bytes:
    """Moves are stored as JSON, and a page of them can be large: so join, not parse."""
    return b'%b,"seat":%d,"name":%b}' % (move.json[:-1].encode(), move.seat, to_json(move.name))
