"""Plans in few words, and runs of them on outcomes that a test chooses."""

from itertools import pairwise

from service.catalog import CATALOG
from service.domain.chance import ScriptedChance
from service.simulation.runs import Totals, play_run

STRATEGY = ("progression", "stop_win", "stop_loss")


def body(game, *bets, **fields):
    strategy = {name: fields.pop(name) for name in STRATEGY if name in fields}
    return {"game": game, "seed": "a", "strategy": {"bets": [*bets], **strategy}, **fields}


def plan(game, *bets, **fields):
    return CATALOG[game].plan.model_validate(body(game, *bets, **fields)).plan("unused")


def run(plan, outcomes):
    """The totals of one run, and the outcomes that it left undrawn."""
    script, totals = iter(outcomes), Totals()
    play_run(plan, ScriptedChance(lambda: next(script, None), None), totals)
    return totals, list(script)


def stakes(plan, outcomes):
    """What each round staked, until the outcomes or the run ended."""
    staked = [run(plan._replace(rounds=n), outcomes)[0].staked for n in range(len(outcomes) + 1)]
    return [after - before for before, after in pairwise(staked) if after > before]
