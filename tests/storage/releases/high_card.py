"""The game as the manual of 1.2.0 gave it. Later releases must serve this file unchanged."""

from typing import Literal, NamedTuple

from service.kit import Answer, BetRequest, Chance, Game, MoveRequest, Step, define_game, settle


class Deal(BetRequest):
    """Bet, and take a card. The dealer's card lies face down."""

    segment = "deals"


class Decide(MoveRequest):
    """Turn the dealer's card over."""

    segment = "decisions"
    choice: Literal["stay", "double"]


class Hand(NamedTuple):
    """All that is stored between moves. It is never shown."""

    yours: int = 0
    dealers: int = 0
    bet: int = 0


class Seen(Answer):
    """What the player may see."""

    your_card: int | None
    dealers_card: int | None
    bet: int


class HighCard(Game[Hand, Deal | Decide]):
    def start(self) -> Hand:
        return Hand()

    def actions(self, state: Hand) -> tuple[str, ...]:
        return ("decisions",) if state.bet else ("deals",)

    def on_table(self, state: Hand) -> int:
        return state.bet

    def stake(self, state: Hand, action: Deal | Decide) -> int:
        if isinstance(action, Deal):
            return self.within_limits(action.chips)
        return state.bet if action.choice == "double" else 0

    def apply(self, state: Hand, action: Deal | Decide, chance: Chance) -> Step[Hand]:
        if isinstance(action, Deal):
            yours, dealers = chance.choice(range(1, 11)), chance.choice(range(3, 13))
            return Step(Hand(yours, dealers, action.chips))
        bet = state.bet + self.stake(state, action)
        net = bet if state.yours >= state.dealers else -bet
        return settle(state._replace(bet=0), None, bet, net)

    def view(self, state: Hand) -> Seen:
        dealers = None if state.bet else state.dealers or None
        return Seen(your_card=state.yours or None, dealers_card=dealers, bet=state.bet)

    def narrate(self, action: Deal | Decide, step: Step[Hand], balance: int) -> str:
        if isinstance(action, Deal):
            return f"Your card is {step.state.yours}. Stay or double?"
        return f"The dealer has {step.state.dealers}. You {step.outcome}, and now have ${balance}."


GAME = define_game(
    "high-card",
    name="High card",
    instructions="Your card is from 1 to 10, and the dealer's is from 3 to 12. "
    "See yours, and then stay or double your bet. You win unless the dealer's is higher.",
    rules=HighCard,
    moves=[Deal, Decide],
    view=Seen,
)
