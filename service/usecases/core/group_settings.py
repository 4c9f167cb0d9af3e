"""A group's settings and its season, as they apply to its players."""

import json
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from service.domain.game import Json
from service.domain.refusal import TRY_AGAIN, Refusal
from service.settings import Settings
from service.storage import groups
from service.storage.database import Connection
from service.storage.groups import Job, StoredGroup
from service.storage.records import Account
from service.usecases.core.context import HOUR

DEFAULT_MONEY = "${amount}"
DEFAULT_TABLE_SECONDS = 30
DEFAULT_TIMEZONE = "UTC"

_AMOUNT = re.compile(r"\$(-?[0-9]+(?:,[0-9]{3}\b)*)")


class GroupSettings(NamedTuple):
    """One is shared by many requests, so nothing may change what its mappings hold."""

    starting_chips: int
    bonus_chips: int
    bonus_hours: float
    money: str
    table_seconds: int
    timezone: str
    max_stake: int
    # By game id, as they were given.
    options: Mapping[str, Json]
    # How many changes the group's settings have had.
    revision: int
    # The revision at which each game's options, and "table_seconds", last changed, if ever.
    changed: Mapping[str, int]
    season: int
    season_chips: int
    job: Job | None

    @property
    def bonus_seconds(self) -> int:
        return ceil(self.bonus_hours * HOUR)

    def worded(self, text: str) -> str:
        """With each `$1,234` that the rules wrote in the group's own money."""
        if self.money == DEFAULT_MONEY:
            return text
        return _AMOUNT.sub(lambda found: self.money.replace("{amount}", found[1]), text)


def settings_of(
    db: Connection, settings: Settings, names: Collection[str]
) -> dict[str, GroupSettings]:
    """The empty name is that of the players who signed up, who have the service's settings."""
    stored = {each.name: each for each in groups.named(db, [name for name in names if name])}
    return {name: resolved(stored.get(name, _UNCHANGED), settings) for name in names}


def resolved(group: StoredGroup, settings: Settings) -> GroupSettings:
    return _resolved(group, settings.starting_chips, settings.bonus_chips, settings.bonus_hours)


_UNCHANGED = StoredGroup("")


@lru_cache(maxsize=4096)
def _resolved(
    group: StoredGroup, starting_chips: int, bonus_chips: int, bonus_hours: float
) -> GroupSettings:
    return GroupSettings(
        starting_chips=starting_chips if group.starting_chips is None else group.starting_chips,
        bonus_chips=group.bonus_chips or bonus_chips,
        bonus_hours=bonus_hours if group.bonus_hours is None else group.bonus_hours,
        money=group.money or DEFAULT_MONEY,
        table_seconds=group.table_seconds or DEFAULT_TABLE_SECONDS,
        timezone=group.timezone or DEFAULT_TIMEZONE,
        max_stake=group.max_stake or 0,
        options=json.loads(group.options),
        revision=group.revision,
        changed=json.loads(group.changed),
        season=group.season,
        season_chips=group.season_chips,
        job=group.job,
    )


def is_behind(account: Account, group: GroupSettings) -> bool:
    return account.season < group.season


def is_ready(account: Account, group: GroupSettings) -> bool:
    return group.job != "erasing" and not is_behind(account, group)


def check_ready(account: Account, group: GroupSettings) -> None:
    if group.job == "erasing":
        raise being_erased()
    if is_behind(account, group):
        detail = "This group is being reset, and its tables are still closing. Try again."
        raise Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)


def being_erased() -> Refusal:
    detail = "This group is being erased. Try again."
    return Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)
