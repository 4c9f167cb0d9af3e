"""Slips on the money path are type errors."""

import re
import subprocess
import sys
from pathlib import Path

SLIPS = """
from service import catalog
from service.games.craps.rules.solo import Craps
from service.schemas import over_under as models
from service.storage import sessions
from service.storage.database import Connection
from service.storage.records import LedgerLine, Session
from service.usecases.core.session_views import MoveView


def slips(db: Connection, move: MoveView, lines: list[LedgerLine], session: Session) -> None:
    print(move["stak"])  # slip
    sessions.add_moves(db, lines)  # slip
    session.end_reason = "broke"  # slip
    catalog.GameSpec(
        id="over-under",
        name="",
        instructions="",
        rules=Craps,  # slip
        options=models.OverUnderOptions,
        new_session=models.NewOverUnderSession,
        requests=(models.OverUnderRoll,),
        session=models.OverUnderSession,
        move=models.OverUnderMove,
        past_move=models.OverUnderPastMove,
    )
"""


def test_mypy_refuses_each_slip_and_nothing_else(tmp_path):
    (file := tmp_path / "slips.py").write_text(SLIPS)
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", file]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    marked = [
        number for number, line in enumerate(SLIPS.splitlines(), 1) if line.endswith("# slip")
    ]
    assert list(map(int, re.findall(r"slips.py:(\d+): error", done.stdout))) == marked, done.stdout
