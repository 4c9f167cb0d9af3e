"""A bot's groups as the client reads them, with the options of the built-in games."""

from pydantic import ConfigDict

from service.games.blackjack.models import BlackjackOptions
from service.games.craps.models import CrapsOptions
from service.games.hangman.models import HangmanOptions
from service.games.over_under.models import OverUnderOptions
from service.games.roulette.models import RouletteOptions
from service.schemas.group_settings import MAX_GROUP, GroupWith, OptionsByGame, Reset, SettingsPatch
from service.schemas.sessions import NoOptions, Page, TableLimits

__all__ = ["MAX_GROUP", "Group", "GroupOptions", "GroupPage", "GroupPatch", "Reset"]


class GroupOptions(OptionsByGame):
    """By game, the defaults of whatever the group's users open. Only those that were given."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))

    simple_roulette: NoOptions | None = None
    roulette: RouletteOptions | None = None
    hangman: HangmanOptions | None = None
    over_under: OverUnderOptions | None = None
    craps: CrapsOptions | None = None
    blackjack: BlackjackOptions | None = None
    slots: TableLimits | None = None


class GroupPatch(SettingsPatch[GroupOptions]):
    """Settings to change."""


class Group(GroupWith[GroupOptions]):
    """One of a bot's communities, with the settings that are in force."""


class GroupPage(Page[Group]):
    """Some of the groups that have players or have been changed."""
