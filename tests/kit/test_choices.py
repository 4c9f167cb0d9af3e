"""A solo game that lists its `choices`, wherever it is played."""

import pytest

from service.client import Parlour, ParlourError
from service.kit import (
    check_game,
)
from service.lab import simulate
from service.testing import in_process
from tests.cli.conftest import run  # noqa: F401
from tests.kit.games import PEA
from tests.support.play import Sitting

# ruff: noqa: F811


def test_it_keeps_the_kits_rules():
    check_game(PEA, moves=100)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_session_lists_what_it_can_pay_for_and_refuses_the_rest(open_api):
    session = Sitting(open_api(games=[PEA]), "pea", ["left"], bankroll=10)
    assert session.opened["choices"] == [{"action": "buys", "body": {"amount": 5}}]
    session.refuses("move_not_allowed", "buys", amount=6)
    session.refuses("move_not_allowed", "buys", amount="all")
    session.refuses("insufficient_funds", "buys", amount=50)

    bought = session.play("buys", amount="half", client_seed="mine")["session"]
    assert bought["actions"] == ["lifts", "quit"]
    assert [choice["body"] for choice in bought["choices"]] == [{"cup": "left"}, {"cup": "right"}]
    session.refuses("move_not_allowed", "lifts", cup="middle")

    assert session.play("lifts", cup="left")["balance"] == 15
    assert session.play("quit")["session"]["choices"] == []


def one_round(game):
    for amount in (6, "all"):
        with pytest.raises(ParlourError) as refusal:
            game.post("buys", {"amount": amount})
        assert refusal.value.code == "move_not_allowed"
    assert [choice.body for choice in game.choices] == [{"amount": 5}]
    for _ in ("buy", "lift"):
        game.post(game.choices[0].action, game.choices[0].body)


def test_one_function_plays_the_choices_in_the_lab_and_through_the_client():
    rows = simulate(PEA, one_round, bankroll=20, rounds=1, runs=40, seed=1, workers=1).rows
    assert {row["net"] for row in rows} == {-5, 5}

    with in_process(games=[PEA]) as http:
        chance = {"mode": "scripted", "outcomes": ["right"]}
        one_round(session := Parlour(http).open(PEA, bankroll=20, chance=chance))
    assert session.balance == 15


def test_the_terminal_offers_them_by_number_and_by_word(run, tmp_path):
    (file := tmp_path / "pea.py").write_text("from tests.kit.games import PEA as GAME")
    script = "--outcomes", '["right", "right"]'
    said = run("play", "pea", "--game", file, *script, typed="2\nright\nbuy 5\n1\nq\n")

    assert "1 Buy 5   2 Buy 50   Q Quit:" in said
    assert "$145, after 1 win and 1 loss" in said
