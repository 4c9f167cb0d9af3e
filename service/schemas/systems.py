"""Betting systems that have names."""

from service.schemas.craps import CrapsStrategy
from service.schemas.roulette import RouletteStrategy
from service.schemas.values import Answer


class System(Answer):
    """A well-known way to bet."""

    id: str
    """Its name for `parlour simulate --system`."""
    name: str
    """Its name for people."""
    description: str
    """What it bets, fit to show a player."""
    bankroll: int
    """A bankroll that suits it."""
    strategy: CrapsStrategy | RouletteStrategy
    """Send this as a plan's `strategy`, as it is or changed."""


class SystemList(Answer):
    """A game's named systems."""

    items: list[System]
    """The systems. Only craps and roulette have any."""
