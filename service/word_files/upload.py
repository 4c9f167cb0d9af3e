"""From an uploaded file to a list that is ready to be stored, with all that its sender is told."""

import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice
from typing import NamedTuple

from service.domain.refusal import Refusal, listing
from service.domain.words.clues import NOT_TEXT, shortened
from service.domain.words.languages import LANGUAGES, NO_LANGUAGE
from service.domain.words.letters import length_of, script_of, spelling
from service.word_files import found
from service.word_files.columns import Layout, find_entries
from service.word_files.entries import Entries, sift
from service.word_files.found import SAMPLE, Candidate, Columns, Hints, Problem, bad_hint, quoted
from service.word_files.text import decode, read_text
from service.word_files.workbook import is_workbook, read_workbook

MAX_BYTES = 16 * 2**20
_PREVIEW, _GRID = 20, 10
_OTHER_FILES = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "an RTF document",
    rb"\x1f\x8b": "a gzip archive",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or an XML file",
    rb"(?i)\s*--\S+\r?\ncontent-": "a multipart form",
}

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
    # Each warning's message, by its code.
    warnings: dict[str, str]

    def entries(self) -> Iterator[WordAndClue]:
        for line in BytesIO(self.packed):
            word, clue = line[:-1].decode().split("\t")
            yield word, clue or None


def read_upload(content: bytes, hints: Hints) -> Upload:
    if hints.word_column and hints.word_column == hints.clue_column:
        why = "The words and their clues cannot be in the same column."
        raise bad_hint("clue_column", "not_allowed", why)
    for start, kind in _OTHER_FILES.items():
        if re.match(start, content):
            raise found.not_a_list(kind)
    language = LANGUAGES[hints.language] if hints.language else NO_LANGUAGE
    encoding = sheets = None
    if is_workbook(content):
        table, sheets = read_workbook(content, hints)
    elif hints.sheet in (None, 1):
        text, encoding = decode(content, hints.encoding, language.code_page)
        table = read_text(text, hints)
    else:
        raise bad_hint("sheet", "not_applicable", "Only a workbook has sheets, and this is text.")

    layout, items = find_entries(table, hints)
    view, first = _view(layout, sheets), list(islice(items, SAMPLE))
    guessed = encoding if encoding == language.code_page and not hints.encoding else None
    if guessed and language.script in ("", "LATIN"):
        _refuse_another_alphabet([item for item in first if isinstance(item, Candidate)], view)
    if layout.is_unsettled and hints.columns is None and table.kind != "cards":
        raise bad_hint(
            "word_column",
            "missing",
            "The file has three or more columns, and no heading says which holds the words.",
            "Find them in `values.grid`, and send `word_column`, with `clue_column` if there are "
            "clues. If every cell is a word, send `columns=words`.",
            **view._replace(word_column=None, clue_column=None)._asdict(),
        )
    entries = sift(chain(first, items), language)
    if not (clues := entries.clues):
        raise _nothing_usable(entries, view, hints.sheet)
    ordered = sorted((length_of(word, language), word) for word in clues)
    return Upload(
        packed="".join(f"{word}\t{clues[word]}\n" for _, word in ordered).encode(),
        count_by_length=dict(Counter(length for length, _ in ordered)),
        preview=[(word, clues[word] or None) for word in islice(clues, _PREVIEW)],
        encoding=encoding,
        columns="clues" if layout.places else "words",
        view=view,
        skipped=entries.faults + entries.labels,
        problems=sorted(entries.problems, key=lambda problem: problem.line),
        warnings=dict(_warnings(entries, layout, guessed, hints)),
    )


def _view(layout: Layout, sheets: list[str] | None) -> View:
    grid = [
        [NOT_TEXT.sub("\ufffd", shortened(" ".join(cell.split()))) for cell in row.cells[:_GRID]]
        for row in layout.sample[:_GRID]
    ]
    word = clue = None
    if places := layout.places:
        word, clue = places.word + 1, 0 if places.clue is None else places.clue + 1
    return View(grid, sheets, word, clue, layout.first_row)


def _refuse_another_alphabet(entries: list[Candidate], view: View) -> None:
    """Greek or Russian that is read as Western text has no ASCII letter: νερό becomes íåñü."""
    words, clues = [entry.word for entry in entries], [entry.clue for entry in entries]
    for parameter, cells in ("language", words), ("encoding", clues):
        texts = [text for text in cells if any(map(str.isalpha, text))]
        odd = [text for text in texts if not re.search("[A-Za-z]", text)]
        if 2 * len(odd) > len(texts):
            cause = (
                f"The file does not say which alphabet it uses, and came out as {quoted(odd[0])}. "
                f"Choose its {parameter}, or save it as UTF-8 or .xlsx."
            )
            advice = "Send the `language` of its words, or the `encoding` of the file."
            raise bad_hint(parameter, "missing", cause, advice, **view._asdict())


def _nothing_usable(entries: Entries, view: View, sheet: int | None) -> Refusal:
    if view.sheets and not view.grid:
        which = f"sheet {quoted(view.sheets[sheet - 1])}" if sheet else "first sheet"
        cause = f"The workbook's {which} is empty. Choose the sheet that has the words."
    else:
        problem = entries.first_fault or next(reversed(entries.problems), None)
        why = f" Line {problem.line}: {problem.reason}" if problem else ""
        cause = f"The file has no usable entry. Send one word or phrase a line.{why}"
    advice = "`values` shows the file, so that you can point at its words." if view.grid else ""
    return found.unreadable(cause, advice, **view._asdict())


def _warnings(
    entries: Entries, layout: Layout, guessed: str | None, hints: Hints
) -> Iterator[tuple[str, str]]:
    first = next(iter(entries.clues))
    if guessed:
        texts = (text for entry in entries.clues.items() for text in entry if not text.isascii())
        message = (
            f"The file is not Unicode, and was read as {guessed}, which gives "
            f"{quoted(next(texts, first))}. If that is right, send `encoding={guessed}`. If not, "
            "send the list's `language` or the file's `encoding`, or save it as UTF-8."
        )
        yield "encoding_guessed", message
    if layout.is_unsettled:
        message = "Of three or more columns, the first two were read."
        yield "columns_guessed", f"{message} Send `word_column` and `clue_column` to choose others."
    words = islice(entries.clues, 0, None, len(entries.clues) // SAMPLE + 1)
    [(script, _)] = Counter(script_of(spelling(word)[0]) for word in words).most_common(1)
    if script != "LATIN" and not hints.language:
        fitting = (each for each in LANGUAGES.values() if each.script.startswith(script))
        choices = [f"`language={each.code}` for {each.name}" for each in fitting]
        advice = f"Send {listing(choices)}." if choices else "No `language` has their script yet."
        message = (
            "The words are not in the Latin script. With no language, every form of a letter is a "
            f"guess of its own, and there are no `keys`. {advice}"
        )
        yield "language_unset", message
    if (fault := entries.first_fault) and entries.faults > len(entries.clues):
        message = (
            f"More entries were skipped ({entries.faults}) than kept ({len(entries.clues)}). Line "
            f"{fault.line}: {fault.reason} Correct the file, or send its `columns` or `language`."
        )
        yield "mostly_skipped", message
