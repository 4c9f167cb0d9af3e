"""The corner of a file that the answer shows, and what the sender points at in it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from service.domain.words.clues import NOT_TEXT, shortened
from service.usecases.words.reading.found import Candidate, Hints, Places, Problem, quoted
from service.usecases.words.reading.rows import Row

GRID_ROWS = GRID_COLUMNS = 10


def top_of(rows: Iterable[Row]) -> list[list[str]]:
    return [row.cells[:GRID_COLUMNS] for row in islice(rows, GRID_ROWS)]


def shown(top: list[list[str]]) -> list[list[str]]:
    return [
        [NOT_TEXT.sub("\ufffd", shortened(" ".join(cell.split()))) for cell in row] for row in top
    ]


def pointed_places(hints: Hints, guessed: Places) -> Places:
    """The columns that the sender chose. One that is needed and was not chosen is guessed."""
    word = hints.word_column - 1 if hints.word_column else None
    clue = hints.clue_column - 1 if hints.clue_column else None
    if word is None:
        word = next((at for at in guessed if at is not None and at != clue), guessed.word + 1)
    if hints.clue_column is None and (hints.word_column is None or hints.columns == "clues"):
        clue = guessed.word if word == guessed.clue else guessed.clue
    return Places(word, clue)


def rows_above(first_row: int, rows: Iterator[Row]) -> Iterator[Problem]:
    """Takes them off `rows`."""
    for row in islice(rows, first_row - 1):
        yield label(row, "is above the first row of entries")


def entry_in(row: Row, places: Places) -> Iterator[Candidate | Problem]:
    if word := row.cell(places.word):
        yield Candidate(row.line, word, row.cell(places.clue))
    elif cells := row.filled():
        yield Problem(row.line, f"{quoted(cells[0])} has nothing in the column of words.")


def label(row: Row, why: str) -> Problem:
    text = ", ".join(cell.strip() for cell in row.cells if cell.strip())
    return Problem(row.line, f"{quoted(text)} {why}.", is_label=True)
