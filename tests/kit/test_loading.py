"""Choosing the games, and what an author is told about a mistake."""

import json
import re
import sys
from pathlib import Path

import pytest

from examples import chuck_a_luck
from examples.high_card import Deal
from service.catalog.loading import load_catalog
from service.kit import GameError, MoveRequest, Options
from tests.kit.games import Sums, sums
from tests.support.play import Sitting, answer, refused
from tests.support.server import Server, parlour
from tests.support.tables import Table

EXAMPLES = Path(__file__).parents[2] / "examples"
CHUCK = EXAMPLES / "chuck_a_luck.py"
OUTCOMES = "list(product(range(1, 7), repeat=3))"
SIX = "dice.count(6) or -1"


@pytest.fixture(autouse=True)
def _own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ("GAME =", "game =", r": there is no GAME\. Add one"),
        ("GAME =", "GAME = 5, ", r": GAME must be what betting_game"),
        ('name="Chuck-a-luck",', 'name="Chuck-a-luck"', r", line 7: Python cannot read this"),
        ("from itertools import product", "", r", line 10: NameError: name 'product'"),
        ('    name="Chuck-a-luck",\n', "", r", line 5: TypeError: .*missing .*'name'"),
        (SIX, "1.5", r": the bet 'six' gives 1.5 for \(1, 1, 1\).*write Fraction\(3, 2\)"),
        (SIX, "6 in dice", r": the bet 'six' gives False .*1 for a win"),
        (SIX, "-2", r": the bet 'six' gives -2 .*from -1"),
        (SIX, "__import__('fractions').Fraction(0.1)", r": the bet 'six' .*simpler fractions"),
        (SIX, "dice[3]", r": the bet 'six' fails for \(1, 1, 1\) \(IndexError"),
        (f"lambda dice: {SIX}", "1", r": the bet 'six' is 1\. Make it a function"),
        ('"six":', "6:", r": a bet's name is 6\. Make it text"),
        (OUTCOMES, "[]", r": `outcomes` is empty"),
        (OUTCOMES, "{1, 2}", r": `outcomes` is a set.*sorted"),
        (OUTCOMES, "6", r": `outcomes` is 6\. Give a list"),
        (OUTCOMES, "[[1, 2, 3]]", r": \[1, 2, 3\] cannot be an outcome.*tuples"),
        (OUTCOMES, "__import__('itertools').count()", r": there are more than 100,000"),
        ("{} and {}.", "{}, {} and {}.", r": `describe` fails for \(1, 1, 1\)"),
        ('"chuck-a-luck"', '"Chuck a luck"', r": the id 'Chuck a luck' cannot be part of a path"),
        ('"chuck-a-luck"', '"words"', r': Parlour itself uses the id "words"'),
        ('"chuck-a-luck"', '"craps"', r": the id craps is taken by a game of Parlour's own"),
        ('"rolls"', '"quit"', r': Parlour itself uses the action "quit"'),
    ],
)
def test_a_mistake_is_told_in_one_line_that_names_the_file(tmp_path, right, wrong, advice):
    (file := tmp_path / "mine.py").write_text(CHUCK.read_text().replace(right, wrong))

    with pytest.raises(GameError, match=f"^{re.escape(str(file))}{advice}[^\n]*$"):
        load_catalog(named=[str(file)])


class NoPath(MoveRequest):
    pass


class TakesNoOption(Sums):
    def __init__(self):
        pass


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"moves": []}, "at least one"),
        ({"moves": [NoPath]}, "NoPath has no path"),
        ({"moves": [Deal, Deal]}, "the same `segment`"),
        ({"view": Options}, "subclass of Answer"),
        ({"rules": TakesNoOption}, "keyword of the rules' `__init__`"),
        ({"web": EXAMPLES}, "has no page.js"),
    ],
)
def test_a_mistake_in_defining_a_game_is_told(changes, advice):
    with pytest.raises(GameError, match=advice):
        sums(**changes)


@pytest.mark.parametrize("name", ["no_such.py", "no_such", "a folder/no such"])
def test_a_game_that_is_not_there_is_named(name):
    with pytest.raises(GameError, match=f"^{name}: .*Check"):
        load_catalog(named=[name])


def test_a_file_as_notepad_saves_it_may_have_the_name_of_a_library(tmp_path):
    text = CHUCK.read_text().replace("\n", "\r\n")
    (file := tmp_path / "random.py").write_bytes(text.encode("utf-8-sig"))

    assert "chuck-a-luck" in load_catalog(named=[str(file), str(file)])


def test_a_mistake_stops_the_start_before_the_database_is_made(tmp_path):
    (file := tmp_path / "mine.py").write_text("GAME = (")

    done = parlour("serve", "--game", file, database_url=f"sqlite:///{tmp_path}/new.db")

    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(f"parlour: {file}, line 1: ")
    assert not (tmp_path / "new.db").exists()


def test_only_the_games_that_are_named_are_served(open_api):
    api = open_api(only_games=["hangman", "chuck-a-luck"], games=[chuck_a_luck.GAME])

    assert [game["id"] for game in answer(api.get("/v1/games"))["items"]] == [
        "hangman",
        "chuck-a-luck",
    ]
    refused(api.post("/v1/games/craps/sessions"), "not_found")
    refused(api.post("/v1/tables", json={"game": "craps"}), "invalid_request")
    refused(api.get("/web/games/craps/page.js"), "not_found")
    with pytest.raises(GameError, match="PARLOUR_GAMES: there is no game poker"):
        load_catalog(only=["poker"])


@pytest.mark.parametrize("only", ["hangman", "simple-roulette"])
def test_one_game_alone_has_a_whole_document(open_api, only):
    api = open_api(only_games=[only])
    document = api.get("/openapi.json")

    referred = set(re.findall(r'"#/components/schemas/(\w+)"', document.text))
    assert referred <= document.json()["components"]["schemas"].keys()
    assert Table(api, only, play="apart").sit("Ann").get()["game"] == only


def test_an_installed_packages_game_is_added_unasked(tmp_path, monkeypatch):
    (about := tmp_path / "dice-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: dice\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[parlour.games]\nchuck = my_dice:GAME\n")
    (tmp_path / "my_dice.py").write_text(CHUCK.read_text())
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    assert "/v1/games/chuck-a-luck/sessions" in json.loads(parlour("openapi").stdout)["paths"]


def test_games_from_files_are_served_by_workers_and_verified(postgres):
    flags = ["--game", str(CHUCK), "--game", "examples.high_card"]
    with Server(postgres.new_database(), "--workers", "2", *flags) as server:
        sitting = Sitting(server.http, "high-card")
        sitting.play("deals", amount=5, client_seed="mine")
        sitting.play("decisions", choice="double")
        sitting.play("quit")
        table = Table(server.http, "chuck-a-luck", seconds=None)
        table.sit("Ann").bet("six", 5)
        table.draw()

        for path in (sitting.path, table.path):
            done = parlour("verify", server.url + path, *flags)
            assert done.returncode == 0, done.stdout + done.stderr
        unknown = parlour("verify", server.url + table.path)
        assert (unknown.returncode, "--game" in unknown.stderr) == (2, True)
