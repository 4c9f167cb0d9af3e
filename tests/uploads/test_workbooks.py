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


def edited(old, new, part=SHEET, file=PETS):
    """A workbook with a change to its XML."""
    with ZipFile(BytesIO(file)) as zipped:
        parts = {name: zipped.read(name) for name in zipped.namelist()}
    assert old in parts[part]
    return archive(parts | {part: parts[part].replace(old, new)})


def with_peak_memory(work, file):
    tracemalloc.start()
    try:
        return work(file), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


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
    assert (upload.encoding, upload.columns, warned(upload)) == (None, "clues", [])


@pytest.mark.parametrize(
    ("value", "number_format", "clue"),
    [
        (date(1918, 11, 11), "mm-dd-yy", "1918-11-11"),  # Excel's default, which varies by country.
        (date(1918, 11, 11), "d mmmm yyyy", "11 November 1918"),
        (date(1815, 6, 18), "yyyy-mm-dd", "1815-06-18"),
        (date(1918, 11, 11), "dd.mm.yy", "11.11.18"),
        (date(1900, 1, 2), r"[$-409]mmm\ d;@", "Jan 2"),
        (date(1969, 7, 20), "dddd", "Sunday"),
        (time(0, 0), "h:mm", "0:00"),
        (time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (time(0, 3, 59), "mm:ss", "03:59"),
        (1.5, "[h]:mm", "36:00"),
        (0, "General", "0"),
        (0.1 + 0.2, "General", "0.3"),
        (1 / 3, "General", "0.333333333"),
        (4.5, '"£"#,##0.00', "£4.50"),
        (-4.5, r"#,##0.00\ [$€-407];[Red]\-#,##0.00\ [$€-407]", "-4.50 €"),
        (0.125, "0%", "13%"),
        (42.195, '0.0" km"', "42.2 km"),
        (2.5, "# ?/?", "2 1/2"),
        (0.5, "?/4", "2/4"),
        (7, "000", "007"),
        (5551234, "000-0000", "5551234"),
        (True, "General", "TRUE"),
    ],
)
def test_a_clue_is_what_its_cell_shows(value, number_format, clue):
    def set_format(book):
        book.active["C3"].number_format = number_format

    upload = read(workbook([], [None, "Word", "Clue"], [None, "then", value], change=set_format))

    assert upload.preview == [("then", clue)]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_each_kind_of_workbook_gives_what_its_cells_show(kind):
    # LibreOffice saved these from one workbook, which counts its dates from 1904.
    upload = read(Path(__file__).with_name(f"clues.{kind}").read_bytes())

    assert dict(upload.preview) == {
        "half": "50%",
        "third": "1/3",
        "armistice": "1918-11-11",
        "Hastings": "1066",
        "nothing": None,
        "sum": "two words",
        "café": "a b",
    }
    assert [p.line for p in upload.problems if "#DIV/0!" in p.reason] == [6]
    assert upload.view.sheets == ["Clues", "Empty", "Later"]
    assert 'and not "Later".' in upload.problems[0].reason


def test_errors_and_formulas_with_no_stored_value_are_reported():
    upload = read(workbook(["owl", "#N/A"], ["hen", "=A1"], ["#REF!", "x"], ["=A1", "y"]))

    assert (upload.preview, upload.skipped) == ([("owl", None), ("hen", None)], 2)
    causes = ["error #N/A", "no stored value", "error #REF!", "no stored value"]
    assert all(cause in p.reason for cause, p in zip(causes, upload.problems, strict=True))


def test_an_empty_row_sets_a_title_apart():
    assert words_of(read(workbook(["Birds"], [], ["owl"], ["hen"]))) == ["hen", "owl"]


def test_text_in_several_fonts_is_one_word_without_its_reading():
    runs = b"<r><t>c</t></r><r><t>at_x000D_</t></r><rPh><t>neko</t></rPh>"

    assert words_of(read(edited(b"<t>cat</t>", runs))) == ["cat", "dog"]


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
    file = workbook(["cat"], change=lambda book: book.create_sheet("Notes"))

    assert words_of(read(edited(b"<worksheet", b"<<", "xl/worksheets/sheet2.xml", file))) == ["cat"]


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


READ = {
    "strict open xml": strict_open_xml,
    "an empty fill": lambda: edited(b"</fills>", b"<fill/></fills>", "xl/styles.xml"),
    "a broken print title": lambda: edited(
        b"</sheets>",
        b'</sheets><definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">#N/A'
        b"</definedName></definedNames>",
        "xl/workbook.xml",
    ),
    "cells that are not numbered": lambda: edited(b'<row r="2"><c r="A2"', b"<row><c"),
}


@pytest.mark.parametrize("make", READ.values(), ids=READ)
def test_a_workbook_is_read_whatever_program_saved_it(make):
    assert words_of(read(make())) == ["cat", "dog"]


def test_a_cell_far_from_the_words_takes_little_memory():
    file = workbook(["cat"], change=lambda book: book.active.cell(1_048_576, 95, "42"))
    read(PETS)  # The names of languages are loaded once.

    upload, memory = with_peak_memory(read, file)

    assert (words_of(upload), upload.problems[0].line) == (["cat"], 1_048_576)
    assert memory < 2**22


def test_a_sheet_that_records_the_wrong_size_is_read_whole():
    assert words_of(read(edited(b'ref="A1:A2"', b'ref="A1"'))) == ["cat", "dog"]


def xls_with_a_loop():
    file = bytearray(Path(__file__).with_name("clues.xls").read_bytes())
    [small_sectors] = struct.unpack_from("<i", file, 60)
    struct.pack_into("<i", file, 512 * (small_sectors + 1) + 4, 0)  # The second leads to the first.
    return bytes(file)


REFUSED = {
    "a loop": (xls_with_a_loop, "damaged"),
    "cut short": (lambda: PETS[:-200], "damaged"),
    "broken xml": (lambda: edited(b"</sheetData>", b""), "damaged"),
    "empty": (workbook, "first sheet is empty"),
    "a zip": (lambda: archive({"words.txt": "cat"}), "a zip archive"),
    "word": (lambda: archive({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
    "libreoffice": (lambda: archive({"content.xml": ""}), "OpenDocument"),
    "inflating": (lambda: edited(b"<sheetData>", b"<sheetData>" + b" " * 2**25), "32 MiB"),
    "entities": (
        lambda: edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet'),
        "damaged",
    ),
    "an endless row": (lambda: edited(b"</row>", b"<c/>" * 100_000 + b"</row>"), "too large"),
    "a column past the last": (lambda: edited(b'r="A2"', b'r="ZZZZZZ2"'), "too large"),
    "a far row": (lambda: edited(b'<row r="2"', b'<row r="999999999999"'), "too large"),
    "wide rows": (lambda: workbook(*[{"XFD": "cat"}] * 700), "10,000,000 cells"),
    "an old word file": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), ".doc"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(make, cause):
    assert cause in refusal_of(make())


def test_a_part_that_understates_its_size_is_not_inflated():
    size = 2**25
    file = archive({"xl/workbook.xml": "", "xl/_rels/workbook.xml.rels": b" " * size})
    file = file.replace(struct.pack("<I", size), struct.pack("<I", 1000))

    refusal, memory = with_peak_memory(refusal_of, file)

    assert "damaged" in refusal
    assert memory < size / 10
