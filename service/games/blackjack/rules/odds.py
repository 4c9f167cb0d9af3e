"""The exact chance of each profit or loss, for a player who always follows the hint."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import product

from service.games.blackjack.rules.cards import (
    ACE,
    CERTAIN,
    MAX_HANDS,
    NEXT_CARD,
    Total,
    mixed,
    showdown,
    total_from,
)
from service.games.blackjack.rules.strategy import (
    Dealer,
    Pairs,
    after_a_card,
    best_move,
    dealer_endings,
    should_split,
    unpaired_hands,
)
from service.kit.rules import Prospects

# The chance of each profit, counted in stakes.
Nets = Mapping[int, int]
# The chance that a hand ends with so many points (22 for a bust), and with so many stakes on it.
Endings = Mapping[tuple[int, int], int]


def prospects(hits_soft_17: bool, blackjack_pays: Fraction) -> Prospects:
    """For a bet of one unit, which is the denominator of what a blackjack pays."""
    natural = _natural()
    nets = {net * blackjack_pays.denominator: c for net, c in _ordinary(hits_soft_17).items()}
    nets[0] += natural * natural // CERTAIN
    nets[blackjack_pays.numerator] = natural * (CERTAIN - natural) // CERTAIN
    return {net: Fraction(chance, CERTAIN) for net, chance in nets.items()}


def _natural() -> int:
    return 2 * NEXT_CARD[ACE] * NEXT_CARD[10] // CERTAIN


@cache
def _ordinary(hits_soft_17: bool) -> Nets:
    """The rounds in which the player is not dealt a blackjack."""
    cases = [
        (chance, mixed(_rounds(Dealer(showing, hits_soft_17))))
        for showing, chance in NEXT_CARD.items()
    ]
    return mixed([*cases, (CERTAIN - _natural(), {-1: _natural()})])


def _rounds(dealer: Dealer) -> Iterator[tuple[int, Nets]]:
    """The chance of each way for a round to go against this dealer, and what it brings."""
    single: defaultdict[Total, int] = defaultdict(int)
    for first, second in product(NEXT_CARD, repeat=2):
        chance = NEXT_CARD[first] * NEXT_CARD[second] // CERTAIN
        pairs = Pairs(first, waiting=1, splits_left=MAX_HANDS - 1)
        if first == second and should_split(dealer, pairs):
            yield chance, _split(dealer, pairs)
        elif (total := total_from(first, second)).points != 21:
            single[total] += chance
    endings = mixed((chance, _played(dealer, total, True)) for total, chance in single.items())
    for last, chance in dealer_endings(dealer).items():
        yield chance, _against(endings, last)


@cache
def _played(dealer: Dealer, total: Total, can_double: bool) -> Endings:
    match best_move(dealer, total, can_double):
        case "hits":
            return mixed((c, _played(dealer, then, False)) for c, then in after_a_card(total))
        case "doubles":
            return mixed((c, _stood(then, stakes=2)) for c, then in after_a_card(total))
    return _stood(total)


def _stood(total: Total, stakes: int = 1) -> Endings:
    return {(min(total.points, 22), stakes): CERTAIN}


def _against(endings: Endings, dealers_points: int) -> Nets:
    nets: defaultdict[int, int] = defaultdict(int)
    for (points, stakes), chance in endings.items():
        nets[stakes * showdown(points, dealers_points)] += chance
    return nets


def _split(dealer: Dealer, pairs: Pairs) -> Nets:
    """The hands all meet the same dealer, so they are added up for each of its totals in turn."""
    pair = _played(dealer, total_from(pairs.value, pairs.value), True)
    unpaired = mixed(
        (chance, _stood(total) if pairs.value == ACE else _played(dealer, total, True))
        for chance, total in unpaired_hands(pairs.value)
    )
    return mixed(
        (chance, _hands(_shapes(dealer, pairs), _against(pair, last), _against(unpaired, last)))
        for last, chance in dealer_endings(dealer).items()
    )


@cache
def _shapes(dealer: Dealer, pairs: Pairs) -> Mapping[tuple[int, int], int]:
    """The chance of ending with so many pairs that were kept whole, and so many other hands."""
    if not pairs.waiting:
        return {(0, 0): CERTAIN}
    if not should_split(dealer, pairs):
        rest = _shapes(dealer, pairs.after_playing_one())
        return {(kept + 1, others): chance for (kept, others), chance in rest.items()}
    return mixed(
        (chance, {(kept, others + new): c for (kept, others), c in _shapes(dealer, then).items()})
        for chance, new, then in pairs.after_splitting_one()
    )


def _hands(shapes: Mapping[tuple[int, int], int], pair: Nets, unpaired: Nets) -> Nets:
    @cache
    def sum_of(kept: int, others: int) -> Nets:
        if kept:
            return _added(sum_of(kept - 1, others), pair)
        return _added(sum_of(0, others - 1), unpaired) if others else {0: CERTAIN}

    return mixed((chance, sum_of(*shape)) for shape, chance in shapes.items())


def _added(first: Nets, second: Nets) -> Nets:
    parts: defaultdict[int, int] = defaultdict(int)
    for (net, chance), (more, further) in product(first.items(), second.items()):
        parts[net + more] += chance * further
    return {net: part // CERTAIN for net, part in parts.items()}
