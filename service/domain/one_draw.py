"""Games in which a round is one move: some bets, one draw, and what that pays."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from service.domain.chance import Chance, with_weights
from service.domain.chips import Amounts, dollars, spoken
from service.domain.game import Json, Result, Simulated, Step, outcome_of, settle, verdict
from service.domain.refusal import Refusal

Drawn = TypeVar("Drawn")
Drawn_contra = TypeVar("Drawn_contra", contravariant=True)
Bets = TypeVar("Bets")


class LastDraw(NamedTuple, Generic[Drawn]):
    drawn: Drawn | None = None


class OneDraw(Simulated[LastDraw[Drawn], Bets, Result], Generic[Drawn, Bets, Result]):
    # The last segment of the move's path, such as `spins`.
    move: str
    # The state's one field, such as `last_number`.
    shown_as: str
    # Every equally likely outcome.
    outcomes: Sequence[Drawn]

    @abstractmethod
    def pay(self, bets: Bets, drawn: Drawn) -> tuple[Result, int, int]:
        """The result, the chips that were bet, and the profit on them."""

    @abstractmethod
    def call(self, drawn: Drawn) -> str:
        """A sentence that says what was drawn."""

    @abstractmethod
    def drawn_view(self, drawn: Drawn) -> Json:
        """A result's fields that do not depend on the bets."""

    def draw(self, chance: Chance) -> Drawn:
        return chance.choice(self.outcomes)

    def nets(self, bets: Bets) -> list[int]:
        """The profit on these bets for each outcome that is listed."""
        return [self.pay(bets, drawn)[2] for drawn in with_weights(self.outcomes)[0]]

    def start(self) -> LastDraw[Drawn]:
        return LastDraw()

    def actions(self, state: LastDraw[Drawn]) -> tuple[str, ...]:
        return (self.move,)

    def apply(
        self, state: LastDraw[Drawn], action: Bets, chance: Chance
    ) -> Step[LastDraw[Drawn], Result]:
        drawn = self.draw(chance)
        return settle(LastDraw(drawn), *self.pay(action, drawn))

    def watch(self, state: LastDraw[Drawn], chance: Chance) -> Step[LastDraw[Drawn], Json]:
        drawn = self.draw(chance)
        return settle(LastDraw(drawn), self.drawn_view(drawn) | {"settlements": []}, 0, 0)

    def view(self, state: LastDraw[Drawn]) -> Json:
        return {self.shown_as: state.drawn}

    def narrate(self, action: Bets, step: Step[LastDraw[Drawn], Result], balance: int) -> str:
        return self.tell_round(step, balance)

    def tell_round(self, step: Step[LastDraw[Drawn], Result], balance: int) -> str:
        said = "" if step.state.drawn is None else self.call(step.state.drawn)
        return f"{said} {verdict(step.net)} You now have {dollars(balance)}."


class Placed(NamedTuple):
    """A bet as others see it."""

    # As a player says it, such as `split 1-2`.
    spoken: str
    amount: int
    view: Json


class CanRide(OneDraw[Drawn, Bets, Result], Generic[Drawn, Bets, Result]):
    """A game whose bets can also wait at a shared table for its draw. See `Riding`."""

    # Its name inside a sentence, such as `European roulette`.
    title: str
    # What a seat has riding when it has not bet.
    no_bets: Bets | None = None

    @abstractmethod
    def check(self, bets: Bets, held: Bets | None) -> int:
        """The chips that the bets take. Refuses those that cannot join the ones that are held."""

    @abstractmethod
    def merged(self, held: Bets | None, bets: Bets) -> Bets: ...

    @abstractmethod
    def placed(self, bets: Bets) -> list[Placed]: ...

    def amounts(self, unit: int = 1, held: int = 0) -> Amounts:
        """What may be added to a bet that has `held` chips on it."""
        return Amounts.between(self.smallest_stake - held, self.largest_stake - held, unit)

    def payable(self, bets: Bets) -> Bets | None:
        """Without those that were placed before an edit, and that these rules cannot pay."""
        return bets

    def without(self, held: Bets, named: Bets) -> Bets | None:
        """What is left once the named bets are taken back."""
        return self.no_bets

    def stake(self, state: LastDraw[Drawn], action: Bets) -> int:
        return self.check(action, None)

    def gist(self, state: LastDraw[Drawn]) -> LastDraw[Drawn]:
        return self.start()


class OnASpot(Protocol):
    @property
    def amount(self) -> int | None: ...

    def _replace(self, *, amount: int) -> Self: ...

    def _asdict(self) -> Json: ...


