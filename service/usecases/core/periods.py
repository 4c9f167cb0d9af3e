"""Days, weeks and months in UTC, as the leaderboards count them."""

import time
from calendar import timegm
from functools import lru_cache
from typing import NamedTuple, get_args

from service.schemas.queries import MAX_AGO, PeriodName
from service.usecases.core.context import DAY

_NAMES: tuple[PeriodName, ...] = get_args(PeriodName)
# Each kind has a range of keys to itself. They are stored, so their order must not change.
_FIRST_KEY = {"day": 10_000_000, "week": 20_000_000, "month": 30_000_000}
# 1970 began on a Thursday.
_DAYS_SINCE_MONDAY = 3


class Period(NamedTuple):
    name: PeriodName
    # How many such periods came before it since 1970.
    number: int

    @classmethod
    def at(cls, name: PeriodName, now: int, ago: int = 0) -> "Period":
        match name:
            case "day":
                number = now // DAY
            case "week":
                number = (now // DAY + _DAYS_SINCE_MONDAY) // 7
            case "month":
                date = time.gmtime(now)
                number = (date.tm_year - 1970) * 12 + date.tm_mon - 1
        return cls(name, number - ago)

    @property
    def key(self) -> int:
        return _FIRST_KEY[self.name] + self.number

    @property
    def starts_at(self) -> int:
        match self.name:
            case "day":
                return self.number * DAY
            case "week":
                return (self.number * 7 - _DAYS_SINCE_MONDAY) * DAY
            case "month":
                years, months = divmod(self.number, 12)
                return timegm((1970 + years, months + 1, 1, 0, 0, 0))

    @property
    def ends_at(self) -> int:
        return Period(self.name, self.number + 1).starts_at


def keys_at(now: int) -> tuple[int, ...]:
    """Of the day, the week and the month in which a move counts."""
    return _keys_of_day(now // DAY)


def expired_keys(now: int) -> list[range]:
    """Of the periods that can no longer be asked for."""
    return [range(_FIRST_KEY[name], Period.at(name, now, MAX_AGO).key) for name in _NAMES]


@lru_cache(maxsize=2)
def _keys_of_day(day: int) -> tuple[int, ...]:
    return tuple(Period.at(name, day * DAY).key for name in _NAMES)
