"""Exact craps odds: each bet is followed through every sequence of dice by its own rule."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from service.games.craps.rules.bets import COME_OUT, NEW_SHOOTER, Commission, Rule, rules_for
from service.games.craps.rules.families import RoundedRace
from service.games.craps.rules.felt import POINTS, Bet, Settlement, Spot, decide
from service.kit.rules import ALL_DICE, PaytableRow, Prospects, paytable_row

# A bet that is still riding, and the table's point.
Position = tuple[Bet, int | None]


@cache
def paytable(field_twelve: int, commission: Commission = "exact") -> tuple[PaytableRow, ...]:
    if commission == "rounded":
        rules = rules_for(field_twelve, commission)
        return tuple(_when_rounded(row, rules[row.type]) for row in paytable(field_twelve, "exact"))
    rules = rules_for(field_twelve)
    return tuple(row for type, rule in rules.items() for row in _rows(type, rule))


def _when_rounded(row: PaytableRow, rule: Rule) -> PaytableRow:
    """The edge then varies by amount. The row keeps that of the amounts that need no rounding."""
    if not isinstance(family := rule.family, RoundedRace):
        return row
    unit = family.unit(row.number)
    pays = family.pays(Bet(Spot(row.type, row.number), unit), None)
    return row._replace(pays=pays, unit=unit, facts={**row.facts, "rounded": True})


def _rows(type: str, rule: Rule) -> Iterator[PaytableRow]:
    if rule.dice:
        for dice, note in (((1, 2), "two different faces"), ((1, 1), "a pair")):
            row = _row(rule, Spot(type, dice=dice), None)
            yield row._replace(note=note, facts={**row.facts, "pair": dice[0] == dice[1]})
    elif rule.numbers:
        yield from (_row(rule, Spot(type, number), number) for number in rule.numbers)
    elif rule.behind:
        yield from (_row(rule, Spot(type), point) for point in POINTS)
    else:
        yield _row(rule, Spot(type), None)


def _row(rule: Rule, spot: Spot, number: int | None) -> PaytableRow:
    bet = Bet(spot, rule.family.unit(number))
    pays = rule.family.pays(bet, number)
    row = paytable_row(spot.type, pays, bet.amount, _prospects(rule, (bet, number)), number)
    return row._replace(facts={"takes_working": rule.working is not None})


def _prospects(rule: Rule, start: Position) -> Prospects:
    # Other working bets fare the same whatever the point does, so holding it still saves work.
    point_matters = rule.timing in (COME_OUT, NEW_SHOOTER)
    solved: dict[Position, dict[int | Position, Fraction]] = {}

    def after_one_roll(bet: Bet, point: int | None) -> Iterator[int | Position]:
        for dice in ALL_DICE:
            fate = rule.family.roll(bet, point, dice)
            if isinstance(fate, Settlement):
                yield fate.net
            else:
                yield fate, decide(point, sum(dice))[1] if point_matters else point

    def ends(position: Position, path: frozenset[Position]) -> dict[int | Position, Fraction]:
        """The chance of each net, and of first coming back to each earlier position on `path`."""
        if position in solved:
            return solved[position]
        chances: dict[int | Position, Fraction] = defaultdict(Fraction)
        path |= {position}
        for fate, ways in Counter(after_one_roll(*position)).items():
            chance = Fraction(ways, len(ALL_DICE))
            if isinstance(fate, int) or fate in path:
                chances[fate] += chance
            else:
                for end, onward in ends(fate, path).items():
                    chances[end] += chance * onward
        # Coming back here only starts again, so the other ends share that chance.
        leaves = 1 - chances.pop(position, Fraction())
        chances = {end: chance / leaves for end, chance in chances.items()}
        if all(isinstance(end, int) for end in chances):
            solved[position] = chances
        return chances

    return {net: p for net, p in ends(start, frozenset()).items() if isinstance(net, int)}
