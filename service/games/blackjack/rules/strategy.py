"""The move with the best expected value, worked out from the rules when it is first needed.

Every card comes from a full deck, so only a hand's total matters, and not the cards that make it.
The worth of a hand is its expected profit, and is only ever compared with another worth.
"""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from service.games.blackjack.rules.cards import (
    ACE,
    CERTAIN,
    NEXT_CARD,
    Total,
    average,
    dealer_draws,
    mixed,
    showdown,
    total_from,
)

Choice = Literal["hits", "stands", "doubles", "splits"]


class Dealer(NamedTuple):
    """All that the player knows of the dealer, who has looked and has no blackjack."""

    showing: int
    hits_soft_17: bool


class Pairs(NamedTuple):
    """The pairs that are still to be played. They compete for the splits that are left."""

    value: int
    waiting: int
    splits_left: int

    def after_playing_one(self) -> "Pairs":
        return Pairs(self.value, self.waiting - 1, self.splits_left)

    def after_splitting_one(self) -> list[tuple[int, int, "Pairs"]]:
        """Each case has its chance, how many of the two new hands are no pair, and what is left."""
        again = 0 if self.value == ACE else NEXT_CARD[self.value]
        miss, left = CERTAIN - again, self.splits_left - 1
        return [
            (chance // CERTAIN, unpaired, Pairs(self.value, self.waiting + 1 - unpaired, left))
            for unpaired, chance in enumerate((again * again, 2 * again * miss, miss * miss))
            if chance
        ]


@cache
def best_move(dealer: Dealer, total: Total, can_double: bool) -> Choice:
    worths = _worths(dealer, total, can_double)
    return max(worths, key=worths.__getitem__)


def should_split(dealer: Dealer, pairs: Pairs) -> bool:
    """It is a tie if a later pair could use the last split instead. Then this pair takes it."""
    return pairs.splits_left > 0 and _if_split(dealer, pairs) >= _if_kept(dealer, pairs)


@cache
def dealer_endings(dealer: Dealer) -> Mapping[int, int]:
    """The chance of each last total, with 22 for a bust. They leave out a blackjack's chance."""
    starts = ((chance, total_from(dealer.showing, hole)) for hole, chance in NEXT_CARD.items())
    return mixed(
        (chance, _drawn_out(start, dealer.hits_soft_17))
        for chance, start in starts
        if start.points != 21
    )


@cache
def _drawn_out(total: Total, hits_soft_17: bool) -> Mapping[int, int]:
    if not dealer_draws(total, hits_soft_17):
        return {min(total.points, 22): CERTAIN}
    return mixed((chance, _drawn_out(then, hits_soft_17)) for chance, then in after_a_card(total))


@cache
def after_a_card(total: Total) -> list[tuple[int, Total]]:
    return [(chance, total.plus(value)) for value, chance in NEXT_CARD.items()]


@cache
def _standing(dealer: Dealer, points: int) -> int:
    return sum(chance * showdown(points, last) for last, chance in dealer_endings(dealer).items())


@cache
def _worths(dealer: Dealer, total: Total, can_double: bool) -> Mapping[Choice, int]:
    worths: dict[Choice, int] = {"stands": _standing(dealer, total.points)}
    if total.points < 21:
        nexts = after_a_card(total)
        worths["hits"] = average((chance, _best(dealer, then, False)) for chance, then in nexts)
        if can_double:
            once = ((chance, _standing(dealer, then.points)) for chance, then in nexts)
            worths["doubles"] = 2 * average(once)
    return worths


@cache
def _best(dealer: Dealer, total: Total, can_double: bool) -> int:
    return max(_worths(dealer, total, can_double).values())


@cache
def _all_pairs(dealer: Dealer, pairs: Pairs) -> int:
    if not pairs.waiting:
        return 0
    return _if_split(dealer, pairs) if should_split(dealer, pairs) else _if_kept(dealer, pairs)


def _if_kept(dealer: Dealer, pairs: Pairs) -> int:
    whole = _best(dealer, total_from(pairs.value, pairs.value), True)
    return whole + _all_pairs(dealer, pairs.after_playing_one())


@cache
def _if_split(dealer: Dealer, pairs: Pairs) -> int:
    return average(
        (chance, unpaired * _unpaired(dealer, pairs.value) + _all_pairs(dealer, then))
        for chance, unpaired, then in pairs.after_splitting_one()
    )


@cache
def _unpaired(dealer: Dealer, value: int) -> int:
    return average(
        (chance, _standing(dealer, total.points) if value == ACE else _best(dealer, total, True))
        for chance, total in unpaired_hands(value)
    )


@cache
def unpaired_hands(value: int) -> list[tuple[int, Total]]:
    """What a split hand may be if it is no pair. Two aces are none: they cannot be split again."""
    seconds = {card: chance for card, chance in NEXT_CARD.items() if card != value or value == ACE}
    whole = sum(seconds.values())
    return [(c * CERTAIN // whole, total_from(value, card)) for card, c in seconds.items()]
