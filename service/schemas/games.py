"""The list of games, and their paytables."""

from typing import Generic, Literal

from service.domain.roulette.bets import BetType
from service.schemas.sessions import OptionsT
from service.schemas.values import Answer, Pocket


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
    takes_working: bool | None = None
    """In craps, whether the bet can be turned on and off with `working`."""
    pair: bool | None = None
    """For a craps `hop`, whether this is the row for two faces that are the same."""


class GameInfo(GameSummary, Generic[OptionsT]):
    options: OptionsT
    """The default options, with any given in the query."""
    paytable: list[PaytableRow]
    """Every bet on offer under those options."""


class WheelPocket(Answer):
    """A pocket of the wheel."""

    number: Pocket
    """What is printed on it."""
    color: Literal["red", "black", "green"]
    """Its colour."""


class LayoutSpot(Answer):
    """One legal bet. To place it, send its `type`, and its `number` or `numbers` if it has them."""

    type: BetType
    """The kind of bet, whose row in the paytable has its unit and odds."""
    number: Pocket | None = None
    """Present if the bet takes one."""
    numbers: list[Pocket] | None = None
    """Present if the bet takes them."""
    covers: list[Pocket]
    """The pockets on which it wins, from the lowest."""
    chips: list[list[Pocket]]
    """The pockets under each of its equal chips. Only a call bet has more than one chip."""


class RouletteLayout(Answer):
    """All that it takes to draw a roulette table."""

    wheel: list[WheelPocket]
    """The pockets, clockwise from 0."""
    spots: list[LayoutSpot]
    """Every legal bet."""


class GameInfoWithLayout(GameInfo[OptionsT], Generic[OptionsT]):
    layout: RouletteLayout
    """The wheel and the spots, under those options."""
