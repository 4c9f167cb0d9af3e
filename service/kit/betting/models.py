"""A betting game's requests and answers: the parts that all share, and each one's own."""

from functools import reduce
from operator import or_
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import Field

from service.domain.game import Json, Outcome
from service.domain.riding import Place, TakeBack
from service.kit.betting.payouts import Drawn
from service.kit.betting.rules import Bet, Bets, BettingRules, Design
from service.kit.defining import ANY_OUTCOME
from service.kit.spec import title_of
from service.shapes.game_info import Facts
from service.shapes.plans import Strategy
from service.shapes.sessions import (
    DrawRequest,
    MoveRequest,
    TakeEverythingDown,
)
from service.shapes.values import (
    MAX_BETS,
    Answer,
    Body,
    Stake,
    any_case,
    chips,
    examples,
    new_model,
)

DrawnT = TypeVar("DrawnT")
BetT = TypeVar("BetT", bound="NamedBet")


class NamedBet(Body):
    type: str

    def bet(self) -> Bet:
        return Bet(self.type)


class StakedBet(NamedBet):
    amount: Stake | None = None
    """A multiple of the bet's unit. If it is left out, the smallest legal amount is bet. In a
    move, one bet may be `all` or `half` of what the others leave."""

    def bet(self) -> Bet:
        return Bet(self.type, None if self.amount is None else chips(self.amount))


class Play(DrawRequest[Bets], Generic[BetT]):
    summary = "Bet and draw"

    bets: list[BetT] = Field(min_length=1, max_length=MAX_BETS)
    """The bets. The round is a win if they make a profit in all, and a loss if they lose chips."""

    def action(self) -> Bets:
        return tuple(bet.bet() for bet in self.bets)


class PlaceBets(MoveRequest[Place[Bets]], Generic[BetT]):
    segment = "bets"
    summary = "Place bets, at a table"
    refusals = ("bet_not_allowed",)

    bets: list[BetT] = Field(min_length=1, max_length=MAX_BETS)
    """The bets. If any is refused, none is placed."""

    def action(self) -> Place[Bets]:
        return Place(tuple(bet.bet() for bet in self.bets))


class Takedown(TakeEverythingDown[TakeBack[Bets]], Generic[BetT]):
    bets: Annotated[list[BetT], Field(min_length=1, max_length=MAX_BETS)] | None = None
    """The bets to take back. If this is left out, all are taken back."""

    def action(self) -> TakeBack[Bets]:
        return TakeBack(tuple(bet.bet() for bet in self.bets) if self.bets else None)


class RidingBet(Answer):
    """A bet in a betting game."""

    type: str
    """What it is on."""
    amount: int
    """The chips on it."""


class SettledBet(RidingBet):
    """A bet in a betting game, and how it fared."""

    outcome: Outcome
    """Whether it made or lost chips."""
    net: int
    """Its profit or loss."""


class Result(Answer, Generic[DrawnT]):
    drawn: DrawnT
    """The outcome that was drawn."""
    settlements: list[SettledBet]
    """One for each bet, in the order in which they were sent."""


class State(Answer, Generic[DrawnT]):
    last_drawn: DrawnT | None
    """The last outcome. It is null before the first draw."""
    bets: list[RidingBet] | None = None
    """The bets that are riding. Only a seat at a table that is played together has this."""


class Prize(Answer):
    """One of the amounts that a bet can win."""

    type: str
    """The bet."""
    pays: str
    """The profit, such as `30:1`."""
    probability: str
    """The chance of this prize, as a fraction such as `1/36`."""
    example: int | str | list[int | str]
    """An outcome that wins it."""


class Prizes(Facts):
    action: str
    """The last segment of the path of its move."""
    prizes: list[Prize]
    """Up to 50 prizes for each bet, the largest first."""

    @classmethod
    def of(cls, rules: BettingRules) -> Json:
        return {"action": rules.move, "prizes": rules.prizes()}


class SameEveryRound(Strategy[BetT], Generic[BetT]):
    def moves(self, rules: BettingRules, times: int) -> list[Bets]:
        return [rules.multiplied(tuple(bet.bet() for bet in self.bets), times)]


class Made(NamedTuple):
    """One game's models. They are made at run time, so a type checker knows them only as `Any`."""

    outcome: Any
    play: Any
    place: Any
    take_back: Any
    state: Any
    result: Any
    strategy: Any


def made_for(design: Design) -> Made:
    def new(suffix: str, base: Any, about: str, **fields: Any) -> Any:
        return new_model(f"{title_of(design.id)}{suffix}", base, about, **fields)

    outcome = _outcome_type(design)
    generics: Any = Play, PlaceBets, Takedown, State, Result, SameEveryRound
    play_of, place_of, takedown_of, state_of, result_of, strategy_of = generics

    names: Any = Literal[*design.spots]
    if all(name == name.strip().lower() for name in design.spots):
        names = Annotated[names, any_case()]
    type = names, Field(description="What to bet on.")
    bet = new("Bet", StakedBet, "One bet.", type=type)
    spot = new("Spot", NamedBet, "A bet to take back.", type=type)

    first = next(iter(design.spots.values()))
    amount = max(5 // first.unit, 1) * first.unit
    shown = examples({"bets": [{"type": first.name, "amount": amount}]})
    play = new("Play", play_of[bet], "Place bets, and draw an outcome.", __config__=shown)
    play.segment = design.action
    strategy = new("Strategy", strategy_of[bet], "Bets that are all made in every round.")
    strategy.example_bet = f"{first.name}:{amount}"

    place = "At a shared table, place bets to ride on its next draw."
    take_back = "At a shared table, take bets back before it draws."
    return Made(
        outcome,
        play,
        new("Bets", place_of[bet], place, __config__=shown),
        new("Takedown", takedown_of[spot], take_back, __config__=examples({})),
        new("State", state_of[outcome], "What was drawn last."),
        new("Result", result_of[outcome], "What a round gave."),
        strategy,
    )


def _outcome_type(design: Design) -> object:
    """The narrowest type that the outcomes have in JSON, such as `list[int]`."""
    shapes = {_shape(outcome) for outcome in design.calls}
    return shapes.pop() if len(shapes) == 1 else ANY_OUTCOME


def _shape(outcome: Drawn) -> object:
    if not isinstance(outcome, tuple):
        return type(outcome)
    return list[reduce(or_, map(type, outcome))]  # type: ignore[misc]
