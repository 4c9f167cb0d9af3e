import pytest

from service.client import HANGMAN, Parlour, ParlourError
from service.schemas.hangman import HangmanGuess, HangmanNewWord, HangmanOptions


def test_a_list_is_uploaded_played_in_its_language_and_erased(parlour):
    client = Parlour(parlour)
    file = "año\tyear".encode("mac_roman")

    stored = client.upload(file, language="es", columns="clues", encoding="mac_roman")
    game = client.open(HANGMAN, options=HangmanOptions(word_list=stored.id, word_count=5))

    assert (stored.preview[0].word, stored.warnings) == ("año", [])
    assert (game.session.state.clue, game.session.state.words_left) == ("year", 0)
    assert game.play(HangmanGuess(guess="Ñ")).session.state.masked == "_ñ_"
    assert game.play(HangmanGuess(guess="año")).outcome == "win"
    with pytest.raises(ParlourError, match="last word"):
        game.play(HangmanNewWord())
    client.erase_word_list(stored.id, stored.key)
    with pytest.raises(ParlourError, match="no such word list"):
        client.word_list(stored.id)


def test_an_upload_can_point_at_its_columns(parlour):
    file = "Nouns\nperro::m::dog"

    stored = Parlour(parlour).upload(
        file, separator="::", word_column=3, clue_column=1, first_row=2, sheet=1
    )

    assert (stored.preview[0].word, stored.preview[0].clue) == ("dog", "perro")
    assert stored.grid == [["Nouns"], ["perro", "m", "dog"]]
