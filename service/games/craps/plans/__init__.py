"""Betting plans for craps, and how the simulator keeps their bets up."""
