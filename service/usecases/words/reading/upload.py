"""From an uploaded file to a list that is ready to be stored."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from service.domain.refusal import Refusal
from service.domain.words.languages import LANGUAGES, NO_LANGUAGE
from service.domain.words.letters import length_of
from service.usecases.words.reading import warnings
from service.usecases.words.reading.columns import find_in_sheet
from service.usecases.words.reading.decoding import decode
from service.usecases.words.reading.entries import MAX_PROBLEMS, Entries, sift
from service.usecases.words.reading.found import (
    Columns,
    Findings,
    Hints,
    Problem,
    bad_hint,
    quoted,
    unreadable,
)
from service.usecases.words.reading.grid import shown
from service.usecases.words.reading.json_list import find_in_json, looks_like_json, unquoted
from service.usecases.words.reading.sheet import sheet_of
from service.usecases.words.reading.workbook import is_workbook, read_workbook

MAX_BYTES = 16 * 2**20
PREVIEW = 20

WordAndClue = tuple[str, str | None]


class View(NamedTuple):
    """The file's corner, and where in it the entries were taken from, as the answer has them."""

    grid: list[list[str]]
    sheets: list[str] | None
    word_column: int | None
    clue_column: int | None
    first_row: int


class Upload(NamedTuple):
    # A line for each entry, in the list's order. Unpickling half a million objects, or freeing
    # them, would hold up every move on the server.
    packed: bytes
    count_by_length: dict[int, int]
    preview: list[WordAndClue]
    encoding: str | None
    columns: Columns
    view: View
    skipped: int
    problems: list[Problem]
    warnings: list[warnings.UploadWarning]

    def entries(self) -> Iterator[WordAndClue]:
        for line in BytesIO(self.packed):
            word, clue = line[:-1].decode().split("\t")
            yield word, clue or None


def read_upload(content: bytes, hints: Hints, *, opens_other_sheets: bool = True) -> Upload:
    if hints.word_column and hints.word_column == hints.clue_column:
        why = "The words and their clues cannot be in the same column."
        raise bad_hint("clue_column", why, "not_allowed")
    language = LANGUAGES[hints.language] if hints.language else NO_LANGUAGE
    encoding, guessed, sheets = None, False, None
    if is_workbook(content):
        sheet, sheets, unread = read_workbook(content, hints, opens_others=opens_other_sheets)
        found = find_in_sheet(sheet._replace(notes=_note_of(unread)), hints)
    else:
        text, encoding, guessed = decode(content, hints.encoding, language.code_page)
        found = _find_in_text(unquoted(text), hints)
    entries, view = sift(found.items, language), _view(found, sheets)
    if not entries.clues:
        raise _nothing_usable(entries, view, hints.sheet)
    doubts = [
        warnings.encoding_guessed(encoding, entries) if encoding and guessed else None,
        warnings.columns_guessed(found.guess, entries) if found.guess else None,
        None if hints.language else warnings.language_unset(entries),
        warnings.mostly_skipped(entries),
    ]
    clues = entries.clues
    ordered = sorted((length_of(word, language), word) for word in clues)
    return Upload(
        packed="".join(f"{word}\t{clues[word]}\n" for _, word in ordered).encode(),
        count_by_length=dict(Counter(length for length, _ in ordered)),
        preview=[(word, clues[word] or None) for word in islice(clues, PREVIEW)],
        encoding=encoding,
        columns="clues" if found.places else "words",
        view=view,
        skipped=entries.skipped,
        problems=[*found.notes, *entries.problems][:MAX_PROBLEMS],
        warnings=[doubt for doubt in doubts if doubt],
    )


def _find_in_text(text: str, hints: Hints) -> Findings:
    if hints.sheet not in (None, 1):
        raise bad_hint("sheet", "Only a workbook has sheets, and this is text.", "not_applicable")
    if looks_like_json(text):
        return find_in_json(text, hints)
    return find_in_sheet(sheet_of(text, hints.separator), hints)


def _view(found: Findings, sheets: list[str] | None) -> View:
    word = clue = None
    if places := found.places:
        word, clue = places.word + 1, 0 if places.clue is None else places.clue + 1
    return View(shown(found.top), sheets, word, clue, found.first_row)


def _nothing_usable(entries: Entries, view: View, sheet: int | None) -> Refusal:
    if view.sheets and not view.grid:
        which = f"sheet {quoted(view.sheets[sheet - 1])}" if sheet else "first sheet"
        cause = f"The workbook's {which} is empty. Choose the sheet that has the words."
    else:
        problem = entries.first_fault or next(iter(entries.problems), None)
        why = f" Line {problem.line}: {problem.reason}" if problem else ""
        cause = f"The file has no usable entry. Send one word or phrase a line.{why}"
    advice = "`values` shows the file, so that you can point at its words." if view.grid else ""
    return unreadable(cause, advice, **view._asdict())


def _note_of(unread: list[str]) -> tuple[Problem, ...]:
    names = ", ".join(map(quoted, unread[:5]))
    note = f"Only the first sheet was read, and not {names}. You can choose another sheet."
    return (Problem(1, note),) if unread else ()
