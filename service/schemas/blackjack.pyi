from service.games.blackjack.models import *  # noqa: F403
