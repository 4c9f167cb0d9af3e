"""Betting plans, from files, from named systems, from flags, or from any of those together."""

import sys
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from service.catalog import CATALOG, AnyPlan
from service.cli.failure import Failure
from service.cli.flags import options_from, outcomes_from, plan_bet_from, progression_from
from service.domain.game import Json
from service.domain.refusal import Refusal, listing
from service.schemas.faults import validated
from service.schemas.plans import PlanRequest
from service.schemas.reading import read_json
from service.simulation.plan import Plan
from service.simulation.systems import systems_of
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

    def override(self, plan: Json) -> None:
        top = {
            "bankroll": self.bankroll,
            "rounds": self.rounds,
            "runs": self.runs,
            "seed": self.seed,
            "outcomes": self.outcomes and outcomes_from(self.outcomes),
        }
        strategy = {
            "bets": [plan_bet_from(bet) for bet in self.bets] or None,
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
    sources: list[str], systems: list[str], flags: Flags, exact: bool
) -> list[NamedPlan]:
    """The plans in the order given, then the systems. All have the first seed that any names."""
    bodies = _bodies(sources, systems, has_bets=bool(flags.bets))
    for _, body in bodies:
        flags.override(body)
    seed = next((body["seed"] for _, body in bodies if body.get("seed") is not None), new_seed())
    plans = []
    for name, body in bodies:
        try:
            request: PlanRequest[Any] = validated(TypeAdapter(AnyPlan), body)
            plan = request.exact_plan() if exact else request.plan(seed)
        except Refusal as refusal:
            raise Failure(f"{name}: {refusal}" if len(bodies) > 1 else str(refusal)) from None
        plans.append(NamedPlan(name, plan._replace(seed=seed) if plan.seed else plan))
    return plans


def systems_for(game: object) -> list[Json]:
    if not (isinstance(game, str) and game in CATALOG and (systems := systems_of(game))):
        raise Failure(f"Only {listing(filter(systems_of, CATALOG), 'and')} have named systems.")
    return systems


def _bodies(sources: list[str], systems: list[str], has_bets: bool) -> list[tuple[str, Json]]:
    given = [(each, {"game": each} if each in CATALOG else _read_file(each)) for each in sources]
    games = [source for source in sources if source in CATALOG]
    if not systems:
        if games and not has_bets:
            raise Failure(_what_to_bet(games[0]))
        return given
    if len(games) > 1:
        raise Failure("With --system, name one game.")
    table = {"game": games[0]} if games else given[-1][1]
    files = [(name, body) for name, body in given if name not in CATALOG]
    return files + [_system(id, table) for flag in systems for id in flag.split(",")]


def _what_to_bet(game: str) -> str:
    if CATALOG[game].plan is None:
        return f"The game {game} has no bets to simulate."
    bet = {"craps": "pass:10", "over-under": "over:10", "simple-roulette": "odd"}.get(
        game, "red:10"
    )
    systems = (
        f", or name a --system: `parlour systems {game}` lists them" if systems_of(game) else ""
    )
    return f"Say what to bet, such as --bet {bet}{systems}."


def _system(typed: str, table: Json) -> tuple[str, Json]:
    systems = {system["id"]: system for system in systems_for(table.get("game"))}
    if (id := typed.strip().lower().replace("-", "_")) not in systems:
        raise Failure(f"There is no system {typed} in {table['game']}. Choose {listing(systems)}.")
    system = systems[id]
    return id, deepcopy({"bankroll": system["bankroll"]} | table | {"strategy": system["strategy"]})


def _read_file(name: str) -> Json:
    try:
        plan = read_json(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
    except OSError as error:
        games = listing(id for id, game in CATALOG.items() if game.plan)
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
