"""A simulated run and a real session that is scripted with its outcomes cannot be told apart."""

import random
from itertools import cycle, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examples import chuck_a_luck, high_card
from service.catalog import CATALOG
from service.client import Parlour, ParlourError
from service.domain.chance import ALL_DICE
from service.lab import rulebook, simulate
from service.simulation.luck import luck_of
from service.testing import in_process
from tests.games.craps import bet
from tests.simulation.any_plan import CRAPS_BETS, ROULETTE_BETS

MOVES, RUNS = 40, 13
AMOUNTS = [2, 4, 10, 30, 500, 0, 2.5, True, "all", "half"]
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "DHSC"]
MORE_CRAPS_BETS = [[bet("field", "half")], [bet("place", 5, on=6)], [bet("all_tall", 1)]]


def craps_move(random, state):
    bets = random.choice([*CRAPS_BETS[:3] * 3, *CRAPS_BETS, *MORE_CRAPS_BETS])
    up = [{"type": each.type, "number": each.number, "dice": each.dice} for each in state.bets]
    return random.choice(
        [
            *[("rolls", None)] * 3,
            ("rolls", {"bets": [random.choice(bets)]}),
            ("bets", {"bets": [random.choice(bets)]}),
            ("takedowns", {"bets": [random.choice(up or [{"type": "field"}])]}),
        ]
    )


def roulette_move(random, state):
    bets = [random.choice(ROULETTE_BETS), bet("black", random.choice(AMOUNTS))]
    return random.choice(["spins"] * 9 + ["bets"]), {"bets": bets[: random.randint(1, 2)]}


def over_under_move(random, state):
    return "rolls", {"bet": random.choice(["over", "Seven", 1]), "amount": random.choice(AMOUNTS)}


def simple_roulette_move(random, state):
    return "spins", {"bet": random.choice(["odd", "zero", "red"])}


def chuck_a_luck_move(random, state):
    return "rolls", {"bets": [bet(random.choice(["six", "triple"]), random.choice(AMOUNTS))]}


def high_card_move(random, state):
    deal = "deals", {"amount": random.choice(AMOUNTS)}
    return random.choice([deal, ("decisions", {"choice": random.choice(["stay", "double"])})])


def blackjack_move(random, state):
    if state.hint is None and random.random() < 0.9:
        return "deals", {"amount": random.choice(AMOUNTS)}
    return random.choice([state.hint or "hits", "hits", "stands", "doubles", "splits"]), None


def slots_move(random, state):
    return "spins", {"bets": [bet("line", random.choice(AMOUNTS))]}


# For each game: how to choose a move, its options, and what its draws are made from, in turn.
GAMES = {
    "craps": (craps_move, {"max_bet": 100}, [ALL_DICE]),
    "roulette": (roulette_move, {"wheel": "american", "la_partage": True}, [[*range(37), "00"]]),
    "over-under": (over_under_move, {"min_bet": 4}, [ALL_DICE]),
    "simple-roulette": (simple_roulette_move, None, [range(37)]),
    "blackjack": (blackjack_move, {"dealer_hits_soft_17": True}, [DECK]),
    "slots": (slots_move, None, [CATALOG["slots"].outcomes]),
    "chuck-a-luck": (chuck_a_luck_move, None, [chuck_a_luck.GAME.outcomes]),
    "high-card": (high_card_move, None, [range(1, 11), range(3, 13)]),
}
SPECS = {spec.id: spec for spec in (*CATALOG.values(), chuck_a_luck.GAME, high_card.GAME)}


@pytest.fixture(scope="module")
def client():
    with in_process(games=[chuck_a_luck.GAME, high_card.GAME]) as http:
        yield Parlour(http)


def play_at_random(game, choose, random):
    """Gives all that the player saw."""
    seen = []
    for moves_left in range(MOVES, 0, -1):
        seen.append((game.state.model_dump(), game.balance, game.actions))
        if not game.actions:
            break
        try:
            move = game.post(*choose(random, game.state)) if moves_left > 2 else game.quit()
        except ParlourError as error:
            seen.append((error.status, error.code, error.message, error.values, error.errors))
        else:
            result = move.result and move.result.model_dump()
            seen.append((result, move.outcome, move.stake, move.payout, move.net, move.balance))
    return seen


def compare(client, id, seed, bankroll):
    """The last run is compared, since it is played mostly on what earlier runs have cached."""
    choose, options, sources = GAMES[id]
    terms, seen = {"bankroll": bankroll, "options": options}, []

    def system(game):
        # The lab seeds `random` for each run. Few ways of choosing let runs share cached moves.
        way = f"{seed} {random.randrange(3)}"
        seen.append((way, play_at_random(game, choose, Random(way))))

    found = simulate(SPECS[id], system, **terms, runs=RUNS, seed=seed, workers=1)

    indexes = islice(luck_of(seed, range(len(sources[0]))).kinds(RUNS - 1), 10 * MOVES)
    script = [items[index] for items, index in zip(cycle(sources), indexes)]
    real = client.open(SPECS[id], **terms, chance={"mode": "scripted", "outcomes": script})
    way, in_the_lab = seen[RUNS - 1]
    assert in_the_lab == play_at_random(real, choose, Random(way))
    rounds = real.session.wins + real.session.losses + real.session.pushes
    assert (found.rows[-1]["balance"], found.rows[-1]["rounds"]) == (real.balance, rounds)


@pytest.mark.parametrize("id", GAMES)
@settings(max_examples=5)
@given(seed=st.integers(0, 999).map(str), bankroll=st.sampled_from([200, 25]))
def test_a_run_has_the_moves_of_a_real_session_on_its_outcomes(client, id, seed, bankroll):
    compare(client, id, seed, bankroll)


def test_nothing_changes_when_the_rules_answers_are_forgotten_again_and_again(client, monkeypatch):
    monkeypatch.setattr(rulebook, "REMEMBERED", 7)

    compare(client, "craps", "a", 500)
