"""The rules of blackjack, and the best play that follows from them."""
