"""Betting plans, from files, from named systems, from flags, or from any of those together."""

import inspect
import sys
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from service.catalog.loading import load_module
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.catalog.systems import scaled
from service.cli.failure import Failure
from service.cli.flags import options_from, outcomes_from, plan_bet_from, progression_from
from service.domain.game import Json
from service.domain.refusal import Refusal, listing
from service.kit.spec import AnySpec
from service.lab.functions import System
from service.lab.plans import NamedPlan, function_plan, json_plan, named_system
from service.shapes.faults import read_json, validated
from service.shapes.plans import BASE_UNIT, PlanRequest, Strategy
from service.simulation.luck import new_seed


class Flags(NamedTuple):
    """What was typed. It overrides what any file or system says."""

    bets: list[str]
    progression: str | None
    stop_win: int | None
    stop_loss: int | None
    bankrolls: list[int]
    rounds: int | None
    runs: int | None
    seed: str | None
    outcomes: str | None
    options: list[str]
    unit: int | None
    replay: int | None

    def override(self, plan: Json, catalog: Catalog) -> None:
        spec = catalog.get(str(plan.get("game")))
        several = (spec.plan.strategy_model() if spec and spec.plan else Strategy).several_numbers
        # The author of a betting game may give its bets any names.
        rows = spec.setup("{}").game.paytable() if spec and spec.outcomes and self.bets else ()
        names = [row.type for row in rows]
        top = {
            "rounds": self.rounds,
            "runs": self.runs,
            "seed": self.seed,
            "outcomes": self.outcomes and outcomes_from(self.outcomes),
        }
        strategy = {
            "bets": [plan_bet_from(bet, several, names) for bet in self.bets] or None,
            "progression": self.progression and progression_from(self.progression),
            "stop_win": self.stop_win,
            "stop_loss": self.stop_loss,
        }
        _update(plan, top)
        _update(plan.setdefault("strategy", {}), strategy)
        _update(plan.setdefault("options", {}), options_from(self.options))


class _Draft(NamedTuple):
    """A plan that has not been checked. With a function, its strategy holds only the stops."""

    name: str
    body: Json
    function: System | None = None


def read_plans(
    catalog: Catalog,
    sources: list[str],
    systems: list[str],
    functions: list[str],
    flags: Flags,
    exact: bool,
) -> list[NamedPlan]:
    """The plans in the order given, then the systems, then the functions, each at every bankroll.

    All have the first seed that any names.
    """
    if functions and (exact or flags.outcomes):
        flag = "--exact" if exact else "--outcomes"
        raise Failure(f"{flag} is only for JSON plans. Leave out either that or --python.")
    if flags.unit is not None and not systems:
        raise Failure("--unit scales a named system. Add --system, or leave out --unit.")
    drafts = _drafts(catalog, sources, systems, functions, flags)
    if functions and flags.progression and not flags.bets:
        raise Failure(
            "A function chooses its own bets, so --progression cannot apply to it. "
            "Leave that out, or add --bet to compare the function with a plan that has one."
        )
    if flags.replay and exact:
        raise Failure("An exact answer has no runs to replay. Leave out --exact or --replay.")
    for draft in drafts:
        flags.override(draft.body, catalog)
    drafts = [each for draft in drafts for each in _at_each(flags.bankrolls, draft)]
    seeds = [draft.body["seed"] for draft in drafts if draft.body.get("seed") is not None]
    if flags.replay and not (seeds or all(draft.body.get("outcomes") for draft in drafts)):
        raise Failure("--replay needs the --seed of the simulation that the run was in.")
    seed, plans = seeds[0] if seeds else new_seed(), []
    for draft in drafts:
        try:
            plans.append(_checked(catalog, draft, seed, exact))
        except Refusal as refusal:
            raise Failure(f"{draft.name}: {refusal}" if len(drafts) > 1 else str(refusal)) from None
    return plans


def systems_for(catalog: Catalog, game: object, unit: int | None = None) -> list[Json]:
    having = [id for id, spec in catalog.items() if spec.systems]
    if game not in having:
        raise Failure(f"Only {listing(having or ['other games'], 'and')} have named systems.")
    return scaled(catalog[str(game)], unit or BASE_UNIT)


