"""Which cells of a file are words, and which are clues."""

import pytest

from tests.uploads.files import many_words, read, refusal_of, warned, words_of

ENTRIES = [("otter", "swims, and plays"), ("sea lion", "has 4 flippers")]

SETTLED = {
    "a heading": 'word,hint\notter,"swims, and plays"\nsea lion,has 4 flippers\n',
    "a typed comma": "word,clue\notter,swims, and plays\nsea lion,has 4 flippers\n",
    "spaces round cells": 'Word , Clue\n"otter" , "swims, and plays" \nsea lion, has 4 flippers',
    "semicolons": "TERM;DEFINITION\r\notter;swims, and plays\r\nsea lion;has 4 flippers\r\n",
    "tabs": "Words\tMeanings\notter\tswims, and plays\nsea lion\thas 4 flippers",
    "a title and numbering": "Spelling, week 3\nNo.;Word;Meaning\n1;otter;swims, and plays\n"
    "2;sea lion;has 4 flippers",
    "a title of two cells": "Animals;Class B\nWord;Clue\notter;swims, and plays\n"
    "sea lion;has 4 flippers",
    "a narrower title": "animals;3b\nno;spelling word;clue\n1;otter;swims, and plays\n"
    "2;sea lion;has 4 flippers",
    "a form to fill in": "Class:;3B\n;\nword;clue\notter;swims, and plays\nsea lion;has 4 flippers",
    "clues first": "Clue;Answer\nswims, and plays;otter\nhas 4 flippers;sea lion",
    "other columns": ";Word class;Spelling word;Level;Hint (short);Notes\n"
    ";noun;otter;A;swims, and plays;x\n;noun;sea lion;B;has 4 flippers;",
    "another language": "Palabra;Definición\notter;swims, and plays\nsea lion;has 4 flippers",
    "a heading again": "word;clue\notter;swims, and plays\nword;clue\nsea lion;has 4 flippers",
    "a cell that spans lines": 'word,clue\notter,"swims,\r\nand plays"\nsea lion,has 4 flippers',
    "a typed heading": "Word: Meaning\notter: swims, and plays\nsea lion: has 4 flippers",
    "markdown": "| Word | Clue |\n|--|--|\n| otter | swims, and plays |\n|sea lion|has 4 flippers|",
    "anki": "#separator:tab\n#html:false\notter\tswims, and plays\nsea lion\thas 4 flippers",
    "anki with all it has": "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\n"
    'Zoo;<b>otter</b>[sound:o.mp3];swims,<br>and plays;a\nZoo;"sea&nbsp;lion";has 4 flippers;',
    "anki's cards": '#separator:tab\n#html:true\notter\t"otter\n\n<hr id=answer>\n\nswims, and '
    'plays"\nsea lion\t"sea lion<hr id=""answer"">has 4 flippers"',
    "json": '[{"word": "otter", "clue": "swims, and plays"}, '
    '{"id": 2, "Term": "sea lion", "hint": "has 4 flippers"}]',
}
TYPED = {
    "colons": "# Week one\notter: swims, and plays\nsea lion : has 4 flippers",
    "bars": "otter | swims, and plays\nsea lion|has 4 flippers",
    "equals signs": "otter = swims, and plays\nsea lion = has 4 flippers",
    "dashes": "Animals:\n1. otter - swims, and plays\n2. sea lion – has 4 flippers",
    "mixed, with bullets": "- otter: swims, and plays\n- sea lion — has 4 flippers",
    "one column of a spreadsheet": '"otter: swims, and plays"\r\nsea lion: has 4 flippers\r\n',
}
BARE = {
    "tabs": "otter\tswims, and plays\nsea lion\thas 4 flippers",
    "a typed comma": "otter,swims, and plays\nsea lion,has 4 flippers",
    "one comma with a space": 'otter,"swims, and plays"\nsea lion, has 4 flippers',
    "empty columns and numbering": ";1.;otter;;swims, and plays\n;2.;sea lion;;has 4 flippers",
    "languages as a heading": "Spanish;English\notter;swims, and plays\nsea lion;has 4 flippers",
    "half a heading": "word,translate\notter,swims, and plays\nsea lion,has 4 flippers",
    "markdown among prose": "Learn these\n\n| Animal | Habit |\n|:--|--:|\n"
    "| **otter** | swims, and plays |\n\nand these\n\nName | Fact\n--- | ---\n"
    "sea lion | has 4 flippers\n\nby Friday",
    "markdown with gaps": "| A | B |\n|-|-|\n\n| otter | swims, and plays |\n\n| C | D |\n|-|-|\n"
    "| sea lion | has 4 flippers |",
    "above numbers": "No.;Animal;Habit\n1;otter;swims, and plays\n2;sea lion;has 4 flippers",
    "a flashcard's sides": "Front;Back\notter;swims, and plays\nsea lion;has 4 flippers",
    "a colon in a file with tabs": "1.\totter: swims, and plays\n2.\tsea lion: has 4 flippers",
}


