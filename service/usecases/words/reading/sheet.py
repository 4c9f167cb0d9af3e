"""A file's lines, and what they declare in the manner of Anki, Excel, Hunspell or Markdown."""

import re
from itertools import islice, takewhile
from typing import NamedTuple

from service.usecases.words.reading.found import Problem, quoted, unreadable
from service.usecases.words.reading.markdown import table_rows

MAX_LINES = 2_000_000
_TOP_LINES = 10_000

_LINE_END = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
_ANKI_SETTING = re.compile(r"#(\w[\w ]*):(.*)")
_COMMENT = re.compile(rf" *(?:#$|# |{_ANKI_SETTING.pattern})")
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
# On the back of a card, this comes between the repeated front and the answer.
ANKI_ANSWER = re.compile(r"""<hr id=["']*answer["']*\s*/?>""")
_EXCEL_SEPARATOR = re.compile(r'"?sep=([,;|\t])"?[,;\s]*', re.IGNORECASE)
# A word, and then its /FLAGS or fields such as "po:noun".
_HUNSPELL_ENTRY = re.compile(r"([^/,;:|\t]{1,100}?)(?:/\S*(?:\s.*)?|\s[a-z]{2}:\S.*)")


class Sheet(NamedTuple):
    lines: list[str]
    # What parts the cells, if the file says.
    separator: str | None = None
    # From Anki: that these are flashcards, that cells hold HTML, and which columns are its own.
    is_flashcards: bool = False
    is_html: bool = False
    ignored_columns: frozenset[int] = frozenset()
    # From Markdown: the line of each table's heading, and a note of what was outside the tables.
    heading_lines: frozenset[int] = frozenset()
    notes: tuple[Problem, ...] = ()

    def top(self) -> "Sheet":
        """As much as it takes to judge how the whole is laid out."""
        return self._replace(lines=[line[:1000] for line in self.lines[:_TOP_LINES]])


def sheet_of(text: str, separator: str | None) -> Sheet:
    lines = _LINE_END.split(text, MAX_LINES)
    if len(lines) > MAX_LINES:
        raise unreadable(f"The file has more than {MAX_LINES} lines. Send a shorter one.")
    if separator in (None, "|") and any(table_rows(lines[:_TOP_LINES])):
        return _markdown_tables(lines)
    sheet = _as_declared(lines)
    return sheet._replace(separator=separator or sheet.separator)


def as_line(cells: list[str]) -> str:
    """Cells as a sheet that is parted by tabs holds them."""
    cells = [" ".join(cell.split()) for cell in cells]
    return "\t".join('"' + c.replace('"', '""') + '"' if '"' in c else c for c in cells)


def _markdown_tables(lines: list[str]) -> Sheet:
    kept, outside, headings = [""] * len(lines), lines.copy(), []
    for at, cells in table_rows(lines):
        kept[at], outside[at] = as_line(cells or []), ""
        if cells is None and kept[at - 1].strip():
            headings.append(at)
    notes = (
        Problem(at, f"Lines outside the table were left out, such as {quoted(line.strip())}.")
        for at, line in enumerate(outside, 1)
        if line.strip() and not is_comment(line)
    )
    return Sheet(kept, "\t", heading_lines=frozenset(headings), notes=tuple(islice(notes, 1)))


def _as_declared(lines: list[str]) -> Sheet:
    # A line that is dropped is left blank, so that the others keep their numbers.
    if lines[0].strip().isdecimal():
        return Sheet(["", *map(_without_flags, lines[1:])])
    if declared := _EXCEL_SEPARATOR.fullmatch(lines[0]):
        return Sheet(["", *lines[1:]], declared[1])
    return _with_anki_settings(lines)


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def _without_flags(line: str) -> str:
    entry = _HUNSPELL_ENTRY.fullmatch(line)
    return entry[1] if entry and " - " not in line else line


def _with_anki_settings(lines: list[str]) -> Sheet:
    top = takewhile(lambda line: is_comment(line) or not line.strip(), lines)
    settings = {found[1].lower(): found[2] for found in map(_ANKI_SETTING.match, top) if found}
    # A spreadsheet that saves the file again pads these lines with separators.
    values = {name: value.strip(" \t,;").lower() or value[:1] for name, value in settings.items()}
    separator = _ANKI_SEPARATORS.get(named := values.get("separator", ""), named)
    return Sheet(
        lines,
        separator if separator in _ANKI_SEPARATORS.values() else None,
        is_flashcards="separator" in values,
        is_html=values.get("html") == "true" or any(map(ANKI_ANSWER.search, lines[:100])),
        ignored_columns=frozenset(
            int(value) - 1
            for name, value in values.items()
            if name.endswith(" column") and value.isdecimal() and len(value) < 5
        ),
    )
