"""Blackjack's requests and answers. The kit makes the rest from these."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from service.games.blackjack.rules.cards import DECK
from service.games.blackjack.rules.state import Action
from service.games.blackjack.rules.strategy import Choice
from service.kit.models import (
    Answer,
    BetRequest,
    Body,
    DrawRequest,
    TableLimits,
    Unfit,
    examples,
)
from service.kit.rules import Outcome


def _card(typed: str) -> str:
    if (card := typed.strip().upper().replace("10", "T")) not in DECK:
        raise Unfit(
            "A card is a rank (2 to 9, T, J, Q, K or A) and a suit (D, H, S or C), such as TH.",
            "not_a_choice",
        )
    return card


ScriptedCard = Annotated[str, AfterValidator(_card)]


class BlackjackPayOptions(Body):
    dealer_hits_soft_17: bool = False
    """Whether the dealer draws on a 17 that counts an ace as 11."""
    blackjack_pays: Literal["3:2", "6:5"] = "3:2"
    """The profit on a blackjack. It is rounded down to a whole chip."""


class BlackjackOptions(BlackjackPayOptions, TableLimits):
    """The table's rules. The limits apply to the deal, so a double may pass `max_bet`."""


class Deal(BetRequest[Action]):
    """Bet, and get two cards. If you or the dealer has blackjack, the round ends at once."""

    model_config = examples({"amount": 10})
    segment = "deals"
    refusals = ("move_not_allowed",)

    def action(self) -> Action:
        return Action(self.segment, self.chips)


class _Choice(DrawRequest[Action]):
    model_config = examples({})
    refusals = ("move_not_allowed",)

    def action(self) -> Action:
        return Action(self.segment)


class Hit(_Choice):
    """Take a card. A hand that reaches 21 stands by itself. The body may be empty."""

    segment = "hits"


class Stand(_Choice):
    """Take no more cards for this hand. After the last hand, the dealer plays."""

    segment = "stands"


class Double(_Choice):
    """On two cards, stake the amount again and take exactly one more card."""

    segment = "doubles"


class Split(_Choice):
    """Stake the amount again, and make two hands from two cards of equal value."""

    segment = "splits"


class BlackjackHand(Answer):
    """One of the player's hands."""

    cards: list[str]
    """Each is a rank and a suit, such as `TH` for the ten of hearts."""
    total: int
    """Their points. An ace counts 11 unless that would take the hand over 21."""
    soft: bool
    """Whether an ace is being counted as 11."""
    amount: int
    """The chips on it, with those of a double."""


class BlackjackPlayedHand(BlackjackHand):
    """One of the player's hands, and how it fared."""

    outcome: Outcome | None
    """Null until the round ends."""
    net: int | None
    """The profit or loss on this hand. Null until the round ends."""


class BlackjackDealer(Answer):
    """The dealer's cards that are face up."""

    cards: list[str]
    """Only the first, until the round ends."""
    total: int
    """The points of those cards."""


class BlackjackState(Answer):
    """The round in play, or else the last one."""

    hands: list[BlackjackHand]
    """There is one unless the player has split, and none before the first deal."""
    playing: int | None
    """The index of the hand in play. Null between rounds."""
    dealer: BlackjackDealer
    hint: Choice | None
    """The action with the best expected value that the player can pay for. Null between rounds."""


class BlackjackResult(Answer):
    """The cards that a move drew, and the table after it."""

    drawn: list[str | None]
    """In the order in which they were drawn. A card that still lies face down is null."""
    hands: list[BlackjackPlayedHand]
    """The player's hands."""
    playing: int | None
    """The index of the hand that is now in play. Null if the round has ended."""
    dealer: BlackjackDealer
