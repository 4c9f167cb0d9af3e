"""Hangman's accents that count, in the terminal and in `parlour verify`."""

from tests.support.play import Sitting
from tests.support.tables import Table

EXACT = {"accents": "exact"}


def test_the_terminal_takes_the_option(run):
    flags = "--outcomes", '["papá"]', "--option", "accents=exact"

    said = run("play", "hangman", *flags, typed="papa\nÁ\npapá\nn\n")

    assert said.index("Wrong guess: ____") < said.index("___á") < said.index("You won")


def test_a_session_is_replayed_with_its_accents(run, server):
    """If accents were ignored, the second guess would repeat the first."""
    sitting = Sitting(server.http, "hangman", options=EXACT)
    for letter in "eé":
        sitting.play("guesses", guess=letter)
    sitting.play("quit")

    assert "Verified" in run("verify", server.url + sitting.path)


def test_a_table_is_replayed_with_its_accents(run, server):
    table = Table(server.http, "hangman", play="together", options=EXACT)
    ana = table.sit("Ana")
    for letter in "eé":
        ana.play("guesses", guess=letter)
    table.close()

    assert "Verified" in run("verify", server.url + table.path)
