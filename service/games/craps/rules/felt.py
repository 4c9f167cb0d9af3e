"""What is on a craps table, and what the dice do to the point."""

from typing import NamedTuple

from service.kit.rules import Dice, Outcome, spoken

POINTS = (4, 5, 6, 8, 9, 10)


class Spot(NamedTuple):
    """A place on the table. It holds one bet, which grows when more is put there."""

    type: str
    number: int | None = None
    dice: Dice | None = None

    def __str__(self) -> str:
        if self.dice:
            return f"{self.type} {self.dice[0]}-{self.dice[1]}"
        return f"{self.type} {self.number}" if self.number else self.type

    @property
    def spoken(self) -> str:
        return spoken(str(self))


class Bet(NamedTuple):
    """Chips on a spot. `working` says whether they are in play on a come-out."""

    spot: Spot
    amount: int
    working: bool = True
    progress: tuple[int, ...] = ()


class Felt(NamedTuple):
    """One player's bets, and where the dice game stands."""

    point: int | None = None
    bets: tuple[Bet, ...] = ()
    last_dice: Dice | None = None
    new_shooter: bool = True
    closed: bool = False

    @property
    def is_fresh(self) -> bool:
        """Whether nothing has been rolled since the start or the last 7."""
        return self.last_dice is None or self.last_dice[0] + self.last_dice[1] == 7

    @property
    def gist(self) -> "Felt":
        """The same for all tables that differ only in which dice last showed."""
        return Felt(self.point, self.bets, None if self.is_fresh else (1, 1), *self[3:])

    def bet_on(self, spot: Spot) -> Bet | None:
        for bet in self.bets:
            if bet.spot == spot:
                return bet
        return None

    def with_bets(self, bets: tuple[Bet, ...]) -> "Felt":
        return Felt(self.point, bets, self.last_dice, self.new_shooter, self.closed)


class Settlement(NamedTuple):
    bet: Bet
    net: int
    stays: bool = False

    @property
    def is_won(self) -> bool:
        """Only a winner stays up. The smallest commission can take all that a tiny lay wins."""
        return self.stays or self.net > 0


Settlements = list[Settlement]


def decide(point: int | None, total: int) -> tuple[Outcome | None, int | None]:
    """The dice game itself: the shooter's outcome, if any, and the point after the roll."""
    if point is None:
        if total in POINTS:
            return None, total
        return ("win" if total in (7, 11) else "lose"), None
    if total == point:
        return "win", None
    return ("lose", None) if total == 7 else (None, point)
