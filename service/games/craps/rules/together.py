"""Craps with one pair of dice for every seat."""

from service.games.craps.rules import view
from service.games.craps.rules.dealer import AGAINST
from service.games.craps.rules.felt import Bet, Felt, Settlements
from service.games.craps.rules.solo import Action, Craps, Place, Roll
from service.games.craps.rules.view import bet_view, dice_view
from service.kit.rules import Json, Step, TableGame, check_spots, tell_bets, tell_takedown


class TableCraps(Craps, TableGame[Felt, Action, Settlements]):
    draw = Roll()
    draw_name = "rolls"

    def stake(self, state: Felt, action: Action) -> int:
        if isinstance(action, Place):
            check_spots(len(self._place(state, action.wagers).bets))
        return super().stake(state, action)

    def end(self, state: Felt) -> Step[Felt, Settlements]:
        step = super().end(state)
        step.outcome = "lose" if step.settled else None
        return step

    def narrate(self, action: Action, step: Step[Felt, Settlements], balance: int) -> str:
        if isinstance(action, Roll):
            return view.called(step) + view.winnings(step, balance)
        return super().narrate(action, step, balance)

    def lay_over(self, table: Felt, seat: Felt) -> Felt:
        return table.with_bets(seat.bets)

    def table_view(self, table: Felt) -> Json:
        return {"point": table.point, "last_dice": table.last_dice}

    def table_result(self, step: Step[Felt, Settlements]) -> Json:
        return dice_view(step.state)

    def bets(self, seat: Felt) -> list[Json]:
        return list(map(bet_view, seat.bets))

    def tell(self, action: Action, step: Step[Felt, Settlements]) -> str:
        if not isinstance(action, Place):
            return tell_takedown(step.payout)
        bets = [(wager.spot.spoken, wager.amount) for wager in action.wagers if wager.amount]
        return tell_bets(bets) if bets else "changes which bets work on a come-out."

    def announce(self, step: Step[Felt, Settlements]) -> str:
        return view.called(step)

    def retires_seed(self, table: Felt) -> bool:
        # A bet can be locked from a shooter's first roll to their last.
        return table.new_shooter

    def hand_back(self, seat: Felt, everything: bool) -> Step[Felt, Settlements]:
        riding = () if everything else tuple(bet for bet in seat.bets if self._rides_on(seat, bet))
        after = seat.with_bets(riding)
        return Step(after, payout=self.on_table(seat) - self.on_table(after))

    def _rides_on(self, seat: Felt, bet: Bet) -> bool:
        """To return a locked bet would favour its seat, and a don't bet with a number cost it."""
        number = seat.point if bet.spot.type == "dont_pass" else bet.spot.number
        return self.dealer.is_locked(seat, bet) or (bet.spot.type in AGAINST and bool(number))
