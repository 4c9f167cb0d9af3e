"""A craps plan's bets, kept up from roll to roll."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeVar, cast

from service.domain.chance import ALL_DICE, Dice
from service.domain.chips import MAX_AMOUNT, Amounts
from service.domain.craps.bets import AFTER_SEVEN, NEW_SHOOTER
from service.domain.craps.dealer import AGAINST, TRAVELLERS
from service.domain.craps.game import Craps
from service.domain.craps.table import POINTS, Bet, Felt, Settlements, Spot
from service.simulation.bettors import Bettor, Effect, Stakes, number_alike
from service.simulation.craps.entries import HITTING, Entry, count_layouts, number_parts
from service.simulation.craps.placing import CrapsOrder, NewBets, place

KeyT = TypeVar("KeyT", bound=Hashable)
OnASpot = TypeVar("OnASpot", Bet, tuple[Spot, int])
T = TypeVar("T")

_REMEMBERED = 20_000
_FEW_LAYOUTS = 1000
_NOT_A_SEVEN: Dice = (1, 1)


class Moment(NamedTuple):
    """What decides which entries are wanted, and whether their time has come."""

    point: int | None = None
    hits: int = 0
    new_shooter: bool = False
    is_fresh: bool = False
    # The one part of the plan that is being played, if not all of it.
    part: int | None = None

    def table(self, bets: tuple[Bet, ...] = ()) -> Felt:
        return Felt(self.point, bets, None if self.is_fresh else _NOT_A_SEVEN, self.new_shooter)


class Layout(NamedTuple):
    """All that a plan remembers, but for the chips. What no entry looks at is left out, so that
    as many layouts as possible are equal."""

    moment: Moment
    # One unit on each spot that has chips, in the order of their slots.
    bets: tuple[Bet, ...]
    # The rung of each entry, by its number.
    rungs: tuple[int, ...]
    # Each spot whose result moves an entry along its ladder, and that entry's number.
    climbers: tuple[tuple[Spot, int], ...] = ()
    is_closed: bool = False


class _Wanted(NamedTuple):
    """The entries that are wanted at one moment, each as its index among all the plan's."""

    by_spot: dict[Spot, list[int]]
    # Those whose time has come, in order, each with its spot and the spot that it backs.
    open: list[tuple[int, Spot, Spot | None]]


