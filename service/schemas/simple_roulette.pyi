from service.games.simple_roulette.models import *  # noqa: F403
