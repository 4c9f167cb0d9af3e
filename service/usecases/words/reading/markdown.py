"""The tables of a Markdown file."""

import re
from collections.abc import Iterator

_RULE_CELL = re.compile(r":?-+:?")
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"(\*\*|\*|`)(?=\S)([^*`]{1,200})\1")


def table_rows(lines: list[str]) -> Iterator[tuple[int, list[str] | None]]:
    """The place and cells of each line that is in a table. A heading's rule has None for cells."""
    is_in_table = False
    for at, line in enumerate(lines):
        if "|" not in line:
            is_in_table &= not line.strip()  # People leave blank lines between rows.
        elif "-" not in line or not _is_rule(line):
            if is_in_table:
                yield at, _cells(line)
        elif at and "|" in lines[at - 1] and not (is_in_table and "|" in lines[at - 2]):
            is_in_table = True
            yield at - 1, _cells(lines[at - 1])
            yield at, None


def _is_rule(line: str) -> bool:
    return all(map(_RULE_CELL.fullmatch, _cells(line)))


def _cells(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|"))
    if len(cells) > 1 and not cells[-1]:
        del cells[-1]
    return [_EMPHASIS.sub(r"\2", cell.replace("\\|", "|").strip()) for cell in cells]