class KeepUp(Bettor[Layout, CrapsOrder]):
    """Each bet goes up whenever it is wanted, is allowed, and is not on the table."""

    draws = ALL_DICE
    settles_at_once = False

    def __init__(self, game: Craps, listed: Sequence[Entry]) -> None:
        self._game = game
        self._dealer = dealer = game.dealer
        self._listed = listed
        self._entries = entries = [each for entry in listed for each in entry.spread(dealer)]
        spots = [dealer.landing(entry.spot) for entry in entries]
        self._boxes = {spot for spot in spots if spot.type in TRAVELLERS and not spot.number}
        travelled = [Spot(box.type, number) for box in sorted(self._boxes) for number in POINTS]
        self._slots = {spot: slot for slot, spot in enumerate(dict.fromkeys(spots + travelled))}
        self.slots = len(self._slots)
        self._parts = number_parts(dealer, entries)
        self.sprawls = any(self._parts) and count_layouts(listed) > _FEW_LAYOUTS

        self.kinds = number_alike(map(self._traits, ALL_DICE))
        self._dice = dict(zip(self.kinds, ALL_DICE, strict=True))
        timings = {dealer.rules[entry.spot.type].timing for entry in entries}
        self._minds_shooter, self._minds_sevens = NEW_SHOOTER in timings, AFTER_SEVEN in timings
        self._counted = {s.type for s, e in zip(spots, entries, strict=True) if e.when.fewer_than}
        self._has_ladders = any(len(entry.amounts) > 1 for entry in entries)
        # Past this many, more hits change nothing.
        self._most_hits = max(
            entry.when.min_hits if entry.when.max_hits is None else entry.when.max_hits + 1
            for entry in entries
        )

        self._wanted: dict[Moment, _Wanted] = {}
        self._changes: dict[tuple[Moment, Moment], set[Spot]] = {}
        self._orders: dict[Hashable, CrapsOrder] = {}
        self._stakes: dict[Hashable, Stakes | None] = {}
        self._shared: dict[Hashable, Hashable] = {}
        opening = Moment(None, 0, self._minds_shooter, self._minds_sevens)
        self.start = Layout(opening, (), (0,) * len(listed) if self._has_ladders else ())
        self.first_bets = self._cost_at(opening) or min(
            filter(None, (self._cost_at(Moment(point)) for point in POINTS)), default=0
        )
        flat_limit = dealer.limits(Felt(), Spot("pass"))
        # Odds can be multiplied past the flat bets' limit.
        has_odds = any(dealer.backs(entry.spot) and entry.amounts for entry in entries)
        self.most = (
            MAX_AMOUNT if has_odds or not isinstance(flat_limit, Amounts) else flat_limit.max
        )

    def parts(self) -> list[Layout]:
        moments = (self.start.moment._replace(part=part) for part in range(max(self._parts) + 1))
        return [self.start._replace(moment=moment) for moment in moments]

    def order(self, layout: Layout) -> CrapsOrder | None:
        moment, bets, rungs, _, is_closed = layout
        missing, flats = ((), ()) if is_closed else self._missing(moment, bets)
        if not missing:
            return None
        counted = tuple([bet.spot.type for bet in bets if bet.spot.type in self._counted])
        on = tuple([rungs[self._entries[index].number] for index in missing]) if rungs else ()
        if (order := self._orders.get(key := (moment.point, missing, on, flats, counted))) is None:
            entries = [self._entries[index] for index in missing]
            wanted = [(entry, rungs[entry.number] if rungs else 0) for entry in entries]
            backed = itemgetter(*(self._slots[spot] for spot in flats)) if flats else None
            order = CrapsOrder(backed, wanted, moment.table(), flats, counted)
            _keep(self._orders, key, order)
        return order

    def stakes(self, order: CrapsOrder, chips: Sequence[int]) -> Stakes | None:
        key = order, order.backed and order.backed(chips)
        try:
            return self._stakes[key]
        except KeyError:
            return _keep(self._stakes, key, place(self._dealer, order, chips, self._slots))

    def with_bets(self, layout: Layout, stakes: Stakes) -> Layout:
        moment, bets, rungs, climbers, _ = layout
        new = cast(NewBets, stakes.adds)
        if new.climbers:
            climbers = self._sorted(climbers + new.climbers)
        return Layout(moment, self._sorted(bets + new.bets), rungs, climbers)

    def after(self, layout: Layout, kind: int) -> tuple[Effect, Layout]:
        before, bets, rungs, climbers, is_closed = layout
        step = self._game.roll(before.point, bets, self._dice[kind])
        settlements = step.result or []
        moment = self._moment_after(before, step.state, settlements)
        gone = [each.bet.spot for each in settlements if not each.stays]

        riding, travels = step.state.bets, {}
        if self._boxes:
            stayed = [bet.spot for bet in bets if bet.spot not in gone] if gone else None
            spots = zip(stayed or (bet.spot for bet in bets), riding, strict=False)
            travels = {spot: bet.spot for spot, bet in spots if spot != bet.spot}

        unwanted: Collection[Spot] = self._changed(before, moment)
        if climbers and settlements:
            rungs = self._climbed(rungs, climbers, settlements)
            unwanted = {*unwanted, *self._on_new_rungs(moment, layout.rungs, rungs)}
        down = self._taken_down(step.state, unwanted) if unwanted else []
        if is_closed:
            down += [s.bet.spot for s in settlements if s.stays and s.bet.spot not in down]
        if down:
            riding = tuple([bet for bet in riding if bet.spot not in down])
            gone += down
        if climbers and (gone or travels):
            kept = ((travels.get(spot, spot), n) for spot, n in climbers if spot not in gone)
            climbers = self._sorted(kept)

        slots = self._slots
        effect = Effect(
            None if is_closed else step.outcome,
            tuple([(slots[each.bet.spot], each.bet.amount, each.net) for each in settlements]),
            tuple([slots[spot] for spot in gone]),
            tuple([(slots[source], slots[target]) for source, target in travels.items()]),
        )
        riding = self._sorted(riding) if travels else riding
        return effect, Layout(
            moment, bets if riding == bets else riding, rungs, climbers, is_closed
        )

    def closed(self, layout: Layout) -> Layout:
        return layout._replace(is_closed=True)

    def is_closed(self, layout: Layout) -> bool:
        return layout.is_closed

    def _traits(self, dice: Dice) -> Hashable:
        """Only a hop or a hardway can tell two ways of making a total apart."""
        telling = tuple(Bet(spot, 1) for spot in self._slots if spot.type in ("hop", "hardway"))
        return sum(dice), tuple(self._game.roll(None, telling, dice).result or ())

    def _cost_at(self, moment: Moment) -> int:
        order = self.order(self.start._replace(moment=moment))
        stakes = order and self.stakes(order, ())
        return stakes.cost(1) if stakes else 0

    def _wanted_at(self, moment: Moment) -> _Wanted:
        if (wanted := self._wanted.get(moment)) is None:
            wanted, dealer, table = _Wanted({}, []), self._dealer, moment.table()
            for index, entry in enumerate(self._entries):
                is_played = moment.part in (None, self._parts[index])
                if is_played and entry.when.holds(moment.point, moment.hits):
                    spot = dealer.landing(entry.spot)
                    wanted.by_spot.setdefault(spot, []).append(index)
                    if dealer.rules[entry.spot.type].timing.is_open(table):
                        wanted.open.append((index, spot, dealer.backs(spot)))
            _keep(self._wanted, moment, wanted)
        return wanted

    def _missing(
        self, moment: Moment, bets: tuple[Bet, ...]
    ) -> tuple[tuple[int, ...], tuple[Spot, ...]]:
        """The entries that might go up now, and the bets on the table that they would back."""
        held = {bet.spot for bet in bets}
        missing, coming = [], set()
        backed: dict[Spot, None] = {}
        for index, spot, flat in self._wanted_at(moment).open:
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

    def _moment_after(self, before: Moment, table: Felt, settled: Settlements) -> Moment:
        hits = 0 if table.new_shooter else before.hits
        if hits < self._most_hits:
            hits += any(each.net > 0 and each.bet.spot.type in HITTING for each in settled)
        new_shooter = self._minds_shooter and table.new_shooter
        is_fresh = self._minds_sevens and table.is_fresh
        return self._share(Moment(table.point, hits, new_shooter, is_fresh, before.part))

    def _changed(self, before: Moment, after: Moment) -> set[Spot]:
        """The spots that are not wanted by the same entries as they were."""
        if (changed := self._changes.get((before, after))) is None:
            old, new = self._wanted_at(before).by_spot, self._wanted_at(after).by_spot
            changed = {spot for spot in old if old[spot] != new.get(spot)}
            _keep(self._changes, (before, after), changed)
        return changed

    def _climbed(
        self,
        rungs: tuple[int, ...],
        climbers: tuple[tuple[Spot, int], ...],
        settlements: Settlements,
    ) -> tuple[int, ...]:
        nets = {each.bet.spot: each.net for each in settlements}
        won = {number for spot, number in climbers if nets.get(spot, 0) > 0}
        lost = {number for spot, number in climbers if nets.get(spot, 0) < 0}
        climbed = list(rungs)
        for number in won:
            climbed[number] = self._listed[number].rung_after_a_win(rungs[number])
        # A 7 can win one come bet and lose others. The loss counts.
        for number in lost:
            climbed[number] = 0
        return tuple(climbed)

    def _on_new_rungs(
        self, moment: Moment, old: tuple[int, ...], new: tuple[int, ...]
    ) -> list[Spot]:
        return [
            spot
            for spot, indexes in self._wanted_at(moment).by_spot.items()
            for index in indexes
            if old[number := self._entries[index].number] != new[number]
        ]

    def _taken_down(self, table: Felt, unwanted: Collection[Spot]) -> list[Spot]:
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

    def _share(self, value: KeyT) -> KeyT:
        """One copy of a part that many layouts have."""
        return cast(KeyT, self._shared.get(value) or _keep(self._shared, value, value))


def _keep(known: dict[KeyT, T], key: KeyT, value: T) -> T:
    if len(known) >= _REMEMBERED:
        known.clear()
    known[key] = value
    return value
