"""The models of roulette, where programs import them from."""

from service.games.roulette.models import *  # noqa: F403
