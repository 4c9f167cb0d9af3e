"""One sheet of a workbook, as rows of the text that its cells show.

The XML of .xlsx and .ods is read here, a row at a time. calamine hides number formats, and
allocates the whole rectangle that the cells span. openpyxl finds no sheet in a Strict file.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from graphlib import TopologicalSorter
from io import BytesIO, StringIO
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import xlrd
from xlrd import biffh

from service.domain.refusal import Refusal
from service.word_files import found
from service.word_files.found import Hints, Problem, Row, Table, not_a_list, quoted, unreadable
from service.word_files.number_formats import shown

MAX_INFLATED = 32 * 2**20
# What stands for a formula that a program wrote, and that no spreadsheet has yet worked out.
UNCALCULATED = "#FORMULA!"
# Counting the empty cells to the left of a filled one.
_MAX_CELLS = 10_000_000
_MAX_COLUMNS = 16_384
_MAX_TAGS_IN_A_ROW = 100_000

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "xl/workbook.bin": "a binary .xlsb workbook",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
}


class _Sheet(NamedTuple):
    """One whose tab can be seen."""

    name: str
    # The row from 1, the column from 0 and the text of each cell. Reading starts on first use.
    cells: Iterable[tuple[int, int, str]]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(content: bytes, hints: Hints) -> tuple[Table, list[str]]:
    """The chosen sheet, and the names of all the sheets."""
    with _refusing_damage():
        sheets = _xls(content) if content.startswith(_OLD_OFFICE) else _zipped(content)
        names = [sheet.name for sheet in sheets]
        if hints.sheet and hints.sheet > len(names):
            why = f"The workbook has no sheet {hints.sheet}. Its last is sheet {len(names)}."
            raise found.bad_hint("sheet", "out_of_range", why, min=1, max=len(names), sheets=names)
        rows = _rows(sheets[(hints.sheet or 1) - 1], hints.separator)
    others = filter(_has_content, [] if hints.sheet else sheets[1:])
    unread = ", ".join(quoted(sheet.name) for sheet in islice(others, 5))
    note = f"Only the first sheet was read, and not {unread}. You can choose another sheet."
    return Table(rows, notes=(Problem(1, note, "note"),) if unread else ()), names


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception:  # zipfile and xlrd raise almost anything.
        raise unreadable(
            "This file is damaged or locked by a password, or it is no spreadsheet but a .doc or "
            "the like. Save the words as .xlsx or CSV."
        ) from None


def _has_content(sheet: _Sheet) -> bool:
    with suppress(Exception):  # A fault in a sheet that nobody asked for should do no harm.
        return any(text for _, _, text in sheet.cells)
    return False


def _rows(sheet: _Sheet, separator: str | None) -> Iterator[Row]:
    last_line = span = size = 0
    with _refusing_damage():
        for line, filled in groupby(filter(itemgetter(2), sheet.cells), itemgetter(0)):
            cells: list[str] = []
            for _, column, text in filled:
                # A few bytes can name a far cell, or repeat a long text.
                if (size := size + len(text)) > MAX_INFLATED or column >= _MAX_COLUMNS:
                    raise _too_large()
                cells += [*[""] * (column - len(cells)), text]
            if (span := span + len(cells)) > _MAX_CELLS or line > found.MAX_LINES:
                raise _too_large()
            if separator:
                cells = [part for cell in cells for part in cell.split(separator)]
            yield Row(line, cells, follows_blank=line > last_line + 1)
            last_line = line


def _too_large() -> Refusal:
    return unreadable(
        f"This workbook is too large. It may inflate to {MAX_INFLATED >> 20} MiB, and a sheet's "
        f"rows may span {_MAX_CELLS:,} cells. Save the sheet that has the words as CSV.",
    )


def _xls(content: bytes) -> list[_Sheet]:
    # xlrd would follow a loop in a damaged file's chain of small sectors until memory ran out.
    links = enumerate(xlrd.compdoc.CompDoc(content, StringIO()).SSAT)
    TopologicalSorter({sector: [following] for sector, following in links}).prepare()
    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=StringIO(),
    )
    formats = {id: each.format_str for id, each in book.format_map.items()}

    def text(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype in (biffh.XL_CELL_NUMBER, biffh.XL_CELL_DATE):
            format_id = book.xf_list[cell.xf_index].format_key
            return shown(cell.value, format_id, formats, bool(book.datemode))
        if cell.ctype == biffh.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        is_error = cell.ctype == biffh.XL_CELL_ERROR
        return str(biffh.error_text_from_code[cell.value] if is_error else cell.value)

    def load(index: int) -> xlrd.sheet.Sheet:
        sheet: xlrd.sheet.Sheet = book.sheet_by_index(index)
        book.unload_sheet(index)  # So that only one is ever in memory.
        return sheet

    def cells(index: int) -> Iterator[tuple[int, int, str]]:
        for line, row in enumerate(load(index).get_rows(), 1):
            yield from ((line, column, text(cell)) for column, cell in enumerate(row))

    names = enumerate(book.sheet_names())
    return [_Sheet(name, cells(index)) for index, name in names if not load(index).visibility]


def _zipped(content: bytes) -> list[_Sheet]:
    archive = ZipFile(BytesIO(content))
    names = archive.namelist()
    if sum(part.file_size for part in archive.infolist() if ".xml" in part.filename) > MAX_INFLATED:
        raise _too_large()
    if "xl/workbook.xml" in names:
        return _xlsx(archive)
    if "mimetype" in names and b"opendocument.spreadsheet" in _part(archive, "mimetype"):
        return _ods(_part(archive, "content.xml"))
    kinds = (kind for name, kind in _OTHER_ARCHIVES.items() if name in names)
    raise not_a_list(next(kinds, "a zip archive"))


def _part(archive: ZipFile, name: str) -> bytes:
    """No more of it than it says that it has."""
    info = archive.getinfo(name)
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotImplementedError("zipfile cannot bound what other methods inflate to")
    with archive.open(info) as packed:
        xml = packed.read(min(info.file_size, MAX_INFLATED))
    if b"<!ENTITY" in xml.replace(b"\0", b""):
        raise ValueError("Entities can expand a hundredfold, and no spreadsheet writes them")
    return xml


def _elements(xml: bytes, tag: str) -> Iterator[tuple[Element, list[Element]]]:
    """Each such element and those that hold it, without namespaces. None is kept in memory."""
    path: list[Element] = []
    inside = held = 0
    for event, element in iterparse(BytesIO(xml), ("start", "end")):
        if event == "start":
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
            path.append(element)
            inside += element.tag == tag
            if (held := held + 1 if inside else len(path)) > _MAX_TAGS_IN_A_ROW:
                raise _too_large()
            continue
        path.pop()
        if element.tag == tag:
            inside, held = inside - 1, held if inside > 1 else 0
            yield element, path
        if path and not inside:
            del path[-1][:]


def _xlsx(archive: ZipFile) -> list[_Sheet]:
    def find(name: str | None, tag: str, parent: str = "") -> Iterator[Element]:
        for element, path in _elements(_part(archive, name), tag) if name else ():
            if parent in ("", path[-1].tag):
                yield element

    # Each part's name, by its id and by its kind.
    parts = {}
    for link in find("xl/_rels/workbook.xml.rels", "Relationship"):
        target, kind = link.attrib["Target"], link.attrib["Type"].rpartition("/")[2]
        name = target[1:] if target.startswith("/") else f"xl/{target}"
        if name in archive.NameToInfo:
            parts[link.attrib["Id"] if kind == "worksheet" else kind] = name
    strings = [_rich_text(each) for each in find(parts.get("sharedStrings"), "si")]
    styles = [int(each.get("numFmtId", 0)) for each in find(parts.get("styles"), "xf", "cellXfs")]
    formats = {
        int(each.attrib["numFmtId"]): each.attrib["formatCode"]
        for each in find(parts.get("styles"), "numFmt", "numFmts")
    }
    settings = find("xl/workbook.xml", "workbookPr", "workbook")
    is_1904 = any(each.get("date1904") in ("1", "true") for each in settings)

    def text(cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if (inline := cell.find("is")) is not None:
            return _rich_text(inline)
        if not value:
            is_stored = cell.find("f") is None or (kind == "str" and value is not None)
            return "" if is_stored else UNCALCULATED
        if kind == "n":
            format_id = styles[int(cell.get("s", 0))] if styles else 0
            return shown(float(value), format_id, formats, is_1904)
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        return strings[int(value)] if kind == "s" else value

    def cells(name: str) -> Iterator[tuple[int, int, str]]:
        line = 0
        for row in find(name, "row", "sheetData"):
            line, column = int(row.get("r", line + 1)), -1
            for cell in row.iterfind("c"):
                letters = cell.get("r", "").rstrip("0123456789")
                column = _column_of(letters[:4]) if letters else column + 1
                yield line, column, text(cell)

    return [
        _Sheet(sheet.attrib["name"], cells(parts[sheet.attrib["id"]]))
        for sheet in find("xl/workbook.xml", "sheet")
        if sheet.get("state", "visible") == "visible" and sheet.get("id") in parts
    ]


def _column_of(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1


def _rich_text(string: Element) -> str:
    """Without the readings that Japanese Excel keeps beside it."""
    text = "".join(run.text or "" for run in (*string.iterfind("t"), *string.iterfind("r/t")))
    return re.sub("_x([0-9A-F]{4})_", lambda escape: chr(int(escape[1], 16)), text)


def _ods(xml: bytes) -> list[_Sheet]:
    hidden = {
        path[-1].get("name")
        for properties, path in _elements(xml, "table-properties")
        if properties.get("display") == "false"
    }
    # A cell or a row may be repeated, so each text has a range of rows and a range of columns.
    sheets: dict[str, list[tuple[range, list[tuple[range, str]]]]] = {}
    for row, path in _elements(xml, "table-row"):
        table = next(element for element in path if element.tag == "table")
        if table.get("style-name", "") in hidden:
            continue
        rows, texts, column = sheets.setdefault(table.attrib["name"], []), [], 0
        for cell in row:
            columns = range(column, column := column + int(cell.get("number-columns-repeated", 1)))
            if text := _ods_text(cell):
                texts.append((columns, text))
        line = rows[-1][0].stop if rows else 1
        rows.append((range(line, line + int(row.get("number-rows-repeated", 1))), texts))

    def cells(name: str) -> Iterator[tuple[int, int, str]]:
        for lines, texts in filter(itemgetter(1), sheets[name]):
            for line in lines:
                for columns, text in texts:
                    yield from ((line, column, text) for column in columns)

    return [_Sheet(name, cells(name)) for name in sheets]


def _ods_text(cell: Element) -> str:
    for element in cell.iter():
        if element.tag in ("s", "tab", "line-break"):
            element.text = " "
    text = " ".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("p"))
    is_uncalculated = cell.get("formula") and not cell.get("value-type") and cell.find("p") is None
    return UNCALCULATED if is_uncalculated else text or cell.get("value", "")
