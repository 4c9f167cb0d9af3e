"""The first sheet of an .xlsx workbook, as lines of cells parted by tabs."""

import warnings
from datetime import datetime
from io import BytesIO
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from service.domain.refusal import Refusal
from service.usecases.words.reading.decoding import not_a_list
from service.usecases.words.reading.found import unreadable
from service.usecases.words.reading.sheet import MAX_LINES, Sheet

MAX_INFLATED = 32 * 2**20
# A real workbook of that size has fewer. Each costs time and memory, however short it is.
_MAX_TAGS = 3_000_000
_MAX_PARTS = 5000
# Another sheet is taken to be empty if this many rows are.
_GLANCE = 20

_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
    "xl/workbook.bin": "an .xlsb workbook",
}


def is_archive(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def first_sheet(content: bytes) -> Sheet:
    try:
        # openpyxl warns of each feature that it does not keep, such as a drop-down list.
        with warnings.catch_warnings(action="ignore"):
            sheet = _first_sheet(_inflated(content))
    except (Refusal, MemoryError):
        raise
    except Exception:  # A damaged file can make zipfile or openpyxl raise almost anything.
        raise unreadable(
            "This spreadsheet is damaged or cut short. Save it again, as .xlsx or CSV."
        ) from None
    if not any(sheet.lines):
        raise unreadable("The workbook's first sheet is empty. Put the words on that one.")
    return sheet


def _inflated(content: bytes) -> BytesIO:
    """The same archive uncompressed, so that no part can be larger than it says that it is."""
    plain, tags = BytesIO(), 0
    with ZipFile(BytesIO(content)) as archive, ZipFile(plain, "w") as copy:
        names, parts = archive.namelist(), archive.infolist()
        if "[Content_Types].xml" not in names or _OTHER_ARCHIVES.keys() & names:
            kinds = (kind for name, kind in _OTHER_ARCHIVES.items() if name in names)
            raise not_a_list(next(kinds, "a zip archive"))
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_INFLATED:
            raise _too_large()
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise NotImplementedError("zipfile cannot bound what other methods inflate to")
            with archive.open(part) as packed:
                data = packed.read(part.file_size)
            if (tags := tags + data.count(b"<")) > _MAX_TAGS:
                raise _too_large()
            copy.writestr(part.filename, data)
    return plain


def _first_sheet(file: BytesIO) -> Sheet:
    # Imported here because it takes longer than reading most text files.
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    first, *others = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
    # Some programs record the wrong size, and openpyxl would stop at it.
    first.reset_dimensions()
    lines: list[str] = []
    size = 0
    for values in first.values:
        cells = ["" if value is None else _as_csv(unescape(_as_text(value))) for value in values]
        lines.append("\t".join(cells) if any(cells) else "")
        # A few bytes can name the billionth row or the last column, or repeat a long text.
        size += len(lines[-1]) + len(cells)
        if len(lines) > MAX_LINES or size > MAX_INFLATED:
            raise _too_large()
    in_use = (sheet.title for sheet in others if any(map(any, islice(sheet.values, _GLANCE))))
    return Sheet(lines, separator="\t", others=tuple(in_use))


def _as_text(value: object) -> str:
    """A workbook keeps a date as the midnight that begins it."""
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)


def _as_csv(cell: str) -> str:
    cell = " ".join(cell.split())
    return '"' + cell.replace('"', '""') + '"' if '"' in cell else cell


def _too_large() -> Refusal:
    return unreadable(
        f"This workbook is too large: it may inflate to at most {MAX_INFLATED >> 20} MiB. "
        "Save the sheet that has the words as CSV.",
    )
