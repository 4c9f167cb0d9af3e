"""`simulate`, the way into the lab from Python, and what it finds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, Self, TypedDict

from pydantic import BaseModel, SkipValidation, TypeAdapter

from service.catalog.loading import load_catalog
from service.client.connection import Data, ParlourError, as_json, given
from service.domain.game import Json
from service.domain.refusal import Refusal, invalid, listing
from service.kit.spec import AnySpec, GameSpec
from service.lab.functions import RunFailed, System, name_of
from service.lab.plans import NamedPlan, function_plan, json_plan, named_system
from service.lab.spreading import play
from service.lab.wording import describe_runs
from service.shapes.faults import read_json, validated
from service.shapes.plans import BASE_UNIT, Endings, Simulation
from service.simulation.luck import new_seed
from service.simulation.plan import Ending
from service.simulation.results import Results, summarise


class Row(TypedDict):
    plan: str
    run: int
    balance: int
    net: int
    rounds: int
    staked: int
    drawdown: int
    ending: str
    lowest: int


def rows_of(named: NamedPlan, results: Results) -> Iterator[Row]:
    name, bankroll, endings = named.name, named.plan.bankroll, [str(ending) for ending in Ending]
    for run, net, rounds, staked, drawdown, dip, ending in zip(count(1), *results.columns):
        yield {
            "plan": name,
            "run": run,
            "balance": bankroll + net,
            "net": net,
            "rounds": rounds,
            "staked": staked,
            "drawdown": drawdown,
            "ending": endings[ending],
            "lowest": bankroll - dip,
        }


@dataclass
class _Source:
    """What findings came from. It is no part of their value, and a pickle keeps only the text."""

    named: NamedPlan | None = field(compare=False)
    answer: Json = field(compare=False)
    results: Results | None = field(compare=False)

    @cached_property
    def text(self) -> str:
        """It may take an exact answer, so it is not written until someone asks."""
        assert self.named, "A pickle has its text already."
        return "\n".join(describe_runs([self.named], [self.answer]))

    def __getstate__(self) -> Json:
        return {"named": None, "answer": {}, "results": None, "text": self.text}


class LabEndings(Endings):
    returned: float = 0
    """The function returned. This never happens to a JSON plan."""


class Findings(Simulation):
    """It prints as the summary that `parlour simulate` gives."""

    endings: LabEndings
    rows: SkipValidation[list[Json]]
    """A dictionary for each run, with the columns of `parlour simulate --csv`."""
    _source: _Source

    @classmethod
    def of(cls, named: NamedPlan, results: Results) -> Self:
        answer = summarise(named.plan, results)
        found = cls.model_validate(answer | {"rows": list(rows_of(named, results))})
        found._source = _Source(named, answer, results)
        return found

    def replay(self, run: int) -> list[Json]:
        """Play one run again, and give a dictionary for each move. Runs are numbered from 1."""
        named, results = self._source.named, self._source.results
        if named is None or results is None:
            raise ValueError("A copy cannot replay its runs. Call `simulate` with the same seed.")
        try:
            moves, figures = named.replay(run)
        except Refusal as refusal:
            raise ParlourError.of(refusal) from None
        if figures and figures != results.run(run - 1):
            raise RunFailed(
                f"{named.name} now plays run {run} differently. It has been changed since the "
                "simulation, or it keeps a memory outside the function. Call `simulate` again.",
                run,
                self.seed,
            )
        return moves

    def __str__(self) -> str:
        return self._source.text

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
    stop_win: int | None = None,
    stop_loss: int | None = None,
    name: str | None = None,
) -> Findings:
    """Play a betting system `runs` times, each from `bankroll` chips and for up to `rounds` rounds.

    `system` is a function that plays a session, a JSON plan's `strategy`, or a named system's id.
    A named system is written for a $10 table, and `unit=15` scales its bets for a $15 one.
    The same `seed` gives the same luck, whatever is bet. Every core is used, unless `workers` says
    how many processes to use. With `workers=1`, the function is called in this process.
    A run also ends at a profit of `stop_win` or a loss of `stop_loss`. `name` labels the `rows`.

    An argument that is wrong raises `ParlourError`, and an error in the function `RunFailed`.
    """
    seed = new_seed() if seed is None else str(seed)
    terms = given(bankroll=bankroll, rounds=rounds, runs=runs, seed=seed, options=options)
    try:
        if workers is not None and not (isinstance(workers, int) and workers > 0):
            detail = "`workers` is a whole number from 1 up. Leave it out to use every core."
            raise invalid("/workers", detail, "out_of_range")
        stops = given(stop_win=stop_win, stop_loss=stop_loss)
        named = _plan(_spec_of(game), system, terms, stops, unit)
    except Refusal as refusal:
        raise ParlourError.of(refusal) from None
    if name is not None:
        named = named._replace(name=name)
    return Findings.of(named, play(named.plan, workers))


def _spec_of(game: object) -> AnySpec:
    if isinstance(game, GameSpec):
        return game
    catalog = load_catalog()
    if not (isinstance(game, str) and game in catalog):
        ids = listing(id for id, spec in catalog.items() if spec.has_bets)
        raise Refusal("not_found", f"There is no game {game!r}. Choose {ids}, or pass a GAME.")
    return catalog[game]


def _plan(spec: AnySpec, system: object, terms: Json, stops: Json, unit: int | None) -> NamedPlan:
    if unit is not None and not isinstance(system, str):
        raise invalid(
            "/unit", "Only a named system takes a `unit`. Leave it out.", "not_applicable"
        )
    if callable(system):
        return function_plan(name_of(system), spec, system, _as_sent(terms | stops))
    name = None
    if isinstance(system, str):
        found = named_system(
            spec, system, BASE_UNIT if unit is None else unit, _as_sent(terms).get("options")
        )
        name = found["id"] if unit is None else f"{found['id']}(unit={unit})"
        system = found["strategy"]
    if not isinstance(system, Mapping | BaseModel):
        detail = (
            "The system is a function, a plan's `strategy`, or a named system's id. "
            "Pass a function by its name, without calling it."
        )
        raise invalid("/system", detail, "wrong_type")
    if spec.plan is None:
        advice = "Write the system as a function." if spec.has_bets else "It has no bets."
        raise invalid("/system", f"The game {spec.id} takes no JSON plan. {advice}", "wrong_type")
    body = _as_sent(terms | {"game": spec.id, "strategy": system})
    name = name or _in_words(body["strategy"])
    body["strategy"] |= _as_sent(stops)
    return json_plan(name, spec, validated(TypeAdapter(spec.plan), body), terms["seed"])


def _in_words(value: object) -> str:
    """A strategy as a name, such as `red 10, progression martingale`."""
    if isinstance(value, list):
        are_bets = any(isinstance(each, dict) for each in value)
        return (", " if are_bets else "-").join(map(_in_words, value))
    if not isinstance(value, dict):
        return str(value)
    words = (
        _in_words(each) if key in ("bets", "type", "amount") else f"{key} {_in_words(each)}"
        for key, each in value.items()
        if each is not None
    )
    return (", " if "bets" in value else " ").join(words)


def _as_sent(body: Json) -> Any:
    """Tuples, models and NumPy's numbers become what a server would be sent."""
    return read_json(as_json(body))
