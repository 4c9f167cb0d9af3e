"""With `"accents": "exact"`, each accented letter is a guess of its own."""

import pytest

from service.games.hangman.rules.solo import Hangman
from tests.games.hangman import Gallows, refusal_to_open, upload
from tests.support.tables import Table


def exact(api, word, language=None):
    return Gallows(api, word, accents="exact", language=language)


@pytest.mark.parametrize(
    ("language", "word", "plain", "right"),
    [
        (None, "papá", "papa", "PAPÁ"),
        ("es", "papá", "papa", "papa\u0301"),
        ("es", "papa", "papá", "Papa"),
        ("fr", "élève", "éléve", "ÉLÈVE"),
        ("fr", "cœur", "cœùr", "coeur"),
        ("de", "Bär", "Bar", "bär"),
        ("cs", "dům", "dúm", "DŮM"),
        ("tr", "kâğıt", "kağıt", "KÂĞIT"),
        ("el", "καφές", "καφες", "ΚΑΦΈΣ"),
        ("ru", "ёж", "еж", "ЁЖ"),
        ("ar", "أسد", "اسد", "أسد"),
    ],
)
def test_a_word_is_solved_only_with_its_accents_in_any_case(parlour, language, word, plain, right):
    game = exact(parlour, word, language)

    assert game.state_after(plain)["round"] == "playing"
    assert game.state_after(right)["round"] == "won"


def test_a_plain_letter_and_its_accented_one_are_two_guesses(parlour):
    game = exact(parlour, "papá", "es")

    assert game.state_after("a")["masked"] == "_a__"
    assert game.state_after("Á")["masked"] == "_a_á"
    assert game.state_after("é")["wrong"] == ["é"]


@pytest.mark.parametrize(
    ("language", "keys"),
    [
        ("es", "aábcdeéfghiíjklmnñoópqrstuúüvwxyz"),
        ("fr", "aàâbcçdeéèêëfghiîïjklmnoôpqrstuùûüvwxyÿz"),
        ("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    ],
)
def test_each_accented_key_follows_its_plain_one(parlour, language, keys):
    word = "кот" if language == "ru" else "chat"

    assert exact(parlour, word, language).opened["state"]["keys"] == list(keys)


def test_the_option_is_in_an_answer_and_is_off_by_default(api):
    assert exact(api, "papá").get()["options"]["accents"] == "exact"
    assert Gallows(api, "papá").get()["options"]["accents"] == "ignored"
    assert Gallows(api, "papá").state_after("papa")["round"] == "won"
    assert refusal_to_open(api, "papá", accents="yes")["pointer"] == "#/options/accents"


def test_a_win_with_the_option_is_not_ranked():
    assert (Hangman().ranks_words, Hangman(accents="exact").ranks_words) == (True, False)


@pytest.mark.parametrize("play", ["together", "apart"])
def test_accents_count_at_a_table(parlour, play):
    options = {"word_list": upload(parlour, "papá", language="es")["id"], "accents": "exact"}
    table = Table(parlour, "hangman", play=play, options=options)
    ana = table.sit("Ana")

    assert "á" in ana.opened["state"]["keys"]
    assert ana.play("guesses", guess="papa")["outcome"] is None
    assert ana.play("guesses", guess="papá")["outcome"] == "win"
    assert [(row["word"], row["wrong"]) for row in table.results()] == [("papá", ["papa"])]
