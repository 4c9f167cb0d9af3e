"""CSV files that Excel opens safely. They are read and sent in slices, however long they are."""

import csv
import io
from collections.abc import AsyncIterator, Callable, Iterable

from pydantic_core import to_json

from service.storage.database import Connection
from service.usecases.core.context import Context

Row = Iterable[object]
# Gives the rows whose numbers are past the first number, up to and including the second.
RowsWithin = Callable[[Connection, int, int], Iterable[Row]]

# What a spreadsheet takes for the start of a formula, in its full-width form too.
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_FIRST_ROWS, _MOST_ROWS = 16, 200
_SLICE_CHARACTERS = 64 * 1024


async def csv_file(
    context: Context, columns: Row, rows_within: RowsWithin, last: int
) -> AsyncIterator[str]:
    """The rows numbered from 1 to `last`."""

    def read(db: Connection, after: int, count: int) -> str:
        return _lines(rows_within(db, after, min(after + count, last)))

    # Without the byte order mark, Excel misreads every name that is not ASCII.
    yield "\ufeff" + _lines([columns])
    after, count = 0, _FIRST_ROWS
    while after < last:
        async with context.exports.take():
            lines = await context.database.read(read, after, count)
        yield lines
        after += count
        # One row can be a hundred times as long as another.
        fitting = count * _SLICE_CHARACTERS // (len(lines) or 1)
        count = max(1, min(fitting, _MOST_ROWS))


def _lines(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(_FORMULA_SIGNS) else value
    return to_json(value).decode() if isinstance(value, bool | list | dict) else value
