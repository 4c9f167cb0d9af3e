"""Betting plans, played many times through the same rules as real bets.

A `Bettor` turns a plan's bets into layouts, and asks the rules what a draw does to each. Three
things then play it: `one_by_one` in plain Python, `lockstep` for many runs at once, and `exact`
for every outcome at once. The last two need NumPy, so only `runs` imports them, and only when a
worker calls it.
"""
