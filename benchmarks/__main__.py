"""`make bench`: every figure in docs/performance.md, as Markdown."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    backups,
    blackjack,
    catching_up,
    docs_page,
    exporting,
    groups,
    growth,
    lab,
    large_games,
    limits,
    matches,
    simulation,
    tables,
    throughput,
    tokens,
)

PARTS = (
    "throughput",
    "growth",
    "groups",
    "tokens",
    "tables",
    "matches",
    "catching_up",
    "exporting",
    "large_games",
    "limits",
    "backups",
    "simulation",
    "lab",
    "blackjack",
    "docs_page",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--rounds", type=int, default=7, help="medians are of this many")
    parser.add_argument("--seconds", type=int, default=3, help="for each load in each round")
    parser.add_argument("--against", type=Path, help="another checkout, to load in turn with this")
    flags = parser.parse_args()
    parts = flags.only or PARTS
    if not shutil.which("wrk"):
        raise SystemExit("This needs wrk on the PATH (apt install wrk).")
    # Here and not in /tmp, which may be in memory, where syncing costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        if "throughput" in parts:
            throughput.report(Path(folder), flags.rounds, flags.seconds, flags.against)
        for name, part in (
            ("growth", growth),
            ("groups", groups),
            ("tokens", tokens),
            ("tables", tables),
            ("matches", matches),
            ("catching_up", catching_up),
            ("exporting", exporting),
            ("large_games", large_games),
            ("limits", limits),
            ("backups", backups),
        ):
            if name in parts:
                part.report(Path(folder), flags.rounds, flags.seconds)
    if "simulation" in parts:
        simulation.report()
    if "lab" in parts:
        lab.report()
    if "docs_page" in parts:
        docs_page.report(min(flags.rounds, 3), flags.against)
    if "blackjack" in parts:
        blackjack.report()


if __name__ == "__main__":
    main()
