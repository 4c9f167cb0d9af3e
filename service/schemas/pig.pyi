from service.games.pig.models import *  # noqa: F403