class Spot(Protocol[Drawn_contra]):
    """A place for chips. Its amounts are multiples of `unit`."""

    @property
    def name(self) -> str: ...

    @property
    def unit(self) -> int: ...

    def net(self, drawn: Drawn_contra, /) -> int:
        """The profit on one unit."""


Bet = TypeVar("Bet", bound=OnASpot)
# Each bet, with its amount and its net.
Settlements = list[tuple[Bet, int, int]]


class SpotGame(CanRide[Drawn, tuple[Bet, ...], Settlements[Bet]], Generic[Drawn, Bet]):
    """Any number of bets, each on a spot that pays by the outcome alone, as in roulette."""

    no_bets = ()

    @abstractmethod
    def spot_of(self, bet: Bet) -> Spot[Drawn]:
        """Refuses a bet that has none."""

    def amount_of(self, bet: Bet) -> int:
        return bet.amount or self.amounts(self.spot_of(bet).unit).min

    def multiplied(self, bets: tuple[Bet, ...], times: int) -> tuple[Bet, ...]:
        if times == 1:
            return bets  # Unchecked, so that `check` can say which of them is wrong.
        return tuple(bet._replace(amount=self.amount_of(bet) * times) for bet in bets)

    def check(self, bets: tuple[Bet, ...], held: tuple[Bet, ...] | None) -> int:
        there = self._by_spot(held) if held else {}
        totals: Counter[str] = Counter()
        last: dict[str, tuple[int, int]] = {}
        index = 0
        try:
            for index, bet in enumerate(bets):
                spot, amount = self.spot_of(bet), self.amount_of(bet)
                name = spot.name
                if amount % spot.unit:
                    self.within_limits(amount, name, spot.unit)
                totals[name] += amount
                last[name] = index, spot.unit
            # The limits bound the total on a spot, however many bets make it up.
            for name, (index, unit) in last.items():  # noqa: B007
                already = self.amount_of(there[name]) if name in there else 0
                self.amounts(unit, already).check(totals[name], name, already)
        except Refusal as refusal:
            raise refusal.under(f"/bets/{index}") from None
        return totals.total()

    def pay(self, bets: tuple[Bet, ...], drawn: Drawn) -> tuple[Settlements[Bet], int, int]:
        settlements = []
        stake = total = 0
        for bet in bets:
            spot, amount = self.spot_of(bet), self.amount_of(bet)
            net = amount // spot.unit * spot.net(drawn)
            settlements.append((bet, amount, net))
            stake += amount
            total += net
        return settlements, stake, total

    def report(self, step: Step[LastDraw[Drawn], Settlements[Bet]]) -> Json | None:
        if step.state.drawn is None or step.result is None:
            return None
        settlements = [
            bet_view(bet) | {"amount": amount, "outcome": outcome_of(net), "net": net}
            for bet, amount, net in step.result
        ]
        return self.drawn_view(step.state.drawn) | {"settlements": settlements}

    def merged(self, held: tuple[Bet, ...] | None, bets: tuple[Bet, ...]) -> tuple[Bet, ...]:
        return tuple(self._by_spot((held or ()) + bets).values())

    def without(self, held: tuple[Bet, ...], named: tuple[Bet, ...]) -> tuple[Bet, ...]:
        riding, down = self._by_spot(held), set()
        for index, bet in enumerate(named):
            try:
                down.add(name := self.spot_of(bet).name)
            except Refusal as refusal:
                raise refusal.under(f"/bets/{index}") from None
            if name not in riding:
                detail = f"You have no bet on {spoken(name)} to take down."
                raise Refusal("bet_not_allowed", detail, values={"bet": name})
        return tuple(bet for name, bet in riding.items() if name not in down)

    def placed(self, bets: tuple[Bet, ...]) -> list[Placed]:
        return [
            Placed(spoken(self.spot_of(bet).name), self.amount_of(bet), bet_view(bet))
            for bet in bets
        ]

    def _by_spot(self, bets: tuple[Bet, ...]) -> Mapping[str, Bet]:
        """One bet for each spot, with all that is on it."""
        spots: dict[str, Bet] = {}
        for bet in bets:
            name = self.spot_of(bet).name
            there = spots.get(name) or bet._replace(amount=0)
            spots[name] = there._replace(amount=(there.amount or 0) + self.amount_of(bet))
        return spots


def bet_view(bet: OnASpot) -> Json:
    return {field: value for field, value in bet._asdict().items() if value is not None}
