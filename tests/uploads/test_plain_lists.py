"""A list of words works as it was saved or typed."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from service.domain.refusal import Refusal
from service.domain.words.clues import clue_objection
from service.domain.words.languages import NO_LANGUAGE
from service.domain.words.letters import objection
from service.word_files.entries import sift
from service.word_files.found import Candidate
from tests.uploads.files import many_words, read, refusal_of, warned, words_of

WORDS = ["cat", "café", "ice cream"]

FORMS = {
    "unix": "cat\ncafé\nice cream",
    "old mac": "cat\rcafé\rice cream\r",
    "mixed line ends": "cat\r\ncafé\rice cream\n",
    "blank lines and stray spaces": "\n\n  cat \n \t\ncafé\xa0\n\nice   cream\n\n",
    "duplicates in any case": "cat\nCAT\ncafé\ncafe\u0301\nice cream\nIce Cream",
    "two files joined": "\ufeffcat\n\ufeffcafé\nice cream",
    "commas": "cat, café,ice cream,",
    "semicolons": "cat;café; ice cream",
    "tabs": "cat\tcafé\t\tice cream",
    "numbered": "1. cat\n2) café\n(10) ice cream",
    "numbered tightly": "1.cat\n2 - café\n3:\tice cream",
    "numbered along a line": "1. cat, 2. café, 3. ice cream",
    "a numbering column": "1;cat\n2;café\n3;ice cream",
    "bulleted and numbered": "- 1. cat\n- 2. café\n• 3) ice cream",
    "bulleted": "- cat\n* café\n• ice cream",
    "bulleted tightly": "*cat\n+café\n•ice cream",
    "word's bullets": "\uf0b7\tcat\n\uf0b7\tcafé\n–\tice cream",
    "quoted": '"cat",""\r\n"café",""\r\n"ice cream",""',
    "quoted with semicolons": '"cat"; "café";"ice cream"',
    "curly and single quotes": "“cat”, 'café', ‘ice cream’",
    "a cell that spans lines": 'cat\ncafé\n"ice\ncream"',
    "comments": '# Animals, second term\ncat\n#\n"# Food, and drink"\ncafé\n#tags:x\nice cream',
    "copied from a page": "\u200ecat\u200b\nca\xadfé\nice cream",
    "excel's separator line": "sep=;\ncat;café;ice cream",
    "a hunspell dictionary": "3\ncat/SM\ncafé/12,7\tpo:noun\nice cream po:noun",
    "a json array": '["cat", "caf\\u00e9", " ice cream", "", "CAT"]',
    "json in an object": '{"title": "x", "words": [{"word": "cat"}, "café", "ice cream"]}',
    "words and their counts": "cat 1,912\ncafé 455\nice cream 3.5",
    "ranks, words and counts": "1 cat 912\n2 café 455\n3 ice cream 3",
    "counts and their words": "  912 cat\n   45 café\n    3 ice cream",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_words(text):
    upload = read(text)

    assert (words_of(upload), upload.skipped) == (WORDS, 0)


def test_words_keep_their_case_and_are_ordered_by_letters_and_then_code_point():
    upload = read("zoo\nZug\nx-ray\nan\néte\nyarn")

    assert words_of(upload) == ["an", "Zug", "zoo", "éte", "x-ray", "yarn"]
    assert upload.count_by_length == {2: 1, 3: 3, 4: 2}


@pytest.mark.parametrize("word", ["'tis", "-ing", "rock 'n' roll", "dogs'", "résumé", "ёж", "猫"])
def test_a_playable_entry_is_never_altered(word):
    assert words_of(read(word)) == [word]


@pytest.mark.parametrize(
    "entry",
    ["Week 3:", "7 dwarfs", "7-up", "cat.", "cat (pet)", '"Korea, South"', '"cat', "a" * 41],
)
def test_an_entry_that_cannot_be_played_is_skipped_and_reported_by_line(entry):
    upload = read(f"\r\ndog\r\n{entry}\r\nhen")

    assert (words_of(upload), upload.skipped) == (["dog", "hen"], 1)
    assert upload.problems[0].line == 3
    assert entry.strip('"')[:40] in upload.problems[0].reason


def test_a_bad_cell_does_not_take_its_line_with_it():
    upload = read("dog, b4, hen")

    assert (words_of(upload), upload.skipped) == (["dog", "hen"], 1)


def test_all_problems_are_counted_and_the_first_twenty_listed():
    upload = read("cat\n" + "?\n" * 25)

    assert upload.skipped == 25
    assert [problem.line for problem in upload.problems] == [*range(2, 22)]


@pytest.mark.parametrize("text", ["cat\nhen", "1. cat\n2. hen", "1,cat,\n2,hen,", "•\tcat\n•\then"])
def test_one_word_a_row_leaves_nothing_in_doubt(text):
    upload = read(text)

    assert (upload.columns, warned(upload)) == ("words", [])


def test_a_stray_quote_swallows_no_other_line():
    upload = read('"cat\nhen\n"dog\nowl')

    assert (words_of(upload), [p.line for p in upload.problems]) == (["hen", "owl"], [1, 3])


def test_the_preview_is_the_first_twenty_in_the_file_s_order():
    words = many_words(30)[::-1]

    assert read("\n".join(words)).preview == [(word, None) for word in words[:20]]


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("x1\ny2\nz3\nowl", ["mostly_skipped"]),
        ("x1\nowl", []),
        ("Week 3:\nBirds:\nowl", []),
        ("Birds\nWeek 3\nword,clue\nowl,hoots", []),
    ],
)
def test_more_skipped_than_kept_is_a_warning_titles_and_headings_aside(text, warnings):
    assert warned(read(text)) == warnings


@pytest.mark.parametrize(
    ("text", "advice"),
    [("νερό\nγάτα", "`language=el`"), ("OK\nкіт\nпес", "`language=uk`"), ("ねこ", "No `language`")],
)
def test_another_script_with_no_language_is_a_warning_that_says_which_to_send(text, advice):
    [(code, message)] = read(text).warnings.items()

    assert code == "language_unset"
    assert advice in message


def test_under_a_language_a_word_that_its_keys_could_not_win_is_skipped():
    upload = read("кошка\nкoт\nдом", language="ru")

    assert (words_of(upload), warned(upload)) == (["дом", "кошка"], [])
    assert 'Latin letter "o"' in upload.problems[0].reason


def test_a_language_decides_what_is_a_duplicate_and_how_long_a_word_is():
    assert words_of(read("SIR\nsır\nsir\nİz\niz", language="tr")) == ["İz", "SIR", "sir"]
    assert read("قِطَّة", language="ar").count_by_length == {3: 1}
    assert read('ג׳ירפה\nצה"ל\nבית־ספר', language="he").count_by_length == {3: 1, 5: 1, 6: 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no usable entry"),
        (b" \r\n\r\n", "no usable entry"),
        (b"\nWeek 3:\n", "Line 2"),
        (b"\xd0\xcf\x11\xe0\nsheet\n", ".xls"),
        (b"%PDF-1.7\nstream\n", "PDF"),
        (b"<!DOCTYPE html>\n<p>\ncat\n", "web page"),
        (b"SQLite format 3\0\x10\0\1\1" + bytes(100) + b"\ncat\n", "binary"),
        (b'[\n"cat",\n"dog",\n]', "JSON is broken at line"),
        (b'{"pets": ["cat"], "birds": ["owl"]}', "2 arrays"),
        (b'{"cat": "purrs"}', "0 arrays"),
        (b"[" * 100_000, "nested"),
        (b'--x1\r\nContent-Disposition: form-data; name="f"\r\n\r\ncat\r\n--x1--', "multipart"),
        (b"\n" * 2_000_000, "lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_word_list_is_refused_with_the_cause(content, cause):
    assert cause in refusal_of(content)


def test_a_title_in_brackets_is_not_json():
    assert words_of(read("[Week one]\ncat")) == ["cat"]


def test_an_entry_may_have_40_characters():
    assert words_of(read("a" * 40)) == ["a" * 40]


def test_a_list_may_have_500000_different_entries_and_no_more():
    words = [*many_words(500_000, length=5), "AAAAA", "zzzzz", "unread"]
    found = (Candidate(1, word) for word in words)

    with pytest.raises(Refusal, match="at most 500000"):
        sift(found, NO_LANGUAGE)

    assert next(found).word == "unread"


PIECES = [*"ab é1.,;:|#/\t\"'-*[]{}\r\n\0", "word", "clue", " - ", "#separator:", "#html:true\n"]
PIECES += ["\n|-|-|\n", "\n\n", "Spanish", "English", ", "]


@given(
    st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()),
    st.sampled_from(
        [
            {},
            {"columns": "words"},
            {"columns": "clues"},
            {"word_column": 2, "clue_column": 1},
            {"clue_column": 3, "first_row": 2},
            {"separator": '"', "clue_column": 0},
            {"separator": " - ", "columns": "clues"},
        ]
    ),
)
@example(b'"' + b"a" * 200_000 + b'"', {})
@example(b'[{"word": "a", "clue": "\\ud800"}, "\\ud800", "b"]', {})
def test_any_bytes_give_playable_entries_or_a_refusal(content, hints):
    for file in (content, b"cat\n" + content):
        try:
            found = list(read(file, **hints).entries())
        except Refusal:
            assert refusal_of(file, **hints)
        else:
            assert [w for w, clue in found if objection(w) or clue_objection(clue or "")] == []
