"""Blackjack, against a dealer who draws from an endless deck."""
