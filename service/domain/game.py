"""The small contract that every game keeps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, get_args, get_origin

from typing_extensions import TypeVar

from service.domain.chance import Chance
from service.domain.chips import MAX_AMOUNT, Amounts, dollars
from service.domain.paytable import PaytableRow
from service.domain.refusal import Refusal

State = TypeVar("State")
OtherState = TypeVar("OtherState")
Action = TypeVar("Action")
# Shared code never looks inside a result, and may leave this out.
Result = TypeVar("Result", default=Any)

Outcome = Literal["win", "lose", "push"]
EndReason = Literal["quit", "out_of_money", "expired"]
Json = dict[str, Any]


@dataclass(slots=True)
class Step(Generic[State, Result]):
    """What one action did. `settled` is the amount of the bets that it decided."""

    state: State
    result: Result | None = None
    outcome: Outcome | None = None
    payout: int = 0
    net: int = 0
    settled: int = 0

    def leading_to(self, state: OtherState) -> "Step[OtherState, Result]":
        return Step(state, self.result, self.outcome, self.payout, self.net, self.settled)


class Recap(NamedTuple):
    word: str | None = None
    wrong: Sequence[str] | None = None
    # How many words come after this one, in a game that has a set number of them.
    to_come: int | None = None


class Tally(NamedTuple):
    wins: int
    losses: int

    def __str__(self) -> str:
        return f"{counted(self.wins, 'win', 'wins')} and {counted(self.losses, 'loss', 'losses')}"


class Game(ABC, Generic[State, Action, Result]):
    """The rules of one game under one set of options. State is immutable; wallets are unseen."""

    has_chips: bool = True
    # A guest who has less than this, and nothing on the table, is out of money.
    smallest_stake: int = 1
    largest_stake: int = MAX_AMOUNT
    # Played as a session opens, in a game that must draw before the player can act.
    opening: Action | None = None
    # Whether a win is a word found, and whether these options let it count on the `words` board.
    finds_words: bool = False
    ranks_words: bool = False
    # Whether a win lengthens a streak. It does not where nobody can lose.
    has_streaks: bool = True
    # Whether `stake` refuses, in its own words, every move that `actions` does not list.
    words_wrong_moves: bool = False

    def __init__(self, min_bet: int = 1, max_bet: int = MAX_AMOUNT) -> None:
        """A game is made with its session's options as keywords."""
        self.smallest_stake, self.largest_stake = min_bet, max_bet

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def actions(self, state: State) -> tuple[str, ...]:
        """The moves that may be made now, by the last segments of their paths."""

    def stake(self, state: State, action: Action) -> int:
        """The chips that the action takes from the wallet. Refuses an illegal action."""
        return 0

    @abstractmethod
    def apply(self, state: State, action: Action, chance: Chance) -> Step[State, Result]:
        """Play an action that `stake` has accepted."""

    @abstractmethod
    def view(self, state: State) -> object:
        """The state as the player may see it: its model, or a dictionary of the same fields."""

    @abstractmethod
    def narrate(self, action: Action, step: Step[State, Result], balance: int) -> str:
        """The move's `message`. `balance` is the wallet's once the move has been paid."""

    def welcome(self, state: State, balance: int) -> str | None:
        """A new session's `message`. None gives a greeting and the game's instructions."""
        return None

    def report(self, step: Step[State, Result]) -> object:
        """The step's result as the player sees it: its model, or a dictionary, or None."""
        return step.result

    def state_type(self) -> object:
        """What a stored state is read back as: the `State` in `class Mine(Game[State, Action])`."""
        for base in getattr(self, "__orig_bases__", ()):
            if get_origin(base) is Game:
                return get_args(base)[0]
        return type(self.start())

    def within_limits(self, amount: int, bet: str = "a round", unit: int = 1) -> int:
        """The amount, unless `min_bet`, `max_bet` or the unit rule it out."""
        self.amounts(unit).check(amount, bet)
        return amount

    def amounts(self, unit: int = 1, held: int = 0) -> Amounts:
        """What may be added to a bet that has `held` chips on it."""
        return Amounts.between(self.smallest_stake - held, self.largest_stake - held, unit)

    def end(self, state: State) -> Step[State, Result]:
        """Settle a quit or an expiry. Unless a game says otherwise, what is riding is lost."""
        riding = self.on_table(state)
        return Step(self.start(), None, "lose", 0, -riding, riding) if riding else Step(state)

    def watch(self, state: State, chance: Chance) -> Step[State, Json]:
        """In a simulation, a draw that goes by with no new bet. Its result is shown as it is."""
        detail = (
            "This game cannot be watched, because nothing is drawn until you play. Post a move."
        )
        raise Refusal("move_not_allowed", detail, values={"actions": self.actions(state)})

    def wind_down(self, state: State, chance: Chance) -> Step[State, Result]:
        """When a simulated run is over, this is played until it draws nothing or nothing rides."""
        return self.end(state)

    def gist(self, state: State) -> State:
        """The state without what is kept only to be shown, such as the last draw.

        A move that draws must do the same in all states with one gist. A simulation then asks the
        rules once for all of them.
        """
        return state

    def farewell(self, step: Step[State, Result], balance: int, tally: Tally) -> str:
        if not self.has_chips:
            return f"You leave after {tally}."
        return f"You leave with {dollars(balance)}, after {tally}."

    def as_understood(self, request: Json) -> Json:
        """A move's body as its history shows it."""
        return request

    def given_up(self, state: State) -> Json:
        """More fields for the move that ends a session in this state."""
        return {}

    def recap(self, state: State) -> Recap:
        """What a table's host is told of the round that has just ended."""
        return Recap()

    def is_mid_round(self, state: State) -> bool:
        """Whether a point is on, or a word in play."""
        return False

    def on_table(self, state: State) -> int:
        """Chips that are staked and not yet settled."""
        return 0

    def check_outcome(self, outcome: Any) -> None:
        """Refuse a scripted outcome that the options rule out."""

    def paytable(self) -> Sequence[PaytableRow]:
        return ()

    def facts(self) -> Json:
        """More fields for the answer that gives the rules."""
        return {}


def outcome_of(net: int) -> Outcome:
    return "win" if net > 0 else "lose" if net < 0 else "push"


def settle(state: State, result: Result, stake: int, net: int) -> Step[State, Result]:
    """The step that ends a round. `stake` is all that was bet on it, and `net` the profit."""
    return Step(state, result, outcome_of(net), stake + net, net, stake)


def verdict(net: int) -> str:
    if net == 0:
        return "You break even."
    return f"You win {dollars(net)}." if net > 0 else f"You lose {dollars(-net)}."


def rearranged(taken_down: int, on_table: int, balance: int) -> str:
    done = f"You take down {dollars(taken_down)}." if taken_down else "Your bets are up."
    return f"{done} You have {dollars(on_table)} on the table and {dollars(balance)} in hand."


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"
