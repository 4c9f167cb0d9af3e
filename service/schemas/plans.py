"""Betting plans, and what simulating or solving one finds."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import Discriminator, Field, Tag, model_validator

from service.domain.chance import as_drawn
from service.domain.chips import dollars
from service.domain.refusal import Refusal, invalid
from service.schemas.chance import MAX_SCRIPT
from service.schemas.sessions import DEFAULT_BANKROLL
from service.schemas.values import MAX_BETS, Amount, Answer, Body, Seed, Unfit, any_case
from service.simulation.bettors import AnyBettor, Drawn
from service.simulation.plan import NO_STOP, Plan
from service.simulation.progressions import AnyProgression, Cycle, ProgressionName, named

BetT = TypeVar("BetT")
SystemT = TypeVar("SystemT")
OutcomeT = TypeVar("OutcomeT")

DEFAULT_RUNS = 1000
MAX_RUNGS = 100

Ladder = Annotated[list[Amount], Field(min_length=1, max_length=MAX_RUNGS)]
Outcomes = Annotated[list[OutcomeT], Field(max_length=MAX_SCRIPT, fail_fast=True)]


class Multipliers(Body):
    """A progression of your own. Give one of the two lists."""

    on_win: Ladder | None = None
    """The next of these after a win. The first after a loss, or after the last."""
    on_loss: Ladder | None = None
    """The next of these after a loss. The first after a win, or after the last."""

    @model_validator(mode="after")
    def _have_one_list(self) -> Self:
        if (self.on_win is None) == (self.on_loss is None):
            raise Unfit(
                'Give either `on_win` or `on_loss`, such as {"on_win": [1, 3, 2, 6]}.',
                "not_allowed",
                "Give steps for wins or for losses, and not for both.",
            )
        return self


def _form(progression: object) -> str:
    return "listed" if isinstance(progression, dict | Multipliers) else "named"


class Strategy(Body, Generic[BetT]):
    bets: list[BetT] = Field(min_length=1, max_length=MAX_BETS)
    """What to bet on each round, at a multiplier of 1."""
    progression: Annotated[
        Annotated[ProgressionName, any_case(), Tag("named")]
        | Annotated[Multipliers, Tag("listed")],
        Discriminator(_form),
    ] = "flat"
    """How the multiplier follows a round that lost or won money. `martingale` doubles on a loss.
    `paroli` doubles on a win, twice at most. `dalembert` goes up 1 on a loss and down 1 on a win.
    `fibonacci` goes one step on after a loss and two back after a win. `labouchere` bets the two
    ends of a line that starts as 1, 2, 3, 4. `oscars_grind` goes up 1 on a win until it is 1 ahead.
    Or list the multipliers."""
    stop_win: Amount | None = None
    """End a run once its profit reaches this."""
    stop_loss: Amount | None = None
    """End a run once its loss reaches this."""

    def size(self) -> int:
        """How many plain bets would take as long to simulate, at worst."""
        return len(self.bets)

    def progression_up_to(self, most: int) -> AnyProgression | None:
        if isinstance(listed := self.progression, Multipliers):
            return Cycle(listed.on_win or listed.on_loss or (), on_win=listed.on_loss is None)
        return named(listed, most)


StrategyT = TypeVar("StrategyT", bound=Strategy[Any])


class PlanRequest(Body, Generic[StrategyT]):
    # A bet as `parlour simulate --bet` takes it.
    example_bet: ClassVar[str]
    # The field of a bet that takes several numbers, which that flag writes as `1-2`.
    several_numbers: ClassVar[str] = "numbers"

    bankroll: Amount = DEFAULT_BANKROLL
    """The chips that each run starts with."""
    rounds: Amount = 100
    """The most rounds in one run."""
    # A generated client would send a plain default, even beside `outcomes`.
    runs: Amount = Field(default_factory=lambda: DEFAULT_RUNS)
    """How many times the plan is played: 1,000 unless given."""
    seed: Seed | None = None
    """The same seed gives the same luck, whatever is bet. One is chosen if none is given."""
    outcomes: Sequence[Any] | None = None
    strategy: StrategyT
    """What to bet."""

    def bettor(self) -> AnyBettor:
        """Refuses bets that could never be made, with pointers into the strategy."""
        raise NotImplementedError

    def script(self, draws: Sequence[Drawn]) -> list[Drawn] | None:
        """The `outcomes` in the terms of the game's rules, which can give these `draws`."""
        if self.outcomes is None:
            return None
        script, possible = list(map(as_drawn, self.outcomes)), set(draws)
        for index, outcome in enumerate(script):
            if outcome not in possible:
                detail = "Under these options, the game has no such outcome."
                raise invalid(f"/outcomes/{index}", detail, "not_a_choice")
        return script

    def plan(self, fallback_seed: str) -> Plan:
        """Refuses a plan that could never be bet."""
        if self.outcomes is not None:
            self._refuse("runs", "seed", because="A scripted plan is played once, on its script")
        try:
            bettor = self.bettor()
            check_affordable(bettor.first_bets, self.bankroll)
        except Refusal as refusal:
            raise refusal.under("/strategy") from None
        strategy, script = self.strategy, self.script(bettor.draws)
        return Plan(
            bettor,
            self.bankroll,
            self.rounds,
            self.runs if script is None else 1,
            (self.seed or fallback_seed) if script is None else "",
            strategy.progression_up_to(bettor.most),
            strategy.stop_win or NO_STOP,
            strategy.stop_loss or NO_STOP,
            script,
        )

    def exact_plan(self) -> Plan:
        self._refuse("runs", "seed", "outcomes", because="An exact answer draws nothing")
        return self.plan("")

    def _refuse(self, *fields: str, because: str) -> None:
        for field in fields:
            if field in self.model_fields_set and getattr(self, field) is not None:
                raise invalid(
                    f"/{field}", f"{because}: leave out `{field}`.", "not_applicable", f"{because}."
                )


