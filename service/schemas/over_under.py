"""The models of over/under 7, where programs import them from."""

from service.games.over_under.models import *  # noqa: F403
