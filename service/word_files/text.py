"""From a text file to rows of cells: CSV, typed lines, JSON, Markdown, Anki and Hunspell."""

import codecs
import csv
import html
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile

import chardet

from service.word_files import found, headings
from service.word_files.found import COMMENT, SAMPLE, Hints, Problem, Row, Table, unreadable

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LINE_END = re.compile("\r\n|[\r\n\v\f\x85\u2028\u2029]")
# A quote that is still open after this many lines was a slip.
_MAX_LINES_IN_A_ROW = 100

_COMMAS = ",;，；、"
# Whichever sign comes first ends the word, so a clue may have the others.
_SIGN = r"[:：|]|\s[-–—=]\s|—"
_WORD = rf"(?P<word>[^\t:|={_COMMAS}]{{1,200}}?)(?<![-–—])"
_COUNT = r"(?P<rest>\d(?:[\d.,]*\d)?)"
_FORMS = {
    "pairs": [re.compile(rf"(?P<word>.{{1,200}}?)(?:{_SIGN})\s*(?P<rest>\S.*)", re.DOTALL)],
    "counts": [re.compile(rf"(?:\d+ +)?{_WORD} {_COUNT}"), re.compile(f"{_COUNT} {_WORD}")],
}

# A text file may well start with "[Week one]".
_JSON = re.compile(r"""\s*(?:\[\s*(?:["'\[\]{]|(?:\d+|null|true|false)\s*,)|\{\s*["'}])""")
_JSON_SHAPE = 'Send an array of words, or of {"word", "clue"}.'

_MARKDOWN_RULE = re.compile(r":?-+:?")
_MARKDOWN_EMPHASIS = re.compile(r"(\*\*|\*|`)(?=\S)([^*`]{1,200})\1")

_ANKI_SETTING = re.compile(r"#(\w[\w ]*):(.*)")
_ANKI_SIGNS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# On the back of a card, this comes between the repeated front and the answer.
_ANKI_ANSWER = re.compile(r"""<hr id=["']*answer["']*\s*/?>""")
_HTML_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_HTML_TAG_OR_SOUND = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")

_EXCEL_SEPARATOR = re.compile(r'"?sep=([,;|\t])"?[,;\s]*', re.IGNORECASE)
# A word, and then its /FLAGS or fields such as "po:noun".
_HUNSPELL_ENTRY = re.compile(r"([^/,;:|\t]{1,100}?)(?:/\S*(?:\s.*)?|\s[a-z]{2}:\S.*)")


def decode(content: bytes, encoding: str | None, code_page: str) -> tuple[str, str]:
    """The text and its encoding. Bytes that cannot be read become U+FFFD, to be reported."""
    if encoding is None:
        # One code page only: offered more, chardet misreads short lists.
        encoding = chardet.detect(
            content,
            max_bytes=len(content) + 1,
            include_encodings=("ascii", *_UNICODE, code_page),
            no_match_encoding=code_page,
            compat_names=False,
        )["encoding"]
    if encoding is None:
        raise found.not_a_list("a binary file, or text in an encoding that must be named")
    # Byte order marks also come in the middle, where two files were joined.
    return content.decode(encoding, "replace").replace("\ufeff", ""), codecs.lookup(encoding).name


def read_text(text: str, hints: Hints) -> Table:
    # Some generated clients send a whole file as one JSON string.
    if text.startswith('"') and "\n" not in text.rstrip():
        with suppress(json.JSONDecodeError):
            text = json.loads(text)
    if _JSON.match(text):
        return _json(text, hints)
    lines = _LINE_END.split(text, found.MAX_LINES)
    if len(lines) > found.MAX_LINES:
        raise unreadable(f"The file has more than {found.MAX_LINES} lines. Send a shorter one.")
    if hints.separator in (None, "|") and any(_markdown_rows(lines[:SAMPLE])):
        return _markdown(lines)
    # A line that is dropped is left blank, so that the others keep their numbers.
    if lines[0].strip().isdecimal():
        return _parted(["", *map(_without_flags, lines[1:])], hints.separator, hints)
    if declared := _EXCEL_SEPARATOR.fullmatch(lines[0]):
        return _parted(["", *lines[1:]], hints.separator or declared[1], hints)
    return _with_anki_settings(lines, hints)


