from service.games.roulette.models import *  # noqa: F403
