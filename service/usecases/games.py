"""The games on offer, and their paytables."""

from functools import cache

from service.catalog import CATALOG, AnyEntry
from service.domain.game import Json


def list_games() -> Json:
    return {"items": [_summary(entry) for entry in CATALOG.values()]}


@cache
def describe_game(entry: AnyEntry, options_json: str) -> Json:
    game, options = entry.setup(options_json)
    paytable = [
        row._asdict() | {"probability": str(row.probability), "house_edge": str(row.house_edge)}
        for row in game.paytable()
    ]
    return _summary(entry) | {"options": options, "paytable": paytable}


def _summary(entry: AnyEntry) -> Json:
    return {"id": entry.id, "name": entry.name, "instructions": entry.instructions}
