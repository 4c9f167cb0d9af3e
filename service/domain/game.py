"""The small contract that every game keeps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import (
    Any,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    Never,
    Protocol,
    get_args,
    get_origin,
)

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
EndReason = Literal["quit", "out_of_money", "expired", "restored"]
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


class Choice(Protocol):
    """A move with its body filled in, as a `MoveRequest` is."""

    segment: ClassVar[str]

    def action(self) -> Any: ...

    def understood(self) -> Json: ...

    def listed(self) -> Json: ...

    def is_among(self, choices: "Sequence[Choice]") -> bool: ...


def actions_in(choices: Sequence[Choice]) -> tuple[str, ...]:
    """Anything that is no move is listed as it is, so that a later check can name the mistake."""
    segments: dict[Any, None] = {}
    for choice in choices:
        segments[getattr(choice, "segment", choice)] = None
    return tuple(segments)


class Tally(NamedTuple):
    wins: int
    losses: int

    def __str__(self) -> str:
        return f"{counted(self.wins, 'win', 'wins')} and {counted(self.losses, 'loss', 'losses')}"


class Game(ABC, Generic[State, Action, Result]):
    """The rules of one game under one set of options. State is immutable; wallets are unseen.

    `Simulated`, `TableGame` and `WordGame` add what only some games need.
    """

    has_chips: bool = True
    # A guest who has less than this, and nothing on the table, is out of money.
    smallest_stake: int = 1
    largest_stake: int = MAX_AMOUNT
    # Played as a session opens, in a game that must draw before the player can act.
    opening: Action | None = None
    # Whether `stake` refuses, in its own words, every move that `actions` does not list.
    words_wrong_moves: bool = False

    def __init__(self, min_bet: int = 1, max_bet: int = MAX_AMOUNT) -> None:
        """A game is made with its session's options as keywords."""
        self.smallest_stake, self.largest_stake = min_bet, max_bet

    @abstractmethod
    def start(self) -> State: ...

    def choices(self, state: State) -> Sequence[Choice] | None:
        """Instead of `actions`: every move that may be made now. Any other is refused."""
        return None

    def actions(self, state: State) -> tuple[str, ...]:
        """The kinds of move that may be made now, by the last segments of their paths."""
        return actions_in(self.choices(state) or ())

    def stake(self, state: State, action: Action) -> int:
        """The chips that the action takes from the wallet. Refuses an illegal action."""
        return 0

    def within_limits(self, amount: int, bet: str = "a round", unit: int = 1) -> int:
        """The amount, unless `min_bet`, `max_bet` or the unit rule it out."""
        Amounts.between(self.smallest_stake, self.largest_stake, unit).check(amount, bet)
        return amount

    @abstractmethod
    def apply(self, state: State, action: Action, chance: Chance) -> Step[State, Result]:
        """Play an action that `stake` has accepted."""

    def on_table(self, state: State) -> int:
        """Chips that are staked and not yet settled."""
        return 0

    def is_mid_round(self, state: State) -> bool:
        """Whether a round is under way, even with no chips on it, as when a word is in play."""
        return False

    def end(self, state: State) -> Step[State, Result]:
        """Settle a quit or an expiry. Unless a game says otherwise, what is riding is lost."""
        riding = self.on_table(state)
        return Step(self.start(), None, "lose", 0, -riding, riding) if riding else Step(state)

    @abstractmethod
    def view(self, state: State) -> object:
        """The state as the player may see it: its model, or a dictionary of the same fields."""

    def view_for(self, state: State, balance: int) -> object:
        """For a view that gives advice: the same, with no move advised that cannot be paid for."""
        return self.view(state)

    def report(self, step: Step[State, Result]) -> Result | Json | None:
        """The step's result as the player sees it: its model, or a dictionary, or None."""
        return step.result

    @abstractmethod
    def narrate(self, action: Action, step: Step[State, Result], balance: int) -> str:
        """The move's `message`. `balance` is the wallet's once the move has been paid."""

    def welcome(self, state: State, balance: int) -> str | None:
        """A new session's `message`. None gives a greeting and the game's instructions."""
        return None

    def farewell(self, step: Step[State, Result], balance: int, tally: Tally) -> str:
        if not self.has_chips:
            return f"You leave after {tally}."
        return f"You leave with {dollars(balance)}, after {tally}."

    def check_outcome(self, outcome: Any) -> None:
        """Refuse a scripted outcome that the options rule out."""

    def paytable(self) -> Sequence[PaytableRow]:
        return ()


class Simulated(Game[State, Action, Result], Generic[State, Action, Result]):
    """A game that helps the lab to play it. The lab can play any other game too."""

    # The move that bets nothing and lets a round go on, such as to stand or to roll.
    idle: Action | None = None

    def watch(self, state: State, chance: Chance) -> Step[State, Any]:
        """A draw that goes by with no new bet."""
        raise cannot_be_watched(self.actions(state))

    def wind_down(self, state: State, chance: Chance) -> Step[State, Result]:
        """When a run is over, this is played until nothing is on the table."""
        return self.end(state) if self.idle is None else self.apply(state, self.idle, chance)

    def gist(self, state: State) -> State:
        """The state without what is kept only to be shown, such as the last draw.

        A move that draws must do the same in all states with one gist. The lab then asks the rules
        once for all of them.
        """
        return state


class NoGame(Game[None, Never]):
    """Rules with no moves, for a session that can only be ended, or that a match plays for."""

    def start(self) -> None:
        return None

    def apply(self, state: None, action: Never, chance: Chance) -> Step[None]:
        return Step(None)

    def view(self, state: None) -> None:
        return None

    def narrate(self, action: Never, step: Step[None], balance: int) -> str:
        return ""


def cannot_be_watched(actions: tuple[str, ...]) -> Refusal:
    detail = "This game cannot be watched, because nothing is drawn until you play. Post a move."
    return Refusal("move_not_allowed", detail, values={"actions": actions})


def type_arguments(kind: Any, base: type) -> tuple[Any, ...]:
    """What a class gives to a generic base, such as `Hand` and `Deal` in `Game[Hand, Deal]`."""
    origin = get_origin(kind) or kind
    parameters = origin.__parameters__
    given = dict(zip(parameters, get_args(kind), strict=False))
    if origin is base:
        return tuple(given.get(each, Any) for each in parameters)
    found = []
    for parent in vars(origin).get("__orig_bases__", origin.__bases__):
        if issubclass(get_origin(parent) or parent, base):
            if get_origin(parent) and parent.__parameters__:
                parent = parent[tuple(given.get(each, Any) for each in parent.__parameters__)]
            found.append(type_arguments(parent, base))
    return min(found, key=lambda arguments: arguments.count(Any))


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
