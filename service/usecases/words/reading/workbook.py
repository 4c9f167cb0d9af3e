"""One sheet of a workbook, as lines of cells parted by tabs."""

from collections.abc import Iterator, Sequence
from datetime import date, time, timedelta
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from service.domain.refusal import Refusal
from service.usecases.words.reading.decoding import not_a_list
from service.usecases.words.reading.found import Hints, bad_hint, unreadable
from service.usecases.words.reading.grid import GRID_COLUMNS
from service.usecases.words.reading.sheet import MAX_LINES, Sheet, as_line

MAX_INFLATED = 32 * 2**20
# In the rectangle that a sheet's filled cells span, all of which calamine allocates.
_MAX_CELLS = 10_000_000
_MAX_PARTS = 5000

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OPEN_SPREADSHEET = b"application/vnd.oasis.opendocument.spreadsheet"
_STYLES = "xl/styles.xml"
_MIDNIGHT, _DAY_ZERO = time(), date(1899, 12, 30)
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
}


class Workbook(NamedTuple):
    sheet: Sheet
    # The sheets whose tabs can be seen.
    names: list[str]
    # Those of them that hold something and were passed over unasked.
    unread: list[str]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(content: bytes, hints: Hints, *, opens_others: bool) -> Workbook:
    """Call it only in a worker: calamine aborts the process when it runs out of memory."""
    try:
        return _read(content, hints, opens_others)
    except (Refusal, MemoryError, KeyboardInterrupt):
        raise
    # zipfile raises almost anything, and a panic in Rust is no Exception.
    except BaseException as error:
        if str(error).startswith("Cell limit exceeded"):
            raise too_spread_out() from None
        if _OPEN_SPREADSHEET in content[:200]:  # calamine does not say why it cannot open one.
            raise unreadable(
                "This spreadsheet is damaged or locked by a password, or it has a stray cell far "
                "from the words. Copy the words to a new one, or save them as CSV."
            ) from None
        if content.startswith(_OLD_OFFICE):
            raise not_a_list(
                "a .doc file, a damaged .xls, or a spreadsheet with a password"
            ) from None
        raise unreadable(
            "This spreadsheet is damaged, cut short or locked by a password. Save it again, as "
            ".xlsx or CSV."
        ) from None


def too_spread_out() -> Refusal:
    return unreadable(
        "This workbook takes too much memory to read. One stray cell, far below or to the right "
        "of the words, can cause that. Copy the words to a new workbook, or save them as CSV."
    )


def _opened(content: bytes, leaving_out: str = "") -> CalamineWorkbook:
    file = _inflated(content, leaving_out) if content.startswith(_ZIP) else BytesIO(content)
    return CalamineWorkbook.from_filelike(file)


def _inflated(content: bytes, leaving_out: str) -> BytesIO:
    """The same archive uncompressed, so that no part can be larger than it says that it is."""
    plain = BytesIO()
    with ZipFile(BytesIO(content)) as archive, ZipFile(plain, "w") as copy:
        parts = archive.infolist()
        if kind := _other_kind(archive):
            raise not_a_list(kind)
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_INFLATED:
            raise _too_large()
        for part in parts:
            if part.filename != leaving_out:
                copy.writestr(part.filename, _part(archive, part.filename, part.file_size))
    plain.seek(0)
    return plain


def _part(archive: ZipFile, name: str, size: int) -> bytes:
    if archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotImplementedError("zipfile cannot bound what other methods inflate to")
    with archive.open(name) as packed:
        return packed.read(size)


def _other_kind(archive: ZipFile) -> str | None:
    names = archive.namelist()
    if "mimetype" in names and _part(archive, "mimetype", 100).startswith(_OPEN_SPREADSHEET):
        return None
    kinds = (kind for name, kind in _OTHER_ARCHIVES.items() if name in names)
    return next(kinds, None if "[Content_Types].xml" in names else "a zip archive")


def _read(content: bytes, hints: Hints, opens_others: bool) -> Workbook:
    book = _opened(content)
    names = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    if hints.sheet and hints.sheet > len(names):
        why = f"The workbook has no sheet {hints.sheet}. Its last is sheet {len(names)}."
        raise bad_hint("sheet", why, "out_of_range", min=1, max=len(names), sheets=names)
    sheet = book.get_sheet_by_name(names[(hints.sheet or 1) - 1])
    lines = list(_lines(sheet, content, hints.separator))
    others = [] if hints.sheet else names[1:]
    unread = [name for name in others if not (opens_others and _is_empty(book, name))]
    return Workbook(Sheet(lines, separator="\t"), names, unread)


def _is_empty(book: CalamineWorkbook, name: str) -> bool:
    try:
        return not book.get_sheet_by_name(name).height
    except CalamineError:  # A fault in a sheet that nobody asked for should do no harm.
        return False


def _lines(sheet: CalamineSheet, content: bytes, separator: str | None) -> Iterator[str]:
    if sheet.start is None or sheet.end is None:
        return
    if sheet.height * sheet.width > _MAX_CELLS or sheet.end[0] >= MAX_LINES:
        raise too_spread_out()
    # calamine gives the empty rows above the first cell, but not the empty columns before it.
    margin, size = [""] * sheet.start[1], 0
    for values in _rows(sheet, content):
        if values.count("") == len(values):
            yield ""
            continue
        while len(values) > GRID_COLUMNS and values[-1] == "":
            del values[-1]
        cells = [*margin, *map(_as_text, values)]
        if separator:
            cells = [part for cell in cells for part in cell.split(separator)]
        line = as_line(cells)
        # A few bytes can name the last column, or repeat a long text.
        if (size := size + len(line)) > MAX_INFLATED:
            raise _too_large()
        yield line


def _rows(sheet: CalamineSheet, content: bytes) -> Iterator[list[object]]:
    """calamine reads a date before 1900 as midnight. With no styles, it gives the day's number."""
    rows: Iterator[Sequence[object]] = sheet.iter_rows()
    if any(_MIDNIGHT in values for values in sheet.iter_rows()):
        plain = _opened(content, _STYLES).get_sheet_by_name(sheet.name).iter_rows()
        return ([*map(_or_old_date, *both)] for both in zip(rows, plain, strict=True))
    return map(list, rows)


def _or_old_date(value: object, number: object) -> object:
    if value == _MIDNIGHT and isinstance(number, float) and -_DAY_ZERO.toordinal() < number < 0:
        return _DAY_ZERO + timedelta(days=number)
    return value


def _as_text(value: object) -> str:
    """A workbook keeps every number as a float, and 1066 should not gain a decimal point."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _too_large() -> Refusal:
    return unreadable(
        f"This workbook is too large: it may inflate to at most {MAX_INFLATED >> 20} MiB. "
        "Save the sheet that has the words as CSV.",
    )
