"""Refusing a craps bet that could never go up, before any run is played."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf

from service.games.craps.plans.entries import ANY_POINT, HITTING, Entry
from service.games.craps.plans.wants import Moment
from service.games.craps.rules.dealer import MOST_ODDS, Dealer, Wager
from service.games.craps.rules.felt import Bet, Felt, Spot
from service.kit.rules import Fault, Refusal, invalid, listing, spoken

# An entry's number, and one of its rungs.
_Rung = tuple[int, int]


def check_entries(dealer: Dealer, listed: Sequence[Entry]) -> None:
    entries = [each for entry in listed for each in entry.spread(dealer)]
    for entry in entries:
        try:
            dealer.check_form(Wager(entry.spot, 1, entry.working))
        except Refusal as refusal:
            raise _never(entry, 0, refusal) from None

    trial = _Trial(dealer, entries)
    for point in ANY_POINT:
        trial.offer(point, ())
    for flats in trial.flat_bets():
        for point in ANY_POINT:
            trial.offer(point, flats)
    for entry in listed:
        for rung in _rungs(entry):
            if (entry.number, rung) not in trial.taken:
                raise _never(entry, rung, trial.refusals[entry.number, rung], dealer)
        _check_times(dealer, entry)
    _check_hits(listed)


def cut_odds(dealer: Dealer, listed: Sequence[Entry]) -> Iterator[str]:
    """A sentence for each entry whose odds the table allows on some numbers only."""
    for entry in listed:
        if isinstance(times := entry.times, int):
            allowed = entry.odds_allowed(dealer)
            if cut := [f"{most}x on the {n}" for n, most in allowed.items() if most < times]:
                yield (
                    f"The table cuts {entry.spot.spoken} of {times}x to {listing(cut, 'and')}. "
                    f"A table with {times}x odds would allow them in full."
                )


def _check_times(dealer: Dealer, entry: Entry) -> None:
    if not isinstance(times := entry.times, int):
        return
    if times <= (most := max(entry.odds_allowed(dealer).values())):
        return
    detail = message = f"This table allows these odds to be at most {most}x."
    if times > MOST_ODDS:
        detail = message = f"{detail} No table allows more than {MOST_ODDS}x."
    else:
        detail += f" Ask for less, or set the option `max_odds` to {times}."
        message += f" Ask for less, or set the table's most odds to {times}x."
    raise _never(entry, 0, invalid("/times", detail, "out_of_range", message, min=1, max=most))


class _Trial:
    """Offers each rung of each entry to the dealer under every point, and notes the answers."""

    def __init__(self, dealer: Dealer, entries: Sequence[Entry]) -> None:
        self._dealer = dealer
        self._entries = entries
        self.taken: set[_Rung] = set()
        self.refusals: dict[_Rung, Refusal] = {}
        # The least and the most that went on each spot under any point.
        self._amounts: dict[Spot, set[int]] = {}

    def offer(self, point: int | None, flats: tuple[Bet, ...]) -> None:
        """Earlier entries can crowd a bet out, or bring it up to the minimum. So it is offered
        both beside those that are sure to be up, and beside all that may be."""
        sure = full = Moment(point, 0, point is None, point is None).table(flats)
        for entry in self._entries:
            if point not in entry.when.points or (flats and not self._dealer.backs(entry.spot)):
                continue
            for rung in _rungs(entry):
                for table in (sure,) if sure is full else (sure, full):
                    if (entry.number, rung) not in self.taken:
                        self._try(entry, rung, table, sure)
            was_alike = sure is full
            full = self._with(entry, full)
            if not (entry.when.minds_hits or entry.when.fewer_than or entry.is_ladder):
                sure = full if was_alike else self._with(entry, sure)
        for bet in () if flats else (*sure.bets, *full.bets):
            self._amounts.setdefault(bet.spot, set()).add(bet.amount)

    def flat_bets(self) -> Iterator[tuple[Bet, ...]]:
        """Tables with each flat bet that odds may find there, at its least and at its most."""
        found: dict[Spot, set[int]] = {}
        for entry in self._entries:
            if flat := self._dealer.backs(entry.spot):
                sources = flat, Spot(flat.type)
                found[flat] = {amount for s in sources for amount in self._amounts.get(s, ())}
        tables = (
            tuple(Bet(spot, pick(amounts)) for spot, amounts in found.items() if amounts)
            for pick in (min, max)
        )
        return filter(None, dict.fromkeys(tables))

    def _try(self, entry: Entry, rung: int, table: Felt, sure: Felt) -> None:
        key, spot = (entry.number, rung), self._dealer.landing(entry.spot)
        if entry.when.min_hits:
            table = table._replace(new_shooter=False)
        others = sum(bet.spot.type == spot.type and bet.spot != spot for bet in sure.bets)
        try:
            if not entry.has_room(others):
                detail = f"The plan always has that many other {spoken(spot.type)} bets up already."
                raise invalid("/when/fewer_than", detail)
            entry.place(self._dealer, table, rung)
        except Refusal as refusal:
            # A fault in the bet itself says more than a wrong time or a missing flat bet does.
            if refusal.faults or not (key in self.refusals and self.refusals[key].faults):
                self.refusals[key] = refusal
        else:
            self.taken.add(key)

    def _with(self, entry: Entry, table: Felt) -> Felt:
        highest = entry.amounts.index(max(entry.amounts)) if entry.amounts else 0
        with suppress(Refusal):
            return entry.place(self._dealer, table, highest)
        return table


def _rungs(entry: Entry) -> range:
    return range(len(entry.amounts) or 1)


def _check_hits(listed: Sequence[Entry]) -> None:
    reached: float = 0
    for entry in sorted(listed, key=lambda entry: entry.when.min_hits):
        points, least, most, _ = entry.when
        if least > reached:
            detail = f"It waits for hit {reached + 1}, which no place or buy bet here can make."
            raise _never(entry, 0, invalid("/when/min_hits", detail))
        if entry.spot.type in HITTING and (entry.working or any(points)):
            reached = max(reached, inf if most is None else most + 1)


def _never(entry: Entry, rung: int, refusal: Refusal, dealer: Dealer | None = None) -> Refusal:
    """Given the dealer, it says what limits an amount of odds."""
    fault = refusal.faults[0] if refusal.faults else Fault("pointer", "#", refusal.detail)
    path = fault.place[1:]
    if path == "/amount" and entry.times:
        path = "/times"
    elif path == "/amount" and entry.is_ladder:
        path = f"/amounts/{rung}"
    never, detail = "The plan could never make this bet.", refusal.detail
    if dealer and dealer.backs(entry.spot) and fault.reason == "out_of_range":
        detail += " The option `max_odds` sets that limit."
    return invalid(
        f"/bets/{entry.number}{path}",
        f"{never} {detail}",
        fault.reason,
        f"{never} {refusal.message}",
        **refusal.values,
    )
