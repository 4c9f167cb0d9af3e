"""A bot's groups. `catalog.models` fills these in with the options of the games on offer."""

from functools import cache
from typing import Annotated, Generic
from zoneinfo import available_timezones

from pydantic import AfterValidator, ConfigDict, Field

from service.domain.chips import MAX_AMOUNT
from service.shapes.sessions import OptionsT
from service.shapes.values import Amount, Answer, Body, Unfit, examples, is_printable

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


@cache
def _zones() -> dict[str, str]:
    """By their names in lower case. `localtime` is only this machine's name for its own zone."""
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def _known_zone(name: str) -> str:
    if zone := _zones().get(name.strip().replace(" ", "_").lower()):
        return zone
    raise Unfit(
        "Send the IANA name of a time zone, such as Europe/Paris or UTC.",
        "not_found",
        "Name a time zone by its region and city, such as Europe/Paris.",
    )


GroupName = Annotated[str, Field(max_length=MAX_GROUP), AfterValidator(_fit_for_a_name)]
Money = Annotated[str, Field(max_length=MAX_MONEY), AfterValidator(_says_the_amount)]
TimeZone = Annotated[str, AfterValidator(_known_zone), Field(examples=["Europe/Paris"])]


class OptionsByGame(Body):
    model_config = ConfigDict(serialize_by_alias=True)


class SettingsPatch(Body, Generic[OptionsT]):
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
    timezone: TimeZone | None = None
    """The IANA name of the zone at whose midnight the boards' days, weeks and months start."""
    max_stake: Annotated[int, Field(ge=0, le=MAX_AMOUNT)] | None = None
    """The most that a user with a token may stake on a match. It is 0 unless you raise it, because
    users can pass chips to each other by losing on purpose."""
    options: OptionsT | None = None
    """Options by game. What you send for a game replaces all of its earlier options, and null
    removes them. Other games keep theirs."""


class Reset(Body):
    """A request for a new season. The body is empty."""


class GroupWith(Answer, Generic[OptionsT]):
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
    timezone: str
    """The zone at whose midnight the boards' days, weeks and months start."""
    max_stake: int
    """The most that a user with a token may stake on a match."""
    options: OptionsT
