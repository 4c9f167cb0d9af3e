"""Betting plans, and what simulating or solving one finds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, TypeVar, cast

from pydantic import Discriminator, Field, Tag, model_validator

from service.domain.chance import as_drawn, with_weights
from service.domain.chips import dollars
from service.domain.game import Game
from service.domain.refusal import Refusal, invalid
from service.shapes.sessions import DEFAULT_BANKROLL, MAX_SCRIPT, Options
from service.shapes.values import (
    MAX_BETS,
    Amount,
    Answer,
    Body,
    Seed,
    Unfit,
    any_case,
)
from service.simulation.bettors import AnyBettor, Drawn
from service.simulation.one_move import SameBets
from service.simulation.plan import NO_STOP, Plan
from service.simulation.progressions import AnyProgression, Cycle, ProgressionName, named

BetT = TypeVar("BetT")
SystemT = TypeVar("SystemT")
OutcomeT = TypeVar("OutcomeT")

DEFAULT_RUNS = 1000
MAX_RUNGS = 100
# Named systems are written for a table whose basic bet is this.
BASE_UNIT = 10
MAX_UNIT = 1_000_000

Ladder = Annotated[list[Amount], Field(min_length=1, max_length=MAX_RUNGS)]
Outcomes = Annotated[list[OutcomeT], Field(max_length=MAX_SCRIPT, fail_fast=True)]


class Multipliers(Body):
    """A progression of your own. Give one of the two lists."""

    on_win: Ladder | None = None
    """Each win moves to the next multiplier in this list. A loss goes back to the first, and so
    does a win on the last."""
    on_loss: Ladder | None = None
    """Each loss moves to the next multiplier in this list. A win goes back to the first, and so
    does a loss on the last."""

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
    # A bet as `parlour simulate --bet` takes it.
    example_bet: ClassVar[str] = "TYPE:AMOUNT"
    # The field of a bet that takes several numbers, which that flag writes as `1-2`.
    several_numbers: ClassVar[str] = "numbers"

    bets: list[BetT] = Field(min_length=1, max_length=MAX_BETS)
    """What to bet in each round. The progression multiplies these amounts."""
    progression: Annotated[
        Annotated[ProgressionName, any_case(), Tag("named")]
        | Annotated[Multipliers, Tag("listed")],
        Discriminator(_form),
    ] = "flat"
    """Every amount is multiplied by a number, which changes after a round that won or lost money.
    `flat` keeps it at 1. `martingale` doubles it after a loss. `paroli` doubles it after a win, and
    starts again after three wins. `dalembert` adds 1 after a loss and takes 1 off after a win.
    `fibonacci` moves along 1, 1, 2, 3, 5: one step on after a loss, and two back after a win.
    `labouchere` bets the sum of the two ends of a list that starts as 1, 2, 3, 4. `oscars_grind`
    adds 1 after a win, and starts again once it is one bet ahead. You can also list multipliers
    of your own."""
    stop_win: Amount | None = None
    """End a run once its profit reaches this."""
    stop_loss: Amount | None = None
    """End a run once its loss reaches this."""

    def moves(self, rules: Any, times: int) -> Sequence[object]:
        """The actions that play one round, with every amount multiplied by `times`."""
        raise NotImplementedError

    def bettor(self, rules: Any) -> AnyBettor:
        """Refuses bets that could never be made. Override it if bets outlast a round."""
        bettor = SameBets(rules, partial(self.moves, rules))
        if not bettor.can_vary and self.progression != "flat":
            fixed = "This game's bet never changes."
            raise invalid("/progression", f"{fixed} Use `flat`.", message=fixed)
        return bettor

    def size(self) -> int:
        """How many plain bets would take as long to simulate, at worst."""
        return len(self.bets)

    def progression_up_to(self, most: int) -> AnyProgression | None:
        if isinstance(listed := self.progression, Multipliers):
            return Cycle(listed.on_win or listed.on_loss or (), on_win=listed.on_loss is None)
        return named(listed, most)


StrategyT = TypeVar("StrategyT", bound=Strategy[Any])


class PlanRequest(Body, Generic[StrategyT]):
    # Makes the game's rules from its options.
    rules: ClassVar[Callable[..., Game[Any, Any]]]

    if TYPE_CHECKING:
        # `define_game` adds these two, with each game's own types.
        game: str = ""
        options: Options = Options()

    bankroll: Amount = DEFAULT_BANKROLL
    """The chips that each run starts with."""
    rounds: Amount = 100
    """The most rounds in one run. If it is left out, all the `outcomes` are played."""
    # A generated client would send a plain default, even beside `outcomes`.
    runs: Amount = Field(default_factory=lambda: DEFAULT_RUNS)
    """How many times the plan is played: 1,000 unless given."""
    seed: Seed | None = None
    """The same seed gives the same luck, whatever is bet. One is chosen if none is given."""
    outcomes: Sequence[Any] | None = None
    strategy: StrategyT
    """What to bet."""

    @classmethod
    def strategy_model(cls) -> type[Strategy[Any]]:
        return cast("type[Strategy[Any]]", cls.model_fields["strategy"].annotation)

    def script(self, draws: Sequence[Drawn]) -> list[Drawn] | None:
        """The `outcomes` in the terms of the game's rules, which can give these `draws`."""
        if self.outcomes is None:
            return None
        script, possible = list(map(as_drawn, self.outcomes)), set(with_weights(draws)[0])
        for index, outcome in enumerate(script):
            if outcome not in possible:
                detail = "Under these options, the game has no such outcome."
                raise invalid(f"/outcomes/{index}", detail, "not_a_choice")
        return script

    def plan(self, fallback_seed: str) -> Plan:
        """Refuses a plan that could never be bet."""
        if self.outcomes is not None:
            self._refuse(
                "runs", "seed", because="A plan with outcomes is played once, on those outcomes"
            )
        try:
            bettor = self.strategy.bettor(type(self).rules(**self.options.model_dump()))
            check_affordable(bettor.first_bets, self.bankroll)
        except Refusal as refusal:
            raise refusal.under("/strategy") from None
        strategy, script = self.strategy, self.script(bettor.draws)
        has_rounds = "rounds" in self.model_fields_set
        return Plan(
            bettor,
            self.bankroll,
            self.rounds if has_rounds else max(self.rounds, len(script or ())),
            self.runs if script is None else 1,
            (self.seed or fallback_seed) if script is None else "",
            strategy.progression_up_to(bettor.most),
            strategy.stop_win or NO_STOP,
            strategy.stop_loss or NO_STOP,
            script,
        )

    def exact_plan(self) -> Plan:
        self._refuse(
            "runs", "seed", "outcomes", because="An exact answer covers every possible run"
        )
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
    """How the final balances are spread. Each figure is a balance that some run ended with."""

    p5: int
    """5% of runs ended with this or less."""
    p25: int
    """A quarter ended with this or less."""
    p50: int
    """The median."""
    p75: int
    """Three quarters ended with this or less."""
    p95: int
    """95% ended with this or less."""


