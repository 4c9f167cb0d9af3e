"""Betting plans, played many times through the same rules as real bets."""
