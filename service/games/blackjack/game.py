"""Blackjack's parts, put together."""

from pathlib import Path

from service.games.blackjack import models, terminal
from service.games.blackjack.rules.messages import INSTRUCTIONS
from service.games.blackjack.rules.play import Blackjack
from service.kit import define_game

BLACKJACK = define_game(
    "blackjack",
    name="Blackjack",
    instructions=INSTRUCTIONS,
    rules=Blackjack,
    moves=[models.Deal, models.Hit, models.Stand, models.Double, models.Split],
    view=models.BlackjackState,
    result=models.BlackjackResult,
    options=models.BlackjackOptions,
    pay_options=models.BlackjackPayOptions,
    outcome=models.ScriptedCard,
    web=Path(__file__).with_name("web"),
    dialogue=terminal.dialogue,
)
