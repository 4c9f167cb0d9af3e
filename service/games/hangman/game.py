"""Hangman's parts, put together."""

from pathlib import Path

from service.games.hangman import models, terminal
from service.games.hangman.rules.solo import INSTRUCTIONS, Hangman
from service.games.hangman.rules.together import TableHangman
from service.kit import Together, define_game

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
    dialogue=terminal.dialogue,
)