def _parted(lines: list[str], separator: str | None, hints: Hints) -> Table:
    """The file's one separator is the one that comes first in most of its lines."""
    if separator:
        return Table(_rows_by(separator, lines))
    bare = (found.without_marker(line[:1000].strip()) for line in lines if not COMMENT.match(line))
    # "Week 3:" is a title, and has no say.
    top = [line for line in islice(filter(None, bare), SAMPLE) if not line.endswith(":")]
    votes = Counter(map(_separator_in, top))
    plain = votes.pop("", 0)
    if 2 * votes["counts"] <= len(top):
        del votes["counts"]  # They are more like "Week 3" or "Apollo 11".
    [(best, count)] = votes.most_common(1) or [("\t", 0)]
    # A tab wins unless it is rare, since the cells of a tabbed file often have commas.
    if votes["\t"] and 3 * votes["\t"] >= count:
        best = "\t"
    elif hints.wants_every_cell:
        commas = str.maketrans(dict.fromkeys(f"\t{_COMMAS}", ","))
        return Table(_rows_by(",", [line.translate(commas) for line in lines]))
    # One "yes, please" or "Topic: birds" among plain words does not make a table of them.
    if count <= plain and not hints.wants_columns:
        is_loose = best in (", ", "; ") and not headings.named_columns(top[0].split(best))
        if best == "pairs" or (is_loose and count < plain):
            best = "\t"
    if best in ("pairs", "counts"):
        # As rows, since a spreadsheet with one column puts quotes round a line that has a comma.
        rows = (_typed(row, best) for row in Table(_rows_by("\t", lines)).filled_rows())
        return Table(rows, "counts" if best == "counts" else "pairs")
    if best in (",", ";") and len(top) > 1:
        return Table(_with_typed_commas(row, best) for row in _rows_by(best, lines))
    return Table(_rows_by(best[0], lines))


def _separator_in(line: str) -> str:
    """A comma with a space after it may be part of a sentence, so any other sign comes first."""
    if "\t" in line:
        return "\t"
    if any(form.fullmatch(line) for form in _FORMS["counts"]):
        return "counts"
    outside = re.sub('"[^"]*"', "", line)
    if sign := re.search(rf"[{_COMMAS}](?=\S)|\|(?=.*\|)|({_SIGN})", outside):
        return "pairs" if sign[1] else sign[0]
    if sign := re.search(f"[,;] |[{_COMMAS}]", outside):
        return sign[0]
    return "pairs" if re.search(_SIGN, line) else ""


def _rows_by(separator: str, lines: list[str]) -> Iterator[Row]:
    """As CSV, except that a stray quote stays in its cell and swallows no other line."""
    # `csv` parts cells at one character. No line holds a form feed, since that ends a line.
    delimiter = separator if len(separator) == 1 and separator != '"' else "\f"
    at = searched_to = 0
    while at < len(lines):
        cells, spanned = lines[at].split(separator), 1
        if '"' in lines[at] and not COMMENT.match(lines[at]):
            # Lines that were searched in vain for a closing quote are not searched again.
            ahead = lines[at : at + (1 if at < searched_to else _MAX_LINES_IN_A_ROW)]
            snug = (delimiter.join(map(_snug, line.split(separator))) + "\n" for line in ahead)
            reader = csv.reader(snug, delimiter=delimiter, strict=True)
            try:
                cells = [cell.replace(delimiter, separator) for cell in next(reader)]
                spanned = reader.line_num
            except csv.Error:
                searched_to = max(searched_to, at + reader.line_num - 1)
        yield Row(at + 1, cells)
        at += spanned


def _snug(cell: str) -> str:
    """Without the spaces that people type round a quoted cell, which `csv` takes for text."""
    if (bare := cell.lstrip(" ")).startswith('"') and not bare.startswith('""'):
        cell = bare
    return bare if (bare := cell.rstrip(" ")).endswith('"') else cell


def _with_typed_commas(row: Row, separator: str) -> Row:
    """In `otter,swims, and plays`, the comma that has a space after it is part of the clue."""
    if len(row.cells) < 3 or row.cells[1].startswith(" "):
        return row
    cells = re.split(r"\f(?! +\S)", "\f".join(row.cells))
    return row._replace(cells=[cell.replace("\f", separator) for cell in cells])


def _typed(row: Row, kind: str) -> Row:
    line = found.without_marker("\t".join(row.cells).strip())
    parts = next(filter(None, (form.fullmatch(line) for form in _FORMS[kind])), None)
    return row._replace(cells=[parts["word"], parts["rest"]] if parts else [line])


def _without_flags(line: str) -> str:
    entry = _HUNSPELL_ENTRY.fullmatch(line)
    return entry[1] if entry and " - " not in line else line


