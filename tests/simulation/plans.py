"""Plans in few words, and runs of them on outcomes that a test chooses."""

from itertools import pairwise

from service.catalog import CATALOG
from service.simulation.one_by_one import OneByOne
from service.simulation.results import Results, summarise
from service.simulation.runs import simulate

STRATEGY = ("progression", "stop_win", "stop_loss")
SYSTEMS = {system["id"]: system for game in CATALOG.values() for system in game.systems}


def body(game, *bets, **fields):
    strategy = {name: fields.pop(name) for name in STRATEGY if name in fields}
    return {"game": game, "strategy": {"bets": [*bets], **strategy}, **fields}


def plan(game, *bets, **fields):
    return CATALOG[game].plan.model_validate(body(game, *bets, **fields)).plan("a")


def bets_of(system):
    return SYSTEMS[system]["strategy"]["bets"]


def scripted(game, *bets, **fields):
    """The answer to a plan with `outcomes`."""
    return simulate(plan(game, *bets, **fields))


def run(plan, outcomes):
    """The answer for one run that rolls on as a seeded one does, and the outcomes left undrawn."""
    plan, script = plan._replace(runs=1), iter(outcomes)
    kinds = dict(zip(plan.bettor.draws, plan.bettor.kinds, strict=True))
    luck = (kinds[tuple(each) if isinstance(each, list) else each] for each in script)
    results = Results.blank(plan, range(1))
    OneByOne(plan).play(luck, results, 0)
    return summarise(plan, results), list(script)


def stakes(plan, outcomes):
    """What each round staked, until the outcomes or the run ended."""
    rounds = range(1, len(outcomes) + 1)
    staked = [0] + [run(plan._replace(rounds=n), outcomes)[0]["staked"] for n in rounds]
    return [after - before for before, after in pairwise(staked) if after > before]
