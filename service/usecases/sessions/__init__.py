"""One person's game: opening it, playing it and reading it."""
