import json
import re
from functools import partial
from pathlib import Path

import pytest

from tests.kit.editing import edited_file
from tests.support.play import Sitting
from tests.support.server import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
PICKS = """
from service.kit import Answer, Game, MoveRequest, Step, define_game

class Pick(MoveRequest):
    segment = "picks"
    numbers: list[int]
    squares: list[str] | None = None

class Seen(Answer):
    pass

class Picks(Game[int, Pick]):
    def start(self): return 0
    def actions(self, state): return ("picks",)
    def stake(self, state, action): return 0
    def apply(self, state, action, chance): return Step(state)
    def view(self, state): return Seen()
    def narrate(self, action, step, balance): return f"{action.numbers} on {action.squares}"

GAME = define_game(
    "picks", name="Picks", instructions="Pick some.", rules=Picks, moves=[Pick], view=Seen
)
"""
WAYS_TO_TYPE_LISTS = [("1, 2", "7,b"), ("[1, 2]", '["7", "b"]')]


@pytest.fixture
def run_with(run):
    def run_with(file, *arguments, typed=""):
        # The command adds to this variable, and the runner puts it back.
        return run(*arguments, "--game", EXAMPLES / file, typed=typed, PARLOUR_EXTRA_GAMES="")

    return run_with


def test_a_betting_game_takes_bets_by_name_and_repeats_them(run_with):
    script = "[[6,6,1],[2,2,2],[1,2,3]]"
    typed = "seven 5\nSix 5, triple 1\n\nsix\nq\n"

    said = run_with("chuck_a_luck.py", "play", "chuck-a-luck", "--outcomes", script, typed=typed)

    assert "triple pays 30:1" in said
    assert said.count("Error") == 1
    assert re.findall(r"You now have \$(\d+)", said) == ["109", "134", "133"]


def test_any_other_game_is_played_by_its_moves_and_their_fields(run_with):
    typed = "deal\n10\n1\nfold\n1\ndouble\nq\n"

    said = run_with("high_card.py", "play", "high-card", "--outcomes", "[9,4]", typed=typed)

    assert "your card: 9" in said
    assert said.count("Error") == 1
    assert "You leave with $120" in said


@pytest.mark.parametrize(("numbers", "squares"), WAYS_TO_TYPE_LISTS)
def test_a_list_is_typed_with_commas_or_as_json(run_with, tmp_path, numbers, squares):
    (tmp_path / "picks.py").write_text(PICKS)

    said = run_with(tmp_path / "picks.py", "play", "picks", typed=f"1\n{numbers}\n{squares}\nq\n")

    assert "Numbers, with commas between them:" in said
    assert "[1, 2] on ['7', 'b']" in said


def test_a_betting_game_is_solved_exactly(run_with):
    flags = "--bet", "triple:1", "--rounds", 36, "--exact", "--json"

    found = json.loads(run_with("chuck_a_luck.py", "simulate", "chuck-a-luck", *flags))

    assert found["mean_net"] == pytest.approx(-5)


def test_verify_says_that_the_rules_may_have_changed_once_a_payout_has(run, tmp_path):
    served, later = (
        edited_file(tmp_path),
        edited_file(tmp_path, ("net = bet if", "net = 2 * bet if")),
    )
    with Server("sqlite://", "--game", str(served)) as server:
        seat = Sitting(server.http, "high-card", chance={"mode": "seeded", "seed": "a"})
        while not seat.get()["wins"]:
            seat.play("deals", amount=1)
            seat.play("decisions", choice="stay")
        seat.play("quit")
        verify = partial(run, "verify", server.url + seat.path, "--game", PARLOUR_EXTRA_GAMES="")

        assert "Verified" in verify(served)
        assert "The rules may have changed" in verify(later, exit_code=1)
