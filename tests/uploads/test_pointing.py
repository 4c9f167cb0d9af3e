"""The answer shows a file as a grid, and the sender says which parts of it to use."""

import pytest

from tests.uploads.files import read, refusal_of, warned, words_of
from tests.uploads.test_columns import BARE, SETTLED, TYPED
from tests.uploads.test_plain_lists import FORMS

GENDERS = "perro\tm\tdog\ncasa\tf\thouse\n"
DOG_FIRST = [("dog", "perro"), ("house", "casa")]
DOG_AS_CLUE = [("perro", "dog"), ("casa", "house")]
NO_CLUES = [("perro", None), ("casa", None)]

POINTED = {
    "past a column": (GENDERS, {"word_column": 1, "clue_column": 3}, DOG_AS_CLUE),
    "at the clues alone": (GENDERS, {"clue_column": 3}, DOG_AS_CLUE),
    "at the words alone": (GENDERS, {"word_column": 1}, NO_CLUES),
    "at no clues": (GENDERS, {"clue_column": 0, "columns": "clues"}, NO_CLUES),
    "at clues that come first": ("perro,dog\ncasa,house", {"clue_column": 1}, DOG_FIRST),
    "at words whose clues are asked for": (
        "perro,dog\ncasa,house",
        {"word_column": 2, "columns": "clues"},
        DOG_FIRST,
    ),
    "the other way round": (
        "Spanish,English\nperro,dog\ncasa,house\n",
        {"word_column": 2, "clue_column": 1, "first_row": 2},
        DOG_FIRST,
    ),
    "against the heading": (
        "Word,Clue\nperro,dog\ncasa,house\n",
        {"word_column": 2, "clue_column": 1},
        DOG_FIRST,
    ),
    "at one column under a heading": ("Word,Level\nperro,A\ncasa,B", {"word_column": 1}, NO_CLUES),
    "below a lone heading": ("Spelling words\nperro\ncasa\n", {"first_row": 2}, NO_CLUES),
    "below blank rows": ("\n# Mine\nNouns\n\nperro\ncasa", {"first_row": 2}, NO_CLUES),
    "below a heading that still names": (
        "Clue;Word\nexample;ejemplo\ndog;perro\nhouse;casa",
        {"first_row": 3},
        DOG_AS_CLUE,
    ),
    "at a row that looks like a heading": (
        "word,hint\nperro,dog",
        {"columns": "clues", "first_row": 1},
        [("word", "hint"), ("perro", "dog")],
    ),
    "at a separator": (
        'otter/////swims, and plays\nheron/////"wades/////far"\n',
        {"separator": "/////", "word_column": 1, "clue_column": 2},
        [("otter", "swims, and plays"), ("heron", "wades/////far")],
    ),
    "at spaces": ("perro casa", {"separator": " ", "columns": "words"}, NO_CLUES),
    "after a sentence": (
        '"barks, and bites",dog\n"big, or small",house',
        {"word_column": 2, "clue_column": 1},
        [("dog", "barks, and bites"), ("house", "big, or small")],
    ),
    "after a sentence and a tab": (
        "barks, and bites\tdog\nsize: big\thouse",
        {"word_column": 2, "clue_column": 1},
        [("dog", "barks, and bites"), ("house", "size: big")],
    ),
    "at counts": ("six 6\nten 10", {"clue_column": 2}, [("six", "6"), ("ten", "10")]),
    "in json": (
        '[{"es": "perro", "en": "dog"}, ["casa", "house"]]',
        {"word_column": 2, "clue_column": 1},
        DOG_FIRST,
    ),
}


@pytest.mark.parametrize(("text", "hints", "entries"), POINTED.values(), ids=POINTED)
def test_what_is_pointed_at_is_read_with_no_warning(text, hints, entries):
    upload = read(text, **hints)

    assert (upload.preview, warned(upload)) == (entries, [])


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("cat\nhen", (None, None, 1)),
        ("Week 3\n\nNo.;Hint;Word\n1;purrs;cat", (3, 2, 3)),
        ("cat 912\nhen 455", (1, 0, 1)),
        ('[{"clue": "purrs", "word": "cat"}]', (1, 2, 1)),
    ],
)
def test_the_answer_gives_the_columns_and_the_first_row_that_were_used(text, used):
    view = read(text).view

    assert (view.word_column, view.clue_column, view.first_row) == used


@pytest.mark.parametrize(
    "text", [text for kind in (SETTLED, TYPED, BARE, FORMS) for text in kind.values()]
)
def test_sending_back_what_was_used_reads_the_file_in_the_same_way(text):
    first = read(text)
    used = {name: getattr(first.view, name) for name in ("word_column", "clue_column", "first_row")}

    again = read(text, columns=first.columns, **used)

    assert (again.preview, again.view, warned(again)) == (first.preview, first.view, [])


def test_the_grid_is_ten_rows_of_ten_cells_without_blank_rows_and_comments():
    rows = [[f"{row}{column}" for column in "abcdefghijkl"] for row in "mnopqrstuvwx"]
    text = "# Pairs\n\n" + "\n\n".join(map(", ".join, rows))

    assert read(text, columns="words").view.grid == [row[:10] for row in rows[:10]]


def test_a_cell_of_the_grid_is_short_and_is_text():
    grid = read(f'["cat", "\\ud800\\u001b", "{"a" * 999}"]').view.grid

    assert grid == [["cat"], ["\ufffd\ufffd"], ["a" * 199 + "…"]]


def test_rows_above_the_first_are_reported_but_are_no_faults():
    upload = read("one\ntwo\nowl", first_row=3)

    assert (words_of(upload), upload.skipped, warned(upload)) == (["owl"], 2, [])


@pytest.mark.parametrize(
    ("hints", "cause"),
    [
        ({"word_column": 4}, "nothing in the column of words"),
        ({"first_row": 3}, "above the first row"),
        ({"word_column": 2, "clue_column": 2}, "same column"),
        ({"sheet": 2}, "Only a workbook"),
    ],
)
def test_pointing_at_nothing_is_refused_with_the_cause(hints, cause):
    assert cause in refusal_of(GENDERS, **hints)
