"""Putting bets up and taking them down: what is legal is written here, once."""

from typing import Literal, NamedTuple

from service.games.craps.rules.bets import SIDE_BETS, TAKE, Rule, rules_for
from service.games.craps.rules.felt import POINTS, Bet, Felt, Spot
from service.kit.rules import Amounts, Refusal, invalid, listing, spoken

MaxOdds = int | Literal["3-4-5"]

MOST_ODDS = 100
THREE_FOUR_FIVE = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}
TRAVELLERS = ("come", "dont_come")
AGAINST = ("dont_pass", "dont_come")
SPOTS = tuple(
    Spot(type, number, dice)
    for type, rule in rules_for(2).items()
    for number in rule.numbers or (None,)
    for dice in rule.dice or (None,)
)


class Wager(NamedTuple):
    """A request to add `amount` to a spot, to set whether it works on come-outs, or both."""

    spot: Spot
    amount: int | None = None
    working: bool | None = None


class Dealer:
    def __init__(
        self,
        rules: dict[str, Rule],
        min_bet: int,
        min_side_bet: int,
        max_bet: int,
        max_odds: MaxOdds,
    ) -> None:
        self.rules = rules
        self._minimums = {type: min_side_bet if type in SIDE_BETS else min_bet for type in rules}
        self._max_bet = max_bet
        self._max_odds = max_odds

    def room(self, table: Felt, spot: Spot) -> Amounts | str:
        """The amounts that may be added to a spot now, or why it is the wrong time for any."""
        rule = self.rules[spot.type]
        if not rule.timing.is_open(table):
            return f"The {spot.type} bet can be placed only {rule.timing.phrase}."
        return self.limits(table, spot)

    def limits(self, table: Felt, spot: Spot) -> Amounts | str:
        """The room on a spot whose time has come."""
        rule = self.rules[spot.type]
        number = spot.number or table.point
        low, high = self._minimums[spot.type], self._max_bet
        if backed := self.backs(spot):
            flat = table.bet_on(backed)
            if flat is None or number is None:
                return f"There is no {backed} bet for {spot.type} to back. Place that first."
            low, high = 1, self._odds_limit(flat, number)
        there = table.bet_on(self.landing(spot))
        held = there.amount if there else 0
        return Amounts.between(low - held, high - held, rule.family.unit(number))

    def place(self, table: Felt, wager: Wager) -> Felt:
        self.check_form(wager)
        spot = self.landing(wager.spot)
        there = table.bet_on(spot)
        if wager.amount is not None:
            room = self.room(table, wager.spot)
            if isinstance(room, str):
                raise _not_allowed(wager.spot, room)
            room.check(wager.amount, str(wager.spot), there.amount if there else 0)
        elif there is None:
            raise _not_allowed(
                spot, f"There is no {spot} bet to change.", " Send an `amount` to place it."
            )
        old = there or Bet(spot, 0, self.rules[spot.type].working is not False)
        working = old.working if wager.working is None else wager.working
        new = Bet(spot, old.amount + (wager.amount or 0), working, old.progress)
        if there is None:
            return table.with_bets((*table.bets, new))
        return table.with_bets(tuple(new if bet is there else bet for bet in table.bets))

    def take_down(self, table: Felt, spots: tuple[Spot, ...]) -> Felt:
        for index, spot in enumerate(spots):
            rule = self.rules[spot.type]
            has_travelled = spot.type in TRAVELLERS and spot.number is not None
            try:
                _check_spot(spot, rule._replace(numbers=POINTS) if has_travelled else rule)
            except Refusal as refusal:
                raise refusal.under(f"/bets/{index}") from None
            bet = table.bet_on(self.landing(spot))
            if bet is None:
                raise _not_allowed(
                    spot, f"There is no {spot} bet to take down.", " See `state.bets`."
                )
            if self.is_locked(table, bet):
                why = f"The {spot} bet is locked. Roll until it is settled."
                raise Refusal("bet_locked", why, spoken(why), values={"bet": str(spot)})
        kept = tuple(
            bet for bet in table.bets if bet.spot not in spots and self.backs(bet.spot) not in spots
        )
        return table.with_bets(kept)

    def is_locked(self, table: Felt, bet: Bet) -> bool:
        return self.rules[bet.spot.type].locks(bet, table)

    def landing(self, spot: Spot) -> Spot:
        """Where chips that are bet on a spot end up."""
        becomes = self.rules[spot.type].becomes
        return Spot(becomes, spot.number) if becomes else spot

    def backs(self, spot: Spot) -> Spot | None:
        """For odds, where their flat bet is."""
        behind = self.rules[spot.type].behind
        return Spot(behind, spot.number) if behind else None

    def check_form(self, wager: Wager) -> None:
        """Refuse a wager that no table could take at any time."""
        rule = self.rules[wager.spot.type]
        _check_spot(wager.spot, rule)
        if wager.working is not None and rule.working is None:
            switchable = (type for type, other in self.rules.items() if other.working is not None)
            raise invalid(
                "/working",
                f"Only {listing(switchable, 'and')} bets take `working`.",
                "not_applicable",
                f"The {wager.spot.spoken} bet cannot be turned on or off.",
            )
        if wager.amount is None and wager.working is None:
            raise invalid(
                "/amount",
                f"The {wager.spot} bet needs an `amount`.",
                "missing",
                f"Say how much to bet on {wager.spot.spoken}.",
            )

    def most_odds(self, number: int) -> int:
        """As a multiple of the bet that they back."""
        return THREE_FOUR_FIVE[number] if self._max_odds == "3-4-5" else self._max_odds

    def _odds_limit(self, flat: Bet, number: int) -> int:
        limit = flat.amount * self.most_odds(number)
        if flat.spot.type not in AGAINST:
            return limit
        # The most that may be laid is what would win the most that may be taken.
        laid, to_win = TAKE[number].as_integer_ratio()
        return limit * laid // to_win


def _not_allowed(spot: Spot, why: str, advice: str = "") -> Refusal:
    return Refusal("bet_not_allowed", why + advice, spoken(why), values={"bet": str(spot)})


def _check_spot(spot: Spot, rule: Rule) -> None:
    type = spot.type
    if rule.numbers and spot.number not in rule.numbers:
        detail = f"The {type} bet needs a `number`: {listing(rule.numbers)}."
        message = f"A {spoken(type)} bet goes on {listing(rule.numbers)}."
        raise invalid("/number", detail, "not_a_choice", message, choices=rule.numbers)
    if not rule.numbers and spot.number is not None:
        detail = f"The {type} bet is placed with no `number`: leave it out."
        raise invalid("/number", detail, "not_applicable", f"Just bet on {spoken(type)}.")
    if rule.dice and spot.dice is None:
        detail = f"The {type} bet needs `dice`, such as [2, 5]."
        raise invalid("/dice", detail, "missing", f"A {type} bet names two faces, such as 2 and 5.")
    if not rule.dice and spot.dice is not None:
        detail = f"The {type} bet takes no `dice`: leave them out."
        raise invalid("/dice", detail, "not_applicable", f"A {spoken(type)} bet names no faces.")
