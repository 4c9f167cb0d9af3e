"""From lines to rows of cells, parted by a separator."""

import csv
import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from service.usecases.words.reading.sheet import ANKI_ANSWER, Sheet, is_comment

SEPARATORS = "\t;,；，、"

# A quote that is still open after this many lines was a slip.
_MAX_LINES_IN_A_ROW = 100
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_NUMBERING = r"\(?\d+[.)]|\d+\s*[-:–](?=\s|$)"
_BULLET = r"[-–—](?=\s|$)|[*+•◦▪▫‣·●○■□\uf0b7]"
_MARKER = re.compile(rf"(?:(?:{_NUMBERING}|{_BULLET})\s*){{1,2}}")
_HTML_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_HTML_TAG_OR_SOUND = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    def filled(self) -> list[str]:
        """The cells that have something in them, after any numbering or bullet."""
        cells = [text for cell in self.cells if (text := cell.strip())]
        # A number on a line of its own is an entry, if not a playable one.
        if cells and is_numbering(cells[0]) and (len(self.cells) > 1 or not cells[0].isdecimal()):
            del cells[0]
        return cells


def is_numbering(cell: str) -> bool:
    return cell.replace(".", "").isdecimal() or bool(_MARKER.fullmatch(cell))


def without_marker(text: str) -> str:
    """Text without the numbering or bullet that it starts with."""
    marker = _MARKER.match(text)
    return (text[marker.end() :] or text) if marker else text


def rows_by_any_separator(sheet: Sheet) -> Iterator[Row]:
    if sheet.separator:
        return rows_by(sheet.separator, sheet)
    return rows_by(",", sheet._replace(lines=[_SEPARATOR.sub(",", line) for line in sheet.lines]))


def rows_by(separator: str, sheet: Sheet) -> Iterator[Row]:
    """Every row that is neither blank nor a comment."""
    for number, cells in _records_by_any_text(sheet.lines, separator):
        if sheet.ignored_columns or sheet.is_html:
            cells = _as_anki_shows(cells, sheet)
        if any(map(str.strip, cells)):
            yield Row(number, cells)


def _records_by_any_text(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    if len(separator) == 1 and separator != '"':
        return _records(lines, separator)
    # `csv` parts cells at one character. No line holds a form feed, since that ends a line.
    records = _records([line.replace(separator, "\f") for line in lines], "\f")
    return ((at, [cell.replace("\f", separator) for cell in cells]) for at, cells in records)


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record's first line and its cells. A quoted cell may span lines."""
    at = searched_to = 0
    while at < len(lines):
        line, cells, spanned = lines[at], None, 1
        if '"' in line and not is_comment(line):
            # Lines that were searched in vain for a closing quote are not searched again.
            ahead = lines[at : at + (1 if at < searched_to else _MAX_LINES_IN_A_ROW)]
            snug = (_snug(each, separator) + "\n" for each in ahead)
            reader = csv.reader(snug, delimiter=separator, strict=True)
            try:
                cells, spanned = next(reader), reader.line_num
            except csv.Error:
                # A stray quote stays in its cell, to be reported, and swallows no other line.
                searched_to = max(searched_to, at + reader.line_num - 1)
        # A spreadsheet puts quotes round a comment that has a comma.
        if line and not is_comment(line.removeprefix('"')):
            yield at + 1, cells or line.split(separator)
        at += spanned


def _snug(line: str, separator: str) -> str:
    """Without the spaces that people type round a quoted cell, which `csv` takes for text."""
    if ' "' not in line and '" ' not in line:
        return line
    cells = line.split(separator)
    for at, cell in enumerate(cells):
        if (bare := cell.lstrip(" ")).startswith('"') and not bare.startswith('""'):
            cell = bare
        if (bare := cell.rstrip(" ")).endswith('"'):
            cell = bare
        cells[at] = cell
    return separator.join(cells)


def _as_anki_shows(cells: list[str], sheet: Sheet) -> list[str]:
    cells = [cell for at, cell in enumerate(cells) if at not in sheet.ignored_columns]
    if not sheet.is_html:
        return cells
    cells = [ANKI_ANSWER.split(cell)[-1] for cell in cells]
    return [html.unescape(_HTML_TAG_OR_SOUND.sub("", _HTML_BREAK.sub(" ", c))) for c in cells]
