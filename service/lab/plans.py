"""Checking what a simulation is asked to play."""

import inspect
from numbers import Integral
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from service.catalog.systems import scaled, suggesting_a_unit
from service.domain.chips import dollars
from service.domain.game import Json
from service.domain.refusal import Refusal, invalid, listing
from service.kit.spec import AnySpec
from service.lab.functions import FunctionPlan, FunctionRunner, RunLuck, System, name_of
from service.lab.rulebook import Draws, Rulebook
from service.lab.session import RecordedRun
from service.shapes.faults import validated
from service.shapes.plans import BASE_UNIT, DEFAULT_RUNS, MAX_UNIT, PlanRequest, Strategy
from service.shapes.sessions import DEFAULT_BANKROLL
from service.shapes.values import Amount, Body, Seed
from service.simulation.plan import NO_STOP, Plan
from service.simulation.results import Run
from service.simulation.runs import tables_of

AnyPlan = Plan | FunctionPlan


class NamedPlan(NamedTuple):
    name: str
    plan: AnyPlan
    spec: AnySpec
    # What a JSON plan was made from, which its replays need.
    request: PlanRequest[Any] | None = None

    def replay(self, run: object) -> tuple[list[Json], Run | None]:
        """The moves of one run, which is numbered from 1. A function's figures come with them."""
        plan = self.plan
        if not (isinstance(run, Integral) and 1 <= int(run) <= plan.runs):
            detail = f"There is no run {run!r}. The runs are numbered from 1 to {plan.runs}."
            raise invalid("/run", detail, "out_of_range", min=1, max=plan.runs)
        if isinstance(plan, FunctionPlan):
            return FunctionRunner(plan).record(int(run) - 1)
        assert self.request, "Every JSON plan is made from a request."
        book = Rulebook(self.spec, self.request.options.model_dump_json())
        return _moves_of(plan, self.request.strategy, book, int(run) - 1), None


def _moves_of(plan: Plan, strategy: Strategy[Any], book: Rulebook, number: int) -> list[Json]:
    """The simulator says what is on the table at each draw, and the real rules play that."""
    bettor, game = plan.bettor, book.game
    luck: Draws = RunLuck(plan.seed, number)
    if plan.script is not None:
        luck = {len(bettor.draws): map(bettor.draws.index, plan.script)}
    run = RecordedRun(book, luck, plan.bankroll, [plan.rounds])

    def play(name: str | None, action: object) -> None:
        state = run.position.state
        rule = book.rule(name or " or ".join(game.actions(state)), action)
        run.play(book.ruled(run.position, None, rule, game.stake(state, action)))

    for layout, chips in tables_of(plan, number):
        if bettor.settles_at_once:
            for action in strategy.moves(game, sum(chips) // bettor.first_bets):
                play(None, action)
        else:
            for name, action in bettor.moves(run.position.state, layout, chips):
                play(name, action)
    if plan.script is None and not run.position.is_bare:
        # Bets that won on the last draw come down, with no further draw.
        for name, action in bettor.moves(run.position.state, bettor.start, [0] * bettor.slots)[:-1]:
            play(name, action)
    return run.moves


class _Terms(Body):
    """A plan's fields, but for its game, its bets and its progression."""

    bankroll: Amount = DEFAULT_BANKROLL
    rounds: Amount = 100
    runs: Amount = DEFAULT_RUNS
    seed: Seed
    options: Json | None = None
    stop_win: Amount | None = None
    stop_loss: Amount | None = None


def json_plan(name: str, spec: AnySpec, request: PlanRequest[Any], seed: str | None) -> NamedPlan:
    """With no seed, it is a plan to solve exactly."""
    with suggesting_a_unit(spec, request):
        plan = request.exact_plan() if seed is None else request.plan(seed)
    return NamedPlan(name, plan._replace(seed=seed) if seed and plan.seed else plan, spec, request)


def function_plan(name: str, spec: AnySpec, system: System, body: Json) -> NamedPlan:
    """`body` has a plan's `bankroll`, `rounds`, `runs`, `seed`, `options` and stops."""
    if not spec.has_bets:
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
    size = terms.bankroll, terms.rounds, terms.runs
    stops = terms.stop_win or NO_STOP, terms.stop_loss or NO_STOP
    return NamedPlan(
        name, FunctionPlan(spec, options_json, system, *size, terms.seed, *stops), spec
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
