"""Clues, and a session of a fixed number of words."""

import json

import pytest

from service.bundled import CLUES
from service.games.hangman.rules.solo import Hangman
from tests.games.hangman import Gallows, refusal_to_open, upload

ANIMALS = {"otter": "swims", "heron": "wades", "badger": "digs"}
SHEET = "word,clue\n" + "".join(f"{word},{clue}\n" for word, clue in ANIMALS.items())


def played_through(game):
    """Each word's state once it has been given up, for as long as there are more."""
    states = [game.state_after("ж")]
    while "words" in game.get()["actions"]:
        game.play("words")
        states.append(game.state_after("ж"))
    return states


def test_each_of_an_upload_s_words_comes_with_its_own_clue(api):
    game = Gallows(api, word_list=upload(api, SHEET)["id"], word_count=3, lives=1)

    assert game.opened["message"].endswith(f"Clue: {game.opened['state']['clue']}")
    assert {state["word"]: state["clue"] for state in played_through(game)} == ANIMALS


def test_a_scripted_word_may_have_a_clue_which_goes_with_it(parlour):
    game = Gallows(parlour, {"word": "otter", "clue": " swims\nwell "}, "cat", {"word": "ox"})

    assert game.opened["state"]["clue"] == "swims well"
    for word in ("otter", "cat"):
        game.guess(word)
        assert "swims" not in json.dumps(game.play("words"))


def test_a_scripted_clue_never_shows_its_own_word(parlour):
    game = Gallows(parlour, {"word": "quokka", "clue": "A Quokka smiles"})

    assert game.opened["state"]["clue"] == "A ___ smiles"
    assert "quokka" not in json.dumps(game.opened).lower()


@pytest.mark.parametrize(
    ("outcome", "field"),
    [
        ({"clue": "swims"}, "/word"),
        ({"word": "r2d2"}, "/word"),
        ({"word": "ox", "clue": "a" * 201}, "/clue"),
        ({"word": "ox", "clue": "\0"}, "/clue"),
        ({"word": "ox", "hint": "moos"}, "/hint"),
        (7, ""),
    ],
)
def test_a_scripted_word_that_cannot_be_played_is_pointed_out(parlour, outcome, field):
    assert refusal_to_open(parlour, "cat", outcome)["pointer"] == f"#/chance/outcomes/1{field}"


def test_clues_false_hides_them(parlour):
    uploaded = Gallows(parlour, word_list=upload(parlour, "word,clue\nox,moos")["id"], clues=False)
    scripted = Gallows(parlour, {"word": "ox", "clue": "moos"}, clues=False)

    for game in (uploaded, scripted):
        assert "moos" not in json.dumps([game.opened, game.guess("ox"), game.play("quit")])


@pytest.mark.parametrize("word_list", ["animals", "food", "countries", "sports"])
def test_a_themed_list_shows_its_clues_only_when_asked_and_draws_the_same_words(parlour, word_list):
    plain = Gallows(parlour, word_list=word_list).play("quit")["session"]["state"]
    clued = Gallows(parlour, word_list=word_list, clues=True).play("quit")["session"]["state"]

    lines = (CLUES / f"{word_list}.tsv").read_text(encoding="utf-8").splitlines()
    assert f"{plain['word']}\t{clued.pop('clue')}" in lines
    assert clued == plain


def test_a_session_that_uses_none_of_it_has_no_more_in_its_state(parlour):
    session = Gallows(parlour, clues=None, language=None, word_count=None).opened

    assert session["state"].keys().isdisjoint({"clue", "words_left", "keys"})


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({"word_count": 1}, [0]),
        ({"word_count": 2}, [1, 0]),
        ({"word_count": 100}, [2, 1, 0]),
        ({"word_count": 100, "max_length": 5}, [1, 0]),
    ],
)
def test_a_session_has_word_count_different_words_or_all_that_there_are(parlour, options, left):
    game = Gallows(parlour, word_list=upload(parlour, SHEET)["id"], lives=1, **options)

    states = played_through(game)

    assert [state["words_left"] for state in states] == left
    assert len({state["word"] for state in states}) == len(left)
    assert (game.get()["actions"], game.get()["losses"]) == (["quit"], len(left))
    assert game.get()["message"].endswith("That was the last word.")
    game.refuses("no_more_words", "words")


def test_word_count_is_cut_to_a_script_too(parlour):
    game = Gallows(parlour, "cat", "dog", word_count=5, lives=1)

    assert [state["words_left"] for state in played_through(game)] == [1, 0]


@pytest.mark.parametrize("count", [0, 101, "3"])
def test_word_count_is_from_1_to_100(parlour, count):
    assert refusal_to_open(parlour, word_count=count)["pointer"] == "#/options/word_count"


@pytest.mark.parametrize(
    ("options", "ranked"),
    [
        ({}, True),
        ({"clues": True}, False),
        ({"clues": False}, False),
        ({"language": "en"}, False),
        ({"word_count": 5}, False),
    ],
)
def test_any_of_these_options_keeps_a_win_off_the_words_board(options, ranked):
    assert Hangman("animals", **options).ranks_words is ranked
