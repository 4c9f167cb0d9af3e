"""A typed client for a Parlour server, and the built-in games by name. See docs/client.md."""

from service.catalog import *  # noqa: F403
from service.client.connection import ParlourError as ParlourError
from service.client.game_session import GameSession as GameSession
from service.client.parlour import Parlour as Parlour
from service.client.shared_table import SharedTable as SharedTable
