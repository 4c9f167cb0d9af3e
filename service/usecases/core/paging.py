"""Long lists, sent as pages or as a CSV file."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from msgspec.structs import asdict
from pydantic_core import from_json, to_json

from service.domain.game import Json
from service.kit.spec import AnySpec
from service.shapes.spreadsheets import BYTE_ORDER_MARK, ColumnSeparator, Row, lines_of
from service.storage.database import Connection
from service.usecases.core.context import Context

T = TypeVar("T")

# A page ends with the item that takes it past this.
PAGE_BYTES = 2**20

_ABOVE_ALL = 2**63 - 1
_FETCHED_AT_ONCE = 64


class Paging(NamedTuple):
    limit: int
    cursor: str | None

    @property
    def window(self) -> tuple[int, int]:
        """What to fetch below, and how many: one extra, to learn whether a next page exists."""
        return int(self.cursor) if self.cursor else _ABOVE_ALL, self.limit + 1

    def in_pieces(
        self, fetch: Callable[[int, int], Sequence[tuple[int, T]]]
    ) -> Iterator[tuple[int, T]]:
        """The window, fetched only as far as `cut` reads it. For items that can be large."""
        before, wanted = self.window
        while wanted:
            size = min(wanted, _FETCHED_AT_ONCE)
            yield from (piece := fetch(before, size))
            if len(piece) < size:
                return
            before, wanted = piece[-1][0], wanted - size

    def cut(self, numbered: Iterable[tuple[int, T]]) -> tuple[list[T], str | None]:
        """The page's items, and its `next`. An item is JSON already, or can be written as JSON."""
        items: list[T] = []
        size = last = 0
        for number, item in numbered:
            if len(items) == self.limit or size >= PAGE_BYTES:
                return items, str(last)
            items.append(item)
            size, last = size + _size_of(item), number
        return items, None


def _size_of(item: object) -> int:
    if isinstance(item, str):
        return len(item.encode())
    return len(item if isinstance(item, bytes) else to_json(item, fallback=asdict))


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


_SHARED = ("number", "action", "stake", "payout", "net", "balance", "outcome", "created_at")


class MoveColumns:
    """What every move has, and then each field of the game's requests and of its results."""

    def __init__(self, spec: AnySpec) -> None:
        schema = spec.past_move.model_json_schema(mode="serialization")
        # A part of a move, and one of its fields. With no field, it is the whole part.
        self._paths: list[tuple[str, str | None]] = [(name, None) for name in _SHARED]
        for part in ("request", "result"):
            fields = dict.fromkeys(_fields(schema["properties"][part], schema.get("$defs", {})))
            self._paths += [(part, field) for field in fields]
        self.names = [f"{part}.{field}" if field else part for part, field in self._paths]

    def cells(self, move_json: str) -> Iterator[object]:
        move = from_json(move_json)
        for part, field in self._paths:
            value = move[part]
            if field is None:
                yield value
            else:
                yield value.get(field) if isinstance(value, dict) else None


columns_of = cache(MoveColumns)


def _fields(schema: Json, definitions: Json) -> Iterator[str | None]:
    """None stands for a value that declares no fields, such as a number or a plain dictionary."""
    if reference := schema.get("$ref"):
        yield from _fields(definitions[reference.rpartition("/")[2]], definitions)
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        for member in members:
            yield from _fields(member, definitions)
    elif "properties" in schema:
        yield from schema["properties"]
    elif schema.get("type") != "null":
        yield None
