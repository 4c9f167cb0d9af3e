"""`simulate`, the way into the lab from Python, and what it finds."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, SkipValidation, TypeAdapter

from service.catalog.loading import load_catalog
from service.catalog.systems import suggesting_a_unit
from service.client.connection import Data, ParlourError, as_json, given
from service.domain.game import Json
from service.domain.refusal import Refusal, invalid, listing
from service.kit.spec import AnySpec, GameSpec
from service.lab.functions import System, name_of
from service.lab.plans import NamedPlan, function_plan, named_system
from service.lab.spreading import play
from service.lab.wording import describe_runs
from service.schemas.faults import validated
from service.schemas.plans import BASE_UNIT, Endings, Simulation
from service.schemas.reading import read_json
from service.simulation.luck import new_seed
from service.simulation.plan import Ending
from service.simulation.results import Results, summarise


class Row(NamedTuple):
    plan: str
    run: int
    balance: int
    net: int
    rounds: int
    staked: int
    drawdown: int
    ending: str


def rows_of(named: NamedPlan, results: Results) -> Iterator[Row]:
    (name, plan), endings = named, [str(ending) for ending in Ending]
    runs = enumerate(zip(*results.columns, strict=True), start=1)
    for run, (net, rounds, staked, drawdown, ending) in runs:
        yield Row(name, run, plan.bankroll + net, net, rounds, staked, drawdown, endings[ending])


class LabEndings(Endings):
    returned: float = 0
    """The function returned. This never happens to a JSON plan."""


class Findings(Simulation):
    """It prints as the summary that `parlour simulate` gives."""

    endings: LabEndings
    rows: SkipValidation[list[Json]]
    """A dictionary for each run, with the columns of `parlour simulate --csv`."""
    _summary: str = ""

    @classmethod
    def of(cls, named: NamedPlan, results: Results) -> Self:
        answer = summarise(named.plan, results)
        rows = [row._asdict() for row in rows_of(named, results)]
        found = cls.model_validate(answer | {"rows": rows})
        found._summary = "\n".join(describe_runs([named], [answer]))
        return found

    def __str__(self) -> str:
        return self._summary

    __repr__ = __str__


def simulate(
    game: str | AnySpec,
    system: System | Data | str,
    *,
    bankroll: int = 100,
    rounds: int = 100,
    runs: int = 1000,
    seed: str | int | None = None,
    options: Data | None = None,
    workers: int | None = None,
    unit: int | None = None,
) -> Findings:
    """Play a betting system `runs` times, each from `bankroll` chips and for up to `rounds` rounds.

    `system` is a function that plays a session, a JSON plan's `strategy`, or a named system's id.
    A named system is written for a $10 table, and `unit=15` scales its bets for a $15 one.
    The same `seed` gives the same luck, whatever is bet. Every core is used, unless `workers` says
    how many processes to use. With `workers=1`, the function is called in this process.

    An argument that is wrong raises `ParlourError`, and an error in the function `RunFailed`.
    """
    seed = new_seed() if seed is None else str(seed)
    terms = given(bankroll=bankroll, rounds=rounds, runs=runs, seed=seed, options=options)
    try:
        if workers is not None and not (isinstance(workers, int) and workers > 0):
            detail = "`workers` is a whole number from 1 up. Leave it out to use every core."
            raise invalid("/workers", detail, "out_of_range")
        named = _plan(_spec_of(game), system, terms, unit)
    except Refusal as refusal:
        raise ParlourError.of(refusal) from None
    return Findings.of(named, play(named.plan, workers))


def _spec_of(game: object) -> AnySpec:
    if isinstance(game, GameSpec):
        return game
    catalog = load_catalog()
    if not (isinstance(game, str) and game in catalog):
        ids = listing(id for id, spec in catalog.items() if spec.has_chips)
        raise Refusal("not_found", f"There is no game {game!r}. Choose {ids}, or pass a GAME.")
    return catalog[game]


def _plan(spec: AnySpec, system: object, terms: Json, unit: int | None) -> NamedPlan:
    if unit is not None and not isinstance(system, str):
        raise invalid(
            "/unit", "Only a named system takes a `unit`. Leave it out.", "not_applicable"
        )
    if callable(system):
        return NamedPlan(name_of(system), function_plan(spec, system, _as_sent(terms)))
    name = spec.id
    if isinstance(system, str):
        found = named_system(
            spec, system, BASE_UNIT if unit is None else unit, _as_sent(terms).get("options")
        )
        name, system = found["id"], found["strategy"]
    if not isinstance(system, Mapping | BaseModel):
        detail = (
            "The system is a function, a plan's `strategy`, or a named system's id. "
            "Pass a function by its name, without calling it."
        )
        raise invalid("/system", detail, "wrong_type")
    if spec.plan is None:
        advice = "Write the system as a function." if spec.has_chips else "It has no bets."
        raise invalid("/system", f"The game {spec.id} takes no JSON plan. {advice}", "wrong_type")
    body = _as_sent(terms | {"game": spec.id, "strategy": system})
    request = validated(TypeAdapter(spec.plan), body)
    with suggesting_a_unit(spec, request):
        return NamedPlan(name, request.plan(terms["seed"]))


def _as_sent(body: Json) -> Any:
    """Tuples, models and NumPy's numbers become what a server would be sent."""
    return read_json(as_json(body))
