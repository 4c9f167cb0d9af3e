"""Which cells are words, and which are their clues."""

from collections.abc import Iterator
from itertools import islice, takewhile

from service.usecases.words.reading.found import Candidate, Columns, Findings, Problem, quoted
from service.usecases.words.reading.headings import (
    Places,
    is_loose_heading,
    named_places,
    word_column,
)
from service.usecases.words.reading.layouts import SAMPLE, FileShape, best_layout, is_title
from service.usecases.words.reading.rows import Row, is_numbering, rows_by_any_separator
from service.usecases.words.reading.sheet import Sheet

_GUESSES = {
    "separator": "Most rows have several cells, and each cell was read as a word, such as {}. "
    "Send `columns=clues` if the second column holds clues, or `columns=words` if it does not.",
    "typed clues": "Most lines look like a word and its clue, and were read so, such as {}. "
    "Send `columns=clues` if that is right, or `columns=words` if they hold only words.",
    "counts": "Most lines look like a word and its count, and only the word was kept, such as {}. "
    "Send `columns=clues` if that is right, or `columns=words` to take each line as it is.",
}
_MAX_COLUMNS = 50


def find_in_sheet(sheet: Sheet, columns: Columns | None) -> Findings:
    if columns == "words":
        return Findings(_every_cell(sheet), "words")
    top, has_tabs = sheet.top(), any("\t" in line.strip() for line in sheet.lines)
    layout = best_layout(top, with_forms=columns == "clues" or not has_tabs)
    if columns == "clues" or sheet.is_flashcards or layout.heading:
        return Findings(_words_and_clues(sheet, layout), "clues")
    if layout.kind != "separator" and layout.fits_most_rows:
        return Findings(_words_and_clues(sheet, layout), "clues", _GUESSES[layout.kind])
    rows = [row for row in islice(rows_by_any_separator(top), SAMPLE) if not is_title(row)]
    in_doubt = 2 * sum(len(row.filled()) > 1 for row in rows) > len(rows)
    if in_doubt:
        return Findings(_every_cell(sheet), "words", _GUESSES["separator"])
    return Findings(_every_cell(sheet), "words", notes=tuple(_lone_heading(rows)))


def _lone_heading(rows: list[Row]) -> Iterator[Problem]:
    """Above a single column, "Word" cannot be told from an entry."""
    for row in rows[:2]:
        cells = [cell for cell in row.filled() if cell.replace(" ", "").isalpha()]
        if (at := word_column(cells)) is not None:
            why = "was read as a word. If it is a heading, remove it"
            yield Problem(row.line, f"{quoted(cells[at])} {why}.")


def _every_cell(sheet: Sheet) -> Iterator[Candidate]:
    for row in rows_by_any_separator(sheet):
        for cell in row.filled():
            yield Candidate(row.line, cell)


def _words_and_clues(sheet: Sheet, layout: FileShape) -> Iterator[Candidate | Problem]:
    heading = layout.heading
    places = (heading and named_places(heading.cells)) or _first_two_columns(layout.sample)
    heading = heading or _loose_heading(layout.sample, places)
    rejoins = _has_typed_commas(layout, heading, places.clue)
    for row in layout.rows(sheet):
        word = row.cell(places.word)
        if heading and row.line < heading.line:
            yield _label(row, "is above the heading, and was taken as a title")
        elif heading and all(row.cell(at) == heading.cell(at) for at in places):
            yield _label(row, "was taken as a heading")
        elif word:
            clue = _rejoined(row, places.clue, layout) if rejoins else row.cell(places.clue)
            yield Candidate(row.line, word, "" if layout.kind == "counts" else clue)
        elif cells := row.filled():
            yield Problem(row.line, f"{quoted(cells[0])} has nothing in the column of words.")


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


def _loose_heading(sample: list[Row], places: Places) -> Row | None:
    first = next((row for row in sample if row.cell(places.clue)), None)
    return first if first and is_loose_heading(*map(first.cell, places)) else None


def _has_typed_commas(layout: FileShape, heading: Row | None, column: int) -> bool:
    """Whether a comma and a space after a clue are part of it: `otter,swims, and plays`."""
    rows = [heading] if heading else [row for row in layout.sample if row.cell(column)]
    is_last_column = any(len(row.cells) == column + 1 for row in rows)
    cells_are_spaced = any(row.cells[column].startswith(" ") for row in rows)
    return layout.separator in (",", ";") and (is_last_column or not cells_are_spaced)


def _rejoined(row: Row, column: int, layout: FileShape) -> str:
    rest = takewhile(lambda cell: cell.startswith(" ") and cell.strip(), row.cells[column + 1 :])
    return layout.separator.join([row.cell(column), *rest])


def _label(row: Row, why: str) -> Problem:
    text = ", ".join(cell.strip() for cell in row.cells if cell.strip())
    return Problem(row.line, f"{quoted(text)} {why}.", is_label=True)
