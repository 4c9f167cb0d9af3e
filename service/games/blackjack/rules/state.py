"""A round as it is stored. The dealer's second card is in it even while it lies face down."""

from typing import NamedTuple

from service.games.blackjack.rules.cards import MAX_HANDS, Total, total_of, value_of


class Hand(NamedTuple):
    cards: tuple[str, ...]
    amount: int

    @property
    def total(self) -> Total:
        return total_of(self.cards)

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and value_of(self.cards[0]) == value_of(self.cards[1])


class Round(NamedTuple):
    hands: tuple[Hand, ...] = ()
    dealer: tuple[str, ...] = ()
    # The index of the hand in play, or None once the round is over.
    playing: int | None = None

    @property
    def hand(self) -> Hand:
        assert self.playing is not None, "There is a hand in play only during a round."
        return self.hands[self.playing]

    @property
    def face_up(self) -> tuple[str, ...]:
        """All that may be shown of the dealer's cards."""
        return self.dealer if self.playing is None else self.dealer[:1]

    @property
    def staked(self) -> int:
        return sum([hand.amount for hand in self.hands])

    @property
    def splits_left(self) -> int:
        return MAX_HANDS - len(self.hands)

    @property
    def player_has_blackjack(self) -> bool:
        """A 21 after a split is not one."""
        return len(self.hands) == 1 and _is_blackjack(self.hands[0].cards)

    @property
    def dealer_has_blackjack(self) -> bool:
        return _is_blackjack(self.dealer)

    def with_hand(self, *hands: Hand) -> "Round":
        """The same round, with these in place of the hand in play."""
        assert self.playing is not None, "There is a hand in play only during a round."
        at = self.playing
        return Round(self.hands[:at] + hands + self.hands[at + 1 :], self.dealer, at)


class Action(NamedTuple):
    # The last segment of its path.
    name: str
    amount: int = 0


class Dealt(NamedTuple):
    """What one move did."""

    # In order. The face-down card is None, unless the same move has turned it over.
    drawn: tuple[str | None, ...]
    # Each hand's profit, once the round is over.
    nets: tuple[int, ...] | None = None


def _is_blackjack(cards: tuple[str, ...]) -> bool:
    return len(cards) == 2 and total_of(cards).points == 21
