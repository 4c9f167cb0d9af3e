"""`make soak`: two nodes on a throwaway PostgreSQL, random play, kills, and an audit of every chip.

It plays until the operations or the minutes are used up, whichever comes first.
"""

import argparse
import signal
import sys
from contextlib import closing
from functools import partial

import psycopg

from tests.soak.audit import CHECKS, audit
from tests.soak.run import Limits, soak
from tests.support import large_database
from tests.support.play import OPERATOR_KEY
from tests.support.postgres import Cluster, binaries
from tests.support.server import Server


def read_limits():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    for name, kind in Limits.__annotations__.items():
        default = getattr(Limits(), name)
        parser.add_argument(f"--{name}", type=kind, default=default, help=f"{default:,} at most")
    limits = Limits(**vars(parser.parse_args()))
    if not (limits.operations > 0 and limits.minutes > 0 and limits.kills >= 0):
        parser.error("--operations and --minutes must be above 0, and --kills at least 0")
    return limits


def main():
    limits = read_limits()
    if (folder := binaries()) is None:
        sys.exit("This needs PostgreSQL's binaries (apt install postgresql).")
    # So that the nodes and the cluster are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(Cluster(folder)) as cluster:
        large_database.fill(url := cluster.whole_database())
        node = partial(Server, url, operator_key=OPERATOR_KEY)
        with node() as one, node() as other:
            books, kills = soak([one, other], limits, partial(print, flush=True))
        with psycopg.connect(url) as db:
            failures = audit(db, books)
    outcomes = ", ".join(f"{count:,} {name}" for name, count in books.outcomes.most_common())
    print(f"{books.operations:,} operations and {kills} kills: {outcomes}.")
    for name, rows in failures.items():
        print(f"It is NOT true that {name}:", *rows, sep="\n    ")
    if failures:
        sys.exit(1)
    print(f"Every chip is accounted for, by {len(CHECKS)} checks.")


if __name__ == "__main__":
    main()
