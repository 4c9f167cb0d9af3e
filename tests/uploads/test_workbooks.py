"""An .xlsx workbook is read like the CSV that it would save, or refused with the cause."""

import struct
import tracemalloc
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.uploads.files import read, refusal_of, warned, words_of, workbook

SHEET = "xl/worksheets/sheet1.xml"
PETS = workbook(["cat"], ["dog"])


def archive(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, data in parts.items():
            zipped.writestr(name, data)
    return file.getvalue()


def edited(old, new):
    """The workbook of pets, with a change to its sheet's XML."""
    with ZipFile(BytesIO(PETS)) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    assert old in parts[SHEET]
    return archive(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_a_sheet_has_titles_headings_and_numbering_as_a_csv_has():
    upload = read(
        workbook(
            ["Week 3"],
            [],
            [None, "#", "Word", "Meaning"],
            [None, 1, "otter", 'swims,\nand "plays"'],
            [None, 2, "Hastings", 1066],
            [None, 3, date(2024, 3, 1), "was a word until Excel saw it"],
        )
    )

    assert upload.preview == [("otter", 'swims, and "plays"'), ("Hastings", "1066")]
    assert [problem.line for problem in upload.problems] == [1, 3, 6]
    assert (upload.encoding, upload.columns, upload.warnings) == (None, "clues", [])


def test_a_date_as_a_clue_gains_no_time_of_day():
    upload = read(workbook(["Word", "Clue"], ["armistice", date(1918, 11, 11)]))

    assert upload.preview == [("armistice", "1918-11-11")]


def test_two_bare_columns_are_as_ambiguous_in_a_workbook():
    file = workbook(["perro", "dog"], ["gato", "cat"])

    assert warned(read(file)) == ["columns_guessed"]
    assert read(file, columns="clues").preview == [("perro", "dog"), ("gato", "cat")]


def test_only_the_first_sheet_that_can_be_seen_is_read_and_the_answer_says_so():
    def add_sheets(book):
        book.create_sheet("Answers").append(["later"])
        book.create_sheet("Sheet3")
        book.create_sheet("Settings", 0).append(["hidden"])
        book["Settings"].sheet_state, book.active = "hidden", 1

    upload = read(workbook(["cat"], change=add_sheets))

    assert words_of(upload) == ["cat"]
    assert 'and not "Answers".' in upload.problems[0].reason


def test_a_sheet_that_records_the_wrong_size_is_read_whole():
    assert words_of(read(edited(b'ref="A1:A2"', b'ref="A1"'))) == ["cat", "dog"]


REFUSED = {
    "cut short": (lambda: PETS[:-200], "damaged"),
    "broken xml": (lambda: edited(b"</sheetData>", b""), "damaged"),
    "entities": (
        lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'),
        "damaged",
    ),
    "empty": (workbook, "first sheet is empty"),
    "a zip": (lambda: archive({"words.txt": "cat"}), "a zip archive"),
    "word": (lambda: archive({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
    "libreoffice": (lambda: archive({"content.xml": ""}), "OpenDocument"),
    "inflating": (lambda: edited(b"<sheetData>", b"<sheetData>" + b" " * 2**25), "32 MiB"),
    "endless tags": (lambda: edited(b"<sheetData>", b"<sheetData>" + b"<a/>" * 2**22), "32 MiB"),
    "a far row": (lambda: edited(b'<row r="2"', b'<row r="999999999999"'), "32 MiB"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(make, cause):
    assert cause in refusal_of(make())


def test_a_part_that_understates_its_size_is_not_inflated():
    size = 2**25
    file = archive({"[Content_Types].xml": b" " * size})
    file = file.replace(struct.pack("<I", size), struct.pack("<I", 1000))

    tracemalloc.start()
    try:
        assert "damaged" in refusal_of(file)
        assert tracemalloc.get_traced_memory()[1] < size / 10
    finally:
        tracemalloc.stop()
