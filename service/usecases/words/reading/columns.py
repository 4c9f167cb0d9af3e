"""Which cells are words, and which are their clues."""

from collections.abc import Iterator
from itertools import islice, takewhile

from service.usecases.words.reading.found import (
    Candidate,
    Findings,
    Hints,
    Places,
    Problem,
    quoted,
)
from service.usecases.words.reading.grid import (
    GRID_ROWS,
    entry_in,
    label,
    pointed_places,
    rows_above,
    top_of,
)
from service.usecases.words.reading.headings import loose_heading, named_places, word_column
from service.usecases.words.reading.layouts import SAMPLE, FileShape, best_layout, is_title
from service.usecases.words.reading.rows import (
    Row,
    is_numbering,
    rows_by_any_separator,
    without_marker,
)
from service.usecases.words.reading.sheet import Sheet

_GUESSES = {
    "separator": "Most rows have several cells, and each cell was read as a word, such as {}. "
    "Send `columns=clues` if the second column holds clues, or `columns=words` if it does not.",
    "typed clues": "Most lines look like a word and its clue, and were read so, such as {}. "
    "Send `columns=clues` if that is right, or `columns=words` if they hold only words.",
    "counts": "Most lines look like a word and its count, and only the word was kept, such as {}. "
    "Send `columns=clues` if that is right, or `columns=words` to take each line as it is.",
    "many columns": "The file has three or more columns, and the first two were read, such as {}. "
    "Send `word_column` and `clue_column` to say which hold the words and the clues.",
}
_MAX_COLUMNS = 50


def find_in_sheet(sheet: Sheet, hints: Hints) -> Findings:
    if hints.columns == "words" and not hints.points_at_columns:
        return _every_cell(sheet, hints)
    is_told = hints.columns == "clues" or hints.points_at_columns
    # A list that is copied from a word processor has a tab after each number or bullet.
    has_tabs = any("\t" in without_marker(line.strip()) for line in sheet.lines if "\t" in line)
    layout = best_layout(
        sheet.top(),
        with_forms=not hints.separator and (is_told or not has_tabs),
        any_order=hints.points_at_columns,
    )
    heading = _above_first_row(layout.heading, layout, hints)
    if is_told or sheet.is_flashcards or heading:
        return _by_column(sheet, layout, heading, hints)
    if layout.kind != "separator" and layout.fits_most_rows:
        return _by_column(sheet, layout, None, hints)._replace(guess=_GUESSES[layout.kind])
    found = _every_cell(sheet, hints)
    sample = islice(rows_by_any_separator(sheet.top()), found.first_row - 1, SAMPLE)
    rows = [row for row in sample if not is_title(row)]
    if 2 * sum(len(row.filled()) > 1 for row in rows) > len(rows):
        return found._replace(guess=_GUESSES["separator"])
    return found if hints.first_row else found._replace(notes=(*found.notes, *_lone_heading(rows)))


def _every_cell(sheet: Sheet, hints: Hints) -> Findings:
    top = list(islice(rows_by_any_separator(sheet.top()), GRID_ROWS))
    first = top[0] if top else None
    first_row = hints.first_row or (2 if first and first.line in sheet.heading_lines else 1)

    def items() -> Iterator[Candidate | Problem]:
        rows = rows_by_any_separator(sheet)
        yield from rows_above(first_row, rows)
        for row in rows:
            if row.line in sheet.heading_lines and row != first:
                yield label(row, "was taken as a heading")
            else:
                yield from (Candidate(row.line, cell) for cell in row.filled())

    return Findings(items(), top_of(top), None, first_row, notes=sheet.notes)


def _lone_heading(rows: list[Row]) -> Iterator[Problem]:
    """Above a single column, "Word" cannot be told from an entry."""
    for row in rows[:2]:
        cells = [cell for cell in row.filled() if cell.replace(" ", "").isalpha()]
        if (at := word_column(cells)) is not None:
            why = "was read as a word. If it is a heading, start from the row below it"
            yield Problem(row.line, f"{quoted(cells[at])} {why}.")


