"""The committed word lists: order, form, size, and what is kept out of a classroom."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[1] / "data"
MINIMUM_SIZES = {"english": 84_001, "everyday": 38_000, "common": 10_000}
THEMED = ["animals", "countries", "food", "sports"]
ALL = [*MINIMUM_SIZES, *THEMED]

OFFENSIVE = """
    arsed asshole assholes bastard bastards bitch bitched bitchiest bullshitting chickenshit
    cocksuckers crappiest cunt cunts dagoes dickheads dykes faggots farted fuck fucked fucking
    gypping jew kikes mongoloid motherfuckers mulattoes niggers pissed retards shit shittiest
    sluttish squaws turds twats wankers wetbacks whores whoring
"""
INNOCENT = """
    assassin assess beanbag butcher butter cockpit cocktail craps cunning grape japes kumquat
    loser peacock prices pudding raccoon scrape shatter spices therapist titter welfare
"""


@cache
def entries(name):
    return (DATA / "words" / f"{name}.txt").read_bytes().decode().split("\n")[:-1]


def letter_count(entry):
    return len(re.sub("[ '-]", "", entry))


def test_the_folder_holds_only_the_built_in_lists():
    assert {path.name for path in (DATA / "words").iterdir()} == {f"{name}.txt" for name in ALL}


@pytest.mark.parametrize("name", ALL)
def test_every_line_ends_in_a_bare_line_feed(name):
    content = (DATA / "words" / f"{name}.txt").read_bytes()
    assert content.endswith(b"\n")
    assert b"\r" not in content


@pytest.mark.parametrize("name", ALL)
def test_entries_are_sorted_by_letter_count_then_code_point(name):
    assert entries(name) == sorted(entries(name), key=lambda entry: (letter_count(entry), entry))


@pytest.mark.parametrize("name", ALL)
def test_no_entry_is_repeated_in_any_case(name):
    assert len({entry.casefold() for entry in entries(name)}) == len(entries(name))


@pytest.mark.parametrize("name", MINIMUM_SIZES)
def test_dictionary_words_are_3_to_20_letters_from_a_to_z(name):
    assert [word for word in entries(name) if not re.fullmatch("[a-z]{3,20}", word)] == []


@pytest.mark.parametrize("name", THEMED)
def test_themed_entries_are_letters_joined_by_single_separators(name):
    for entry in entries(name):
        assert all(part.isalpha() for part in re.split("[ '-]", entry)), entry
        assert unicodedata.is_normalized("NFC", entry), entry
        assert letter_count(entry) >= 3, entry
        assert len(entry) <= 40, entry


@cache
def clues(name):
    lines = (DATA / "clues" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


@pytest.mark.parametrize("name", THEMED)
def test_each_themed_word_has_a_short_clue_of_its_own(name):
    assert clues(name).keys() == set(entries(name))
    assert len(set(clues(name).values())) == len(entries(name))
    assert [clue for clue in clues(name).values() if not 10 <= len(clue) <= 80] == []


@pytest.mark.parametrize("name", THEMED)
def test_a_clue_never_holds_its_word_or_a_main_part_of_it(name):
    def gives_away(word, clue):
        parts = {part for part in re.findall(r"\w{3,}", word) if part not in ("and", "the")}
        return any(part in clue for part in parts)

    assert [w for w, clue in clues(name).items() if gives_away(w.lower(), clue.lower())] == []


def test_countries_are_capitalised():
    assert [entry for entry in entries("countries") if not entry[0].isupper()] == []


@pytest.mark.parametrize("name", ALL)
def test_each_list_reaches_its_minimum_size(name):
    assert len(entries(name)) >= MINIMUM_SIZES.get(name, 80)


def test_common_is_within_everyday_which_is_within_english():
    assert set(entries("common")) < set(entries("everyday")) < set(entries("english"))


@pytest.mark.parametrize("name", ALL)
def test_slurs_and_obscenities_are_absent_in_any_inflection(name):
    also_blocked = (DATA / "filter" / "also_blocked.txt").read_text(encoding="utf-8")
    words = set(re.findall(r"\w+", " ".join(entries(name)).lower()))
    assert words & {*OFFENSIVE.split(), *also_blocked.split()} == set()


def test_innocent_look_alikes_stay():
    allowed = (DATA / "filter" / "allowed.txt").read_text(encoding="utf-8")
    assert {*INNOCENT.split(), *allowed.split()} - set(entries("english")) == set()
