"""What holds on a craps table whatever is tried on it."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.domain.chance import ALL_DICE, ScriptedChance
from service.domain.refusal import Refusal
from service.games.craps.rules.dealer import SPOTS, Wager
from service.games.craps.rules.felt import Spot
from service.games.craps.rules.solo import Craps, Place, Roll, TakeDown

TABLES = [
    {},
    {"min_bet": 7, "max_bet": 130, "max_odds": 2},
    {"min_bet": 21, "max_bet": 23, "max_odds": 100, "field_twelve": 3},
]


def offers(game, table):
    """`allowed_bets`, spot by spot."""
    return {
        Spot(entry["type"], number, dice): (entry["min"], entry["max"], entry["unit"])
        for entry in game.view(table)["allowed_bets"]
        for number in entry["numbers"] or [None]
        for dice in entry.get("dice", [None])
    }


def accepts(game, table, action):
    try:
        game.stake(table, action)
    except Refusal:
        return False
    return True


def any_action(random, game, table):
    """Legal more often than not, and leaning to the line so that odds come into play."""
    if (kind := random.random()) < 0.35:
        return Roll()
    if kind < 0.45 and table.bets:
        return TakeDown(tuple(bet.spot for bet in random.choices(table.bets, k=2)))
    offered = offers(game, table)
    line = [spot for spot in offered if "pass" in spot.type or "come" in spot.type]
    spot = random.choice(random.choice([line, line, SPOTS]) or SPOTS)
    low, high, unit = offered.get(spot, (1, 50, 1))
    amount = random.choice([low, low, min(high, 30 * unit), low + 1, None])
    working = random.choice([True, False]) if random.random() < 0.2 else None
    return random.choice([Place, Place, Roll])((Wager(spot, amount, working),))


def walk(game, random, moves):
    """Each accepted move's stake and step."""
    table = game.start()
    chance = ScriptedChance(lambda: random.choice(ALL_DICE), None)
    for _ in range(moves):
        action = any_action(random, game, table)
        with suppress(Refusal):
            stake = game.stake(table, action)
            step = game.apply(table, action, chance)
            table = step.state
            yield stake, step


@settings(max_examples=150)
@given(st.sampled_from(TABLES), st.integers(), st.integers(1, 200))
def test_no_run_of_bets_takedowns_rolls_and_quitting_makes_or_loses_a_chip(options, seed, moves):
    game = Craps(**options)
    table, wallet, settled_net = game.start(), 0, 0

    for stake, step in walk(game, Random(seed), moves):
        table, wallet = step.state, wallet - stake + step.payout
        settled_net += sum(s["net"] for s in (game.report(step) or {}).get("settlements", ()))
        assert wallet + sum(bet.amount for bet in table.bets) == settled_net
    locked = sum(bet["amount"] for bet in game.view(table)["bets"] if bet["locked"])

    assert wallet + game.end(table).payout == settled_net - locked


@pytest.mark.parametrize("options", TABLES)
def test_a_spot_holds_one_bet_within_the_limits_and_odds_are_never_left_alone(options):
    for _, step in walk(Craps(**options), Random(1), 4000):
        amounts = {bet.spot: bet.amount for bet in step.state.bets}
        assert len(amounts) == len(step.state.bets)
        for (type, number, _), amount in amounts.items():
            if type.endswith("_odds"):
                assert Spot(type.removesuffix("_odds"), number) in amounts
            else:
                assert options.get("min_bet", 1) <= amount <= options.get("max_bet", 10**9)


@pytest.mark.parametrize("options", TABLES)
def test_allowed_bets_lists_just_the_amounts_that_are_accepted(options):
    game, offered = Craps(**options), set()

    for _, step in list(walk(game, Random(2), 1500))[::12]:
        table, listed = step.state, offers(game, step.state)
        offered |= {spot.type for spot in listed}
        for spot in SPOTS:
            # With no entry, no amount is legal.
            low, high, unit = listed.get(spot, (1, 0, 1))
            edges = {low - unit, low - 1, low, low + 1, high, high + 1, high + unit, 22, 120}
            for amount in (a for a in edges if 0 < a <= 10**9):
                legal = low <= amount <= high and amount % unit == 0
                assert accepts(game, table, Place((Wager(spot, amount),))) == legal, (spot, amount)

    assert {"pass_odds", "dont_pass_odds", "come_odds", "dont_come_odds", "fire"} <= offered


def test_a_bet_shows_as_locked_just_when_it_cannot_be_taken_down():
    game, seen = Craps(), set()

    for _, step in walk(game, Random(3), 1500):
        for bet, shown in zip(step.state.bets, game.view(step.state)["bets"], strict=True):
            assert accepts(game, step.state, TakeDown((bet.spot,))) != shown["locked"]
            seen.add(shown["locked"])

    assert seen == {True, False}
