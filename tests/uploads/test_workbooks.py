"""A workbook is read like the CSV that it would save, or refused with the cause."""

import struct
import tracemalloc
from datetime import date, time
from io import BytesIO
from pathlib import Path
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


def edited(old, new, part=SHEET):
    """The workbook of pets, with a change to its XML."""
    with ZipFile(BytesIO(PETS)) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    assert old in parts[part]
    return archive(parts | {part: parts[part].replace(old, new)})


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


@pytest.mark.parametrize(
    ("value", "clue"),
    [
        (date(1918, 11, 11), "1918-11-11"),
        (date(1815, 6, 18), "1815-06-18"),
        (time(0, 0), "00:00:00"),
        (0, "0"),
        (2.5, "2.5"),
    ],
)
def test_a_date_or_a_number_as_a_clue_is_written_plainly(value, clue):
    upload = read(workbook([], [None, "Word", "Clue"], [None, "then", value]))

    assert upload.preview == [("then", clue)]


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
    assert upload.view.sheets == ["Sheet", "Answers", "Sheet3"]


def test_a_sheet_that_cannot_be_opened_does_not_spoil_the_first():
    def add_stray(book):
        notes = book.create_sheet("Notes")
        notes["A1"] = notes["XFD1048576"] = "stray"

    assert words_of(read(workbook(["cat"], change=add_stray))) == ["cat"]


def test_a_sheet_is_chosen_by_its_number():
    file = workbook(change=lambda book: book.create_sheet("Week 2").append(["owl"]))

    assert (words_of(read(file, sheet=2)), read(file, sheet=2).problems) == (["owl"], [])
    assert 'sheet "Sheet" is empty' in refusal_of(file, sheet=1)
    assert "no sheet 3" in refusal_of(file, sheet=3)


def test_columns_are_counted_from_a_even_if_it_is_empty():
    upload = read(workbook([], [None, "m", "perro", "dog"]), word_column=3, clue_column=4)

    assert (upload.preview, upload.view.grid) == ([("perro", "dog")], [["", "m", "perro", "dog"]])


def test_a_separator_parts_the_text_of_a_cell():
    assert read(workbook(["owl//hoots"]), separator="//", columns="clues").preview == [
        ("owl", "hoots")
    ]


def strict_open_xml():
    with ZipFile(BytesIO(PETS)) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    for kind in (b"spreadsheetml/main", b"officeDocument/relationships"):
        usual = b"schemas.openxmlformats.org/" + kind.replace(b"/", b"/2006/")
        parts = {
            name: xml.replace(usual, b"purl.oclc.org/ooxml/" + kind) for name, xml in parts.items()
        }
    return archive(parts)


def open_document():
    rows = "".join(
        '<table:table-row><table:table-cell office:value-type="string">'
        f"<text:p>{pet}</text:p></table:table-cell></table:table-row>"
        for pet in ("cat", "dog")
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="Pets">{rows}</table:table>',
        }
    )


READ = {
    "xls": Path(__file__).with_name("pets.xls").read_bytes,
    "ods": open_document,
    "strict open xml": strict_open_xml,
    "an empty fill": lambda: edited(b"</fills>", b"<fill/></fills>", "xl/styles.xml"),
    "a broken print title": lambda: edited(
        b"</sheets>",
        b'</sheets><definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">#N/A'
        b"</definedName></definedNames>",
        "xl/workbook.xml",
    ),
    "entities": lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'),
    "endless tags": lambda: edited(b"<sheetData>", b"<sheetData>" + b"<a/>" * 2**22),
}


@pytest.mark.parametrize("make", READ.values(), ids=READ)
def test_a_workbook_is_read_whatever_program_saved_it(make):
    assert words_of(read(make())) == ["cat", "dog"]


def test_a_sheet_that_records_the_wrong_size_is_read_whole():
    assert words_of(read(edited(b'ref="A1:A2"', b'ref="A1"'))) == ["cat", "dog"]


REFUSED = {
    "cut short": (lambda: PETS[:-200], "damaged"),
    "broken xml": (lambda: edited(b"</sheetData>", b""), "damaged"),
    "empty": (workbook, "first sheet is empty"),
    "a zip": (lambda: archive({"words.txt": "cat"}), "a zip archive"),
    "word": (lambda: archive({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
    "libreoffice": (lambda: archive({"content.xml": ""}), "OpenDocument"),
    "inflating": (lambda: edited(b"<sheetData>", b"<sheetData>" + b" " * 2**25), "32 MiB"),
    "a far corner": (lambda: edited(b'r="A2"', b'r="XFD700"'), "stray cell"),
    "the last corner": (lambda: edited(b'r="A2"', b'r="XFD1048576"'), "stray cell"),
    "a row past the last": (lambda: edited(b'r="A2"', b'r="A2000001"'), "damaged"),
    "an old word file": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), ".doc"),
    "a far row": (lambda: edited(b'<row r="2"', b'<row r="999999999999"'), "damaged"),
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
