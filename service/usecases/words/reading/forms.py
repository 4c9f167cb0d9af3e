"""Lines as people type them, such as `otter: swims`, as rows of two cells."""

import re
from collections.abc import Iterator

from service.usecases.words.reading.rows import Row, rows_by, without_marker
from service.usecases.words.reading.sheet import Sheet

# Whichever sign comes first ends the word, so a clue may have the others.
_WORD_AND_CLUE = re.compile(r"(.{1,200}?)(?:[:：|]|\s[-–—=]\s|—)\s*(\S.*)", re.DOTALL)
_COUNT = r"(?P<count>\d[\d.,]*)"
_WORD_AND_COUNT = re.compile(rf"(?:\d+\s+)?(?P<word>.{{1,200}}?)\s{_COUNT}")
_COUNT_AND_WORD = re.compile(rf"{_COUNT}\s(?P<word>.+)")


def rows_of_clues(sheet: Sheet) -> Iterator[Row]:
    for number, line in _whole_lines(sheet):
        parts = _WORD_AND_CLUE.fullmatch(line)
        yield Row(number, list(parts.groups()) if parts else [line])


def rows_of_counts(sheet: Sheet) -> Iterator[Row]:
    for number, line in _whole_lines(sheet):
        parts = _WORD_AND_COUNT.fullmatch(line) or _COUNT_AND_WORD.fullmatch(line)
        yield Row(number, [parts["word"], parts["count"]] if parts else [line])


def _whole_lines(sheet: Sheet) -> Iterator[tuple[int, str]]:
    # As rows, since a spreadsheet with one column puts quotes round a line that has a comma.
    for row in rows_by("\t", sheet):
        yield row.line, without_marker(" ".join(row.cells).strip())
