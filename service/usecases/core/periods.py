"""Days, weeks and months in a time zone, as the leaderboards count them."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple, get_args
from zoneinfo import ZoneInfo

from service.shapes.queries import MAX_AGO, PeriodName

_NAMES: tuple[PeriodName, ...] = get_args(PeriodName)
# Each kind has a range of keys to itself. They are stored, so their order must not change.
_FIRST_KEY = {"day": 10_000_000, "week": 20_000_000, "month": 30_000_000}
_FIRST_DAY = date(1970, 1, 1)
_FIRST_MONDAY = date(1969, 12, 29)
# Twelve hours behind UTC, where each day ends last.
_LAST_ZONE = "Etc/GMT+12"


class Period(NamedTuple):
    name: PeriodName
    # How many such periods came before it since 1970.
    number: int
    timezone: str

    @classmethod
    def at(cls, name: PeriodName, now: int, timezone: str, ago: int = 0) -> "Period":
        return cls.of_day(
            name, datetime.fromtimestamp(now, ZoneInfo(timezone)).date(), timezone, ago
        )

    @classmethod
    def of_day(cls, name: PeriodName, today: date, timezone: str, ago: int = 0) -> "Period":
        match name:
            case "day":
                number = (today - _FIRST_DAY).days
            case "week":
                number = (today - _FIRST_MONDAY).days // 7
            case "month":
                number = (today.year - 1970) * 12 + today.month - 1
        return cls(name, number - ago, timezone)

    @property
    def key(self) -> int:
        return _FIRST_KEY[self.name] + self.number

    @property
    def starts_at(self) -> int:
        match self.name:
            case "day":
                day = _FIRST_DAY + timedelta(days=self.number)
            case "week":
                day = _FIRST_MONDAY + timedelta(weeks=self.number)
            case "month":
                years, months = divmod(self.number, 12)
                day = date(1970 + years, months + 1, 1)
        return int(datetime.combine(day, time.min, ZoneInfo(self.timezone)).timestamp())

    @property
    def ends_at(self) -> int:
        return self._replace(number=self.number + 1).starts_at


@lru_cache(maxsize=1024)
def day_key(now: int, timezone: str) -> int:
    return Period.at("day", now, timezone).key


@lru_cache(maxsize=1024)
def keys_of(day_key: int) -> tuple[int, ...]:
    """Of that day, and of the week and the month that it is in."""
    day = _FIRST_DAY + timedelta(days=day_key - _FIRST_KEY["day"])
    return tuple(Period.of_day(name, day, "UTC").key for name in _NAMES)


def expired_keys(now: int) -> list[range]:
    """Of the periods that can no longer be asked for in any time zone."""
    return [
        range(_FIRST_KEY[name], Period.at(name, now, _LAST_ZONE, MAX_AGO).key) for name in _NAMES
    ]
