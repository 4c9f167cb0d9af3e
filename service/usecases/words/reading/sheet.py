"""A file's lines, and what its first ones declare: those of Anki, Excel and Hunspell."""

import re
from itertools import takewhile
from typing import NamedTuple

from service.usecases.words.reading.found import unreadable

MAX_LINES = 2_000_000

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
    # The names of a workbook's other sheets, which were not read.
    others: tuple[str, ...] = ()

    def top(self) -> "Sheet":
        """As much as it takes to judge how the whole is laid out."""
        return self._replace(lines=[line[:1000] for line in self.lines[:10_000]])


def sheet_of(text: str) -> Sheet:
    lines = _LINE_END.split(text, MAX_LINES)
    if len(lines) > MAX_LINES:
        raise unreadable(f"The file has more than {MAX_LINES} lines. Send a shorter one.")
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
        is_html=values.get("html") == "true",
        ignored_columns=frozenset(
            int(value) - 1
            for name, value in values.items()
            if name.endswith(" column") and value.isdecimal() and len(value) < 5
        ),
    )
