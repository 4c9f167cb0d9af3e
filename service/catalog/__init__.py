"""The games that come with Parlour. An app serves these and any others that it is given."""

from service.catalog.served import Catalog
from service.kit.spec import GameSpec

# To add a game, add its line. They are listed to users in this order.
# isort: off
from service.games.simple_roulette.game import SIMPLE_ROULETTE as SIMPLE_ROULETTE
from service.games.roulette.game import ROULETTE as ROULETTE
from service.games.hangman.game import HANGMAN as HANGMAN
from service.games.over_under.game import OVER_UNDER as OVER_UNDER
from service.games.craps.game import CRAPS as CRAPS
from service.games.blackjack.game import BLACKJACK as BLACKJACK
from service.games.slots.game import SLOTS as SLOTS
from service.games.pig.game import PIG as PIG

CATALOG = Catalog([each for each in vars().values() if isinstance(each, GameSpec)])
