"""The hint and the odds, against the well-known chart and against the rules themselves."""

from fractions import Fraction

import pytest

from service.catalog import BLACKJACK
from service.games.blackjack.rules.odds import prospects
from service.games.blackjack.rules.state import Hand, Round
from service.kit import check_game

SHOWING = "23456789TA"

# Basic strategy for a dealer who stands on a soft 17. An endless deck differs from the chart for
# six decks in two places: it hits a soft 13 against a 5, and a soft 15 against a 4.
CHART = {
    "53": "HHHHHHHHHH",
    "54": "HDDDDHHHHH",
    "64": "DDDDDDDDHH",
    "65": "DDDDDDDDDH",
    "T2": "HHSSSHHHHH",
    "T3": "SSSSSHHHHH",
    "T6": "SSSSSHHHHH",
    "T7": "SSSSSSSSSS",
    "A2": "HHHHDHHHHH",
    "A3": "HHHDDHHHHH",
    "A4": "HHHDDHHHHH",
    "A5": "HHDDDHHHHH",
    "A6": "HDDDDHHHHH",
    "A7": "SDDDDSSHHH",
    "A8": "SSSSSSSSSS",
    "22": "PPPPPPHHHH",
    "33": "PPPPPPHHHH",
    "44": "HHHPPHHHHH",
    "55": "DDDDDDDDHH",
    "66": "PPPPPHHHHH",
    "77": "PPPPPPHHHH",
    "88": "PPPPPPPPPP",
    "99": "PPPPPSPPSS",
    "KT": "SSSSSSSSSS",
    "AA": "PPPPPPPPPP",
    # With three cards there is no doubling.
    "632": "HHHHHHHHHH",
    "A43": "SSSSSSSHHH",
}
LETTERS = {"hits": "H", "stands": "S", "doubles": "D", "splits": "P"}


def hints(*hands, **options):
    """For the first of the hands, against each card that the dealer may show."""
    held = tuple(Hand(tuple(f"{rank}H" for rank in hand), 2) for hand in hands)
    rounds = (Round(held, (f"{showing}S", "5S"), playing=0) for showing in SHOWING)
    return "".join(LETTERS[BLACKJACK.rules(**options).hint(each)] for each in rounds)


def test_the_hint_is_basic_strategy():
    assert {hand: hints(hand) for hand in CHART} == CHART


def test_the_hint_doubles_more_when_the_dealer_hits_a_soft_17():
    assert hints("65", dealer_hits_soft_17=True) == "DDDDDDDDDD"
    assert hints("A8", dealer_hits_soft_17=True) == "SSSSDSSSSS"


def test_a_pair_takes_the_last_split_and_without_one_is_played_by_its_total():
    assert hints("88", "88", "82") == CHART["88"]
    assert hints("88", "88", "82", "83") == CHART["T6"]


@pytest.mark.parametrize("hits_soft_17", [False, True])
def test_the_chances_add_up_to_exactly_one(hits_soft_17):
    chances = prospects(hits_soft_17, Fraction(3, 2))
    blackjack = 2 * Fraction(1, 13) * Fraction(4, 13)

    assert sum(chances.values()) == 1
    assert chances[3] == blackjack * (1 - blackjack)
    # Four hands, each doubled, at a unit of 2.
    assert (min(chances), max(chances)) == (-16, 16)


@pytest.mark.parametrize("options", [{}, {"dealer_hits_soft_17": True, "blackjack_pays": "6:5"}])
def test_blackjack_keeps_the_kits_contract(options):
    check_game(BLACKJACK, options=options)
