"""Hangman's parts, put together."""

from pathlib import Path

from service.games.hangman import models, terminal
from service.games.hangman.rules.solo import INSTRUCTIONS, Hangman
from service.games.hangman.rules.together import TableHangman
from service.kit.spec import GameSpec, Together

GAME = GameSpec(
    id="hangman",
    name="Hangman",
    instructions=INSTRUCTIONS,
    rules=Hangman,
    options=models.HangmanOptions,
    requests=(models.HangmanGuess, models.HangmanNewWord),
    new_session=models.NewHangmanSession,
    session=models.HangmanSession,
    move=models.HangmanMove,
    past_move=models.HangmanPastMove,
    together=Together(
        TableHangman, (models.HangmanGuess, models.HangmanNewWord), models.HangmanState
    ),
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
