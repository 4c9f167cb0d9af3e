"""Craps: the dice game, with or without bets on it."""

from typing import NamedTuple

from service.games.craps.rules import view
from service.games.craps.rules.bets import Commission, rules_for
from service.games.craps.rules.dealer import Dealer, MaxOdds, Wager
from service.games.craps.rules.felt import Bet, Felt, Settlements, Spot, decide
from service.games.craps.rules.paytable import paytable
from service.games.craps.rules.view import roll_view, table_view
from service.kit.rules import (
    MAX_AMOUNT,
    Chance,
    Dice,
    Json,
    PaytableRow,
    Refusal,
    Simulated,
    Step,
    Tally,
    rearranged,
)


class Roll(NamedTuple):
    wagers: tuple[Wager, ...] = ()


class Place(NamedTuple):
    wagers: tuple[Wager, ...]


class TakeDown(NamedTuple):
    spots: tuple[Spot, ...]


Action = Roll | Place | TakeDown


class Craps(Simulated[Felt, Action, Settlements]):
    words_wrong_moves = True
    idle = Roll()

    def __init__(
        self,
        min_bet: int = 1,
        max_bet: int = MAX_AMOUNT,
        max_odds: MaxOdds = "3-4-5",
        field_twelve: int = 2,
        min_side_bet: int | None = None,
        commission: Commission = "exact",
    ) -> None:
        min_side_bet = min_side_bet or min_bet
        super().__init__(min(min_bet, min_side_bet), max_bet)
        rules = rules_for(field_twelve, commission)
        self.dealer = Dealer(rules, min_bet, min_side_bet, max_bet, max_odds)
        self._pay_options = field_twelve, commission

    def start(self) -> Felt:
        return Felt()

    def stake(self, state: Felt, action: Action) -> int:
        if isinstance(action, TakeDown):
            self.dealer.take_down(state, action.spots)
            return 0
        self._place(state, action.wagers)
        return sum(wager.amount or 0 for wager in action.wagers)

    def apply(self, state: Felt, action: Action, chance: Chance) -> Step[Felt, Settlements]:
        if isinstance(action, TakeDown):
            table = self.dealer.take_down(state, action.spots)
            return Step(table, payout=self.on_table(state) - self.on_table(table))
        table = self._place(state, action.wagers)
        if isinstance(action, Place):
            return Step(table)
        return self.roll(table.point, table.bets, chance.dice())

    def end(self, state: Felt) -> Step[Felt, Settlements]:
        lost = sum(bet.amount for bet in state.bets if self.dealer.is_locked(state, bet))
        return Step(
            state._replace(bets=(), closed=True),
            outcome="lose" if state.point else None,
            payout=self.on_table(state) - lost,
            net=-lost,
            settled=lost,
        )

    def gist(self, state: Felt) -> Felt:
        return state.gist

    def watch(self, state: Felt, chance: Chance) -> Step[Felt, Settlements]:
        return self.apply(state, Roll(), chance)

    def wind_down(self, state: Felt, chance: Chance) -> Step[Felt, Settlements]:
        """Roll on. A bet that wins and would stay up comes down."""
        step = self.apply(state, Roll(), chance)
        paid = [each.bet for each in step.result or () if each.stays]
        step.state = step.state.with_bets(tuple(bet for bet in step.state.bets if bet not in paid))
        step.payout += sum(bet.amount for bet in paid)
        return step

    def on_table(self, state: Felt) -> int:
        return sum(bet.amount for bet in state.bets)

    def is_mid_round(self, state: Felt) -> bool:
        return state.point is not None

    def actions(self, state: Felt) -> tuple[str, ...]:
        if all(self.dealer.is_locked(state, bet) for bet in state.bets):
            return ("rolls", "bets")
        return ("rolls", "bets", "takedowns")

    def view(self, state: Felt) -> Json:
        return table_view(state, self.dealer)

    def report(self, step: Step[Felt, Settlements]) -> Json | None:
        return None if step.result is None else roll_view(step.state, step.result)

    def narrate(self, action: Action, step: Step[Felt, Settlements], balance: int) -> str:
        if isinstance(action, Roll):
            return view.rolled(step, balance)
        return rearranged(step.payout, self.on_table(step.state), balance)

    def farewell(self, step: Step[Felt, Settlements], balance: int, tally: Tally) -> str:
        return view.cleared(step) + super().farewell(step, balance, tally)

    def paytable(self) -> tuple[PaytableRow, ...]:
        return paytable(*self._pay_options)

    def roll(self, point: int | None, bets: tuple[Bet, ...], dice: Dice) -> Step[Felt, Settlements]:
        """What the dice do to a table. Nothing else on it has a say."""
        rules, total = self.dealer.rules, dice[0] + dice[1]
        riding, settlements = [], []
        payout = net = settled = 0
        for bet in bets:
            fate = rules[bet.spot.type].family.roll(bet, point, dice)
            if isinstance(fate, Bet):
                riding.append(fate)
                continue
            settlements.append(fate)
            net += fate.net
            settled += bet.amount
            if fate.stays:
                riding.append(bet)
                payout += fate.net
            else:
                payout += bet.amount + fate.net
        outcome, next_point = decide(point, total)
        sevened_out = point is not None and total == 7
        after = Felt(next_point, tuple(riding), dice, sevened_out)
        return Step(after, settlements, outcome, payout, net, settled)

    def _place(self, table: Felt, wagers: tuple[Wager, ...]) -> Felt:
        for index, wager in enumerate(wagers):
            try:
                table = self.dealer.place(table, wager)
            except Refusal as refusal:
                raise refusal.under(f"/bets/{index}") from None
        return table
