"""The list of games, and their paytables."""

from typing import Any, Generic

from pydantic import Field

from service.domain.game import Json
from service.shapes.sessions import OptionsT
from service.shapes.values import Answer


class GameSummary(Answer):
    """A game on offer."""

    id: str
    """The game's name in paths."""
    name: str
    """Its name for people."""
    instructions: str
    """How to play, fit to show a player."""
    has_chips: bool
    """Whether it is played for chips."""
    together: bool
    """Whether a table can play it `together`. Every game but a match can be played `apart`."""
    sides: list[int] | None
    """For a match, which people play against each other: its fewest and most sides."""
    plans: bool
    """Whether a betting plan for it can be simulated."""
    is_betting_game: bool
    """Whether it is a list of outcomes, with bets that each have a `type`."""
    pay_options: list[str]
    """The options that change its paytable. Give them in the query when you get its rules."""
    page: str | None
    """The path of its module for the play page, if it has one of its own."""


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
    """Chips cannot be split, so the amount must be a multiple of this."""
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
    rounded: bool | None = None
    """True if what the bet pays is rounded to whole chips, as a blackjack is. Its edge then
    depends on the amount, and `house_edge` is for the amounts that need no rounding."""


class MoveInfo(Answer):
    """A move, for a program that makes its own forms."""

    action: str
    """The last segment of its path."""
    summary: str
    """A few words for a button."""
    description: str
    """What it does."""
    body: dict[str, Any]
    """The JSON Schema of its body."""


class GameInfo(GameSummary, Generic[OptionsT]):
    options: OptionsT
    """The default options, with any given in the query."""
    paytable: list[PaytableRow]
    """Every bet on offer under those options."""
    moves: list[MoveInfo] = Field(default_factory=list)
    """The moves that can be made when playing alone. `quit` is not listed."""
    options_schema: dict[str, Any] = Field(default_factory=dict)
    """The JSON Schema of the options."""


class Facts(Answer):
    """Subclass this to add fields to the answer that gives a game's rules."""

    @classmethod
    def of(cls, rules: Any) -> Json:
        """The fields' values, from the rules that have been made with the options in the query."""
        return {}


class OutcomeList(Answer):
    """A betting game's outcomes."""

    items: list[int | str | list[int | str]]
    """The outcomes. The number 0 draws the first, 1 draws the second, and so on."""
    weights: list[int] | None
    """Null if each outcome is as likely as any other. Otherwise each is drawn as if it were listed
    this many times in a row."""
    nets: list[int] | None = None
    """If you named a `bet`, its profit or loss on each of those outcomes, when its amount is the
    `unit` in the paytable."""
