"""A round of blackjack, from the deal to the dealer's last card."""

from fractions import Fraction

from service.games.blackjack.rules import messages
from service.games.blackjack.rules.cards import (
    ACE,
    DECK,
    dealer_draws,
    showdown,
    total_of,
    value_of,
)
from service.games.blackjack.rules.odds import prospects
from service.games.blackjack.rules.state import Action, Dealt, Hand, Round
from service.games.blackjack.rules.strategy import Choice, Dealer, Pairs, best_move, should_split
from service.kit.rules import (
    MAX_AMOUNT,
    Chance,
    Json,
    PaytableRow,
    Simulated,
    Step,
    Tally,
    outcome_of,
    paytable_row,
    ratio,
    settle,
)

PAYS = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)}


class _Shoe:
    """Deals the cards of one move, and remembers them."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.drawn: tuple[str, ...] = ()

    def card(self) -> str:
        self.drawn += (self._chance.choice(DECK),)
        return self.drawn[-1]


class Blackjack(Simulated[Round, Action, Dealt]):
    words_wrong_moves = True
    idle = Action("stands")

    def __init__(
        self,
        min_bet: int = 1,
        max_bet: int = MAX_AMOUNT,
        dealer_hits_soft_17: bool = False,
        blackjack_pays: str = "3:2",
    ) -> None:
        super().__init__(min_bet, max_bet)
        self._hits_soft_17, self._pays = dealer_hits_soft_17, PAYS[blackjack_pays]

    def start(self) -> Round:
        return Round()

    def actions(self, state: Round) -> tuple[str, ...]:
        if state.playing is None:
            return ("deals",)
        if len(state.hand.cards) > 2:
            return ("hits", "stands")
        splits = ("splits",) if state.hand.is_pair and state.splits_left else ()
        return ("hits", "stands", "doubles", *splits)

    def is_mid_round(self, state: Round) -> bool:
        return state.playing is not None

    def on_table(self, state: Round) -> int:
        return state.staked if self.is_mid_round(state) else 0

    def stake(self, state: Round, action: Action) -> int:
        if action.name not in (legal := self.actions(state)):
            raise messages.wrong_move(state, action.name, legal)
        if action.name == "deals":
            return self.within_limits(action.amount, "a hand")
        return state.hand.amount if action.name in ("doubles", "splits") else 0

    def apply(self, state: Round, action: Action, chance: Chance) -> Step[Round, Dealt]:
        shoe = _Shoe(chance)
        is_deal = action.name == "deals"
        state = _dealt(action.amount, shoe) if is_deal else _played(state, action.name, shoe)
        if state.playing is not None:
            return Step(state, Dealt((*shoe.drawn[:-1], None) if is_deal else shoe.drawn))
        hands, dealer, _ = state
        points = [total_of(hand.cards).points for hand in hands]
        if state.player_has_blackjack:
            nets = [0 if state.dealer_has_blackjack else int(hands[0].amount * self._pays)]
        else:
            total, is_standing = total_of(dealer), min(points) <= 21
            while is_standing and dealer_draws(total, self._hits_soft_17):
                total = total_of(dealer := (*dealer, shoe.card()))
            nets = [
                h.amount * showdown(p, total.points) for h, p in zip(hands, points, strict=True)
            ]
        return settle(Round(hands, dealer), Dealt(shoe.drawn, tuple(nets)), state.staked, sum(nets))

    def end(self, state: Round) -> Step[Round, Dealt]:
        """The hands are forfeited, and stay in view."""
        return super().end(state).leading_to(state._replace(playing=None))

    def hint(self, state: Round, can_pay: bool = True) -> Choice | None:
        if state.playing is None:
            return None
        hand, dealer = state.hand, Dealer(value_of(state.dealer[0]), self._hits_soft_17)
        if hand.is_pair and can_pay:
            waiting = sum(later.is_pair for later in state.hands[state.playing :])
            if should_split(dealer, Pairs(value_of(hand.cards[0]), waiting, state.splits_left)):
                return "splits"
        return best_move(dealer, hand.total, can_pay and len(hand.cards) == 2)

    def view(self, state: Round) -> Json:
        return self._view(state, can_pay=True)

    def view_for(self, state: Round, balance: int) -> Json:
        return self._view(state, can_pay=state.playing is None or balance >= state.hand.amount)

    def _view(self, state: Round, can_pay: bool) -> Json:
        return {
            "hands": list(map(_hand_view, state.hands)),
            "playing": state.playing,
            "dealer": _dealer_view(state),
            "hint": self.hint(state, can_pay),
        }

    def report(self, step: Step[Round, Dealt]) -> Json | None:
        if step.result is None:
            return None
        state, nets = step.state, step.result.nets or [None] * len(step.state.hands)
        hands = [
            _hand_view(hand) | {"outcome": None if net is None else outcome_of(net), "net": net}
            for hand, net in zip(state.hands, nets, strict=True)
        ]
        return {
            "drawn": step.result.drawn,
            "hands": hands,
            "playing": state.playing,
            "dealer": _dealer_view(state),
        }

    def narrate(self, action: Action, step: Step[Round, Dealt], balance: int) -> str:
        state = step.state
        legal = self.actions(state) if self.is_mid_round(state) else ()
        offered = [name for name in legal if self.stake(state, Action(name)) <= balance]
        return messages.told(step, offered, balance)

    def welcome(self, state: Round, balance: int) -> str:
        return messages.welcome(balance, self._hits_soft_17, self._pays)

    def farewell(self, step: Step[Round, Dealt], balance: int, tally: Tally) -> str:
        return messages.forfeit(-step.net) + super().farewell(step, balance, tally)

    def paytable(self) -> list[PaytableRow]:
        chances = prospects(self._hits_soft_17, self._pays)
        pays, exact_at = f"1:1, or {ratio(self._pays)} for blackjack", self._pays.denominator
        note = (
            "for each chip of the first bet, if you always follow the hint and bet a multiple "
            f"of {exact_at}"
        )
        row = paytable_row("hand", pays, exact_at, chances)
        return [row._replace(unit=1, note=note, facts={"rounded": True})]


def _dealt(amount: int, shoe: _Shoe) -> Round:
    first, face_up, second, face_down = shoe.card(), shoe.card(), shoe.card(), shoe.card()
    cards, dealer = (first, second), (face_up, face_down)
    is_over = 21 in (total_of(cards).points, total_of(dealer).points)
    return Round((Hand(cards, amount),), dealer, None if is_over else 0)


def _played(state: Round, choice: str, shoe: _Shoe) -> Round:
    cards, amount = state.hand
    match choice:
        case "hits":
            return _moved_on(state.with_hand(Hand((*cards, shoe.card()), amount)))
        case "doubles":
            return _moved_on(state.with_hand(Hand((*cards, shoe.card()), 2 * amount)), finished=1)
        case "splits":
            state = state.with_hand(*(Hand((card, shoe.card()), amount) for card in cards))
            return _moved_on(state, finished=2 if value_of(cards[0]) == ACE else 0)
    return _moved_on(state, finished=1)


def _moved_on(state: Round, finished: int = 0) -> Round:
    """Past the hands that have just finished, and then past any that has reached 21."""
    hands, dealer, playing = state
    for index in range((playing or 0) + finished, len(hands)):
        if total_of(hands[index].cards).points < 21:
            return Round(hands, dealer, index)
    return Round(hands, dealer)


def _hand_view(hand: Hand) -> Json:
    points, soft = total_of(hand.cards)
    return {"cards": hand.cards, "total": points, "soft": soft, "amount": hand.amount}


def _dealer_view(state: Round) -> Json:
    return {"cards": state.face_up, "total": total_of(state.face_up).points}
