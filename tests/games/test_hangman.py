import json

import pytest

from tests.games.hangman import Gallows, upload
from tests.support.play import answer, refused


def words_drawn(api, count, **options):
    """Gives up on each word, with a guess that no list here holds."""
    game, words = Gallows(api, lives=1, **options), []
    for _ in range(count):
        words.append(game.guess("ж")["result"]["word"])
        game.play("words")
    return words


@pytest.mark.parametrize(
    ("word", "turns"), [("a", 10), ("cat", 10), ("horse", 10), ("rabbit", 11), ("puzzles", 12)]
)
def test_a_word_gives_10_turns_or_its_length_plus_5(parlour, word, turns):
    session = Gallows(parlour, word).opened

    assert session["balance"] is None
    assert session["state"] == {
        "masked": "_" * len(word),
        "length": len(word),
        "turns": turns,
        "turns_left": turns,
        "guessed": [],
        "wrong": [],
        "round": "playing",
        "word": None,
    }
    assert f"{turns} turns" in session["message"]
    assert f"{len(word)} letter" in session["message"]


def test_every_guess_costs_a_turn_right_or_wrong(parlour):
    game = Gallows(parlour, "cocoa")

    right, wrong, word = game.guess(" C "), game.guess("z"), game.guess("comma")

    assert right["result"] == {"guess": "c", "correct": True, "positions": [0, 2], "word": None}
    assert wrong["result"] == {"guess": "z", "correct": False, "positions": [], "word": None}
    assert "Right guess: c_c__ with 9 turns left" in right["message"]
    assert "Wrong guess: c_c__ with 8 turns left" in wrong["message"]
    assert "Wrong guess: c_c__ with 7 turns left" in word["message"]
    assert word["session"]["state"]["guessed"] == ["c", "z", "comma"]
    assert word["session"]["state"]["wrong"] == ["z", "comma"]


@pytest.mark.parametrize("again", ["c", "C", "ç", "z", "COT"])
def test_a_repeated_guess_costs_nothing(parlour, again):
    game = Gallows(parlour, "cat")
    game.guess("c", "z", "cot")

    game.refuses("already_guessed", "guesses", guess=again)


@pytest.mark.parametrize("guess", ["7", 7, "?", "-", "_", "", " ", "ca", "cats", "c4t"])
def test_a_digit_a_sign_or_a_word_of_the_wrong_length_costs_nothing(parlour, guess):
    problem = Gallows(parlour, "cat").refuses("invalid_request", "guesses", guess=guess)

    assert problem["errors"][0]["pointer"] == "#/guess"


@pytest.mark.parametrize("guesses", ["tac", ["CAT"], "bdefghicat"])
def test_finding_the_word_wins_even_on_the_last_turn(parlour, guesses):
    move = Gallows(parlour, "cat").guess(*guesses)
    state = move["session"]["state"]

    assert (move["outcome"], move["result"]["word"]) == ("win", "cat")
    assert (state["round"], state["masked"], state["word"]) == ("won", "cat", "cat")
    assert "Congratulations! You won. The word was cat" in move["message"]


def test_the_last_turn_loses_if_a_letter_is_still_hidden_even_after_a_right_guess(parlour):
    move = Gallows(parlour, "cat").guess(*"bdefghijca")

    assert (move["outcome"], move["session"]["state"]["round"]) == ("lose", "lost")
    assert "Game Over! You Lost! Hangman. The word was cat" in move["message"]


def test_a_new_word_comes_only_once_the_round_is_over_and_starts_afresh(parlour):
    game = Gallows(parlour, "cat", "puzzles")
    game.refuses("round_in_progress", "words")
    game.guess("z", "cat")
    game.refuses("round_over", "guesses", guess="a")

    session = game.play("words")["session"]

    assert (session["wins"], session["state"]["turns"], session["state"]["word"]) == (1, 12, None)
    assert game.state_after("z")["masked"] == "__zz___"


def test_with_lives_only_a_wrong_guess_costs_a_turn(parlour):
    game = Gallows(parlour, "rabbits", lives=2)
    state = game.state_after(*"rabz")

    assert (state["turns"], state["turns_left"]) == (2, 1)
    assert game.guess("rabbity")["outcome"] == "lose"


@pytest.mark.parametrize(
    ("guesses", "outcome", "losses"), [("", None, 0), ("c", "lose", 1), ("cat", None, 0)]
)
def test_quitting_shows_the_word_and_is_a_loss_if_it_was_being_guessed(
    parlour, guesses, outcome, losses
):
    game = Gallows(parlour, "cat")
    for letter in guesses:
        game.guess(letter)

    move = game.play("quit")

    assert (move["outcome"], move["session"]["losses"]) == (outcome, losses)
    assert move["session"]["state"]["word"] == "cat"
    assert "The word was cat" in move["message"]


