"""The roulette table against a layout drawn here, square by square."""

from fractions import Fraction
from itertools import combinations

import pytest

from service.domain.chance import ScriptedChance
from service.domain.refusal import Refusal
from service.games.roulette.rules.bets import Bet, layout_of
from service.games.roulette.rules.play import Roulette

STREETS = [(n, n + 1, n + 2) for n in range(1, 37, 3)]
RED = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
EVEN_MONEY = {
    "red": RED,
    "black": {*range(1, 37)} - RED,
    "odd": {*range(1, 37, 2)},
    "even": {*range(2, 37, 2)},
    "low": {*range(1, 19)},
    "high": {*range(19, 37)},
}
WHEELS = {
    "european": [0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
                 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26],
    "american": [0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1,
                 "00", 27, 10, 25, 29, 12, 8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2],
}  # fmt: skip
BY_THE_ZEROS = {
    "european": {
        "split": [(0, 1), (0, 2), (0, 3)],
        "street": [(0, 1, 2), (0, 2, 3)],
        "corner": [(0, 1, 2, 3)],
    },
    "american": {
        "split": [(0, "00"), (0, 1), (0, 2), ("00", 2), ("00", 3)],
        "street": [(0, 1, 2), (0, "00", 2), ("00", 2, 3)],
    },
}
RECTANGLES = {
    "split": [(1, 2), (2, 1)],
    "street": [(1, 3)],
    "corner": [(2, 2)],
    "six_line": [(2, 3)],
}
PAYS = {"split": 17, "street": 11, "corner": 8, "six_line": 5}
CALL_BETS = {
    "voisins": [(0, 2, 3)] * 2 + [(25, 26, 28, 29)] * 2
    + [(4, 7), (12, 15), (18, 21), (19, 22), (32, 35)],
    "tiers": [(5, 8), (10, 11), (13, 16), (23, 24), (27, 30), (33, 36)],
    "orphelins": [(1,), (6, 9), (14, 17), (17, 20), (31, 34)],
    "jeu_zero": [(26,), (0, 3), (12, 15), (32, 35)],
}  # fmt: skip

on_both_wheels = pytest.mark.parametrize("wheel", WHEELS)


def shapes(wheel, type):
    on_the_grid = [
        tuple(n for street in STREETS[top : top + tall] for n in street[left : left + wide])
        for tall, wide in RECTANGLES[type]
        for top in range(13 - tall)
        for left in range(4 - wide)
    ]
    return on_the_grid + BY_THE_ZEROS[wheel].get(type, [])


def one_chip_bets(wheel):
    """Each bet, the pockets that it covers, and what it pays."""
    yield from ((Bet(type), pockets, 1) for type, pockets in EVEN_MONEY.items())
    for n in (1, 2, 3):
        yield Bet("column", number=n), [street[n - 1] for street in STREETS], 2
        yield Bet("dozen", number=n), sum(STREETS[4 * n - 4 : 4 * n], ()), 2
    yield from ((Bet("straight", number=pocket), [pocket], 35) for pocket in WHEELS[wheel])
    for type, pays in PAYS.items():
        yield from ((Bet(type, numbers=s[::-1]), s, pays) for s in shapes(wheel, type))
    if wheel == "american":
        yield Bet("top_line"), [0, "00", 1, 2, 3], 6


def every_bet(wheel):
    yield from (bet for bet, _, _ in one_chip_bets(wheel))
    yield from (Bet("neighbours", number=pocket) for pocket in WHEELS[wheel])
    yield from (Bet(type) for type in CALL_BETS if wheel == "european")


def nets(wheel, bet, la_partage=False):
    game = Roulette(wheel, la_partage)
    return {
        pocket: game.apply(game.start(), (bet,), ScriptedChance(lambda p=pocket: p, None)).net
        for pocket in WHEELS[wheel]
    }


def is_legal(game, bet):
    try:
        game.stake(game.start(), (bet,))
    except Refusal:
        return False
    return True


@on_both_wheels
def test_a_bet_pays_on_the_pockets_it_covers_and_loses_on_the_rest(wheel):
    for bet, covered, pays in one_chip_bets(wheel):
        expected = {pocket: 7 * pays if pocket in covered else -7 for pocket in WHEELS[wheel]}
        assert nets(wheel, bet._replace(amount=7)) == expected, bet


@pytest.mark.parametrize(
    ("wheel", "la_partage", "edge", "even_money_edge"),
    [
        ("european", False, "1/37", "1/37"),
        ("european", True, "1/37", "1/74"),
        ("american", False, "1/19", "1/19"),
        ("american", True, "1/19", "1/38"),
    ],
)
def test_every_bet_loses_exactly_its_published_edge(wheel, la_partage, edge, even_money_edge):
    published = {"top_line": "3/38"} | dict.fromkeys(EVEN_MONEY, even_money_edge)
    game = Roulette(wheel, la_partage)

    for bet in every_bet(wheel):
        staked = game.stake(game.start(), (bet,)) * len(WHEELS[wheel])
        lost = -sum(nets(wheel, bet, la_partage).values())
        assert Fraction(lost, staked) == Fraction(published.get(bet.type, edge)), bet


@on_both_wheels
def test_the_table_has_no_other_bet(wheel):
    drawn = {(b.type, b.number, b.numbers and frozenset(b.numbers)) for b in every_bet(wheel)}

    assert layout_of(wheel, False).spots.keys() == drawn


@on_both_wheels
@pytest.mark.parametrize(("type", "size"), [("split", 2), ("street", 3), ("corner", 4)])
def test_numbers_are_accepted_only_if_they_make_the_shape(wheel, type, size):
    game, near_the_zeros = Roulette(wheel), [0, "00", *range(1, 8)]
    tried = {frozenset(numbers) for numbers in combinations(near_the_zeros, size)}

    accepted = {numbers for numbers in tried if is_legal(game, Bet(type, numbers=(*numbers,)))}

    assert accepted == tried & {frozenset(shape) for shape in shapes(wheel, type)}


@pytest.mark.parametrize(("type", "chips"), CALL_BETS.items())
def test_a_call_bet_is_its_chips_on_the_layout(type, chips):
    pays = {1: 35, 2: 17, 3: 11, 4: 8}

    assert nets("european", Bet(type, amount=3 * len(chips))) == {
        pocket: sum(3 * pays[len(chip)] if pocket in chip else -3 for chip in chips)
        for pocket in WHEELS["european"]
    }


@on_both_wheels
def test_neighbours_are_a_pocket_and_two_on_each_side_of_it_on_the_wheel(wheel):
    round_and_round = WHEELS[wheel] * 2

    for first in range(len(WHEELS[wheel])):
        five = round_and_round[first : first + 5]
        expected = {pocket: 35 - 4 if pocket in five else -5 for pocket in WHEELS[wheel]}
        assert nets(wheel, Bet("neighbours", 5, five[2])) == expected
