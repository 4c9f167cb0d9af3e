"""A simulation as lines of text: one plan in full, or several side by side."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from math import ceil

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.lab.plans import AnyPlan, NamedPlan
from service.simulation.plan import Plan
from service.simulation.results import RARE_RUNS, histogram, percentiles
from service.simulation.runs import solve

# Figures by their labels, as they are printed. One that is empty does not apply.
Figures = dict[str, str]

_BANDS_KEY = "o median   : half of the runs   . nine runs in ten"

_BAR_WIDTH = 40
_ROWS, _COLUMNS = 13, 60
_LINE = 100
_TAIL = 0.00005
_NO_INTERVAL = "one run gives no interval"
_ENDINGS = {
    "ruined": "Ruined",
    "stop_win": "Hit stop-win",
    "stop_loss": "Hit stop-loss",
    "short": "Could not pay",
    "rounds": "Played out",
    "returned": "Returned",
}


def describe_runs(plans: Sequence[NamedPlan], answers: Sequence[Json]) -> Iterator[str]:
    both = list(zip((named.plan for named in plans), answers, strict=True))
    if len(plans) == 1:
        yield from _list(_in_full(*both[0]))
        yield from _remarks(plans, answers)
        bars = answers[0]["histogram"]
        yield from _draw(
            _bar_chart([(b["low"], b["high"], b["runs"], f"{b['runs']:,}") for b in bars])
        )
    else:
        if seeded := [plan for plan, _ in both if plan.script is None]:
            yield f"Seed {seeded[0].seed}: run for run, these plans have the same luck."
            yield ""
        yield from _tabulate(plans, [_in_brief(plan, answer) for plan, answer in both])
        yield from _remarks(plans, answers)
    yield from _draw_bands(plans, answers)


def describe_exact(plans: Sequence[NamedPlan], answers: Sequence[Json]) -> Iterator[str]:
    columns = [_exactly(named.plan, answer) for named, answer in zip(plans, answers, strict=True)]
    if len(plans) > 1:
        yield from _tabulate(plans, columns)
        yield from _remarks(plans, answers)
        return
    yield from _list(columns[0])
    yield from _remarks(plans, answers)
    chances = _chances(answers[0])
    # The far tails would squeeze every likely balance into one bar.
    up_to = zip(chances.items(), accumulate(chances.values()), strict=True)
    bars = histogram({at: p for (at, p), below in up_to if below > _TAIL and below - p < 1 - _TAIL})
    rows = [
        (low, max((at for at in chances if low <= at <= high), default=high), share, f"{share:.2%}")
        for low, high, share in bars
    ]
    yield from _draw(_bar_chart(rows))


def describe_moves(plans: Sequence[NamedPlan], replays: Sequence[list[Json]]) -> Iterator[str]:
    for named, moves in zip(plans, replays, strict=True):
        if named is not plans[0]:
            yield ""
        yield f"{named.name}, from ${named.plan.bankroll:,}"
        yield from _moves(moves)


def _moves(moves: Sequence[Json]) -> Iterator[str]:
    heads = "Move", "Round", "Action", "Stake", "Net", "Balance", "On table"
    rows: list[Sequence[str]] = [(*heads, "Message")]
    for move in moves:
        net = f"{move['net']:+,}" if move["net"] else "0"
        before = map(str, (move["move"], move["round"], move["action"], f"{move['stake']:,}"))
        rows.append(
            (*before, net, f"{move['balance']:,}", f"{move['on_table']:,}", move["message"])
        )
    widths = [max(len(row[column]) for row in rows) for column in range(len(heads))]
    for *cells, message in rows:
        yield "  ".join([*map(str.rjust, cells, widths), message])


def _remarks(plans: Sequence[NamedPlan], answers: Sequence[Json]) -> Iterator[str]:
    lines = []
    for named, answer in zip(plans, answers, strict=True):
        label = f"{named.name}: " if len(plans) > 1 else ""
        skips = (f"{_how_many_skipped(each)}. {each['message']}" for each in answer["skipped"])
        for text in (*answer["notes"], *skips):
            lines += textwrap.wrap(label + text, _LINE, subsequent_indent="  ")
    if lines:
        yield from _draw(lines)


def _how_many_skipped(skipped: Json) -> str:
    count, per_run = skipped.get("count"), skipped["per_run"]
    if count is not None:
        return "1 bet was skipped" if count == 1 else f"{count:,} bets were skipped"
    figure = f"{per_run:,.2f}" if per_run >= 0.01 else "fewer than 0.01"
    return f"An average run skips {figure} bets"


def _in_full(plan: AnyPlan, answer: Json) -> Figures:
    brief = _in_brief(plan, answer)
    interval = f"95% interval {brief['95% interval']}" if plan.runs > 1 else _NO_INTERVAL
    luck = {"Seed": plan.seed}
    if (trace := answer["trace"]) is not None:
        luck = {"Trace": " ".join(f"{profit:+}" for profit in trace)}
    return {
        "Runs": f"{plan.runs:,} of up to {plan.rounds:,} rounds, each from ${plan.bankroll:,}",
        **luck,
        "Rounds": "{wins:,} won, {losses:,} lost, {pushes:,} pushed".format_map(answer),
        "Staked": "${staked:,}, for a net of {net:+,}".format_map(answer),
        "Observed edge": brief["Observed edge"],
        "Net of a run": f"{brief['Net of a run']} ({interval})",
        "Exact net": brief["Exact net"],
        "Spread (sd)": brief["Spread (sd)"],
        "Mean length": brief["Mean length"],
        "Mean drawdown": brief["Mean drawdown"],
        **{label: f"{share} of runs" for label, share in _endings(answer, 2).items() if share},
        "Final balance": "  ".join(f"{p} ${at:,}" for p, at in answer["percentiles"].items()),
    }


def _in_brief(plan: AnyPlan, answer: Json) -> Figures:
    edge, is_alone = answer["observed_edge"], plan.runs == 1
    return {
        "Bankroll": f"${plan.bankroll:,}",
        "Runs": f"{plan.runs:,}",
        "Most rounds": f"{plan.rounds:,}",
        "Staked in a run": f"${answer['staked'] / plan.runs:,.0f}",
        "Observed edge": "none: nothing was bet" if edge is None else f"{edge:.2%}",
        "Net of a run": f"{answer['mean_net']:+z,.2f}",
        "95% interval": "none" if is_alone else "{:+z,.2f} to {:+z,.2f}".format(*answer["ci95"]),
        "Exact net": _exact_net(plan) if RARE_RUNS in answer["notes"] else "",
        "Spread (sd)": "none" if is_alone else f"{answer['sd_net']:,.2f}",
        "Mean length": f"{answer['mean_rounds']:,.1f} rounds",
        "Mean drawdown": f"${answer['mean_drawdown']:,.2f}",
        **_endings(answer, 2),
        **{f"Final {p}": f"${at:,}" for p, at in answer["percentiles"].items()},
    }


def _exact_net(plan: AnyPlan) -> str:
    """Where the solver can give it."""
    with suppress(Refusal):
        if isinstance(plan, Plan):
            return f"{solve(plan)['mean_net']:+z,.4f}"
    return ""


def _exactly(plan: AnyPlan, answer: Json) -> Figures:
    return {
        "Bankroll": f"${plan.bankroll:,}",
        "Most rounds": f"{plan.rounds:,}",
        "Net of a run": f"{answer['mean_net']:+z,.4f}",
        "Spread (sd)": f"{answer['sd_net']:,.4f}",
        **_endings(answer, 4),
        **{f"Final {p}": f"${at:,}" for p, at in percentiles(_chances(answer), 1).items()},
        "Unresolved": f"{answer['unresolved']:.1g}",
    }


def _endings(answer: Json, places: int) -> Figures:
    shares = answer["endings"]
    return {
        label: f"{shares[name]:.{places}%}" if name in shares else ""
        for name, label in _ENDINGS.items()
    }


def _chances(answer: Json) -> dict[int, float]:
    return {each["balance"]: each["probability"] for each in answer["distribution"]}


def _list(figures: Figures) -> Iterator[str]:
    for label, figure in figures.items():
        if figure:
            yield f"{label:<15}{figure}"


def _tabulate(plans: Sequence[NamedPlan], columns: Sequence[Figures]) -> Iterator[str]:
    rows = [["", *(named.name for named in plans)]]
    labels = (label for label in columns[0] if any(column[label] for column in columns))
    rows += [[label, *(column[label] or "-" for column in columns)] for label in labels]
    label_width, *widths = (max(map(len, cells)) for cells in zip(*rows, strict=True))
    for label, *cells in rows:
        padded = (cell.rjust(width + 3) for cell, width in zip(cells, widths, strict=True))
        yield label.ljust(label_width) + "".join(padded)


def _draw_bands(plans: Sequence[NamedPlan], answers: Sequence[Json]) -> Iterator[str]:
    """All to one scale, so that the shapes can be compared."""
    drawn = [(n.name, n.plan, answer["bands"]) for n, answer in zip(plans, answers, strict=True)]
    below = max(plan.bankroll - band["p5"] for _, plan, bands in drawn for band in bands)
    above = max(band["p95"] - plan.bankroll for _, plan, bands in drawn for band in bands)
    for name, plan, bands in drawn:
        title = f"{name if len(plans) > 1 else 'Balance'}: {_BANDS_KEY}"
        yield from _draw([title, *_band_chart(bands, plan.bankroll, below, above)])


def _draw(lines: Iterable[str]) -> Iterator[str]:
    yield ""
    yield from lines


def _bar_chart(rows: Sequence[tuple[int, int, float, str]]) -> Iterator[str]:
    """Each row is a range of balances, the size of its bar, and what to write after that."""
    longest, width = max(row[2] for row in rows), len(f"{rows[-1][1]:,}")
    for low, high, size, label in rows:
        drawn = "#" * ceil(_BAR_WIDTH * size / longest)
        span = f"{low:,}" if low == high else f"{low:,} to {high:>{width},}"
        yield f"{span:>{2 * width + len(' to ')}} | {drawn} {label}"


def _band_chart(marks: Sequence[Json], bankroll: int, below: int, above: int) -> Iterator[str]:
    """Balances over time, on a scale that reaches so far below and above the bankroll."""
    height = ceil((below + above) / (_ROWS - 1)) or 1

    def row_of(balance: int) -> int:
        return round((balance - bankroll) / height)

    columns = [marks[round(at * (len(marks) - 1) / (_COLUMNS - 1))] for at in range(_COLUMNS)]
    ranks = [[row_of(mark[p]) for p in ("p5", "p25", "p50", "p75", "p95")] for mark in columns]
    top, bottom = row_of(bankroll + above), row_of(max(bankroll - below, 0))
    width = len(f"${bankroll + top * height:,}")
    for row in range(top, bottom - 1, -1):
        label = f"${max(bankroll + row * height, 0):,}"
        yield f"{label:>{width}}|{''.join(_ink(row, *each) for each in ranks)}".rstrip()
    last = f"round {marks[-1]['round']:,}"
    yield f"{'':{width}}+{'-' * _COLUMNS}"
    yield f"{'':{width}} 0{last:>{_COLUMNS - 1}}"


def _ink(row: int, p5: int, p25: int, p50: int, p75: int, p95: int) -> str:
    if row == p50:
        return "o"
    return ":" if p25 <= row <= p75 else "." if p5 <= row <= p95 else " "
