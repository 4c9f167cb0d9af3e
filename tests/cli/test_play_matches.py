"""`parlour play` with a match."""

import re
import shlex

from tests.matches.games import RPS


def test_pig_is_played_against_a_computer_and_then_again(run):
    script = ["--outcomes", "[6, 1, 6, 4, 5, 5]", "--option", "target=10"]
    said = run("play", "pig", *script, typed="2\n1\nroll\ny\n1\n1\nHold\nn\n")

    assert said.count("That is not one of the choices.") == 1
    assert re.findall(r"^(?:Player|The computer) [rh].*|^The match is .*", said, re.M) == [
        "Player rolls a 6, for 6 this turn.",
        "Player rolls a 1, and loses the turn.",
        "The computer rolls a 6, for 6 this turn.",
        "The computer rolls a 4, for 10 this turn.",
        "The computer holds, and has 10 points.",
        "The match is over. The computer wins.",
        "Player rolls a 5, for 5 this turn.",
        "Player rolls a 5, for 10 this turn.",
        "Player holds, and has 10 points.",
        "The match is over. Player wins.",
    ]
    assert "1 win and 1 loss" in said.splitlines()[-1]


def test_a_square_is_picked_on_the_board_and_keeps_its_number(run):
    game = ["tic-tac-toe", "--game", "examples/tic_tac_toe.py", "--outcomes", "[]"]
    said = run("play", *game, typed="6\n6\n")

    assert "(1) (2) (3)\n(4) (5) (6)\n(7) (8) (9)\n" in said
    assert "Player marks row 2, column 3." in said
    assert said.count("That is not one of the choices.") == 1


def test_a_choice_may_be_typed_as_its_word_and_the_computers_throw_is_hidden(run):
    said = run("play", RPS, "--game", "examples/rock_paper_scissors.py", typed="Paper\nn\n")

    assert "hands: [null,null]" in said
    assert '"paper"' in said.partition("The match is over.")[2]


def test_there_are_as_many_computers_as_the_game_needs(run, tmp_path):
    (file := tmp_path / "crowd.py").write_text("from tests.matches.games import CROWD as GAME")
    said = run("play", "crowd", "--game", file, "--outcomes", "[]", typed="1\nsay side 0\nn\n")

    assert "Computer 1 says pass.\nComputer 2 says pass." in said
    assert "1 win and 0 losses" in said


AUCTION = """
from service.kit import MoveRequest, define_game, finish
from tests.matches.games import Crowd, Say, Whose

class Bid(MoveRequest):
    segment = "bids"
    count: int
    face: int

class Auction(Crowd):
    def choices(self, state, side):
        bids = [Bid(count=count, face=face) for count in range(3, 26) for face in range(1, 7)]
        return [] if side else [*bids, *bids, Say(what="pass")]

    def apply(self, state, side, action, chance):
        return finish(state)

    def narrate(self, side, action, step):
        return f"bids {action.count} of {action.face}."

GAME = define_game(
    "bid", name="Bid", instructions="Bid.", rules=Auction, moves=[Bid, Say], view=Whose
)
"""


def test_a_long_list_of_choices_is_asked_a_field_at_a_time(run, tmp_path):
    (file := tmp_path / "auction.py").write_text(AUCTION)
    said = run("play", "bid", "--game", file, "--outcomes", "[]", typed="bid\n2\n6\nn\n")

    assert "1 Bid   2 Say   Q Quit: bid\n1 Bid count 3   2 Bid count 4" in said
    assert "Player bids 4 of 6.\nThe match is over. Nobody wins." in said


def test_a_move_that_cannot_be_listed_is_typed(run, tmp_path):
    (file := tmp_path / "race.py").write_text("from tests.matches.games import WORDS as GAME")
    typed = "1\nno\n\n1\nlong\n\nn\n"
    said = run("play", "word-race", "--game", file, "--outcomes", "[]", typed=typed)

    assert "Error: Use three letters or more." in said
    assert "1 win and 0 losses" in said


def test_wrong_flags_and_a_spent_script_are_explained(run):
    assert "target" in run("play", "pig", "--option", "target=0", exit_code=1)
    assert "share one seed" in run("play", "pig", "--client-seed", "mine", exit_code=1)
    assert "Error:" in run("play", "pig", "--outcomes", "[2]", typed="1\n1\n")


def test_a_match_on_a_server_can_be_verified_with_the_command_that_is_printed(run, server):
    said = run("play", "pig", "--url", server.url, typed="1\n")
    command = shlex.split(re.search("fair: parlour (.*)", said)[1])

    assert "1 match replayed" in run(*command)
