"""What the player is told. The dealer's cards come from `face_up`, which keeps the secret."""

from collections.abc import Sequence
from fractions import Fraction

from service.games.blackjack.rules.cards import MAX_HANDS, total_of
from service.games.blackjack.rules.state import Dealt, Round
from service.kit.rules import Refusal, Step, dollars, listing, ratio, verdict

_AIM = (
    "Get closer to 21 than the dealer, without going over. An ace counts 1 or 11, and a picture "
    "card 10. Hit to take a card, or stand. On two cards you may double your bet for one last "
    "card, or split a pair into two hands."
)
INSTRUCTIONS = f"{_AIM} The dealer draws to 17. An ace and a ten on the deal is a blackjack."

VERBS = {"hits": "hit", "stands": "stand", "doubles": "double", "splits": "split"}

_SUITS = {"D": "♦", "H": "♥", "S": "♠", "C": "♣"}


def welcome(balance: int, hits_soft_17: bool, pays: Fraction) -> str:
    return (
        f"Welcome to blackjack! You have {dollars(balance)}. {_AIM} The dealer "
        f"{'hits' if hits_soft_17 else 'stands on'} a soft 17, and blackjack pays {ratio(pays)}."
    )


def told(step: Step[Round, Dealt], legal: Sequence[str], balance: int) -> str:
    state = step.state
    yours = _yours(state, step.result.nets if step.result else None)
    if state.playing is None:
        dealers = _held(state.face_up, state.dealer_has_blackjack)
        paid = f"{verdict(step.net)} You now have {dollars(balance)}."
        return f"{yours} The dealer has {dealers}. {paid}"
    which = f"for hand {state.playing + 1}: " if len(state.hands) > 1 else ""
    question = f"{which}{listing(VERBS[action] for action in legal)}?"
    return f"{yours} The dealer shows {_faces(state.face_up)}. {question.capitalize()}"


def forfeit(staked: int) -> str:
    return f"You give up the {dollars(staked)} on the table. " if staked else ""


def wrong_move(state: Round, action: str, legal: Sequence[str]) -> Refusal:
    why = _why_not(state, action)
    detail = f"{why} Post to {listing(f'`{each}`' for each in (*legal, 'quit'))}."
    return Refusal("move_not_allowed", detail, why, values={"actions": legal})


def _why_not(state: Round, action: str) -> str:
    if state.playing is None:
        return "There is no hand in play. Bet to be dealt one."
    if action == "deals":
        return "You have a hand in play. Finish it before you bet again."
    if len(state.hand.cards) > 2:
        return f"You cannot {VERBS[action]} a hand that has taken a card."
    if state.hand.is_pair:
        return f"You cannot split into more than {MAX_HANDS} hands."
    return "You can split only two cards of equal value."


def _yours(state: Round, nets: Sequence[int] | None) -> str:
    if len(state.hands) == 1:
        return f"You have {_held(state.hands[0].cards, state.player_has_blackjack)}."
    fates = [_fate(net) for net in nets] if nets else [""] * len(state.hands)
    return " ".join(
        f"Hand {number} has {_held(hand.cards)}{fate}."
        for number, (hand, fate) in enumerate(zip(state.hands, fates, strict=True), 1)
    )


def _fate(net: int) -> str:
    return " and wins" if net > 0 else " and loses" if net < 0 else " and ties"


def _held(cards: tuple[str, ...], is_blackjack: bool = False) -> str:
    points, soft = total_of(cards)
    total = (
        f"{points}, bust" if points > 21 else f"soft {points}" if soft and points < 21 else points
    )
    return f"{_faces(cards)} ({'blackjack' if is_blackjack else total})"


def _faces(cards: Sequence[str]) -> str:
    return " ".join(rank.replace("T", "10") + _SUITS[suit] for rank, suit in map(tuple, cards))