class Band(Answer):
    """How the runs' balances were spread after some number of rounds.

    A balance here includes the chips on the table. A run that has ended keeps its final balance.
    """

    round: int
    """How many rounds had been played."""
    p5: int
    """5% of runs had this or less."""
    p25: int
    """A quarter had this or less."""
    p50: int
    """The median."""
    p75: int
    """Three quarters had this or less."""
    p95: int
    """95% had this or less."""


class Endings(Answer):
    """The fraction of the runs that ended in each way. A run counts under the first of these that
    is true of it."""

    ruined: float
    """It ended with too little to make its first bets again."""
    stop_win: float
    """Its profit reached `stop_win`."""
    stop_loss: float
    """Its loss reached `stop_loss`."""
    short: float
    """It had nothing on the table, and could not pay for its next bets."""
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


class SkippedBets(Answer):
    """Bets that a craps plan wanted but could not make, all for one reason.

    A bet counts once for each roll that it missed.
    """

    reason: str
    """`not_a_multiple` of the bet's unit, `above_limit`, `below_minimum` or `insufficient_funds`.
    A later release may add others."""
    per_run: float
    """How many were skipped in an average run."""
    bets: list[str]
    """Which bets they were, as a player would name them."""
    message: str
    """The reason and the bets, in a sentence that is fit to show a player."""


class SkipCount(SkippedBets):
    """Bets that were skipped for one reason. A bet counts once for each roll that it missed."""

    count: int
    """How many were skipped in all the runs together."""


class Simulation(Answer):
    """What a plan did over all its runs."""

    seed: str
    """Send this again to get the same answer. Empty for a plan with `outcomes`."""
    runs: int
    """How many runs were played."""
    wins: int
    """Rounds won, over all runs. In craps these are the shooter's wins, whatever was bet."""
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
    """The 95% confidence interval of `mean_net`. It is widened to allow for rare runs that the
    sample may have missed, so its two ends need not be equally far from the mean. It means nothing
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
    """Balances over time, at up to 100 evenly spaced rounds from 0 to `rounds`. Only the first
    10,000 runs are counted, except in the last band, which is the same as `percentiles`."""
    trace: list[int] | None
    """For a plan with `outcomes`, the profit so far after each outcome. Otherwise null."""
    skipped: list[SkipCount]
    """The bets that the plan wanted but could not make, with one item for each reason."""
    notes: list[str]
    """Sentences about anything in the figures that could mislead. They are fit to show a player."""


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
    skipped: list[SkippedBets]
    """The bets that the plan can want but be unable to make, with one item for each reason."""
    notes: list[str]
    """Sentences about bets that the table cuts down. They are fit to show a player."""
