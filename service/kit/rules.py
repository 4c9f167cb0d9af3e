"""What a game's rules are made of. None of it has I/O, a clock or randomness of its own."""

from service.domain.chance import ALL_DICE, Chance, Dice, DrawnWord, Pool
from service.domain.chips import MAX_AMOUNT, Amounts, dollars, spoken
from service.domain.game import (
    Game,
    Json,
    Outcome,
    Simulated,
    Step,
    Tally,
    counted,
    outcome_of,
    rearranged,
    settle,
    verdict,
)
from service.domain.match import Match, finish
from service.domain.one_draw import CanRide, LastDraw, OneDraw, Placed, SpotGame, bet_view
from service.domain.paytable import PaytableRow, Prospects, equally_likely, paytable_row, ratio
from service.domain.refusal import Fault, Refusal, invalid, listing
from service.domain.riding import Place, Riding, TakeBack
from service.domain.together import TableGame, check_spots, tell_bets, tell_takedown

__all__ = [
    "ALL_DICE",
    "MAX_AMOUNT",
    "Amounts",
    "CanRide",
    "Chance",
    "Dice",
    "DrawnWord",
    "Fault",
    "Game",
    "Json",
    "LastDraw",
    "Match",
    "OneDraw",
    "Outcome",
    "PaytableRow",
    "Place",
    "Placed",
    "Pool",
    "Prospects",
    "Refusal",
    "Riding",
    "Simulated",
    "SpotGame",
    "Step",
    "TableGame",
    "TakeBack",
    "Tally",
    "bet_view",
    "check_spots",
    "counted",
    "dollars",
    "equally_likely",
    "finish",
    "invalid",
    "listing",
    "outcome_of",
    "paytable_row",
    "ratio",
    "rearranged",
    "settle",
    "spoken",
    "tell_bets",
    "tell_takedown",
    "verdict",
]
