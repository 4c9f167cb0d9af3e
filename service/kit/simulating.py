"""For a game that takes JSON plans: how the simulator is told what bets are due."""

from service.simulation.bettors import (
    AnyBettor,
    Bettor,
    Effect,
    Notes,
    Order,
    Skip,
    Stakes,
    UnevenStakes,
    number_alike,
)

__all__ = [
    "AnyBettor",
    "Bettor",
    "Effect",
    "Notes",
    "Order",
    "Skip",
    "Stakes",
    "UnevenStakes",
    "number_alike",
]