def _by_column(sheet: Sheet, layout: FileShape, heading: Row | None, hints: Hints) -> Findings:
    named = heading and named_places(heading.cells)
    entries = layout.sample[(hints.first_row or 1) - 1 :]
    places = pointed_places(hints, named or _first_two_columns(entries))
    heading = heading or _above_first_row(
        _unnamed_heading(sheet, layout, places, hints), layout, hints
    )
    if layout.kind == "counts" and not hints.clue_column:
        places = places._replace(clue=None)
    first_row = hints.first_row or (layout.sample.index(heading) + 2 if heading else 1)
    later_headings = sheet.heading_lines - {row.line for row in layout.sample[:1]}
    rejoins = _has_typed_commas(layout, heading, places)

    def parted(rows: Iterator[Row]) -> Iterator[Row]:
        return (_rejoined(row, places.clue, layout.separator) for row in rows) if rejoins else rows

    def items() -> Iterator[Candidate | Problem]:
        rows = layout.rows(sheet)
        if hints.first_row:
            yield from rows_above(first_row, rows)
        for row in parted(rows):
            if heading and row.line < heading.line:
                yield label(row, "is above the heading, and was taken as a title")
            elif row.line in later_headings or (heading and _repeats(row, heading, places)):
                yield label(row, "was taken as a heading")
            else:
                yield from entry_in(row, places)

    widths = [len(row.filled()) for row in parted(iter(layout.sample[first_row - 1 :]))]
    is_wide = 2 * sum(width > 2 for width in widths) >= len(widths) > 0
    in_doubt = is_wide and not named and not hints.points_at_columns
    guess = _GUESSES["many columns"] if in_doubt else None
    return Findings(items(), top_of(layout.sample), places, first_row, guess, sheet.notes)


def _above_first_row(heading: Row | None, layout: FileShape, hints: Hints) -> Row | None:
    """A row that the sender says is an entry is no heading, whatever it looks like."""
    above = layout.sample[: hints.first_row - 1] if hints.first_row else layout.sample
    return heading if heading in above else None


def _unnamed_heading(sheet: Sheet, layout: FileShape, places: Places, hints: Hints) -> Row | None:
    if sheet.heading_lines:
        return next((row for row in layout.sample[:1] if row.line in sheet.heading_lines), None)
    is_told = hints.columns == "clues" or hints.points_at_columns
    return loose_heading(layout.sample, places, by_word_alone=is_told and not sheet.is_flashcards)


def _repeats(row: Row, heading: Row, places: Places) -> bool:
    if row.line == heading.line:
        return True
    # In one column alone, the heading "word" cannot be told from the entry.
    return places.clue is not None and all(row.cell(at) == heading.cell(at) for at in places)


def _first_two_columns(sample: list[Row]) -> Places:
    """Passing over columns that are empty, and numbering. Clues may be numbers, as for "seven"."""
    used, texts = [], []
    for column in range(_MAX_COLUMNS):
        if cells := [cell for row in sample if (cell := row.cell(column))]:
            used.append(column)
            if 2 * sum(map(is_numbering, cells)) < len(cells):
                texts.append(column)
    word = texts[0] if texts else 0
    return Places(word, next((at for at in texts + used if at > word), word + 1))


def _has_typed_commas(layout: FileShape, heading: Row | None, places: Places) -> bool:
    """Whether a comma and a space after a clue are part of it: `otter,swims, and plays`."""
    word, column = places
    if column is None or column < word or layout.separator not in (",", ";"):
        return False
    rows = [row for row in ([heading] if heading else layout.sample) if row.cell(column)]
    is_last_column = any(len(row.cells) == column + 1 for row in rows)
    return is_last_column or not any(row.cells[column].startswith(" ") for row in rows)


def _rejoined(row: Row, column: int | None, separator: str) -> Row:
    if column is None or len(row.cells) <= column + 1:
        return row
    after = row.cells[column + 1 :]
    rest = list(takewhile(lambda cell: cell.startswith(" ") and cell.strip(), after))
    clue = separator.join([row.cell(column), *rest])
    return Row(row.line, [*row.cells[:column], clue, *after[len(rest) :]])
