"""The games on offer, and their paytables."""

from functools import cache

from service.catalog import CATALOG, AnySpec
from service.domain.game import Json
from service.domain.paytable import PaytableRow
from service.schemas.games import GameList, GameSummary


def list_games() -> GameList:
    return GameList(items=[GameSummary(**_summary(spec)) for spec in CATALOG.values()])


@cache
def describe_game(spec: AnySpec, options_json: str) -> Json:
    game, options, *_ = spec.setup(options_json)
    paytable = list(map(_row_view, game.paytable()))
    return _summary(spec) | {"options": options, "paytable": paytable} | game.facts()


def _row_view(row: PaytableRow) -> Json:
    return {
        "type": row.type,
        "number": row.number,
        "pays": row.pays,
        "unit": row.unit,
        "probability": str(row.probability),
        "house_edge": str(row.house_edge),
        "note": row.note,
        **row.facts,
    }


def _summary(spec: AnySpec) -> Json:
    return {"id": spec.id, "name": spec.name, "instructions": spec.instructions}
