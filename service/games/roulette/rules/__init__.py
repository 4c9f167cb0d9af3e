"""The rules of roulette."""
