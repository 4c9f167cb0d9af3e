"""Betting plans, played many times through the same rules as real bets.

A `Bettor` turns a plan's bets into layouts, and asks the rules what a draw does to each. Three
things then play it: `one_by_one` in plain Python, `lockstep` for many runs at once, and `exact`
for every outcome at once. The first defines what a run is, and tests check the others against it.
They share `machine`, a table of states that is filled in as runs reach them. `runs` chooses the
engine: small jobs, a few long runs and plans with too many states are played one by one.
"""
