"""The models of simple roulette, where programs import them from."""

from service.games.simple_roulette.models import *  # noqa: F403
