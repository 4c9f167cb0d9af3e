"""The rules that say which cells are words, and which are their clues."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from service.word_files import found, headings
from service.word_files.found import SAMPLE, Candidate, Hints, Places, Problem, Row, Table, quoted

_MAX_TITLES = 20
_MAX_COLUMNS = 50


class Layout(NamedTuple):
    sample: list[Row]
    heading: Row | None
    # Counted from 1, among the rows of the sample.
    first_row: int
    # None for a list of words, which has no columns.
    places: Places | None
    # Whether there are three or more columns, and nothing says which of them to read.
    is_unsettled: bool = False
    # The columns that are left out, though the sender did not ask for that.
    unread: tuple[int, ...] = ()


def find_entries(table: Table, hints: Hints) -> tuple[Layout, Iterator[Candidate | Problem]]:
    rows = table.filled_rows()
    sample = list(islice(rows, SAMPLE))
    layout = _layout(sample, table, hints)
    return layout, chain(table.notes, _entries(chain(sample, rows), layout, hints))


def _layout(sample: list[Row], table: Table, hints: Hints) -> Layout:
    if hints.wants_every_cell or table.kind == "records":
        first_row = hints.first_row or 1 + any(row.is_heading for row in sample[:1])
        has_clues = hints.wants_columns or (hints.columns is None and _has_pairs(sample))
        return Layout(sample, None, first_row, _pointed(Places(0, 1), hints) if has_clues else None)

    titles, named = _titles_and_heading(sample, table, None if hints.columns else hints.language)
    first_row = hints.first_row or titles + 1
    # A row that the sender says is an entry is no heading, whatever it looks like.
    heading = sample[titles - 1] if named and titles < first_row else None
    if not heading or (hints.columns == "clues" and None in headings.word_and_clue(heading.cells)):
        named = None
    body = [
        row for row in sample[first_row - 1 :] if row.filled()[1:] or not _is_surely_a_title(row)
    ]
    is_told = hints.wants_columns or table.kind == "cards"
    is_one_row = len(body) == 1 and table.kind == "cells" and not (heading or sample[0].is_heading)
    if not (named or is_told) and (is_one_row or not _has_pairs(body)):
        return Layout(sample, heading, first_row, None)

    texts, numbers = _columns(body)
    word = texts[0] if texts else 0
    could_be_clues = texts + numbers if is_told and table.kind != "counts" else texts
    first_two = Places(word, next((at for at in could_be_clues if at > word), None))
    places = _pointed(named or first_two, hints)
    if hints.points_at_columns:
        return Layout(sample, heading, first_row, places)
    # Numbers to the left of the words are only numbering.
    unread = tuple(at for at in texts + numbers if at not in places and (at in texts or at > word))
    return Layout(sample, heading, first_row, places, not named and len(texts) > 2, unread)


def _titles_and_heading(
    rows: list[Row], table: Table, language: str | None
) -> tuple[int, Places | None]:
    """How many rows stand above the entries, and the columns if the last of them names any."""
    for at, row in enumerate(rows[: _MAX_TITLES + 1]):
        named = headings.named_columns(row.cells[:_MAX_COLUMNS], language)
        if named and all(_could_be_title(above, row) for above in rows[:at]):
            return at + 1, named
    if table.kind == "cards" or len(rows) < 2:
        return 0, None
    titles = int(rows[0].is_heading or _starts_with_title(rows))
    for at, (row, below) in enumerate(pairwise(rows[:_MAX_TITLES])):
        cells, named = row.filled(), headings.loosely_named_columns(row.cells[:_MAX_COLUMNS])
        if len(cells) > 1 and named:
            return at + 1, named
        if len(cells) > 1 and row.cell(0)[:1].isalpha() and found.is_number(below.cell(0)):
            return at + 1, None  # "No., Animal, Habit" stands above a column of numbers.
        if len(cells) > 1 and at >= titles and not _is_surely_a_title(row):
            break
        if len(cells) == 1 and all(map(_is_surely_a_title, rows[titles:at])):
            # "Spanish" is a heading above "perro", but not above "French".
            stands_out = cells[0].istitle() and "".join(below.cells).islower()
            is_language = stands_out and headings.language_named(cells[0])
            if is_language or (named and not (at and cells[0].islower())):
                titles = at + 1
    return titles, None


def _starts_with_title(rows: list[Row]) -> bool:
    """One that a blank line sets apart, or a lone cell above a table that has no gaps."""
    first, *rest = (row.filled() for row in rows)
    gaps = [at for at, row in enumerate(rows) if at and row.follows_blank]
    if gaps == [1] and (len(rest) > 1 or len(rest[0]) > len(first)):
        return True
    is_lone = len(first) == 1 and not first[0][0].islower()
    return is_lone and len(rest) > 1 and all(len(cells) > 1 for cells in rest)


def _could_be_title(row: Row, heading: Row) -> bool:
    """A list may have "word" and "hint" among its entries, and must not lose those above them."""
    cells = row.filled()
    is_narrower = len(cells) < len(heading.filled())
    return is_narrower or _is_surely_a_title(row) or not any(cell[0].islower() for cell in cells)


def _is_surely_a_title(row: Row) -> bool:
    """Such as "Week 3" or "Class:", which could not be played."""
    return all(cell[-1] == ":" or any(map(str.isdigit, cell)) for cell in row.filled()[:1])


def _has_pairs(rows: list[Row]) -> bool:
    return any(len(row.filled()) > 1 for row in rows)


def _columns(rows: list[Row]) -> tuple[list[int], list[int]]:
    """The columns of text, and those of numbers. A lone cell may be a title, in any column."""
    rows = [row for row in rows if sum(bool(cell.strip()) for cell in row.cells) > 1] or rows
    texts: list[int] = []
    numbers: list[int] = []
    for at in range(_MAX_COLUMNS):
        if cells := [cell for row in rows if (cell := row.cell(at))]:
            (numbers if 2 * sum(map(found.is_number, cells)) > len(cells) else texts).append(at)
    return texts, numbers


def _pointed(ruled: Places, hints: Hints) -> Places:
    """The columns that the sender chose. The rules give any other that is needed."""
    word = hints.word_column - 1 if hints.word_column else None
    clue = hints.clue_column - 1 if hints.clue_column else None
    if word is None:
        word = next((at for at in ruled if at is not None and at != clue), ruled.word + 1)
    if hints.clue_column is None and (hints.word_column is None or hints.columns == "clues"):
        clue = ruled.word if word == ruled.clue else ruled.clue
    return Places(word, clue)


def _entries(rows: Iterable[Row], layout: Layout, hints: Hints) -> Iterator[Candidate | Problem]:
    heading, places, unread = layout.heading, layout.places, set(layout.unread[:5])
    for number, row in enumerate(rows, 1):
        # A long list may repeat its heading.
        is_named = heading is not None and row.cells == heading.cells
        if is_named or (row.is_heading and number != hints.first_row):
            yield _label(row, "was taken as a heading")
        elif number < layout.first_row and hints.first_row:
            yield _label(row, "is above the first row of entries")
        elif number < layout.first_row:
            yield _label(row, "was taken as a title")
        elif places is None and number > SAMPLE and not hints.wants_every_cell and row.filled():
            # The first clue of a long list may come after the sample.
            yield Candidate(row.line, *row.filled()[:2])
        elif places is None:
            yield from (Candidate(row.line, cell) for cell in row.filled())
        elif word := row.cell(places.word):
            yield Candidate(row.line, word, row.cell(places.clue))
            for at in sorted(filter(row.cell, unread)):
                unread.remove(at)
                why = f"Column {at + 1}, which starts with {quoted(row.cell(at))}, was left out."
                yield Problem(row.line, why, "note")
        elif cells := row.filled():
            yield Problem(row.line, f"{quoted(cells[0])} has nothing in the column of words.")


def _label(row: Row, why: str) -> Problem:
    text = ", ".join(cell.strip() for cell in row.cells if cell.strip())
    return Problem(row.line, f"{quoted(text)} {why}.", "label")
