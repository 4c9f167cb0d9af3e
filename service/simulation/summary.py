"""The figures that a simulation answers with."""

from collections import Counter
from math import ceil, gcd, sqrt
from statistics import NormalDist, stdev

from service.domain.game import Json
from service.simulation.runs import Plan, Totals, play_runs

PERCENTILES = (5, 25, 50, 75, 95)
MAX_BARS = 20


def simulate(plan: Plan) -> Json:
    return summarise(plan, play_runs(plan, range(plan.runs)))


def summarise(plan: Plan, totals: Totals) -> Json:
    balances, runs = sorted(totals.balances), plan.runs
    net = sum(balances) - plan.bankroll * runs
    spread = stdev(balances) if runs > 1 else 0.0
    margin = NormalDist().inv_cdf(0.975) * spread / sqrt(runs)
    return {
        "seed": plan.seed,
        "runs": runs,
        "wins": totals.wins,
        "losses": totals.losses,
        "pushes": totals.pushes,
        "staked": totals.staked,
        "net": net,
        "observed_edge": -net / totals.staked if totals.staked else None,
        "mean_net": net / runs,
        "ci95": [net / runs - margin, net / runs + margin],
        "ruin_rate": totals.ruined / runs,
        "percentiles": {f"p{p}": balances[ceil(runs * p / 100) - 1] for p in PERCENTILES},
        "histogram": _histogram(balances),
    }


def _histogram(balances: list[int]) -> list[Json]:
    lowest, highest = balances[0], balances[-1]
    # Balances come in steps, such as twice the bet. Bars of whole steps hold equally many.
    step = gcd(*{balance - lowest for balance in balances}) or 1
    width = step * ceil(((highest - lowest) // step + 1) / MAX_BARS)
    runs = Counter((balance - lowest) // width for balance in balances)
    return [
        {"low": low, "high": low + width - 1, "runs": runs[bar]}
        for bar, low in enumerate(range(lowest, highest + 1, width))
    ]
