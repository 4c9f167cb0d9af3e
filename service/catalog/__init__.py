"""The games that come with Parlour. An app serves these and any others that it is given."""

from service.catalog.served import Catalog
from service.games.blackjack.game import GAME as BLACKJACK
from service.games.craps.game import GAME as CRAPS
from service.games.hangman.game import GAME as HANGMAN
from service.games.over_under.game import GAME as OVER_UNDER
from service.games.roulette.game import GAME as ROULETTE
from service.games.simple_roulette.game import GAME as SIMPLE_ROULETTE
from service.games.slots.game import GAME as SLOTS
from service.kit.spec import GameSpec

__all__ = [
    "BLACKJACK",
    "CATALOG",
    "CRAPS",
    "HANGMAN",
    "OVER_UNDER",
    "ROULETTE",
    "SIMPLE_ROULETTE",
    "SLOTS",
    "GameSpec",
]

CATALOG = Catalog([SIMPLE_ROULETTE, ROULETTE, HANGMAN, OVER_UNDER, CRAPS, BLACKJACK, SLOTS])
