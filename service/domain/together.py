"""What a game needs beyond `Game`, for many seats to share one wheel, pair of dice or word."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, Literal, NamedTuple

from service.domain.chance import Chance, Dice, Pocket
from service.domain.chips import dollars
from service.domain.game import Action, Game, Json, Result, State, Step, counted
from service.domain.refusal import Refusal, listing

Play = Literal["together", "apart"]

MAX_SPOTS = 50


class TableDraw(NamedTuple):
    """The table's spin or roll, for a game whose own action would carry bets."""


class TakeAll(NamedTuple):
    """Take back every bet."""


class TableGame(Game[State, Action, Result], Generic[State, Action, Result]):
    """A seat's rules. The table's own state is that of a seat which never bets."""

    # What the table plays, for itself and for each seat with chips riding, and that move's name.
    # A game with none moves on by its seats' own actions.
    draw: Action | None = None
    draw_name = ""

    @abstractmethod
    def lay_over(self, table: State, seat: State) -> State:
        """The seat's state, with the part that all share as the table has it."""

    @abstractmethod
    def table_view(self, table: State) -> Json: ...

    @abstractmethod
    def tell(self, action: Action, step: Step[State, Result]) -> str:
        """A seat's move as the others hear of it, to follow its name."""

    @abstractmethod
    def announce(self, step: Step[State, Result]) -> str:
        """What the table's own step has brought."""

    def bets(self, seat: State) -> list[Json]:
        return []

    def after_move(self, table: State, step: Step[State, Result]) -> State:
        """The table's state once a seat has made a move."""
        return table

    def retires_seed(self, table: State) -> bool:
        """Whether the draws that led here have all been seen, so that their seed can be shown."""
        return not self.is_mid_round(table)

    def gives_way(self, table: State, action: Action, idle_seconds: int) -> bool:
        """Whether the round has been left for so long that this action may end it."""
        return False

    def abandon(self, table: State) -> Step[State, Result]:
        """The table's own step as it closes, or as its round gives way."""
        return Step(table)

    def hand_back(self, seat: State, everything: bool) -> Step[State, Result]:
        """As the table closes: return the bets that need not ride on, or all of them."""
        return Step(seat)


class SameOutcome:
    """A draw that is made once, and then handed to every seat."""

    def __init__(self, chance: Chance) -> None:
        self.pocket: Callable[[int], Pocket] = cache(chance.pocket)
        self.dice: Callable[[], Dice] = cache(chance.dice)
        self.word = chance.word


def check_spots(spots: int) -> None:
    if spots > MAX_SPOTS:
        detail = f"A seat may have chips on {MAX_SPOTS} spots at most."
        raise Refusal("bet_not_allowed", detail, values={"limit": MAX_SPOTS})


def nothing_to_take_down() -> Refusal:
    return Refusal("bet_not_allowed", "You have nothing to take down.")


def tell_bets(bets: Sequence[tuple[str, int]]) -> str:
    """Of each spot's spoken name and amount."""
    if len(bets) > 3:
        total = sum(amount for _, amount in bets)
        return f"places {counted(len(bets), 'bet', 'bets')}, for {dollars(total)} in all."
    return f"bets {listing((f'{dollars(amount)} on {spot}' for spot, amount in bets), 'and')}."


def tell_takedown(chips: int) -> str:
    return f"takes back {dollars(chips)}."
