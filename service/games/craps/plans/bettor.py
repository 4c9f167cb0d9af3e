"""A craps plan's bets, kept up from roll to roll."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import NamedTuple, TypeVar, cast

from service.games.craps.plans.checking import cut_odds
from service.games.craps.plans.entries import Entry, count_layouts
from service.games.craps.plans.placing import Climbers, CrapsOrder, NewBets, place
from service.games.craps.plans.wants import Moment, Wants
from service.games.craps.rules.dealer import AGAINST, TRAVELLERS, Wager
from service.games.craps.rules.families import RoundedRace
from service.games.craps.rules.felt import POINTS, Bet, Felt, Settlements, Spot
from service.games.craps.rules.solo import Craps, Roll, TakeDown
from service.kit.rules import ALL_DICE, MAX_AMOUNT, Dice
from service.kit.simulating import Bettor, Effect, Notes, Stakes, number_alike

SharedT = TypeVar("SharedT", bound=Hashable)
OnASpot = TypeVar("OnASpot", Bet, tuple[Spot, int])

_FEW_LAYOUTS = 1000
_ENTRIES_A_WEIGHT = 32


class Position(NamedTuple):
    """All that a plan remembers, but for the chips."""

    moment: Moment
    # One unit on each spot that has chips, in the order of their slots.
    bets: tuple[Bet, ...]
    # The rung of each entry, by its number. Empty in a plan with no ladder.
    rungs: tuple[int, ...]
    climbers: Climbers = ()
    is_closed: bool = False


class KeepUp(Bettor[Position, CrapsOrder]):
    """Each bet goes up whenever it is wanted, is allowed, and is not on the table."""

    draws = ALL_DICE
    settles_at_once = False

    def __init__(self, game: Craps, listed: Sequence[Entry], max_bet: int) -> None:
        self._game = game
        self._dealer = dealer = game.dealer
        self._listed = listed
        self.notes = tuple(cut_odds(dealer, listed))
        self._entries = entries = [each for entry in listed for each in entry.spread(dealer)]
        self.weight = 1 + len(entries) // _ENTRIES_A_WEIGHT
        self._wants = Wants(dealer, entries, self.weight)
        self._orders: Notes[Hashable, CrapsOrder] = Notes(self.weight)
        self._stakes: Notes[Hashable, Stakes | None] = Notes(self.weight)
        self._shared: Notes[Hashable, Hashable] = Notes(self.weight)

        spots = [dealer.landing(entry.spot) for entry in entries]
        self._counted = {s.type for s, e in zip(spots, entries, strict=True) if e.when.fewer_than}
        self._travellers = [type for type in TRAVELLERS if Spot(type) in spots]
        spots += [Spot(type, number) for type in self._travellers for number in POINTS]
        self._slots = {spot: slot for slot, spot in enumerate(dict.fromkeys(spots))}
        self.slots = len(self._slots)
        self._rounded = {
            spot: partial(family.winnings, spot.number)
            for spot in self._slots
            if isinstance(family := dealer.rules[spot.type].family, RoundedRace)
        }
        self.kinds = number_alike(map(self._traits, ALL_DICE))
        self._dice = dict(zip(self.kinds, ALL_DICE, strict=True))

        has_ladders = any(len(entry.amounts) > 1 for entry in listed)
        self.start = Position(self._wants.opening, (), (0,) * len(listed) if has_ladders else ())
        self.sprawls = any(self._wants.parts) and count_layouts(listed) > _FEW_LAYOUTS
        self.first_bets = self._cost_at(self._wants.opening) or min(
            cost for point in POINTS if (cost := self._cost_at(Moment(point)))
        )
        # Odds are not bound by `max_bet`.
        self.most = (
            MAX_AMOUNT if any(dealer.backs(e.spot) and e.amounts for e in listed) else max_bet
        )

    def parts(self) -> list[Position]:
        moments = (self.start.moment._replace(part=part) for part in set(self._wants.parts))
        return [self.start._replace(moment=moment) for moment in moments]

    def order(self, position: Position) -> CrapsOrder | None:
        moment, bets, rungs, _, is_closed = position
        missing, flats = ((), ()) if is_closed else self._wants.missing(moment, bets)
        if not missing:
            return None
        counted = tuple([bet.spot.type for bet in bets if bet.spot.type in self._counted])
        on = tuple([rungs[self._entries[index].number] for index in missing]) if rungs else ()
        if (order := self._orders.get(key := (moment.point, missing, on, flats, counted))) is None:
            entries = [self._entries[index] for index in missing]
            wanted = [(entry, rungs[entry.number] if rungs else 0) for entry in entries]
            backed = itemgetter(*(self._slots[spot] for spot in flats)) if flats else None
            order = CrapsOrder(backed, wanted, moment.table(), flats, counted)
            self._orders.keep(key, order)
        return order

    def stakes(self, order: CrapsOrder, chips: Sequence[int]) -> Stakes | None:
        key = order, order.backed and order.backed(chips)
        try:
            return self._stakes[key]
        except KeyError:
            return self._stakes.keep(key, place(self._dealer, order, chips, self._slots))

    def with_bets(self, position: Position, stakes: Stakes) -> Position:
        moment, bets, rungs, climbers, _ = position
        new = cast(NewBets, stakes.adds)
        if new.climbers:
            climbers = self._sorted(climbers + new.climbers)
        return Position(moment, self._sorted(bets + new.bets), rungs, climbers)

    def after(self, position: Position, kind: int) -> tuple[Effect, Position]:
        before, bets, rungs, climbers, is_closed = position
        step = self._game.roll(before.point, bets, self._dice[kind])
        settlements, riding, slots = step.result or [], step.state.bets, self._slots
        moment = self._share(self._wants.after(before, step.state, settlements))
        gone = [each.bet.spot for each in settlements if not each.stays]
        travels = _travels(bets, gone, riding) if self._travellers else {}

        unwanted = self._wants.changed(before, moment)
        if climbers and settlements:
            rungs = self._climbed(rungs, climbers, settlements)
            unwanted = unwanted | self._wants.on_new_rungs(moment, position.rungs, rungs)
        if is_closed:
            unwanted = unwanted | {each.bet.spot for each in settlements if each.stays}
        if unwanted and (down := self._taken_down(step.state, unwanted)):
            riding = tuple([bet for bet in riding if bet.spot not in down])
            gone += down
        if climbers and (gone or travels):
            climbers = self._sorted((travels.get(s, s), n) for s, n in climbers if s not in gone)

        uneven = self._rounded and {
            each.bet.spot: self._rounded[each.bet.spot]
            for each in settlements
            if each.is_won and each.bet.spot in self._rounded
        }
        effect = Effect(
            None if is_closed else step.outcome,
            tuple(
                [
                    (slots[b.spot], b.amount, 0 if b.spot in uneven else net)
                    for b, net, _ in settlements
                ]
            ),
            tuple([slots[spot] for spot in gone]),
            tuple([(slots[source], slots[target]) for source, target in travels.items()]),
            tuple([(slots[spot], pays) for spot, pays in uneven.items()]) if uneven else (),
        )
        if riding != bets:
            bets = self._sorted(riding) if travels else riding
        return effect, Position(moment, bets, rungs, climbers, is_closed)

    def moves(
        self, state: Felt, position: Position, chips: Sequence[int]
    ) -> list[tuple[str, object]]:
        dealer = self._dealer
        wanted = {b.spot: (chips[self._slots[b.spot]], b.working) for b in position.bets}
        down = [bet.spot for bet in state.bets if wanted.get(bet.spot) != (bet.amount, bet.working)]
        wagers = [
            Wager(
                spot._replace(type="put") if spot.type == "come" and spot.number else spot,
                amount,
                None if dealer.rules[spot.type].working is None else working,
            )
            for spot, (amount, working) in wanted.items()
            if spot in down or not state.bet_on(spot)
        ]
        # Odds go up after the put bet that they back.
        roll = "rolls", Roll(tuple(sorted(wagers, key=lambda each: bool(dealer.backs(each.spot)))))
        return [("takedowns", TakeDown(tuple(down))), roll] if down else [roll]

    def closed(self, position: Position) -> Position:
        return position._replace(is_closed=True)

    def is_closed(self, position: Position) -> bool:
        return position.is_closed

    def _traits(self, dice: Dice) -> Hashable:
        """Only a hop or a hardway can tell two ways of making a total apart."""
        telling = tuple(Bet(spot, 1) for spot in self._slots if spot.type in ("hop", "hardway"))
        return sum(dice), tuple(self._game.roll(None, telling, dice).result or ())

    def _cost_at(self, moment: Moment) -> int:
        order = self.order(self.start._replace(moment=moment))
        stakes = order and self.stakes(order, ())
        return stakes.cost(1) if stakes else 0

    def _climbed(
        self, rungs: tuple[int, ...], climbers: Climbers, settlements: Settlements
    ) -> tuple[int, ...]:
        settled, climbed = {each.bet.spot: each for each in settlements}, list(rungs)
        for spot, number in climbers:
            if spot in settled and settled[spot].is_won:
                climbed[number] = self._listed[number].rung_after_a_win(rungs[number])
        # A 7 can win one come bet and lose others. The loss counts.
        for spot, number in climbers:
            if spot in settled and settled[spot].net < 0:
                climbed[number] = 0
        return tuple(climbed)

    def _taken_down(self, table: Felt, unwanted: set[Spot]) -> list[Spot]:
        return [
            bet.spot
            for bet in table.bets
            if bet.spot in unwanted
            and bet.spot.type not in AGAINST
            and not self._dealer.is_locked(table, bet)
        ]

    def _sorted(self, on_spots: Iterable[OnASpot]) -> tuple[OnASpot, ...]:
        slots = self._slots
        return self._share(tuple(sorted(on_spots, key=lambda each: slots[each[0]])))

    def _share(self, value: SharedT) -> SharedT:
        """One copy of what many layouts have."""
        return cast(SharedT, self._shared.get(value) or self._shared.keep(value, value))


def _travels(before: Sequence[Bet], gone: list[Spot], after: Sequence[Bet]) -> dict[Spot, Spot]:
    """Where a roll has moved bets to. It keeps those that ride on in their order."""
    stayed = [bet.spot for bet in before if bet.spot not in gone]
    return {spot: bet.spot for spot, bet in zip(stayed, after, strict=True) if spot != bet.spot}
