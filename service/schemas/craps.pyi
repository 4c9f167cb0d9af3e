from service.games.craps.models import *  # noqa: F403
