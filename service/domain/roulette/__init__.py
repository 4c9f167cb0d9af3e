"""Table roulette."""
