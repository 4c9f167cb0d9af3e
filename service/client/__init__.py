"""A typed client for a Parlour server. See docs/client.md."""

from service.catalog import BLACKJACK, CRAPS, HANGMAN, OVER_UNDER, ROULETTE, SIMPLE_ROULETTE, SLOTS
from service.client.connection import ParlourError
from service.client.game_session import GameSession
from service.client.parlour import Parlour
from service.client.shared_table import SharedTable

# The name that it had in 1.1.0.
Table = GameSession

__all__ = [
    "BLACKJACK",
    "CRAPS",
    "HANGMAN",
    "OVER_UNDER",
    "ROULETTE",
    "SIMPLE_ROULETTE",
    "SLOTS",
    "GameSession",
    "Parlour",
    "ParlourError",
    "SharedTable",
    "Table",
]