FILES = SETTLED | TYPED | {f"bare: {name}": text for name, text in BARE.items()}


@pytest.mark.parametrize("columns", [None, "clues"])
@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_each_file_gives_the_same_words_and_clues_with_no_warning(text, columns):
    upload = read(text, columns=columns)

    assert (upload.preview, upload.columns, warned(upload)) == (ENTRIES, "clues", [])


@pytest.mark.parametrize(
    "heading",
    [
        "Spanish,English",
        "español,inglés",
        "Latein,Deutsch",
        "日本語,English",
        "Ελληνικά,In English",
        "Spanish word,English word",
        "Cymraeg,Meaning",
        "Word,English",
        "Word,Example sentence",
    ],
)
def test_a_heading_may_name_languages(heading):
    assert read(f"{heading}\nperro,dog").preview == [("perro", "dog")]


def test_of_two_languages_the_list_s_own_has_the_words():
    text = "English,Spanish\ndog,perro"

    assert read(text, language="es").preview == [("perro", "dog")]
    assert read(text, language="es", columns="clues").preview == [("dog", "perro")]


@pytest.mark.parametrize(
    "title",
    ["Pets", "Vocabulary", "Week 3:", "pets and farm animals\n", "Words,Unit 3\n", "Pets,\n,"],
)
def test_a_title_above_a_table_is_left_out_and_reported(title):
    upload = read(f"{title}\nperro,dog\ngato,cat")

    assert upload.preview == [("perro", "dog"), ("gato", "cat")]
    assert [problem.line for problem in upload.problems] == [1]


@pytest.mark.parametrize("text", ["owl\n\nhen\n\ncat", "owl\n\nhen\ncat\n\nelk", "owl\n\nhen"])
def test_a_first_line_is_no_title_if_later_entries_are_set_apart_too(text):
    assert [word for word, _ in read(text).preview] == text.split()


def test_one_row_under_a_title_is_a_list():
    assert words_of(read("Week 3 list\n\nowl, hen, wren")) == ["hen", "owl", "wren"]


@pytest.mark.parametrize(
    "text",
    [
        "English,German,French\ndog,Hund,chien\ncat,Katze,chat",
        "perro|m|dog\ncasa|f|house",
        "cat, hen, owl,\nelk, emu",
        "| A | B | C |\n|-|-|-|\n| perro | m | dog |\n| casa | f | house |",
        '[["perro", "m", "dog"]]',
    ],
)
def test_three_columns_that_no_heading_settles_are_refused(text):
    assert "`word_column`" in refusal_of(text)


def test_a_column_that_is_left_out_is_reported_once_but_numbering_is_not():
    upload = read("1,otter,3\n2,heron,4")

    assert (upload.preview, upload.skipped) == ([("otter", None), ("heron", None)], 0)
    assert [p.reason for p in upload.problems] == ['Column 3, which starts with "3", was left out.']


def test_numbers_are_clues_under_a_heading_that_says_so():
    assert read("Word,Clue\nsix,6\nten,10").preview == [("six", "6"), ("ten", "10")]


def test_one_comma_among_plain_words_makes_no_clue():
    upload = read("hello\nyes, please\ngoodbye")

    assert (words_of(upload), upload.problems[0].line) == (["hello", "goodbye"], 2)


def test_a_word_keeps_the_first_clue_that_it_is_given():
    upload = read("Word,Clue\nbank,\nBank,of a river\nbank,of a river\nbank,keeps money")

    assert upload.preview == [("bank", "of a river")]
    assert [problem.line for problem in upload.problems] == [1, 5]


def test_a_clue_that_comes_after_a_thousand_words_is_still_a_clue():
    text = "\n".join([*many_words(1000), "ox\tmoos"])

    assert next(read(text).entries()) == ("ox", "moos")


def test_columns_words_makes_every_cell_a_word():
    upload = read("word,hint\notter,swims", columns="words")

    assert (words_of(upload), warned(upload)) == (["hint", "word", "otter", "swims"], [])
    assert words_of(read("Words\n\ncat, hen; owl", columns="words")) == [
        "cat",
        "hen",
        "owl",
        "Words",
    ]


def test_a_heading_and_its_title_are_reported():
    upload = read("Spelling list\r\nNo.;Word;Meaning\r\n1;because;for the reason that\r\n")

    assert upload.skipped == 2
    assert [(p.line, p.reason.split()[-1]) for p in upload.problems] == [
        (1, "title."),
        (2, "heading."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cat,hen\nword,hint",
        "Cat,gato\nMeaning,palabra\nDog,perro",
        "Up,Down\nFront,Back\nHot,Cold",
        "inglés,English\nfrancés,French",
    ],
)
def test_words_that_could_name_columns_make_no_heading_among_entries(text):
    assert read(text).preview == [tuple(line.split(",")) for line in text.split()]


