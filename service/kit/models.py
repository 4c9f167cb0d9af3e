"""What a game's requests and answers are made of. They are pydantic models."""

from service.schemas.game_info import Facts
from service.schemas.plans import Ladder, Strategy
from service.schemas.sessions import (
    BetRequest,
    DrawRequest,
    MoveRequest,
    NoOptions,
    Options,
    TableLimits,
    TakeEverythingDown,
)
from service.schemas.stakes import Stake, chips
from service.schemas.values import (
    MAX_BETS,
    Amount,
    Answer,
    Body,
    Dice,
    ItemOf,
    Line,
    PlaceIn,
    PlainPocket,
    Pocket,
    Unfit,
    any_case,
    as_enum,
    examples,
    or_else,
)
from service.schemas.word_lists import IF_IN_USE, LanguageTag

__all__ = [
    "IF_IN_USE",
    "MAX_BETS",
    "Amount",
    "Answer",
    "BetRequest",
    "Body",
    "Dice",
    "DrawRequest",
    "Facts",
    "ItemOf",
    "Ladder",
    "LanguageTag",
    "Line",
    "MoveRequest",
    "NoOptions",
    "Options",
    "PlaceIn",
    "PlainPocket",
    "Pocket",
    "Stake",
    "Strategy",
    "TableLimits",
    "TakeEverythingDown",
    "Unfit",
    "any_case",
    "as_enum",
    "chips",
    "examples",
    "or_else",
]
