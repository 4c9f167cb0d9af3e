"""Checking what a simulation is asked to play."""

import inspect
from typing import NamedTuple

from pydantic import TypeAdapter

from service.catalog.systems import scaled
from service.domain.chips import dollars
from service.domain.game import Json
from service.domain.refusal import Refusal, invalid, listing
from service.kit.spec import AnySpec
from service.lab.functions import FunctionPlan, System, name_of
from service.schemas.faults import validated
from service.schemas.plans import BASE_UNIT, DEFAULT_RUNS, MAX_UNIT
from service.schemas.sessions import DEFAULT_BANKROLL
from service.schemas.values import Amount, Body, Seed
from service.simulation.plan import Plan

AnyPlan = Plan | FunctionPlan


class NamedPlan(NamedTuple):
    name: str
    plan: AnyPlan


class _Terms(Body):
    """A plan's fields, but for its game and its strategy."""

    bankroll: Amount = DEFAULT_BANKROLL
    rounds: Amount = 100
    runs: Amount = DEFAULT_RUNS
    seed: Seed
    options: Json | None = None


def function_plan(spec: AnySpec, system: System, body: Json) -> FunctionPlan:
    """`body` has a plan's `bankroll`, `rounds`, `runs`, `seed` and `options`."""
    if not spec.has_chips:
        raise invalid("/game", f"The game {spec.id} has no bets to simulate.", "not_a_choice")
    _check_function(system)
    terms = validated(TypeAdapter(_Terms), body)
    try:
        options_json = validated(TypeAdapter(spec.options), terms.options or {}).model_dump_json()
        smallest = spec.setup(options_json).game.smallest_stake
    except Refusal as refusal:
        raise refusal.under("/options") from None
    if terms.bankroll < smallest:
        detail = f"The `bankroll` must cover the smallest bet, which is {dollars(smallest)}."
        raise invalid("/bankroll", detail, "out_of_range", min=smallest)
    return FunctionPlan(
        spec, options_json, system, terms.bankroll, terms.rounds, terms.runs, terms.seed
    )


def named_system(spec: AnySpec, typed: str, unit: int = BASE_UNIT, options: object = None) -> Json:
    """The `options` decide the units that its scaled amounts are rounded up to."""
    if not (isinstance(unit, int) and 1 <= unit <= MAX_UNIT):
        detail = f"The `unit` is a whole number from 1 to {MAX_UNIT}."
        raise invalid("/unit", detail, "out_of_range", min=1, max=MAX_UNIT)
    try:
        options_json = validated(TypeAdapter(spec.options), options or {}).model_dump_json()
    except Refusal as refusal:
        raise refusal.under("/options") from None
    systems = {system["id"]: system for system in scaled(spec, unit, options_json)}
    if (system := systems.get(typed.strip().lower().replace("-", "_"))) is None:
        advice = f"Choose {listing(systems)}." if systems else "It has no named systems."
        raise Refusal("not_found", f"There is no system {typed} in {spec.id}. {advice}")
    return system


def _check_function(system: System) -> None:
    kinds = inspect.isgeneratorfunction, inspect.iscoroutinefunction, inspect.isasyncgenfunction
    if any(is_kind(system) for is_kind in kinds):
        detail = f"{name_of(system)} must be a plain function. Take out `yield` and `async`."
        raise invalid("/system", detail, "wrong_type")
    try:
        inspect.signature(system).bind("game")
    except TypeError:
        detail = f"{name_of(system)} must take one argument, the game. Give any others a default."
        raise invalid("/system", detail, "wrong_type") from None
