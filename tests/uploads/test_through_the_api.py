"""Files that are easy to misread, each sent with its query, and the list that must come of it."""

import pytest

from tests.games.hangman import upload

GENDERS = "perro\tm\tdog\ncasa\tf\thouse\n"
CLUES = {"columns": "clues"}

# The file, the query, each word with its clue, and the warnings.
FILES = {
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
