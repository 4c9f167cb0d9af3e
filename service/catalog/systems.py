"""Named systems at a table whose bets are larger or smaller than those they were written for."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import lcm
from typing import Any

from service.domain.chips import dollars
from service.domain.game import Json
from service.domain.paytable import PaytableRow
from service.domain.refusal import Refusal
from service.kit.spec import AnySpec
from service.shapes.plans import BASE_UNIT, PlanRequest
from service.shapes.sessions import TableLimits


def scaled(spec: AnySpec, unit: int, options_json: str = "{}") -> list[Json]:
    """A game's systems, with every sum multiplied by `unit` / 10 and rounded up to a legal bet."""
    if unit == BASE_UNIT or not spec.systems:
        return spec.systems
    paytable = spec.setup(options_json).game.paytable()
    return [_scaled(system, unit, paytable) for system in spec.systems]


def _scaled(system: Json, unit: int, paytable: Sequence[PaytableRow]) -> Json:
    def scale(amount: int, step: int = 1) -> int:
        return -(-amount * unit // (BASE_UNIT * step)) * step

    def scale_bet(bet: Json) -> Json:
        step = _step_of(bet, paytable)
        if "amounts" in bet:
            return bet | {"amounts": [scale(amount, step) for amount in bet["amounts"]]}
        return bet | {"amount": scale(bet["amount"], step)} if "amount" in bet else bet

    strategy = system["strategy"]
    stops = {stop: scale(strategy[stop]) for stop in ("stop_win", "stop_loss") if stop in strategy}
    note = f"Here every amount is scaled from a unit of {BASE_UNIT} to a unit of {unit}."
    return system | {
        "description": f"{system['description']} {note}",
        "bankroll": scale(system["bankroll"]),
        "strategy": strategy | {"bets": list(map(scale_bet, strategy["bets"]))} | stops,
    }


def _step_of(bet: Json, paytable: Sequence[PaytableRow]) -> int:
    """Odds with no number have a row for each point, and must suit them all."""
    rows = (row for row in paytable if row.type == bet["type"])
    number = bet.get("number")
    return lcm(*(row.unit for row in rows if None in (number, row.number) or row.number == number))


@contextmanager
def suggesting_a_unit(spec: AnySpec, request: PlanRequest[Any]) -> Iterator[None]:
    """Where a named system's bets are refused for the table's minimum, say how to scale them."""
    try:
        yield
    except Refusal as refusal:
        options = request.options
        if not (isinstance(options, TableLimits) and _is_too_small(refusal)):
            raise
        if not any(_has_bets_of(system, request) for system in spec.systems):
            raise
        unit, advice = options.min_bet, "To scale a named system to this table,"
        refusal.detail += (
            f" {advice} give it a `unit` of {unit}. The command takes `--unit {unit}`, "
            f"and the API has `GET /v1/games/{spec.id}/systems?unit={unit}`."
        )
        refusal.message += f" {advice} set its unit to {dollars(unit)}."
        refusal.faults = tuple(fault._replace(detail=refusal.detail) for fault in refusal.faults)
        raise


def _is_too_small(refusal: Refusal) -> bool:
    amount, least = refusal.values.get("amount"), refusal.values.get("min")
    return isinstance(amount, int) and isinstance(least, int) and amount < least


def _has_bets_of(system: Json, request: PlanRequest[Any]) -> bool:
    named = type(request.strategy).model_validate(system["strategy"])
    return bool(named.bets == request.strategy.bets)