def _checked(catalog: Catalog, draft: _Draft, seed: str, exact: bool) -> NamedPlan:
    body = draft.body
    spec = catalog.get(str(body.get("game")))
    if draft.function:
        if spec is None:
            raise Failure("With --python, name a game, or a file that has a `game`.")
        terms = {key: body[key] for key in ("bankroll", "rounds", "runs", "options") if key in body}
        stops = {key: body["strategy"].get(key) for key in ("stop_win", "stop_loss")}
        return function_plan(draft.name, spec, draft.function, terms | stops | {"seed": seed})
    if spec and spec.plan is None:
        raise Failure(_what_to_bet(spec))
    if (any_plan := models_of(catalog).plan) is None:
        raise Failure("None of the games on offer takes JSON plans. Try --python.")
    request: PlanRequest[Any] = validated(TypeAdapter(any_plan), body)
    return json_plan(draft.name, catalog[request.game], request, None if exact else seed)


def _at_each(bankrolls: list[int], draft: _Draft) -> list[_Draft]:
    chosen = dict.fromkeys(bankrolls)
    return [
        draft._replace(
            name=f"{draft.name} ${bankroll}" if len(chosen) > 1 else draft.name,
            body=draft.body | {"bankroll": bankroll},
        )
        for bankroll in chosen
    ] or [draft]


def _drafts(
    catalog: Catalog,
    sources: list[str],
    systems: list[str],
    functions: list[str],
    flags: Flags,
) -> list[_Draft]:
    has_bets = bool(flags.bets)
    given = [
        _Draft(each, {"game": each} if each in catalog else _read_file(catalog, each))
        for each in sources
    ]
    games = [source for source in sources if source in catalog]
    if not (systems or functions):
        if games and not has_bets:
            raise Failure(_what_to_bet(catalog[games[0]]))
        return given
    if len(games) > 1:
        raise Failure(f"With {'--system' if systems else '--python'}, name one game.")
    table = {"game": games[0]} if games else given[-1].body
    # --bet replaces the bets of a named system. With none, it makes a plan of the game itself.
    plans = [draft for draft in given if draft.name not in catalog or (has_bets and not systems)]
    named = [_system(catalog, id, table, flags) for flag in systems for id in flag.split(",")]
    plans += named + [_function(flag, table, functions) for flag in functions]
    if named:
        # Unless a file names it, the one bankroll of a comparison suits the system that needs most.
        bankroll = table.get("bankroll", max(draft.body["bankroll"] for draft in named))
        for draft in plans:
            draft.body.setdefault("bankroll", bankroll)
        for draft in named:
            draft.body["bankroll"] = bankroll
    return plans


def _what_to_bet(spec: AnySpec) -> str:
    if not spec.has_bets:
        return f"The game {spec.id} has no bets to simulate."
    if spec.plan is None:
        return (
            f"The game {spec.id} takes no --bet and no plan file. Write the system as a Python "
            "function, and name it with --python, as in --python systems.py:my_system."
        )
    systems = f", or name a --system: `parlour systems {spec.id}` lists them"
    example = spec.plan.strategy_model().example_bet
    return f"Say what to bet, such as --bet {example}{systems * bool(spec.systems)}."


def _system(catalog: Catalog, typed: str, table: Json, flags: Flags) -> _Draft:
    systems_for(catalog, table.get("game"))
    options = deepcopy(table.get("options", {}))
    _update(options, options_from(flags.options))
    unit = BASE_UNIT if flags.unit is None else flags.unit
    system = named_system(catalog[table["game"]], typed, unit, options)
    body = table | {"bankroll": system["bankroll"], "strategy": system["strategy"]}
    return _Draft(system["id"], deepcopy(body))


def _function(typed: str, table: Json, others: list[str]) -> _Draft:
    """The last colon comes before the function's name, since a path may have one too."""
    source, _, name = typed.rpartition(":")
    if not (source and name.isidentifier()):
        raise Failure(f"{typed}: give --python a file and a function, as in systems.py:my_system.")
    module = load_module(source)
    if not callable(function := getattr(module, name, None)):
        own = [
            each
            for each, value in inspect.getmembers(module, inspect.isfunction)
            if value.__module__ == module.__name__ and not each.startswith("_")
        ]
        advice = f"Choose {listing(own)}." if own else "Write one that takes the game."
        raise Failure(f"{source} has no function {name}. {advice}")
    is_unique = all(each == typed or not each.endswith(f":{name}") for each in others)
    return _Draft(name if is_unique else typed, deepcopy(table) | {"strategy": {}}, function)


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
