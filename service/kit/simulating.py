"""For a game that takes JSON plans: how the simulator is told what bets are due."""

from service.simulation.bettors import (
    Bettor,
    Effect,
    Notes,
    Order,
    Stakes,
    UnevenStakes,
    number_alike,
)
from service.simulation.one_move import SameBets
from service.simulation.skips import Skip

__all__ = [
    "Bettor",
    "Effect",
    "Notes",
    "Order",
    "SameBets",
    "Skip",
    "Stakes",
    "UnevenStakes",
    "number_alike",
]