def _with_anki_settings(lines: list[str], hints: Hints) -> Table:
    """Any `#name:value` lines at the top are obeyed."""
    top = takewhile(lambda line: COMMENT.match(line) or not line.strip(), lines)
    # A spreadsheet that saves the file again pads these lines with separators.
    settings = {
        setting[1].lower(): setting[2].strip(" \t,;").lower() or setting[2][:1]
        for setting in filter(None, map(_ANKI_SETTING.match, top))
    }
    named = settings.get("separator", "")
    separator = named if len(named) == 1 else _ANKI_SIGNS.get(named)
    table = _parted(lines, hints.separator or separator, hints)
    is_html = settings.get("html") == "true" or any(map(_ANKI_ANSWER.search, lines[:100]))
    its_own = {value for name, value in settings.items() if name.endswith(" column")}

    def shown(row: Row) -> Row:
        cells = [cell for at, cell in enumerate(row.cells, 1) if str(at) not in its_own]
        return row._replace(cells=[*map(_without_html, cells)] if is_html else cells)

    rows = map(shown, table.filled_rows()) if is_html or its_own else table.rows
    return Table(rows, "cards" if named else table.kind)


def _without_html(cell: str) -> str:
    cell = _HTML_BREAK.sub(" ", _ANKI_ANSWER.split(cell)[-1])
    return html.unescape(_HTML_TAG_OR_SOUND.sub("", cell))


def _markdown(lines: list[str]) -> Table:
    inside = {row.line for row in _markdown_rows(lines)}
    notes = (
        Problem(at, f"Lines outside the table were left out, such as {found.quoted(text)}.", "note")
        for at, line in enumerate(lines, 1)
        if at not in inside and (text := line.strip()) and not COMMENT.match(text)
    )
    return Table(_markdown_rows(lines), notes=tuple(islice(notes, 1)))


def _markdown_rows(lines: list[str]) -> Iterator[Row]:
    """The rows of every table. The rule under a heading is a row with no cells."""
    is_in_table = False
    for at, line in enumerate(lines):
        if "|" not in line:
            is_in_table &= not line.strip()  # People leave blank lines between rows.
        elif at + 1 < len(lines) and _is_markdown_rule(lines[at + 1]):
            # Some people rule off every row, and only the first is then a heading.
            is_heading = not (is_in_table and "|" in lines[at - 1])
            yield Row(at + 1, _markdown_cells(line), is_heading)
            is_in_table = True
        elif is_in_table:
            yield Row(at + 1, [] if _is_markdown_rule(line) else _markdown_cells(line))


def _is_markdown_rule(line: str) -> bool:
    return "|" in line and "-" in line and all(map(_MARKDOWN_RULE.fullmatch, _markdown_cells(line)))


def _markdown_cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    return [_MARKDOWN_EMPHASIS.sub(r"\2", cell.replace("\\|", "|").strip()) for cell in cells]


def _json(text: str, hints: Hints) -> Table:
    """An entry's `line` is its place in the array."""
    try:
        document = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise unreadable(f"This JSON is broken at {where}: {error.msg}.", _JSON_SHAPE) from None
    except RecursionError:
        raise unreadable("This JSON is nested too deeply.", _JSON_SHAPE) from None
    values = document.values() if isinstance(document, dict) else [document]
    arrays = [value for value in values if isinstance(value, list)]
    if len(arrays) != 1:
        raise unreadable(f"This JSON object has {len(arrays)} arrays, and not one.", _JSON_SHAPE)
    named_in = lru_cache(16)(headings.word_and_clue)

    def cells(item: object) -> list[object]:
        """An object's word and clue come first, if its keys name them."""
        if not isinstance(item, dict):
            return item if isinstance(item, list) else [item]
        named, values = named_in(tuple(item)), list(item.values())
        if named == (None, None):
            return values
        others = (at for at in range(len(values)) if at not in named)
        order = [named[0], None] if hints.wants_every_cell else [*named, *others]
        return [None if at is None else values[at] for at in order]

    rows = (
        Row(place, [cell if isinstance(cell, str) else "" for cell in cells(item)])
        for place, item in enumerate(arrays[0], 1)
    )
    is_named = all(
        named_in(tuple(item)) != (None, None)
        if isinstance(item, dict)
        else not isinstance(item, list)
        for item in arrays[0][:SAMPLE]
    )
    return Table(rows, "records" if is_named else "pairs")
