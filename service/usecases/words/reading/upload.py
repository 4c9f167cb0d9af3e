"""From an uploaded file to a list that is ready to be stored."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from service.domain.words.languages import LANGUAGES, NO_LANGUAGE
from service.domain.words.letters import length_of
from service.usecases.words.reading import warnings
from service.usecases.words.reading.columns import find_in_sheet
from service.usecases.words.reading.decoding import decode
from service.usecases.words.reading.entries import MAX_PROBLEMS, sift
from service.usecases.words.reading.found import Columns, Problem, quoted
from service.usecases.words.reading.json_list import find_in_json, looks_like_json, unquoted
from service.usecases.words.reading.sheet import sheet_of
from service.usecases.words.reading.workbook import first_sheet, is_archive

MAX_BYTES = 16 * 2**20
PREVIEW = 20

WordAndClue = tuple[str, str | None]


class Hints(NamedTuple):
    """What the sender says of a file. The rest is worked out."""

    language: str | None = None
    columns: Columns | None = None
    encoding: str | None = None


class Upload(NamedTuple):
    # A line for each entry, in the list's order. Unpickling half a million objects, or freeing
    # them, would hold up every move on the server.
    packed: bytes
    count_by_length: dict[int, int]
    preview: list[WordAndClue]
    encoding: str | None
    columns: Columns
    skipped: int
    problems: list[Problem]
    warnings: list[warnings.UploadWarning]

    def entries(self) -> Iterator[WordAndClue]:
        for line in BytesIO(self.packed):
            word, clue = line[:-1].decode().split("\t")
            yield word, clue or None


def read_upload(content: bytes, hints: Hints) -> Upload:
    language = LANGUAGES[hints.language] if hints.language else NO_LANGUAGE
    encoding, guessed, notes = None, False, []
    if is_archive(content):
        sheet = first_sheet(content)
        found = find_in_sheet(sheet, hints.columns)
        notes = [_unread(sheet.others)] if sheet.others else []
    else:
        text, encoding, guessed = decode(content, hints.encoding, language.code_page)
        text = unquoted(text)
        if looks_like_json(text):
            found = find_in_json(text, hints.columns)
        else:
            found = find_in_sheet(sheet_of(text), hints.columns)
    entries = sift(found.items, language)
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
        columns=found.columns,
        skipped=entries.skipped,
        problems=[*notes, *found.notes, *entries.problems][:MAX_PROBLEMS],
        warnings=[doubt for doubt in doubts if doubt],
    )


def _unread(sheets: tuple[str, ...]) -> Problem:
    names = ", ".join(map(quoted, sheets[:5]))
    return Problem(1, f"Only the first sheet was read, and not {names}. Put the words first.")
