"""Who is asking, and what a player has across the games."""
