import sys
import unicodedata

import pytest

from service.domain.words.languages import language_of
from service.domain.words.letters import fold, is_letter, length_of, objection, spelling, tidy


@pytest.fixture(scope="module")
def letters():
    return [c for c in map(chr, range(sys.maxunicode + 1)) if c.isalpha() and is_letter(c)]


@pytest.mark.parametrize(
    "same", ["eEéÈêëẽệ", "oOøØőǿ", "lłŁ", "dđĐ", "iIİıï", "æÆǽǣ", "ßẞ", "σςΣ", "йЙ", "աԱ"]
)
def test_case_and_latin_accents_make_no_new_guess(same):
    assert {fold(letter) for letter in same} == {same[0]}


@pytest.mark.parametrize("distinct", ["ий", "её", "αά", "かが", "aа", "sß", "aæ"])
def test_letters_of_other_scripts_and_letters_in_their_own_right_stay_distinct(distinct):
    assert fold(distinct[0]) != fold(distinct[1])


def test_every_accented_latin_letter_is_the_same_guess_as_the_bare_one(letters):
    latin = [c for c in letters if unicodedata.name(c, "").startswith("LATIN")]

    assert [c for c in latin if fold(c) != fold(unicodedata.normalize("NFD", c)[0])] == []


def test_a_guess_as_it_is_shown_is_the_same_guess_when_it_is_sent_back(letters):
    shown = {fold(letter) for letter in letters if tidy(letter) == letter}

    assert [guess for guess in shown if spelling(tidy(guess)) != guess] == []


@pytest.mark.parametrize(
    ("text", "length"),
    [("ice-cream", 8), ("rock 'n’ roll", 9), ("cafe\u0301", 4), ("한글", 2), ("हिंदी", 5)],
)
def test_length_counts_nfc_letters_and_not_spaces_hyphens_or_apostrophes(text, length):
    assert objection(tidy(text)) is None
    assert length_of(tidy(text)) == length


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("r2d2", '"2"'),
        ("a_b", '"_"'),
        ("🎲", '"🎲"'),
        ("a\0", "U+0000"),
        ("soft\xadhyphen", "U+00AD"),
        ("a\ufe0f", "not a letter"),
        ("a\u180b", "not a letter"),
        ("a\u3164", "not a letter"),
        ("- '", "no letters"),
        ("a" * 41, "longer than 40"),
    ],
)
def test_what_could_not_be_guessed_cannot_be_played(text, why):
    assert why in objection(text)


@pytest.mark.parametrize(
    ("tag", "code"),
    [("es", "es"), ("pt-BR", "pt"), ("DE_at", "de"), ("nb", "no"), ("nn-NO", "no")],
)
def test_a_language_s_region_and_case_are_ignored(tag, code):
    assert language_of(tag).code == code


@pytest.mark.parametrize("tag", ["", "xx", "spanish", "es-", "es BR"])
def test_an_unknown_tag_names_no_language(tag):
    assert language_of(tag) is None
