"""An outsider's game, in one file, with a shared table and a betting plan."""

import pytest

from examples.horse_race import GAME
from service.catalog.loading import load_catalog
from service.kit import check_game
from service.usecases.tables.chores import make_due_draws
from tests.kit.editing import EXAMPLES, edited
from tests.kit.test_absent_games import in_the_background
from tests.support.play import answer, bot, refused
from tests.support.players import ME
from tests.support.tables import Table

SOURCE = (EXAMPLES / "horse_race.py").read_text()
ANN = bot("ann")


@pytest.fixture
def api(serve):
    return serve(GAME)


def plan(*bets, **strategy):
    listed = [{"type": horse, "amount": amount} for horse, amount in bets]
    return {"game": "horse-race", "strategy": {"bets": listed, **strategy}}


def test_it_keeps_the_kits_rules_alone_and_at_a_table():
    check_game(GAME, moves=100)


def test_one_race_settles_every_seat(api):
    table = Table(api, "horse-race", ["red"], seconds=None)
    ann, bob = table.sit("Ann"), table.sit("Bob")

    assert ann.play("bets", type="red", amount=10)["session"]["actions"] == ["quit"]
    bob.play("bets", type="blue", amount=20)
    ann.refuses("table_draws", "races")
    drawn = table.draw()

    assert drawn["message"] == "The red horse wins. Ann wins $20. Bob loses $20."
    assert (ann.balance, bob.balance) == (120, 80)
    assert table.sit("Cy").get()["state"] == {"horse": None, "bet": 0, "winner": "red"}


def test_closing_runs_the_race_for_bets_that_are_riding(api):
    table = Table(api, "horse-race", headers=ANN)
    table.sit(ANN).play("bets", type="red", amount=10)

    table.close()

    winner = table.get()["state"]["winner"]
    assert answer(api.get(ME, headers=ANN))["balance"] == (1020 if winner == "red" else 990)


@pytest.mark.parametrize("way", ["timer", "close"])
def test_a_table_whose_draw_has_a_mistake_closes_and_returns_the_bets(
    serve, tmp_path, database_url, clock, way
):
    game = edited(
        tmp_path,
        ("        net = 2", "        assert not state.bet\n        net = 2"),
        source=SOURCE,
    )
    api = serve(game, clock=lambda: clock.now - 9000)
    table = Table(api, "horse-race", headers=ANN, seconds=3600)
    table.sit(ANN).play("bets", type="red", amount=10)

    if way == "timer":
        in_the_background(database_url, clock, make_due_draws, catalog=load_catalog([game]))
    else:
        table.close()

    assert table.get()["status"] == "closed"
    assert answer(api.get(ME, headers=ANN))["balance"] == 1000


def test_a_plan_is_played_by_the_games_own_rules(api):
    body = plan(("red", 5), progression="martingale") | {"outcomes": ["blue", "grey", "red"]}

    assert answer(api.post("/v1/simulations", json=body))["trace"] == [-5, -15, 25]


def test_the_exact_answer_has_the_games_odds(api):
    solved = answer(api.post("/v1/simulations/exact", json=plan(("red", 5)) | {"rounds": 1}))

    chances = {each["balance"]: each["probability"] for each in solved["distribution"]}
    assert chances == pytest.approx({95: 2 / 3, 110: 1 / 3})


@pytest.mark.parametrize(
    ("old", "new", "because"),
    [
        ("net = 2 * state.bet", "net = 3 * state.bet // 2", "not in proportion"),
        ("winner == state.horse", "winner == state.horse != state.winner", "next one pays"),
        ("        net = 2", "        chance.below(2)\n        net = 2", "more than once"),
        (", Run()]", "]", "do not bet, draw and settle"),
    ],
)
def test_a_plan_that_would_give_wrong_figures_is_refused(serve, tmp_path, old, new, because):
    api = serve(edited(tmp_path, (old, new), source=SOURCE))

    problem = refused(api.post("/v1/simulations", json=plan(("red", 5))), "invalid_request")

    assert because in problem["detail"]


def test_a_plan_with_a_move_out_of_turn_is_refused(api):
    problem = refused(
        api.post("/v1/simulations", json=plan(("red", 5), ("blue", 5))), "invalid_request"
    )

    assert "cannot be played" in problem["detail"]
