"""Reading a word list from a file as people really save it."""

import codecs
import csv
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from service.domain.hangman.letters import length_of, objection, tidy
from service.domain.hangman.lists import list_order
from service.domain.refusal import Refusal, invalid

MAX_BYTES = 4 * 1024 * 1024
MAX_ENTRIES = 200_000
MAX_PROBLEMS = 20

_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, document or zip archive",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "an RTF document",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_MULTIPART = re.compile(rb"\s*--\S+\r?\ncontent-", re.IGNORECASE)
_LINE_END = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_MARKER = re.compile(r"(?:\(?\d+[.)]|\d+\s*[-:–](?=\s)|[-–—](?=\s)|[*+•◦▪▫‣·●○■□\uf0b7])\s*")
_QUOTES = {'"': '"', "“": "”", "'": "'", "‘": "’"}
_SEPARATORS = str.maketrans(";\t，、；", ",,,,,")


class Problem(NamedTuple):
    line: int
    reason: str


class Upload(NamedTuple):
    words: list[str]
    count_by_length: dict[int, int]
    skipped: int
    problems: list[Problem]


def read_upload(content: bytes) -> Upload:
    words: dict[str, str] = {}
    problems: list[Problem] = []
    skipped = 0
    for found in _entries(_lines(content)):
        if isinstance(found, Problem):
            skipped += 1
            problems += [found][: MAX_PROBLEMS - len(problems)]
        else:
            words.setdefault(found.lower(), found)
    if len(words) > MAX_ENTRIES:
        raise invalid("", f"The list has {len(words)} entries. Send at most {MAX_ENTRIES}.")
    if not words:
        why = f" Line {problems[0].line}: {problems[0].reason}" if problems else ""
        raise invalid("", f"The file has no usable entry. Send one word or phrase a line.{why}")
    ordered = sorted(words.values(), key=list_order)
    return Upload(ordered, dict(Counter(map(length_of, ordered))), skipped, problems)


def _lines(content: bytes) -> list[str]:
    """The file's lines. Bytes that could not be read are left as U+FFFD."""
    for magic, kind in _NOT_TEXT.items():
        if content.startswith(magic):
            raise _not_a_list(kind)
    if _MULTIPART.match(content):
        raise _not_a_list("a multipart form")
    # Marks can also come in the middle, where two files were joined.
    text = _decode(content).replace("\ufeff", "").removesuffix("\x1a")
    if _is_json(text):
        raise _not_a_list("JSON")
    return _LINE_END.split(text)


def _decode(content: bytes) -> str:
    for mark, encoding in _WIDE_MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    if unmarked := _unmarked_utf16(content):
        return content.decode(unmarked, "replace")
    if not any(_is_utf8_beyond_ascii(line) for line in content.splitlines()):
        try:
            return content.decode("cp1252")
        except UnicodeDecodeError:
            pass
    return content.decode("utf-8", "replace")


def _unmarked_utf16(content: bytes) -> str | None:
    """In an alphabet's UTF-16, every other byte is a small page number, mostly zero."""
    if b"\0" not in content:
        return None
    for encoding, pages in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if 2 * sum(page < 9 for page in pages) > len(pages):
            return encoding
    return None


def _is_utf8_beyond_ascii(line: bytes) -> bool:
    return not line.isascii() and line.decode("utf-8", "ignore").encode() == line


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), list | dict)
    except (ValueError, RecursionError):
        return False


def _not_a_list(kind: str) -> Refusal:
    return invalid(
        "",
        f"This is {kind}, not a text file. Save the words as plain text or CSV, and send the "
        "file itself as the body: curl --data-binary @words.txt",
    )


def _entries(lines: list[str]) -> Iterator[str | Problem]:
    for number, line in enumerate(lines, 1):
        if "\ufffd" in line:
            yield Problem(number, "The line has bytes that cannot be read. Save it as UTF-8.")
            continue
        for entry in _cells(line):
            if why := objection(entry):
                shown = "".join(c if c.isprintable() else "?" for c in entry[:40])
                yield Problem(number, f'"{shown}" {why}.')
            else:
                yield entry


def _cells(line: str) -> list[str]:
    line = line.strip()
    if marker := _MARKER.match(line):
        line = line[marker.end() :]
    line = line.translate(_SEPARATORS)
    cells = line.split(",")
    # An odd quote is a slip, which the csv module would hide by dropping it.
    if '"' in line and line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], skipinitialspace=True))
    if len(cells) > 1 and cells[0].strip().isdecimal():
        del cells[0]  # A spreadsheet's numbering column.
    return [entry for cell in cells if (entry := _bare(tidy(cell)))]


def _bare(cell: str) -> str:
    if marker := _MARKER.match(cell):
        cell = cell[marker.end() :] or cell
    if len(cell) > 2 and _QUOTES.get(cell[0]) == cell[-1]:
        cell = cell[1:-1].strip()
    return cell
