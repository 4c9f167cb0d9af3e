"""What a game needs beyond `Game`, for many seats to share one wheel, pair of dice or word."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, TypeVar

from service.domain.chance import Chance, Dice, DrawnWord, Pool
from service.domain.chips import dollars
from service.domain.game import Action, Game, Json, Result, State, Step, counted
from service.domain.refusal import Refusal, listing

T = TypeVar("T")

Play = Literal["together", "apart", "against"]

MAX_SPOTS = 50


class TableGame(Game[State, Action, Result], Generic[State, Action, Result]):
    """A seat's rules. The table's own state is that of a seat which never bets."""

    # What the table plays, for itself and for each seat with chips riding, and that move's name.
    # A game with none moves on by its seats' own actions.
    draw: Action | None = None
    draw_name = ""
    # Whether a win lengthens a streak. It does not where nobody can lose.
    has_streaks = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.draw_name = getattr(vars(cls).get("draw"), "segment", cls.draw_name)

    @abstractmethod
    def lay_over(self, table: State, seat: State) -> State:
        """The seat's state, with the part that all share as the table has it."""

    @abstractmethod
    def announce(self, step: Step[State, Result]) -> str:
        """What the table's own step has brought."""

    def table_view(self, table: State) -> object:
        return self.view(table)

    def tell(self, action: Action, step: Step[State, Result]) -> str:
        """A seat's move as the others hear of it, to follow its name."""
        return f"has {dollars(self.on_table(step.state))} on the table."

    def table_result(self, step: Step[State, Result]) -> Json | None:
        """What the table's own draw gave: a solo move's result, with nothing about bets.

        The game's `Together` lists these fields as `drawn`.
        """
        return None

    def bets(self, seat: State) -> list[Json]:
        """What the others see of a seat's chips. It must not be empty while any are riding."""
        return [{"type": "bet", "amount": chips}] if (chips := self.on_table(seat)) else []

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

    def has_drawn(self, table: State, shown: Json) -> bool:
        """For replaying a game that has no `draw`: whether `opening` led to the view `shown`."""
        return False

    def follow(self, table: State, shown: Json, chance: Chance) -> State:
        """For replaying such a game: the state after whatever else led to the view `shown`."""
        return table

    def hand_back(self, seat: State, everything: bool) -> Step[State, Result]:
        """As the table closes: return the bets that need not ride on, or all of them."""
        return Step(self.start(), payout=self.on_table(seat)) if everything else Step(seat)


class SameOutcomes(Chance):
    """Draws that are made once, for the table, and then handed in the same order to each seat."""

    def __init__(self, chance: Chance, drawn: list[Any] | None = None) -> None:
        self._chance = chance
        self._drawn = [] if drawn is None else drawn
        self._taken = 0

    def again(self) -> "SameOutcomes":
        return SameOutcomes(self._chance, self._drawn)

    def choice(self, items: Sequence[T]) -> T:
        return self._next(lambda: self._chance.choice(items))

    def dice(self) -> Dice:
        return self._next(self._chance.dice)

    def word(self, pool: Pool, recent: Sequence[str]) -> DrawnWord:
        return self._next(lambda: self._chance.word(pool, recent))

    def _next(self, draw: Callable[[], T]) -> T:
        if self._taken == len(self._drawn):
            self._drawn.append(draw())
        outcome: T = self._drawn[self._taken]
        self._taken += 1
        return outcome


def check_spots(spots: int) -> None:
    if spots > MAX_SPOTS:
        detail = f"A seat may have chips on {MAX_SPOTS} spots at most."
        raise Refusal("bet_not_allowed", detail, values={"limit": MAX_SPOTS})


def tell_bets(bets: Sequence[tuple[str, int]]) -> str:
    """Of each spot's spoken name and amount."""
    if len(bets) > 3:
        total = sum(amount for _, amount in bets)
        return f"places {counted(len(bets), 'bet', 'bets')}, for {dollars(total)} in all."
    return f"bets {listing((f'{dollars(amount)} on {spot}' for spot, amount in bets), 'and')}."


def tell_takedown(chips: int) -> str:
    return f"takes back {dollars(chips)}."
