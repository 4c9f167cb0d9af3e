"""All that a game may import. docs/your-own-game.md builds two games with it.

The usual names are here. The rest are in `rules`, `models`, `spec`, `words`, `simulating` and
`terminal`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from service.domain.match import Match, finish
from service.kit.mistakes import GameError
from service.kit.rules import Chance, Game, Refusal, Step, TableGame, dollars, settle, verdict

if TYPE_CHECKING:
    from service.kit.betting import betting_game
    from service.kit.checking import check_game
    from service.kit.defining import define_game
    from service.kit.models import (
        Answer,
        BetRequest,
        DrawRequest,
        ItemOf,
        MoveRequest,
        Options,
        PlaceIn,
        Strategy,
        TableLimits,
    )
    from service.kit.spec import Together

__all__ = [
    "Answer",
    "BetRequest",
    "Chance",
    "DrawRequest",
    "Game",
    "GameError",
    "ItemOf",
    "Match",
    "MoveRequest",
    "Options",
    "PlaceIn",
    "Refusal",
    "Step",
    "Strategy",
    "TableGame",
    "TableLimits",
    "Together",
    "betting_game",
    "check_game",
    "define_game",
    "dollars",
    "finish",
    "settle",
    "verdict",
]

_HOMES = {
    "betting_game": "betting",
    "check_game": "checking",
    "define_game": "defining",
    "Together": "spec",
}


def __getattr__(name: str) -> object:
    """What needs pydantic is imported late, so that a simulation's workers start quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'service.kit' has no attribute {name!r}")
    return getattr(import_module(f"service.kit.{_HOMES.get(name, 'models')}"), name)
