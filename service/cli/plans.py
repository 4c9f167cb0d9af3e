"""A betting plan, from a file, from flags or from both."""

import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from service.catalog import CATALOG, AnyPlan
from service.cli.failure import Failure
from service.cli.flags import bet_from, options_from
from service.domain.game import Json
from service.domain.refusal import listing
from service.schemas.plans import PlanRequest
from service.schemas.problems import validated
from service.schemas.reading import read_json


def read_plan(
    source: str, top: Json, strategy: Json, bets: list[str], options: list[str]
) -> PlanRequest[Any]:
    if source in CATALOG and not bets:
        raise Failure("Say what to bet, such as --bet red:10.")
    plan: Json = {"game": source} if source in CATALOG else _read_file(source)
    _override(plan, top)
    placed = [bet_from(bet.split(":")) for bet in bets]
    _override(plan.setdefault("strategy", {}), strategy | {"bets": placed or None})
    _override(plan.setdefault("options", {}), options_from(options))
    request: PlanRequest[Any] = validated(TypeAdapter(AnyPlan), plan)
    return request


def _read_file(name: str) -> Json:
    try:
        plan = read_json(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
    except OSError as error:
        games = listing(id for id, entry in CATALOG.items() if entry.plan)
        raise Failure(f"Cannot read {name}: {error.strerror}. Name a file, or {games}.") from None
    if not isinstance(plan, dict):
        raise Failure("A plan is a JSON object.")
    return plan


def _override(part: object, flags: Json) -> None:
    # Anything else is for the schema to refuse.
    if isinstance(part, dict):
        part.update({name: value for name, value in flags.items() if value is not None})
