"""Betting plans, and what simulating one finds."""

from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from service.domain.refusal import Refusal
from service.schemas.sessions import DEFAULT_BANKROLL
from service.schemas.values import MAX_BETS, Amount, Answer, Body, Seed, any_case
from service.simulation.bettors import Bettor
from service.simulation.progressions import ProgressionName
from service.simulation.runs import Plan

BetT = TypeVar("BetT")


class Strategy(Body, Generic[BetT]):
    bets: list[BetT] = Field(min_length=1, max_length=MAX_BETS)
    """What to bet on each round, at a multiplier of 1."""
    progression: Annotated[ProgressionName, any_case()] = "flat"
    """How the multiplier follows a round that lost or won money. `martingale` doubles on a loss.
    `paroli` doubles on a win, twice at most. `dalembert` goes up 1 on a loss and down 1 on a win.
    `fibonacci` goes one step on after a loss and two back after a win."""
    stop_win: Amount | None = None
    """End a run once its profit reaches this."""
    stop_loss: Amount | None = None
    """End a run once its loss reaches this."""


StrategyT = TypeVar("StrategyT", bound=Strategy[Any])


class PlanRequest(Body, Generic[StrategyT]):
    bankroll: Amount = DEFAULT_BANKROLL
    """The chips that each run starts with."""
    rounds: Amount = 100
    """The most rounds in one run."""
    runs: Amount = 1000
    """How many times the plan is played."""
    seed: Seed | None = None
    """The same seed gives the same answer. One is chosen if none is given."""
    strategy: StrategyT
    """What to bet."""

    def bettor(self) -> Bettor:
        raise NotImplementedError

    def plan(self, fallback_seed: str) -> Plan:
        """Refuses a plan that could never be bet."""
        try:
            bettor = self.bettor()
            bettor.check(self.bankroll)
        except Refusal as refusal:
            raise refusal.under("/strategy") from None
        strategy = self.strategy
        return Plan(
            bettor,
            self.bankroll,
            self.rounds,
            self.runs,
            self.seed or fallback_seed,
            strategy.progression,
            strategy.stop_win,
            strategy.stop_loss,
        )


class Percentiles(Answer):
    """Final balances, by nearest rank."""

    p5: int
    """5% of runs ended with this or less."""
    p25: int
    """A quarter did."""
    p50: int
    """The median."""
    p75: int
    """Three quarters ended with this or less."""
    p95: int
    """95% did."""


class HistogramBar(Answer):
    """The runs whose final balance is from `low` to `high`, both included."""

    low: int
    """The lowest balance counted here."""
    high: int
    """The highest."""
    runs: int
    """How many runs."""


class Simulation(Answer):
    """What a plan did over all its runs."""

    seed: str
    """Send this again to get the same answer."""
    runs: int
    """How many runs were played."""
    wins: int
    """Rounds won. In craps this follows the dice, whatever was bet."""
    losses: int
    """Rounds lost."""
    pushes: int
    """Rounds that broke even."""
    staked: int
    """The amounts of all the bets settled."""
    net: int
    """The profit or loss of all runs together."""
    observed_edge: float | None
    """`-net / staked`. Null if no bet was ever made."""
    mean_net: float
    """The profit or loss of an average run."""
    ci95: list[float] = Field(min_length=2, max_length=2)
    """The 95% confidence interval of `mean_net`, by the normal approximation."""
    ruin_rate: float
    """The share of runs that ended because they could not afford their next bet."""
    percentiles: Percentiles
    """Final balances."""
    histogram: list[HistogramBar]
    """Final balances, in up to 20 bars."""
