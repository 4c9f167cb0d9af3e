"""CSV files are read and sent in slices, however long they are."""

from collections.abc import AsyncIterator, Callable, Iterable

from service.schemas.spreadsheets import BYTE_ORDER_MARK, ColumnSeparator, Row, lines_of
from service.storage.database import Connection
from service.usecases.core.context import Context

# Gives the rows whose numbers are past the first number, up to and including the second.
RowsWithin = Callable[[Connection, int, int], Iterable[Row]]

_FIRST_ROWS, _MOST_ROWS = 16, 200
_SLICE_CHARACTERS = 64 * 1024


async def csv_file(
    context: Context, columns: Row, rows_within: RowsWithin, last: int, separator: ColumnSeparator
) -> AsyncIterator[str]:
    """The rows numbered from 1 to `last`."""

    def read(db: Connection, after: int, count: int) -> str:
        return lines_of(rows_within(db, after, min(after + count, last)), separator)

    yield BYTE_ORDER_MARK + lines_of([columns], separator)
    after, count = 0, _FIRST_ROWS
    while after < last:
        async with context.exports.take():
            lines = await context.database.read(read, after, count)
        yield lines
        after += count
        # One row can be a hundred times as long as another.
        fitting = count * _SLICE_CHARACTERS // (len(lines) or 1)
        count = max(1, min(fitting, _MOST_ROWS))
