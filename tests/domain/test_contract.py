"""What every game in the catalog must do, checked along a long seeded walk through it."""

import json
from functools import cache
from random import Random
from typing import Any, NamedTuple

import cloudpickle
import pytest

from service.catalog import CATALOG
from service.domain.chance import SeededChance
from service.domain.refusal import Refusal
from service.kit import check_game
from tests.domain.moves import MOVES
from tests.support.play import SOLO_GAMES

SEED = "the-secret-server-seed"
WORDS = ("quiz", "zebra", "jackal", "oxygen", "Crème-caramel")

pytestmark = pytest.mark.parametrize("entry", [CATALOG[id] for id in SOLO_GAMES], ids=SOLO_GAMES)


class Move(NamedTuple):
    before: Any
    accepted: set
    action: Any
    nonce: int
    stake: int
    step: Any


def chance(nonce):
    return SeededChance(SEED, "", nonce, lambda pool: WORDS)


def accepts(game, state, action):
    try:
        game.stake(state, action)
    except Refusal:
        return False
    return True


@cache
def walk(entry):
    if entry.id not in MOVES:
        pytest.fail(f"{entry.id} has no source of legal moves: add one to tests/domain/moves.py.")
    game, random, moves = entry.rules(), Random(1), []
    state = game.start()
    if game.opening is not None:
        state = game.apply(state, game.opening, chance(0)).state
    for nonce in range(1, 401):
        bodies = MOVES[entry.id](random, game.view(state))
        assert bodies.keys() == entry.moves.keys() - {"quit"}, "Offer a body for every action."
        tried = {name: entry.moves[name].model_validate(bodies[name]).action() for name in bodies}
        accepted = [name for name, action in tried.items() if accepts(game, state, action)]
        action = tried[random.choice(accepted)]
        step = game.apply(state, action, chance(nonce))
        moves.append(Move(state, set(accepted), action, nonce, game.stake(state, action), step))
        state = step.state
    return game, moves


def test_the_walk_wins_or_loses_rounds_and_plays_every_action(entry):
    _, moves = walk(entry)

    assert sum(move.step.outcome is not None for move in moves) >= 10
    assert set().union(*(move.accepted for move in moves)) == entry.moves.keys() - {"quit"}


def test_it_keeps_the_rules_of_the_kit(entry):
    check_game(entry, moves=400, bodies=MOVES[entry.id])


def test_state_is_immutable(entry):
    # Only a value that is frozen all the way down can be hashed.
    assert len({move.step.state for move in walk(entry)[1]}) > 1


def test_the_rules_can_be_sent_to_another_process(entry):
    game, moves = walk(entry)
    copy, move = cloudpickle.loads(cloudpickle.dumps(game)), moves[-1]

    assert copy.apply(move.before, move.action, chance(move.nonce)) == move.step


def test_nothing_shown_during_a_round_holds_the_word(entry):
    game, moves = walk(entry)

    for _, _, action, _, _, step in moves:
        shown = [game.view(step.state), game.report(step), game.narrate(action, step, 100)]
        if not step.outcome:
            assert [word for word in WORDS if word in json.dumps(shown, ensure_ascii=False)] == []


def test_actions_lists_just_what_is_accepted(entry):
    game, moves = walk(entry)

    for move in moves:
        assert set(game.actions(move.before)) == move.accepted


def test_a_game_has_stakes_and_a_paytable_or_neither(entry):
    game, moves = walk(entry)
    has_chips = game.has_chips

    assert any(move.stake for move in moves) == has_chips
    assert bool(game.paytable()) == has_chips
