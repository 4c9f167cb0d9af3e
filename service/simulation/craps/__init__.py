"""Craps plans: their bets, how those are kept up from roll to roll, and what can never be bet."""
