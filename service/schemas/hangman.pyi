from service.games.hangman.models import *  # noqa: F403
