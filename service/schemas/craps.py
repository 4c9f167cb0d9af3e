"""The models of craps, where programs import them from."""

from service.games.craps.models import *  # noqa: F403
from service.games.craps.plans.models import *  # noqa: F403
