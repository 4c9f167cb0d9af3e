"""A teacher's file works as it was saved."""

import codecs
from itertools import islice, product
from string import ascii_lowercase

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from service.domain.hangman.letters import objection
from service.domain.hangman.upload import read_upload
from service.domain.refusal import Refusal

WORDS = ["cat", "café", "ice cream"]
TEXT = "ice cream\r\ncat\r\ncafé\r\n"


def read(text):
    return read_upload(text.encode())


def refusal_of(content):
    with pytest.raises(Refusal) as refusal:
        read_upload(content)
    assert refusal.value.code == "invalid_request"
    return refusal.value.detail


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_each_encoding_gives_the_same_words(mark, encoding):
    upload = read_upload(mark + TEXT.encode(encoding))

    assert (upload.words, upload.skipped) == (WORDS, 0)


FORMS = {
    "unix": "cat\ncafé\nice cream",
    "old mac": "cat\rcafé\rice cream\r",
    "mixed line ends": "cat\r\ncafé\rice cream\n",
    "blank lines and stray spaces": "\n\n  cat \n \t\ncafé\xa0\nice   cream\n\n",
    "duplicates in any case": "cat\nCAT\ncafé\ncafe\u0301\nice cream\nIce Cream",
    "two files joined": "\ufeffcat\n\ufeffcafé\nice cream",
    "commas": "cat, café,ice cream,",
    "semicolons": "cat;café; ice cream",
    "tabs": "cat\tcafé\t\tice cream",
    "numbered": "1. cat\n2) café\n(10) ice cream",
    "numbered tightly": "1.cat\n2 - café\n3:\tice cream",
    "numbered along a line": "1. cat, 2. café, 3. ice cream",
    "a numbering column": "1,cat\n2;café\n3\tice cream",
    "bulleted": "- cat\n* café\n• ice cream",
    "bulleted tightly": "*cat\n+café\n•ice cream",
    "word's bullets": "\uf0b7\tcat\n\uf0b7\tcafé\n–\tice cream",
    "quoted": '"cat","café"\r\n"ice cream",""',
    "quoted with semicolons": '"cat"; "café";"ice cream"',
    "curly and single quotes": "“cat”, 'café', ‘ice cream’",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_words(text):
    upload = read(text)

    assert (upload.words, upload.skipped) == (WORDS, 0)


def test_words_keep_their_case_and_are_ordered_by_letters_and_then_code_point():
    upload = read("zoo\nZug\nx-ray\nan\néte\nyarn")

    assert upload.words == ["an", "Zug", "zoo", "éte", "x-ray", "yarn"]
    assert upload.count_by_length == {2: 1, 3: 3, 4: 2}


@pytest.mark.parametrize("word", ["'tis", "-ing", "rock 'n' roll", "dogs'", "résumé", "ёж", "猫"])
def test_a_playable_entry_is_never_altered(word):
    assert read(word).words == [word]


@pytest.mark.parametrize(
    "entry",
    ["Week 3:", "7 dwarfs", "7-up", "cat.", "cat (pet)", '"Korea, South"', '"cat', "a" * 41],
)
def test_an_entry_that_cannot_be_played_is_skipped_and_reported_by_line(entry):
    upload = read(f"dog\r\n\r\n{entry}\r\nhen")

    assert (upload.words, upload.skipped) == (["dog", "hen"], 1)
    assert upload.problems[0].line == 3
    assert entry.strip('"')[:40] in upload.problems[0].reason


def test_a_bad_cell_does_not_take_its_line_with_it():
    upload = read("dog, b4, hen")

    assert (upload.words, upload.skipped) == (["dog", "hen"], 1)


def test_all_problems_are_counted_and_the_first_twenty_listed():
    upload = read("cat\n" + "?\n" * 25)

    assert upload.skipped == 25
    assert [problem.line for problem in upload.problems] == [*range(2, 22)]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("naïve\n".encode() + "café\n".encode("cp1252") + b"cat", ["cat", "naïve"]),
        (b"hen\ncaf\xe9\x81\ncat", ["cat", "hen"]),
    ],
    ids=["a line is UTF-8", "a byte is not Windows-1252"],
)
def test_where_windows_1252_would_be_a_guess_the_lines_that_are_not_utf8_are_reported(
    content, words
):
    upload = read_upload(content)

    assert upload.words == words
    assert [(line, "UTF-8" in reason) for line, reason in upload.problems] == [(2, True)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no usable entry"),
        (b" \r\n\r\n", "no usable entry"),
        (b"\nWeek 3:\n", "Line 2"),
        (b"PK\x03\x04\nsheet\n", "spreadsheet"),
        (b"\xd0\xcf\x11\xe0\nsheet\n", "spreadsheet"),
        (b"%PDF-1.7\nstream\n", "PDF"),
        (b'[\n"cat",\n"dog"\n]', "JSON"),
        ('{"words": ["cat"]}'.encode("utf-16"), "JSON"),
        (b'--x1\r\nContent-Disposition: form-data; name="f"\r\n\r\ncat\r\n--x1--', "multipart"),
    ],
)
def test_a_file_that_is_no_word_list_is_refused_with_the_cause(content, cause):
    assert cause in refusal_of(content)


def test_an_entry_may_have_40_characters():
    assert read("a" * 40).words == ["a" * 40]


def test_a_list_may_have_200000_entries_and_no_more():
    words = ["".join(word) for word in islice(product(ascii_lowercase, repeat=4), 200_001)]

    assert len(read("\n".join(words[1:])).words) == 200_000
    assert "at most 200000" in refusal_of("\n".join(words).encode())


@given(st.binary() | st.text("ab é1.,;\t\"'-*\r\n\0").map(str.encode))
@example(b'"' + b"a" * 200_000 + b'"')
@example(b"[" * 100_000)
def test_any_bytes_give_playable_words_or_a_refusal(content):
    try:
        words = read_upload(b"cat\n" + content).words + read_upload(content).words
    except Refusal:
        assert refusal_of(content)
    else:
        assert [word for word in words if objection(word)] == []