def check_affordable(stake: int, bankroll: int) -> None:
    if stake > bankroll:
        raise invalid(
            "/bets",
            f"These bets need {stake} chips, but the `bankroll` is {bankroll}. "
            "Bet less, or bring more.",
            "out_of_range",
            f"These bets need {dollars(stake)}, and the bankroll is {dollars(bankroll)}. "
            "Bet less, or bring more.",
            min=1,
            max=bankroll,
            amount=stake,
        )


class NamedSystem(Answer, Generic[SystemT]):
    id: str
    """Its name for `parlour simulate --system`."""
    name: str
    """Its name for people."""
    description: str
    """What it bets, fit to show a player."""
    bankroll: int
    """A bankroll that suits it."""
    strategy: SystemT
    """Send this as a plan's `strategy`, as it is or changed."""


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


class Band(Answer):
    """The bankroll plus the profit on settled bets after so many rounds, by nearest rank.

    A run that has ended keeps its final balance.
    """

    round: int
    """How many rounds had been played."""
    p5: int
    """5% of runs had this or less."""
    p25: int
    """A quarter did."""
    p50: int
    """The median."""
    p75: int
    """Three quarters had this or less."""
    p95: int
    """95% did."""


class Endings(Answer):
    """The shares of runs by how they ended. A run counts under the first that applies."""

    stop_win: float
    """Its profit reached `stop_win`."""
    ruined: float
    """It could not cover the bets due, or ended with less than the plan's first bets."""
    stop_loss: float
    """Its loss reached `stop_loss`."""
    rounds: float
    """It played all its `rounds`, or all its `outcomes`."""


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
    """Send this again to get the same answer. Empty for a plan with `outcomes`."""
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
    sd_net: float
    """The standard deviation of a run's profit. One run has none, and gives 0."""
    ci95: list[float] = Field(min_length=2, max_length=2)
    """The 95% confidence interval of `mean_net`, by the normal approximation. It means nothing
    for one run, where both ends are that run's profit."""
    mean_rounds: float
    """The length of an average run."""
    mean_drawdown: float
    """The average of each run's largest fall from a peak, at the ends of rounds and of the run."""
    ruin_rate: float
    """The same as `endings.ruined`."""
    endings: Endings
    """How the runs ended."""
    percentiles: Percentiles
    """Final balances."""
    histogram: list[HistogramBar]
    """Final balances, in up to 20 bars."""
    bands: list[Band]
    """Balances over time, at up to 100 evenly spaced rounds from 0 to `rounds`. They are of the
    first 10,000 runs, but for the last, which equals `percentiles`."""
    trace: list[int] | None
    """For a plan with `outcomes`, the profit on settled bets after each that was played."""


class BalanceChance(Answer):
    """A balance that a run can end with."""

    balance: int
    """The final balance."""
    probability: float
    """The chance of ending with exactly that."""


class ExactAnswer(Answer):
    """What a plan does, worked out with no sampling."""

    mean_net: float
    """The expected profit or loss of a run."""
    sd_net: float
    """Its standard deviation."""
    ruin_rate: float
    """The same as `endings.ruined`."""
    endings: Endings
    """The chance of each way of ending."""
    distribution: list[BalanceChance]
    """Every final balance, lowest first."""
    unresolved: float
    """The probability of the runs that were too unlikely to follow: at most 1e-9."""
