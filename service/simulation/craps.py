"""A craps plan's bets, kept up from roll to roll."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from service.domain.chance import Chance, Dice
from service.domain.chips import MAX_AMOUNT, Amounts
from service.domain.craps.dealer import Wager
from service.domain.craps.game import Craps, Roll
from service.domain.craps.table import POINTS, Bet, Spot, Table
from service.domain.game import Step
from service.domain.refusal import Refusal, invalid
from service.simulation.bettors import Bettor, Turn, check_affordable

T = TypeVar("T")

_REMEMBERED = 4096
_ROLL = Roll()


class _Due(NamedTuple):
    """The bets that go up now at a multiplier of 1, and the largest that the limits allow."""

    bets: tuple[Bet, ...]
    stake: int
    most: int


# Which of a plan's wagers have an empty spot whose time has come, and the flat bet behind each.
_Wanted = tuple[tuple[int, Bet | None], ...]


class KeepUp(Bettor):
    """Each bet goes up whenever it is allowed and is not on the table."""

    game: Craps

    def __init__(self, game: Craps, wagers: Sequence[Wager]) -> None:
        super().__init__(game)
        self._dealer = dealer = game.dealer
        self._wagers = wagers
        self._watched = [
            (index, dealer.landing(spot), dealer.rules[spot.type].timing, dealer.backs(spot))
            for index, (spot, _, _) in enumerate(wagers)
        ]
        self._dues: dict[object, _Due] = {}
        self._turns: dict[object, Turn] = {}

    def check(self, bankroll: int) -> None:
        refusals: dict[int, Refusal] = {}
        placed: set[int] = set()
        # Setting and making each point passes every time for betting, and brings a come bet
        # to each number for odds to back.
        for point in POINTS:
            table = self.game.start()
            for _ in range(3):
                wanted = self._wanted(table)
                after, refused = self._place(table, wanted)
                if not placed:
                    # Only the first bets: later ones might be paid for with winnings.
                    check_affordable(self.game.on_table(after), bankroll)
                placed |= {index for index, _ in wanted} - refused.keys()
                # A fault in the bet itself says more than a missing flat bet does.
                refusals |= {i: r for i, r in refused.items() if r.faults or i not in refusals}
                dice = point // 2, point - point // 2
                table = self.game.roll(after.point, after.bets, dice).state
        for index in sorted(refusals.keys() - placed):
            faults = refusals[index].faults
            path = faults[0].place[1:] if faults else ""
            raise invalid(f"/bets/{index}{path}", f"This could never be bet. {refusals[index]}")

    def turn(self, state: Table, multiplier: int, balance: int) -> Turn | None:
        # The faces last rolled matter to no bet, and would make 36 tables of every one.
        key = state.point, state.bets, state.new_shooter, state.is_fresh, multiplier
        turn = self._turns.get(key) or _keep(self._turns, key, self._turn(state, multiplier))
        if turn[2] <= balance:
            return turn
        affordable = balance // self._due(state).stake
        # A player with chips still riding is not ruined yet.
        return self._turn(state, affordable) if affordable or state.bets else None

    def play(self, state: Table, action: Roll, chance: Chance) -> Step[Table]:
        return _roll(self.game, state.point, state.bets, chance.dice())

    def run_out(self, state: Table, chance: Chance) -> Iterator[Step[Table]]:
        point, bets = state.point, state.bets
        while bets:
            step = _roll(self.game, point, bets, chance.dice())
            point, bets = step.state.point, step.state.bets
            if step.result:
                yield step
                paid = [settlement.bet for settlement in step.result if settlement.stays]
                bets = tuple(bet for bet in bets if bet not in paid)

    def _turn(self, table: Table, multiplier: int) -> Turn:
        bets, stake, most = self._due(table)
        if not (bets and multiplier):
            return table, _ROLL, 0
        times = min(multiplier, most)
        multiplied = [Bet(bet.spot, bet.amount * times, bet.working) for bet in bets]
        return table.with_bets((*table.bets, *multiplied)), _ROLL, stake * times

    def _wanted(self, table: Table) -> _Wanted:
        held: dict[Spot | None, Bet] = {bet.spot: bet for bet in table.bets}
        wanted = [
            (index, held.get(flat))
            for index, spot, timing, flat in self._watched
            if spot not in held and timing.is_open(table)
        ]
        return tuple(wanted)

    def _due(self, table: Table) -> _Due:
        wanted = self._wanted(table)
        # Nothing else on the table changes what the dealer will take.
        if due := self._dues.get(key := (table.point, wanted)):
            return due
        bets = self._place(table, wanted)[0].bets[len(table.bets) :]
        most = min((self._most(table, bet) for bet in bets), default=1)
        return _keep(self._dues, key, _Due(bets, sum(bet.amount for bet in bets), most))

    def _most(self, table: Table, bet: Bet) -> int:
        room = self._dealer.limits(table, bet.spot)
        # Odds have no room yet if their put bet goes up with them, and then the two grow together.
        return room.max // bet.amount if isinstance(room, Amounts) else MAX_AMOUNT

    def _place(self, table: Table, wanted: _Wanted) -> tuple[Table, dict[int, Refusal]]:
        refused = {}
        for index, _ in wanted:
            try:
                table = self._dealer.place(table, self._wagers[index])
            except Refusal as refusal:
                refused[index] = refusal
        return table, refused


@lru_cache(maxsize=_REMEMBERED)
def _roll(game: Craps, point: int | None, bets: tuple[Bet, ...], dice: Dice) -> Step[Table]:
    """Remembered, because a plan's few tables meet the same 36 rolls again and again."""
    return game.roll(point, bets, dice)


def _keep(known: dict[object, T], key: object, value: T) -> T:
    if len(known) >= _REMEMBERED:
        known.clear()
    known[key] = value
    return value
