"""Functions against crapssim, and against the JSON plans that bet as they do."""

from itertools import islice

import crapssim
import pytest

from benchmarks.lab import PEERS, two_come_bets_up
from service.domain.chance import ALL_DICE
from service.kit import betting_game
from service.lab import simulate
from service.simulation.luck import luck_of
from tests.games.craps import bet

RICH = 10**6


@pytest.mark.parametrize("system", PEERS)
def test_a_system_has_crapssims_bankroll_after_each_of_3000_rolls(system):
    ours = []

    class Watched:
        def __init__(self, game):
            self.game = game

        state = property(lambda self: self.game.state)

        def post(self, action, body=None):
            move = self.game.post(action, body)
            if action == "rolls":
                ours.append(move.balance + sum(each.amount for each in self.state.bets))
            return move

    terms = {"bankroll": RICH, "rounds": 1000, "runs": 1, "seed": "a"}
    simulate("craps", lambda game: system(Watched(game)), **terms)

    table, theirs = crapssim.Table(), []
    player = table.add_player(RICH, PEERS[system]())
    for index in islice(luck_of("a", range(36)).kinds(0), 3000):
        table.fixed_run([ALL_DICE[index]])
        theirs.append(round(player.total_player_cash, 3))
    assert ours[:3000] == theirs
    assert len(set(theirs)) > 20


def always(action, *bets):
    def system(game):
        while True:
            game.post(action, {"bets": bets})

    return system


def kept_up(*bets):
    def system(game):
        while True:
            state = game.state
            up = {(each.type, each.number) for each in state.bets}
            allowed = {each.type for each in state.allowed_bets}
            due = [
                b for b in bets if b["type"] in allowed and (b["type"], b.get("number")) not in up
            ]
            game.post("rolls", {"bets": due})

    return system


def martingale(game):
    amount = 5
    while True:
        spin = game.post("spins", {"bets": [bet("red", min(amount, game.balance // 5 * 5) or 5)]})
        amount = 5 if spin.net > 0 else amount * 2


def over(game):
    while True:
        game.post("rolls", {"bet": "over", "amount": 10})


RAFFLE = betting_game(
    "raffle",
    name="Raffle",
    instructions="One ticket of 1,000 is drawn.",
    outcomes=range(1000),
    bets={"low": lambda ticket: 2 if ticket < 320 else -1},
)
RIDING = bet("pass", 5), bet("place", 6, on=6), bet("lay", 24, on=8), bet("hardway", 1, on=4)
RIDING += bet("dont_come", 5), bet("fire", 1), bet("all_small", 1)


@pytest.mark.parametrize(
    ("game", "function", "strategy", "bankroll"),
    [
        ("roulette", always("spins", bet("red", 10)), {"bets": [bet("red", 10)]}, 50),
        ("roulette", martingale, {"bets": [bet("red", 5)], "progression": "martingale"}, 100),
        ("over-under", over, {"bets": [bet("over", 10)]}, 50),
        (RAFFLE, always("plays", bet("low", 10)), {"bets": [bet("low", 10)]}, 50),
        ("craps", always("rolls", bet("field", 10)), {"bets": [bet("field", 10)]}, 100),
        ("craps", two_come_bets_up, "pass_two_come", RICH),
        ("craps", kept_up(*RIDING), {"bets": RIDING}, RICH),
    ],
)
def test_a_function_and_the_equal_json_plan_give_the_same_answer(
    game, function, strategy, bankroll
):
    terms = {"bankroll": bankroll, "rounds": 12, "runs": 40, "seed": "b", "workers": 1}

    ours, plan = (simulate(game, each, **terms).model_dump() for each in (function, strategy))

    for row in ours["rows"] + plan["rows"]:
        del row["plan"]
    assert ours == plan
    assert (plan["ruin_rate"] > 0) == (bankroll < RICH)
