"""The list of games, and their paytables."""

from typing import Generic

from service.schemas.sessions import OptionsT
from service.schemas.values import Answer


class GameSummary(Answer):
    """A game on offer."""

    id: str
    """The game's name in paths."""
    name: str
    """Its name for people."""
    instructions: str
    """How to play, fit to show a player."""


class GameList(Answer):
    """Every game on offer."""

    items: list[GameSummary]
    """The games."""


class PaytableRow(Answer):
    """One bet's exact odds, computed from the rules that settle it."""

    type: str
    """The bet."""
    number: int | None
    """The number or point, where that changes the figures."""
    pays: str
    """The profit on a win, for people to read. The stake comes back too."""
    unit: int
    """Amounts are multiples of this, so that nothing is ever rounded."""
    probability: str
    """The chance that the bet ends in profit, as a fraction such as `18/37`."""
    house_edge: str
    """The expected loss for each chip bet, as a fraction such as `1/37`."""
    note: str | None
    """What else sets this row apart from another of its type."""


class GameInfo(GameSummary, Generic[OptionsT]):
    options: OptionsT
    """The default options, with any given in the query."""
    paytable: list[PaytableRow]
    """Every bet on offer under those options."""
