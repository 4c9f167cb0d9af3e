from service.games.over_under.models import *  # noqa: F403
