"""Slips on the money path, and a game's parts that do not fit each other, are type errors."""

import re
import subprocess
import sys
from pathlib import Path

SLIPS = """
from examples.high_card import Deal, Decide, Hand, HighCard, Seen
from service.client import CRAPS, Parlour
from service.games.craps.models import CrapsResult, CrapsRoll, CrapsState
from service.games.craps.rules.solo import Craps
from service.games.over_under.models import OverUnderRoll
from service.kit import Answer, Chance, Game, MoveRequest, Step, define_game
from service.storage import sessions
from service.storage.database import Connection
from service.storage.records import LedgerLine, Session


def slips(db: Connection, lines: list[LedgerLine], session: Session, client: Parlour) -> None:
    sessions.add_moves(db, lines)  # slip
    session.end_reason = "broke"  # slip
    print(client.open(CRAPS).state.point, client.open(CRAPS).session.options.max_odds)
    print(client.open(CRAPS).state.pont)  # slip


class Fold(MoveRequest):
    segment = "folds"


class Other(Answer):
    pass


class Mistaken(HighCard):
    def apply(self, state: Hand, action: Deal | Decide, chance: Chance) -> Step[Hand]:
        return Step(state.bet)  # slip


class Reports(Game[Hand, Deal, Seen]):
    def start(self) -> Hand: raise KeyError
    def actions(self, state: Hand) -> tuple[str, ...]: raise KeyError
    def apply(self, state: Hand, action: Deal, chance: Chance) -> Step[Hand, Seen]: raise KeyError
    def view(self, state: Hand) -> Seen: raise KeyError
    def narrate(self, action: Deal, step: Step[Hand, Seen], balance: int) -> str: raise KeyError


define_game("a", name="", instructions="", rules=HighCard, moves=[Deal, Decide], view=Seen)
define_game("a", name="", instructions="", rules=HighCard, moves=[Deal, Fold], view=Seen)  # slip
define_game("a", name="", instructions="", rules=HighCard, moves=[Deal], view=Other)  # slip
define_game("a", name="", instructions="", rules=Reports, moves=[Deal], view=Seen, result=Seen)
define_game(
    "a", name="", instructions="", rules=Reports, moves=[Deal], view=Seen, result=Other  # slip
)
define_game("a", name="", instructions="", rules=Craps, moves=[CrapsRoll], view=CrapsState)
define_game(
    "a", name="", instructions="", rules=Craps, view=CrapsState, result=CrapsResult,
    moves=[OverUnderRoll],  # slip
)
"""


def test_mypy_refuses_each_slip_and_nothing_else(tmp_path):
    (file := tmp_path / "slips.py").write_text(SLIPS)
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", file]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    marked = [
        number for number, line in enumerate(SLIPS.splitlines(), 1) if line.endswith("# slip")
    ]
    refused = set(map(int, re.findall(r"slips.py:(\d+): error", done.stdout)))
    assert sorted(refused) == marked, done.stdout
