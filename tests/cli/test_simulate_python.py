"""`parlour simulate --python`, and several bankrolls."""

import csv
import json
import sys
from pathlib import Path

import pytest

SYSTEMS = """
def red(game):
    while True:
        game.post("spins", {"bets": [{"type": "red", "amount": 10}]})

def clumsy(game):
    game.watch().result.colour

def two(game, other): ...
"""
SMALL = "--runs", 20, "--rounds", 30, "--seed", "a", "--workers", 1


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "mine.py").write_text(SYSTEMS, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "broken.py").write_text("\nimport nothing_of_the_kind\n")
    plan = {"game": "roulette", "bankroll": 70, "options": {"wheel": "american"}}
    (tmp_path / "red.json").write_text(
        json.dumps(plan | {"strategy": {"bets": [{"type": "red", "amount": 10}]}})
    )


def test_a_function_is_played_beside_a_named_system_at_each_bankroll(run):
    flags = "roulette", "--system", "flat", "--python", "mine.py:red", *SMALL
    flags += "--bankroll", 30, "--bankroll", 500

    said = run("simulate", *flags, "--csv", "runs.csv")

    lines = [line.split() for line in said.splitlines()]
    assert ["flat", "$30", "flat", "$500", "red", "$30", "red", "$500"] in lines
    assert ["Returned", "-", "-", "0.00%", "0.00%"] in lines
    _, *rows = csv.reader(Path("runs.csv").read_text().splitlines())
    assert [row[0] for row in rows[::20]] == ["flat $30", "flat $500", "red $30", "red $500"]
    assert [row[1:] for row in rows[:40]] == [row[1:] for row in rows[40:]]
    assert [int(row[2]) - int(row[3]) for row in rows[::20]] == [30, 500, 30, 500]


@pytest.mark.parametrize("plan", [["red.json"], ["roulette", "--bet", "red:10"]])
def test_a_function_has_the_table_of_the_plan_beside_it(run, plan):
    plan, function = json.loads(run("simulate", *plan, "--python", "mine.py:red", *SMALL, "--json"))

    assert function["endings"].pop("returned") == 0
    assert function == plan


def test_every_column_has_the_same_bankroll_and_the_same_stops(run):
    flags = "roulette", "--system", "flat", "--python", "mine.py:red", "--stop-win", 20, *SMALL

    system, function = json.loads(run("simulate", *flags, "--json"))

    assert function["endings"].pop("returned") == 0
    assert function == system
    assert system["endings"]["stop_win"] > 0
    assert system["bands"][0]["p50"] > 100


def test_functions_of_one_name_are_told_apart_by_their_files(run):
    Path("yours.py").write_text(SYSTEMS)

    said = run(
        "simulate", "roulette", "--python", "mine.py:red", "--python", "yours.py:red", *SMALL
    )

    assert ["mine.py:red", "yours.py:red"] in [line.split() for line in said.splitlines()]


def test_an_error_in_a_function_shows_its_line_its_run_and_the_seed(run):
    said = run("simulate", "roulette", "--python", "mine.py:clumsy", *SMALL, exit_code=1)

    assert said.startswith("parlour: clumsy failed in run 1 of the seed 'a'.")
    assert 'mine.py", line 7, in clumsy\n    game.watch().result.colour' in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roulette", "--python", "mine.py"], "a file and a function"),
        (["roulette", "--python", "mine.py:black"], "Choose clumsy, red or two"),
        (["roulette", "--python", "mine.py:two"], "one argument"),
        (["roulette", "--python", "yours.py:red"], "no such Python file"),
        (["roulette", "--python", "broken.py:red"], "broken.py, line 2"),
        (["hangman", "--python", "mine.py:red"], "no bets"),
        (["roulette", "craps", "--python", "mine.py:red"], "one game"),
        (["roulette", "--python", "mine.py:red", "--exact"], "--exact is only for JSON plans"),
        (["roulette", "--python", "mine.py:red", "--outcomes", "[1]"], "--outcomes is only"),
        (["roulette", "--python", "mine.py:red", "--progression", "paroli"], "its own bets"),
        (["roulette", "--python", "mine.py:red", "--option", "wheel=square"], "wheel"),
        (["roulette", "--python", "mine.py:red", "--bankroll", 9, "--bankroll", 0], "red $0: "),
    ],
)
def test_a_mistake_gets_one_line(run, arguments, cause):
    (line,) = run("simulate", *arguments, exit_code=1).splitlines()

    assert cause in line
