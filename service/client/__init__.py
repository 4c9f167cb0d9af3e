"""A typed client for a Parlour server. See docs/client.md."""

from service.catalog import CRAPS, HANGMAN, OVER_UNDER, ROULETTE, SIMPLE_ROULETTE
from service.client.connection import ParlourError
from service.client.parlour import Parlour
from service.client.shared_table import SharedTable
from service.client.table import Table

__all__ = [
    "CRAPS",
    "HANGMAN",
    "OVER_UNDER",
    "ROULETTE",
    "SIMPLE_ROULETTE",
    "Parlour",
    "ParlourError",
    "SharedTable",
    "Table",
]
