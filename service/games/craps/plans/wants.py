"""Which of a craps plan's entries are wanted, from one moment to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from service.games.craps.plans.entries import HITTING, Entry, number_parts
from service.games.craps.rules.bets import AFTER_SEVEN, NEW_SHOOTER
from service.games.craps.rules.dealer import Dealer
from service.games.craps.rules.felt import Bet, Felt, Settlements, Spot
from service.kit.rules import Dice
from service.kit.simulating import Notes

_NOT_A_SEVEN: Dice = (1, 1)


class Moment(NamedTuple):
    """What decides which entries are wanted, and whether their time has come.

    What no entry of a plan looks at keeps its default, so that more moments are equal.
    """

    point: int | None = None
    hits: int = 0
    new_shooter: bool = False
    is_fresh: bool = False
    # The one part of the plan that is being played, if not all of it.
    part: int | None = None

    def table(self, bets: tuple[Bet, ...] = ()) -> Felt:
        return Felt(self.point, bets, None if self.is_fresh else _NOT_A_SEVEN, self.new_shooter)


class _Wanted(NamedTuple):
    """The entries that are wanted at one moment, each as its index among all the plan's."""

    by_spot: dict[Spot, list[int]]
    # Those whose time has come, in order, each with its spot and the spot that it backs.
    open: list[tuple[int, Spot, Spot | None]]


class Wants:
    def __init__(self, dealer: Dealer, entries: Sequence[Entry], weight: int) -> None:
        self._dealer = dealer
        self._entries = entries
        self.parts = number_parts(dealer, entries)
        timings = {dealer.rules[entry.spot.type].timing for entry in entries}
        self.opening = Moment(new_shooter=NEW_SHOOTER in timings, is_fresh=AFTER_SEVEN in timings)
        # Past this many, more hits change nothing.
        self._most_hits = max(
            entry.when.min_hits if entry.when.max_hits is None else entry.when.max_hits + 1
            for entry in entries
        )
        self._wanted: Notes[Moment, _Wanted] = Notes(weight)
        self._changed: Notes[tuple[Moment, Moment], set[Spot]] = Notes(weight)

    def after(self, before: Moment, table: Felt, settlements: Settlements) -> Moment:
        """The moment after a roll that left this table."""
        hits = 0 if table.new_shooter else before.hits
        if hits < self._most_hits:
            hits += any(each.is_won and each.bet.spot.type in HITTING for each in settlements)
        new_shooter = self.opening.new_shooter and table.new_shooter
        is_fresh = self.opening.is_fresh and table.is_fresh
        return Moment(table.point, hits, new_shooter, is_fresh, before.part)

    def missing(
        self, moment: Moment, bets: tuple[Bet, ...]
    ) -> tuple[tuple[int, ...], tuple[Spot, ...]]:
        """The entries that might go up now, and the bets on the table that they would back."""
        held = {bet.spot for bet in bets}
        missing, coming = [], set()
        backed: dict[Spot, None] = {}
        for index, spot, flat in self._at(moment).open:
            if spot in held:
                continue
            if flat is None:
                coming.add(spot)
            elif flat in held:
                backed[flat] = None
            elif flat not in coming:
                continue
            missing.append(index)
        return tuple(missing), tuple(backed)

    def changed(self, before: Moment, after: Moment) -> set[Spot]:
        """The spots that are not wanted by the same entries as they were."""
        if (changed := self._changed.get((before, after))) is None:
            old, new = self._at(before).by_spot, self._at(after).by_spot
            changed = {spot for spot in old if old[spot] != new.get(spot)}
            self._changed.keep((before, after), changed)
        return changed

    def on_new_rungs(self, moment: Moment, old: Sequence[int], new: Sequence[int]) -> set[Spot]:
        """The spots that are wanted by an entry whose rung has changed."""
        return {
            spot
            for spot, indexes in self._at(moment).by_spot.items()
            for index in indexes
            if old[number := self._entries[index].number] != new[number]
        }

    def _at(self, moment: Moment) -> _Wanted:
        if (wanted := self._wanted.get(moment)) is None:
            wanted, dealer = self._wanted.keep(moment, _Wanted({}, [])), self._dealer
            for index, entry in enumerate(self._entries):
                is_played = moment.part in (None, self.parts[index])
                if is_played and entry.when.holds(moment.point, moment.hits):
                    spot = dealer.landing(entry.spot)
                    wanted.by_spot.setdefault(spot, []).append(index)
                    if dealer.rules[entry.spot.type].timing.is_open(moment.table()):
                        wanted.open.append((index, spot, dealer.backs(spot)))
        return wanted
