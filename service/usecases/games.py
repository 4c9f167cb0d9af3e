"""The games on offer, and their paytables."""

from functools import cache

from service.catalog import CATALOG, AnySpec
from service.domain.game import Json
from service.schemas.games import GameList, GameSummary


def list_games() -> GameList:
    return GameList(items=[GameSummary(**_summary(spec)) for spec in CATALOG.values()])


@cache
def describe_game(spec: AnySpec, options_json: str) -> Json:
    game, options = spec.setup(options_json)
    paytable = [
        row._asdict() | {"probability": str(row.probability), "house_edge": str(row.house_edge)}
        for row in game.paytable()
    ]
    return _summary(spec) | {"options": options, "paytable": paytable}


def _summary(spec: AnySpec) -> Json:
    return {"id": spec.id, "name": spec.name, "instructions": spec.instructions}
