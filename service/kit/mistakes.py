"""Mistakes in a game, found as it is loaded and worded for its author."""


class GameError(Exception):
    """Its message is one line, which says what to change."""