def test_a_heading_may_be_the_tenth_row():
    assert read("Animals,Class B\n" * 9 + "Word,Clue\nowl,hoots").preview == [("owl", "hoots")]


@pytest.mark.parametrize(
    "row", ["word,a part of speech", "answer,reply", "spelling bee,contest", "half term,holiday"]
)
def test_a_first_entry_that_is_a_little_like_a_heading_is_kept(row):
    assert read(f"{row}\nowl,hoots").preview[0] == tuple(row.split(","))


def test_a_markdown_table_keeps_escaped_bars_and_tells_of_the_lines_outside_it():
    upload = read("| A | B |\n|---|---|\n| or | a \\| b |\n\nLearn it", columns="clues")

    assert upload.preview == [("or", "a | b")]
    assert [(p.line, "outside" in p.reason) for p in upload.problems] == [(1, False), (5, True)]


def test_a_markdown_heading_is_no_word_even_when_every_cell_is():
    text = "| Pet | Bird |\n|-|-|\n| cat | owl |"

    assert words_of(read(text, columns="words")) == ["cat", "owl"]
    assert read(text).preview == [("cat", "owl")]


@pytest.mark.parametrize(
    "text", ["perro\tm\tdog\ncasa\tf\thouse", "1, perro, m, dog\n2, casa, f, house"]
)
def test_three_columns_with_no_heading_are_in_doubt_even_under_columns_clues(text):
    upload = read(text, columns="clues")

    assert upload.preview == [("perro", "m"), ("casa", "f")]
    assert warned(upload) == ["columns_guessed"]
    assert "`clue_column`" in upload.warnings["columns_guessed"]


def test_a_pair_that_could_be_a_heading_does_not_cost_the_entries_above_it():
    upload = read("cat,dog\nword,hint\nhen,owl", columns="clues")

    assert upload.preview == [("cat", "dog"), ("word", "hint"), ("hen", "owl")]


def test_a_clue_before_its_word_is_not_joined_to_it():
    assert read("Clue, Answer\nswims, otter").preview == [("otter", "swims")]


@pytest.mark.parametrize(
    "top", ["Word", "words", "Spelling words", "Word list", "Week 3:\nWord", "Wörter", "Spanish"]
)
def test_a_lone_heading_is_left_out(top):
    upload = read(f"{top}\nword\nowl")

    assert (words_of(upload), upload.skipped) == (["owl", "word"], len(top.splitlines()))


@pytest.mark.parametrize("first", ["answer", "spelling bee", "polish", "Spanish\nFrench"])
def test_a_first_word_that_is_a_little_like_a_heading_is_kept(first):
    assert read(f"{first}\nowl\nhen").skipped == 0


def test_a_few_lines_in_a_form_do_not_make_a_list_of_clues():
    assert read("cat\nhen\nowl: hoots").columns == "words"


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("1\tcat\tpurrs\n2\then\n3\towl", [("cat", "purrs"), ("hen", None), ("owl", None)]),
        ("1.0,cat,purrs\n2.0,hen,", [("cat", "purrs"), ("hen", None)]),
        ("cat\nApollo 11\nhen", [("cat", None), ("hen", None)]),
    ],
)
def test_numbers_beside_words_with_few_clues_are_not_taken_for_counts(text, entries):
    assert read(text, columns="clues").preview == entries


def test_a_frequency_list_gives_all_of_its_words_and_no_clues():
    words = many_words(3000)
    text = "\n".join(f"{word} {9000 - rank}" for rank, word in enumerate(words))

    assert list(read(text).entries()) == [(word, None) for word in words]
    assert read(text, columns="clues") == read(text)


def test_a_clue_may_be_a_number_or_missing_and_keeps_its_quotes_and_signs():
    text = 'seven\t7\nsix\t\nsalut\t"Hi" in French: <b>a|b</b>'

    assert read(text, columns="clues").preview == [
        ("seven", "7"),
        ("six", None),
        ("salut", '"Hi" in French: <b>a|b</b>'),
    ]


@pytest.mark.parametrize(
    ("row", "why"),
    [("owl,\x1b[2J", "U+001B"), (",hoots", "nothing")],
)
def test_a_row_with_a_bad_clue_or_no_word_is_skipped_and_reported_by_line(row, why):
    upload = read(f'word,clue\ncat,"a\n{"a" * 198}"\n{row}')

    assert (words_of(upload), upload.problems[1].line) == (["cat"], 4)
    assert why in upload.problems[1].reason


def test_a_json_item_that_is_no_entry_is_reported_by_its_place():
    upload = read('["otter", "b4", {"word": "heron", "clue": "wades"}, {"clue": "x"}, 7]')

    assert upload.preview == [("otter", None), ("heron", "wades")]
    assert [problem.line for problem in upload.problems] == [2, 4, 5]
