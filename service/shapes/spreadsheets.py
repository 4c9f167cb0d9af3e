"""The form of every CSV file: text stays text in a spreadsheet, and is harmless in a terminal."""

import csv
import io
import re
from collections.abc import Iterable
from typing import IO, Literal

from pydantic_core import to_json

from service.shapes.values import is_printable

Row = Iterable[object]
# Excel splits at semicolons wherever a comma is the decimal mark, as in much of Europe.
ColumnSeparator = Literal["comma", "semicolon"]

# Without it, Excel misreads every name that is not ASCII.
BYTE_ORDER_MARK = "\ufeff"

# A spreadsheet that splits at the other separator starts a cell in the middle of a text.
_FORMULA = re.compile(r'(?:^|(?<=[,;]))(?=[\s"]*[=+\-@＝＋－＠])')
# Such as 00, 1e5, 12%, 1/2 and 3:2, which a spreadsheet takes for a number, a date or a time.
_FIGURES = re.compile(r"\W*\d[\W\d]*(?:[eE][+-]?\d+\s*)?")


class SheetWriter:
    def __init__(self, file: IO[str], separator: ColumnSeparator, line_end: str = "\r\n") -> None:
        delimiter, self._decimal_mark = (",", ".") if separator == "comma" else (";", ",")
        self._writer = csv.writer(file, delimiter=delimiter, lineterminator=line_end)

    def write(self, rows: Iterable[Row]) -> None:
        self._writer.writerows([_cell(value, self._decimal_mark) for value in row] for row in rows)


def lines_of(rows: Iterable[Row], separator: ColumnSeparator) -> str:
    text = io.StringIO()
    SheetWriter(text, separator).write(rows)
    return text.getvalue()


def _cell(value: object, decimal_mark: str) -> object:
    if type(value) is int:  # Most cells are, and a file may have millions.
        return value
    if isinstance(value, str):
        text = _harmless(value)
        return f"'{text}" if not text.startswith("'") and _FIGURES.fullmatch(text) else text
    if isinstance(value, float):
        return str(value).replace(".", decimal_mark)
    if isinstance(value, bool | list | tuple | dict):
        return to_json(_harmless_within(value)).decode()
    return value


def _harmless(text: str) -> str:
    if not text.isprintable():
        text = "".join(c if is_printable(f"x{c}") else ascii(c)[1:-1] for c in text)
    return _FORMULA.sub("'", text)


def _harmless_within(value: object) -> object:
    if isinstance(value, dict):
        return {_harmless_within(key): _harmless_within(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_harmless_within, value))
    return _harmless(value) if isinstance(value, str) else value
