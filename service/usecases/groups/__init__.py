"""A bot's communities: their settings, resets and erasure."""
