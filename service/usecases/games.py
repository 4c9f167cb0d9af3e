"""The games on offer, and their paytables."""

from service.catalog.served import Catalog
from service.domain.game import Json
from service.domain.paytable import PaytableRow
from service.kit.betting.rules import BettingRules
from service.kit.spec import AnySpec
from service.shapes.game_info import GameList, GameSummary
from service.shapes.sessions import MoveRequest


def list_games(catalog: Catalog) -> GameList:
    return GameList(items=[GameSummary(**_summary(spec)) for spec in catalog.values()])


def describe_game(spec: AnySpec, options_json: str) -> Json:
    setup = spec.setup(options_json)
    game, options = setup.game, setup.options
    paytable = list(map(_row_view, game.paytable()))
    forms = {
        "moves": list(map(_move_view, spec.requests)),
        "options_schema": spec.options.model_json_schema(),
    }
    return _summary(spec) | {"options": options, "paytable": paytable} | forms | spec.facts.of(game)


def nets_of(spec: AnySpec, bet: str) -> list[int]:
    """What one unit of a bet wins or loses on each of the game's outcomes."""
    game = spec.setup("{}").game
    assert isinstance(game, BettingRules), "Only a betting game lists its outcomes."
    return game.nets_of_a_unit(bet)


def _move_view(request: type[MoveRequest]) -> Json:
    return {
        "action": request.segment,
        "summary": request.summary,
        "description": request.description(),
        "body": request.model_json_schema(),
    }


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
    match = spec.setup("{}").match
    return {
        "id": spec.id,
        "name": spec.name,
        "instructions": spec.instructions,
        "has_chips": spec.has_chips,
        "together": spec.together is not None,
        "sides": [match.min_sides, match.max_sides] if match else None,
        "plans": spec.plan is not None,
        "is_betting_game": spec.outcomes is not None,
        "pay_options": list(spec.pay_options.model_fields),
        "page": f"web/games/{spec.id}/page.js" if spec.web else None,
    }
