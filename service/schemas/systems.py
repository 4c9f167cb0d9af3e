"""The built-in games' named systems, as the client reads them."""

from service.games.craps.plans.models import CrapsStrategy
from service.games.roulette.plans import RouletteStrategy
from service.schemas.plans import NamedSystem
from service.schemas.values import Answer


class System(NamedSystem[CrapsStrategy | RouletteStrategy]):
    """A well-known way to bet."""


class SystemList(Answer):
    """A game's named systems."""

    items: list[System]
    """The systems."""