def test_capitals_accents_and_hyphens_never_stand_in_the_way(parlour):
    game = Gallows(parlour, "Crème-caramel")

    assert (game.opened["state"]["masked"], game.opened["state"]["length"]) == ("_____-_______", 12)
    assert game.state_after("c")["masked"] == "C____-c______"
    assert game.guess("e")["result"]["positions"] == [2, 4, 11]
    assert game.get()["state"]["masked"] == "C_è_e-c____e_"
    game.refuses("already_guessed", "guesses", guess="é")


@pytest.mark.parametrize("guess", ["rocknroll", "Rock n Roll", "rock-’n’-róll"])
def test_spaces_and_signs_show_from_the_start_and_do_not_count_in_a_guess(parlour, guess):
    game = Gallows(parlour, "rock 'n' roll")

    assert game.opened["state"]["masked"] == "____ '_' ____"
    assert game.guess(guess)["outcome"] == "win"


@pytest.mark.parametrize(
    ("word", "guess", "masked"),
    [
        ("Синий", "И", "_и_и_"),
        ("Σοφός", "σ", "Σ___ς"),
        ("Łódź", "l", "Ł___"),
        ("cafe\u0301", "e\u0300", "___é"),
        ("שלום", "ל", "_ל__"),
        ("ねこ", "こ", "_こ"),
    ],
)
def test_a_word_may_be_in_any_script(parlour, word, guess, masked):
    assert Gallows(parlour, word).state_after(guess)["masked"] == masked


def test_no_answer_gives_away_the_word_in_play_or_the_next(parlour):
    game = Gallows(parlour, "cat", "zephyr", "quixotic")

    answers = [
        game.opened,
        game.guess("cat"),
        game.play("words"),
        game.guess(*"zeph"),
        game.guess("zephir"),
        game.refuses("invalid_request", "guesses", guess="zephy"),
        game.refuses("already_guessed", "guesses", guess="z"),
        game.refuses("round_in_progress", "words"),
        game.get(),
        game.moves(),
    ]

    assert "zephyr" not in json.dumps(answers)
    assert "quixotic" not in json.dumps([answers, game.play("quit")])


def test_the_default_list_has_more_than_84000_words(parlour):
    word_list = Gallows(parlour).opened["options"]["word_list"]

    assert answer(parlour.get(f"/v1/word-lists/{word_list}"))["size"] > 84_000


@pytest.mark.parametrize(
    "word_list", ["english", "everyday", "common", "animals", "food", "countries", "sports"]
)
def test_a_built_in_list_gives_words_of_the_length_asked_for(parlour, word_list):
    words = words_drawn(parlour, 3, word_list=word_list, min_length=8, max_length=8)

    assert [sum(map(str.isalpha, word)) for word in words] == [8, 8, 8]


def test_length_filters_are_inclusive_and_count_letters_only(parlour):
    word_list = upload(parlour, "ox, cat, yo-yo, horse, rabbit")["id"]

    words = words_drawn(parlour, 4, word_list=word_list, min_length=3, max_length=4)

    assert set(words) == {"cat", "yo-yo"}


@pytest.mark.parametrize(
    "options",
    [
        {"min_length": 21},
        {"max_length": 2},
        {"min_length": 6, "max_length": 5},
        {"word_list": "klingon"},
        {"lives": 0},
        {"lives": 27},
    ],
)
def test_options_that_leave_nothing_to_play_are_refused(parlour, options):
    response = parlour.post("/v1/games/hangman/sessions", json={"options": options})

    assert refused(response, "invalid_request")["errors"][0]["pointer"].startswith("#/options")


def test_a_short_list_is_played_through_before_any_word_comes_back(parlour):
    words = words_drawn(parlour, 8, word_list=upload(parlour, "ant,bee,cat,dog")["id"])

    assert sorted(words[:4]) == ["ant", "bee", "cat", "dog"]
    assert words[4:] == words[:4]


def test_a_word_comes_back_only_after_100_others(parlour):
    content = "\n".join(a + b for a in "abcdef" for b in "abcdefghijklmnopq")
    words = words_drawn(parlour, 115, word_list=upload(parlour, content)["id"])

    assert {len(set(words[first : first + 101])) for first in range(15)} == {101}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_teachers_file_is_played_as_it_was_saved(parlour, encoding):
    saved = upload(parlour, "Week 3:\r\n\r\n1. Piñata\r\n2. café\r\nCAFÉ\r\n".encode(encoding))

    assert (saved["size"], saved["skipped"], saved["problems"][0]["line"]) == (2, 1, 1)
    assert set(words_drawn(parlour, 2, word_list=saved["id"])) == {"Piñata", "café"}


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"files": {"file": b"cat\ndog\n"}}, "multipart"),
        ({"json": {"cat": "dog"}}, "JSON"),
        ({"content": b"1\n2\n"}, "no usable entry"),
    ],
)
def test_an_upload_that_is_no_word_list_is_told_why(parlour, sent, cause):
    response = parlour.post("/v1/word-lists?name=x", **sent)

    assert cause in refused(response, "invalid_request")["detail"]
