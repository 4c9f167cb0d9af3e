"""A Discord bot for Parlour, to copy. It stores nothing of its own. See docs/bots.md."""
