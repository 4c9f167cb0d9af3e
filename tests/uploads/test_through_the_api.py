"""Files that are easy to misread, each sent with its query, and the list that must come of it."""

import pytest

from tests.games.hangman import upload
from tests.support.play import refused

GENDERS = "perro\tm\tdog\ncasa\tf\thouse\n"
CLUES = {"columns": "clues"}

# The file, the query, each word with its clue, and the warnings.
FILES = {
    "the heading names two languages": (
        "French,English\nchien,dog\nlivre,book\n",
        {},
        {"chien": "dog", "livre": "book"},
        [],
    ),
    "two columns have no heading": (
        "to eat\tτρώω\nto sleep\tκοιμάμαι\n",
        {},
        {"to eat": "τρώω", "to sleep": "κοιμάμαι"},
        [],
    ),
    "every cell is asked for": (
        "robin,ash\nrook,yew\n",
        {"columns": "words"},
        dict.fromkeys(["robin", "ash", "rook", "yew"]),
        [],
    ),
    "there is one row": ("robin, rook, swan\n", {}, dict.fromkeys(["robin", "rook", "swan"]), []),
    "tabbed cells have commas": (
        "kettle\ta pot, used for water\nbrook\ta stream, often small\n",
        {},
        {"kettle": "a pot, used for water", "brook": "a stream, often small"},
        [],
    ),
    "only the words are named": (
        "word,type,week\nune pomme,nom,2\nboire,verbe,2\n",
        {},
        dict.fromkeys(["une pomme", "boire"]),
        [],
    ),
    "the words stand beside numbers": (
        "Word,Week\nrobin,1\nrook,1\nswan,2\n",
        {},
        dict.fromkeys(["robin", "rook", "swan"]),
        [],
    ),
    "a column of topics comes first": (
        "Topic,German,English\nPets,Hund,dog\n,Katze,cat\n",
        {},
        {"Hund": "dog", "Katze": "cat"},
        [],
    ),
    "an accent was typed for an apostrophe": (
        "Word,Clue\nl´eau,water\naujourd`hui,today\n",
        {},
        {"l'eau": "water", "aujourd'hui": "today"},
        [],
    ),
    "the back of a card repeats its front": (
        '#separator:tab\n#html:true\notter\t"otter\n\n<hr id=answer>\n\nswims in rivers"\n',
        {},
        {"otter": "swims in rivers"},
        [],
    ),
    "a clue gives its word away": (
        "Word,Clue\notter,The Otter swims.\nhen,Then it lays.\n",
        {},
        {"otter": "The ___ swims.", "hen": "Then it lays."},
        [],
    ),
    "the title is as wide as the heading": (
        "Animals,Class B\nWord,Clue\notter,swims\nheron,wades\n",
        {},
        {"otter": "swims", "heron": "wades"},
        [],
    ),
    "only the words have a known heading": (
        "word,translate\notter,nutria\nheron,garza\n",
        CLUES,
        {"otter": "nutria", "heron": "garza"},
        [],
    ),
    "prose follows a markdown table": (
        "| German | English |\n|---|---|\n| Hund | dog |\n| Katze | cat |\n\n"
        "Learn these by Friday\n",
        CLUES,
        {"Hund": "dog", "Katze": "cat"},
        [],
    ),
    "nothing says which of three columns has the clues": (
        GENDERS,
        CLUES,
        {"perro": "m", "casa": "f"},
        ["columns_guessed"],
    ),
    "the query says which": (
        GENDERS,
        {"word_column": 1, "clue_column": 3},
        {"perro": "dog", "casa": "house"},
        [],
    ),
    "the clues come first": (
        "Spanish,English\nperro,dog\ncasa,house\n",
        {"word_column": 2, "clue_column": 1, "first_row": 2},
        {"dog": "perro", "house": "casa"},
        [],
    ),
    "one column has a heading": (
        "Spelling words\notter\nheron\n",
        {"first_row": 2},
        {"otter": None, "heron": None},
        [],
    ),
    "five slashes part the cells": (
        "otter/////swims, and plays\nheron/////wades\n",
        {"separator": "/////", "word_column": 1, "clue_column": 2},
        {"otter": "swims, and plays", "heron": "wades"},
        [],
    ),
    "the first bytes are those of a bitmap": (
        "BMW\nCitroën\ncafé\n".encode("cp1252"),
        {},
        {"BMW": None, "Citroën": None, "café": None},
        ["encoding_guessed"],
    ),
}


@pytest.mark.parametrize(("file", "query", "clues", "warnings"), FILES.values(), ids=FILES)
def test_a_file_gives_its_words_and_clues_in_order(parlour, file, query, clues, warnings):
    stored = upload(parlour, file, **query)

    assert [(entry["word"], entry["clue"]) for entry in stored["preview"]] == [*clues.items()]
    assert [warning["code"] for warning in stored["warnings"]] == warnings


@pytest.mark.parametrize(
    ("file", "words", "lines"),
    [
        ("Words\nrobin\nrook\n", ["robin", "rook"], [1]),
        ("Week four\n\nrobin\nrook\nswan\n", ["robin", "rook", "swan"], [1]),
        ("Word,Clue\nbat,flies\nbat,hits a ball\nowl,hoots\n", ["bat", "owl"], [1, 3]),
    ],
)
def test_whatever_is_left_out_is_reported_by_its_line(parlour, file, words, lines):
    stored = upload(parlour, file)

    assert [entry["word"] for entry in stored["preview"]] == words
    assert [problem["line"] for problem in stored["problems"]] == lines


@pytest.mark.parametrize(
    ("file", "parameter", "first_row"),
    [
        (GENDERS, "word_column", ["perro", "m", "dog"]),
        (
            "One,Many,Level\nKind,Kinder,easy\nHaus,Häuser,hard\n",
            "word_column",
            ["One", "Many", "Level"],
        ),
        ("дом\r\nхлеб\r\n".encode("cp1251"), "language", ["äîì"]),
    ],
)
def test_a_file_that_is_not_settled_is_refused_with_its_grid_and_what_to_send(
    parlour, file, parameter, first_row
):
    problem = refused(parlour.post("/v1/word-lists", content=file), "invalid_request")

    assert problem["errors"][0]["parameter"] == parameter
    assert f"`{parameter}`" in problem["detail"]
    assert problem["values"]["grid"][0] == first_row
