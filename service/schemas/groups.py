"""A bot's groups."""

from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field

from service.domain.chips import MAX_AMOUNT
from service.schemas.craps import CrapsOptions
from service.schemas.hangman import HangmanOptions
from service.schemas.over_under import OverUnderOptions
from service.schemas.roulette import RouletteOptions
from service.schemas.sessions import NoOptions, Page
from service.schemas.values import Amount, Answer, Body, Unfit, examples, is_printable

MAX_GROUP = 100
MAX_MONEY = 80
AMOUNT = "{amount}"

_CENTURY_HOURS = 36_500 * 24


def _fit_for_a_name(name: str) -> str:
    if not is_printable(name):
        raise Unfit("Use printable characters, and not only spaces.", "bad_text")
    return name


def _says_the_amount(money: str) -> str:
    if money.count(AMOUNT) != 1 or not is_printable(money):
        raise Unfit(
            "Send printable text with {amount} in it once, such as `{amount} gold`.",
            "bad_text",
            "Put {amount} where the number goes, as in {amount} gold.",
        )
    return money


GroupName = Annotated[str, Field(max_length=MAX_GROUP), AfterValidator(_fit_for_a_name)]
Money = Annotated[str, Field(max_length=MAX_MONEY), AfterValidator(_says_the_amount)]


class GroupOptions(Body):
    """By game, the defaults of whatever the group's users open. Only those that were given."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.replace("_", "-"), serialize_by_alias=True
    )

    simple_roulette: NoOptions | None = None
    """Simple roulette has none."""
    roulette: RouletteOptions | None = None
    """For roulette."""
    hangman: HangmanOptions | None = None
    """For hangman. Wins under these count on the group's `words` board."""
    over_under: OverUnderOptions | None = None
    """For over/under."""
    craps: CrapsOptions | None = None
    """For craps."""


class GroupPatch(Body):
    """Settings to change. One that is left out stays as it is, and null restores its default."""

    model_config = examples({"starting_chips": 500, "money": "{amount} gold"})

    starting_chips: Annotated[int, Field(ge=0, le=MAX_AMOUNT)] | None = None
    """The balance of a new player, and of every player after a reset."""
    bonus_chips: Amount | None = None
    """What a bonus pays."""
    bonus_hours: Annotated[float, Field(ge=0, le=_CENTURY_HOURS)] | None = None
    """The time between bonuses."""
    money: Money | None = None
    """How messages write an amount: plain text with `{amount}` in it once."""
    table_seconds: Annotated[int, Field(ge=1, le=3600)] | None = None
    """How long after its first bet a table draws."""
    options: GroupOptions | None = None
    """Each game that is named has its entry replaced whole, or with null removed."""


class Reset(Body):
    """A request for a new season. The body is empty."""


class Group(Answer):
    """One of a bot's communities, with the settings that are in force."""

    id: str
    """Its name, as in `Parlour-Player` but not percent-encoded."""
    players: int
    """How many players it has."""
    starting_chips: int
    """The balance of a new player, and of every player after a reset."""
    bonus_chips: int
    """What a bonus pays."""
    bonus_hours: float
    """The time between bonuses."""
    money: str
    """How messages write an amount."""
    table_seconds: int
    """How long after its first bet a table draws."""
    options: GroupOptions


class GroupPage(Page[Group]):
    """Some of the groups that have players or have been changed."""

    items: list[Group]
    """In order of name."""
