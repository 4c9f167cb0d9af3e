"""A player's profile and wallet."""
