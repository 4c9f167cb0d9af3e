"""Pictures in plain text."""

from collections.abc import Iterator, Sequence
from math import ceil

from service.domain.game import Json

BANDS_KEY = "o median   : half of the runs   . nine runs in ten"

_BAR_WIDTH = 40
_ROWS, _COLUMNS = 13, 60


def bars(rows: Sequence[tuple[int, int, float, str]]) -> Iterator[str]:
    """Each row is a range of balances, the size of its bar, and what to write after that."""
    longest, width = max(row[2] for row in rows), len(f"{rows[-1][1]:,}")
    for low, high, size, label in rows:
        drawn = "#" * ceil(_BAR_WIDTH * size / longest)
        span = f"{low:,}" if low == high else f"{low:,} to {high:>{width},}"
        yield f"{span:>{2 * width + len(' to ')}} | {drawn} {label}"


def bands(marks: Sequence[Json], bankroll: int, below: int, above: int) -> Iterator[str]:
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
