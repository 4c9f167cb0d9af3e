"""One person's game: its terms, who may reach it, and opening, erasing and replaying it."""
