"""The models of hangman, where programs import them from."""

from service.games.hangman.models import *  # noqa: F403
