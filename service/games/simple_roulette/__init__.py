"""Simple roulette."""
