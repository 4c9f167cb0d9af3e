"""The models of the list of games and of their rules, where programs import them from."""

from service.games.roulette.models import (
    GameInfoWithLayout,
    LayoutSpot,
    RouletteLayout,
    WheelPocket,
)
from service.games.roulette.rules.wheels import WheelName
from service.schemas.game_info import GameInfo, GameList, GameSummary, PaytableRow

__all__ = [
    "GameInfo",
    "GameInfoWithLayout",
    "GameList",
    "GameSummary",
    "LayoutSpot",
    "PaytableRow",
    "RouletteLayout",
    "WheelName",
    "WheelPocket",
]
