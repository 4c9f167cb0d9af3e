"""Roulette's requests and answers."""

from typing import Annotated, Literal

from pydantic import Field

from service.games.roulette.rules.bets import Bet, BetType
from service.games.roulette.rules.play import Bets, Roulette
from service.games.roulette.rules.wheels import WheelName
from service.kit.models import (
    MAX_BETS,
    Answer,
    Body,
    DrawRequest,
    Facts,
    MoveRequest,
    Pocket,
    Stake,
    Strategy,
    TableLimits,
    TakeEverythingDown,
    any_case,
    chips,
    examples,
)
from service.kit.rules import Json, Outcome, Place, TakeBack


class RoulettePayOptions(Body):
    wheel: Annotated[WheelName, any_case()] = "european"
    """The European wheel has 0 to 36. The American adds "00"."""
    la_partage: bool = False
    """Whether a bet that pays 1:1 loses only half when a zero comes up. Such bets must then be an
    even number of chips."""


class RouletteOptions(TableLimits, RoulettePayOptions):
    """The wheel and the table's rules."""


class RouletteSpot(Body):
    """A place on the layout."""

    type: Annotated[BetType, any_case(row="column")]
    """The kind of bet. `row` is another name for `column`."""
    number: Pocket | None = None
    """A pocket for `straight` and `neighbours`; 1 to 3 for `column` and `dozen`."""
    numbers: Annotated[list[Pocket], Field(max_length=6)] | None = None
    """The pockets of a `split`, `street`, `corner` or `six_line`, in any order."""

    def bet(self) -> Bet:
        numbers = None if self.numbers is None else tuple(self.numbers)
        return Bet(self.type, self._chips(), self.number, numbers)

    def _chips(self) -> int | None:
        return None


class RouletteBet(RouletteSpot):
    """One bet on the layout."""

    amount: Stake | None = None
    """A multiple of the bet's unit. If it is left out, the smallest legal amount is bet. In a move,
    one bet may be `all` or `half` of what the others leave."""

    def _chips(self) -> int | None:
        return None if self.amount is None else chips(self.amount)


class RouletteSpin(DrawRequest[Bets]):
    """Place bets and spin. If any bet is refused, none is placed."""

    model_config = examples(
        {"bets": [{"type": "red", "amount": 10}, {"type": "straight", "number": 17, "amount": 1}]}
    )
    segment = "spins"
    summary = "Bet and spin"

    bets: list[RouletteBet] = Field(min_length=1, max_length=MAX_BETS)
    """The bets. The round is a win if they make a profit in all, and a loss if they lose chips."""

    def action(self) -> Bets:
        return tuple(bet.bet() for bet in self.bets)


class RouletteBets(MoveRequest[Place[Bets]]):
    """At a shared table, place bets to ride on its next spin. Bets on one spot add up."""

    model_config = examples({"bets": [{"type": "red", "amount": 10}]})
    segment = "bets"
    summary = "Place bets, at a table"
    refusals = ("bet_not_allowed",)

    bets: list[RouletteBet] = Field(min_length=1, max_length=MAX_BETS)
    """Placed all or none."""

    def action(self) -> Place[Bets]:
        return Place(tuple(bet.bet() for bet in self.bets))


class RouletteTakedown(TakeEverythingDown[TakeBack[Bets]]):
    """At a shared table, take bets back before it spins. An empty body takes them all."""

    model_config = examples({})

    bets: Annotated[list[RouletteSpot], Field(min_length=1, max_length=MAX_BETS)] | None = None
    """The bets to take back. If one is refused, none is taken back."""

    def action(self) -> TakeBack[Bets]:
        return TakeBack(tuple(spot.bet() for spot in self.bets) if self.bets else None)


class RouletteTableBet(Answer):
    """A bet that is riding."""

    type: BetType
    """The kind of bet."""
    amount: int
    """The chips that were on it."""
    number: Pocket | None = None
    """Present if the bet had one."""
    numbers: list[Pocket] | None = None
    """Present if the bet had them."""


class RouletteSettlement(RouletteTableBet):
    """A bet, and how it fared."""

    outcome: Outcome
    """Whether it made or lost chips."""
    net: int
    """Its profit or loss."""


class RouletteResult(Answer):
    """What a spin gave."""

    number: Pocket
    """Where the ball landed."""
    color: Literal["red", "black", "green"]
    """That pocket's colour."""
    settlements: list[RouletteSettlement]
    """One for each bet, in the order sent."""


class RouletteState(Answer):
    """The wheel."""

    last_number: Pocket | None
    """Null before the first spin."""
    bets: list[RouletteTableBet] | None = None
    """The bets that are waiting for the next draw. Only a seat at a table that is played together
    has this."""


class WheelPocket(Answer):
    """A pocket of the wheel."""

    number: Pocket
    """What is printed on it."""
    color: Literal["red", "black", "green"]
    """Its colour."""


class LayoutSpot(Answer):
    """One legal bet. To place it, send its `type`, and its `number` or `numbers` if it has them."""

    type: BetType
    """The kind of bet, whose row in the paytable has its unit and odds."""
    number: Pocket | None = None
    """Present if the bet takes one."""
    numbers: list[Pocket] | None = None
    """Present if the bet takes them."""
    covers: list[Pocket]
    """The pockets on which it wins, from the lowest."""
    chips: list[list[Pocket]]
    """The pockets under each of its equal chips. Only a call bet has more than one chip."""


class RouletteLayout(Answer):
    """All that it takes to draw a roulette table."""

    wheel: list[WheelPocket]
    """The pockets, clockwise from 0."""
    spots: list[LayoutSpot]
    """Every legal bet."""


class RouletteFacts(Facts):
    layout: RouletteLayout
    """The wheel and the spots, under those options."""

    @classmethod
    def of(cls, rules: Roulette) -> Json:
        return {"layout": rules.layout_view()}


class RouletteStrategy(Strategy[RouletteBet]):
    """Bets that are all made on every spin."""

    example_bet = "red:10"

    def moves(self, rules: Roulette, times: int) -> list[Bets]:
        return [rules.multiplied(tuple(bet.bet() for bet in self.bets), times)]
