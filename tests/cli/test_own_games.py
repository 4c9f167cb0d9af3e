import json
import re
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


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


def test_a_betting_game_is_solved_exactly(run_with):
    flags = "--bet", "triple:1", "--rounds", 36, "--exact", "--json"

    found = json.loads(run_with("chuck_a_luck.py", "simulate", "chuck-a-luck", *flags))

    assert found["mean_net"] == pytest.approx(-5)
