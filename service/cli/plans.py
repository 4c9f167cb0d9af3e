"""Betting plans, from files, from named systems, from flags, or from any of those together."""

import sys
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.cli.failure import Failure
from service.cli.flags import options_from, outcomes_from, plan_bet_from, progression_from
from service.domain.game import Json
from service.domain.refusal import Refusal, listing
from service.kit.spec import AnySpec
from service.schemas.faults import validated
from service.schemas.plans import PlanRequest
from service.schemas.reading import read_json
from service.simulation.plan import Plan
from service.usecases.simulations import new_seed


class Flags(NamedTuple):
    """What was typed. It overrides what any file or system says."""

    bets: list[str]
    progression: str | None
    stop_win: int | None
    stop_loss: int | None
    bankroll: int | None
    rounds: int | None
    runs: int | None
    seed: str | None
    outcomes: str | None
    options: list[str]

    def override(self, plan: Json, catalog: Catalog) -> None:
        spec = catalog.get(str(plan.get("game")))
        several = ((spec and spec.plan) or PlanRequest).several_numbers
        top = {
            "bankroll": self.bankroll,
            "rounds": self.rounds,
            "runs": self.runs,
            "seed": self.seed,
            "outcomes": self.outcomes and outcomes_from(self.outcomes),
        }
        strategy = {
            "bets": [plan_bet_from(bet, several) for bet in self.bets] or None,
            "progression": self.progression and progression_from(self.progression),
            "stop_win": self.stop_win,
            "stop_loss": self.stop_loss,
        }
        _update(plan, top)
        _update(plan.setdefault("strategy", {}), strategy)
        _update(plan.setdefault("options", {}), options_from(self.options))


class NamedPlan(NamedTuple):
    name: str
    plan: Plan


def read_plans(
    catalog: Catalog, sources: list[str], systems: list[str], flags: Flags, exact: bool
) -> list[NamedPlan]:
    """The plans in the order given, then the systems. All have the first seed that any names."""
    if (any_plan := models_of(catalog).plan) is None:
        raise Failure("None of the games on offer has bets to simulate.")
    bodies = _bodies(catalog, sources, systems, has_bets=bool(flags.bets))
    for _, body in bodies:
        flags.override(body, catalog)
    seed = next((body["seed"] for _, body in bodies if body.get("seed") is not None), new_seed())
    plans = []
    for name, body in bodies:
        try:
            request: PlanRequest[Any] = validated(TypeAdapter(any_plan), body)
            plan = request.exact_plan() if exact else request.plan(seed)
        except Refusal as refusal:
            raise Failure(f"{name}: {refusal}" if len(bodies) > 1 else str(refusal)) from None
        plans.append(NamedPlan(name, plan._replace(seed=seed) if plan.seed else plan))
    return plans


def systems_for(catalog: Catalog, game: object) -> list[Json]:
    having = [id for id, spec in catalog.items() if spec.systems]
    if game not in having:
        raise Failure(f"Only {listing(having or ['other games'], 'and')} have named systems.")
    return catalog[str(game)].systems


def _bodies(
    catalog: Catalog, sources: list[str], systems: list[str], has_bets: bool
) -> list[tuple[str, Json]]:
    given = [
        (each, {"game": each} if each in catalog else _read_file(catalog, each)) for each in sources
    ]
    games = [source for source in sources if source in catalog]
    if not systems:
        if games and not has_bets:
            raise Failure(_what_to_bet(catalog[games[0]]))
        return given
    if len(games) > 1:
        raise Failure("With --system, name one game.")
    table = {"game": games[0]} if games else given[-1][1]
    files = [(name, body) for name, body in given if name not in catalog]
    return files + [_system(catalog, id, table) for flag in systems for id in flag.split(",")]


def _what_to_bet(spec: AnySpec) -> str:
    if spec.plan is None:
        return f"The game {spec.id} has no bets to simulate."
    systems = f", or name a --system: `parlour systems {spec.id}` lists them"
    return f"Say what to bet, such as --bet {spec.plan.example_bet}{systems * bool(spec.systems)}."


def _system(catalog: Catalog, typed: str, table: Json) -> tuple[str, Json]:
    systems = {system["id"]: system for system in systems_for(catalog, table.get("game"))}
    if (id := typed.strip().lower().replace("-", "_")) not in systems:
        raise Failure(f"There is no system {typed} in {table['game']}. Choose {listing(systems)}.")
    system = systems[id]
    return id, deepcopy({"bankroll": system["bankroll"]} | table | {"strategy": system["strategy"]})


def _read_file(catalog: Catalog, name: str) -> Json:
    try:
        plan = read_json(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
    except OSError as error:
        games = listing(id for id, game in catalog.items() if game.plan)
        raise Failure(f"Cannot read {name}: {error.strerror}. Name a file, or {games}.") from None
    except Refusal as refusal:
        raise Failure(f"{name}: {refusal}") from None
    if not isinstance(plan, dict):
        raise Failure(f"{name}: A plan is a JSON object.")
    return plan


def _update(part: object, flags: Json) -> None:
    # Anything else is for the schema to refuse.
    if isinstance(part, dict):
        part.update({name: value for name, value in flags.items() if value is not None})
