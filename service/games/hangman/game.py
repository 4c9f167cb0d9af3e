"""Hangman in the terminal, and its parts put together."""

from pathlib import Path

from service.games.hangman import models
from service.games.hangman.rules.solo import INSTRUCTIONS, Hangman
from service.games.hangman.rules.together import TableHangman
from service.kit import Together, define_game
from service.kit.terminal import Console


def dialogue(console: Console) -> None:
    console.open()
    while console.playing:
        if "guesses" in console.session.actions:
            console.post("guesses", guess=console.ask("Your guess:"))
        elif "words" in console.session.actions and console.agrees("Play again?"):
            console.post("words")
        else:
            return


HANGMAN = define_game(
    "hangman",
    name="Hangman",
    instructions=INSTRUCTIONS,
    rules=Hangman,
    moves=[models.HangmanGuess, models.HangmanNewWord],
    view=models.HangmanState,
    result=models.HangmanResult,
    options=models.HangmanOptions,
    outcome=models.ScriptedWord,
    together=Together(TableHangman),
    web=Path(__file__).with_name("web"),
    dialogue=dialogue,
)
