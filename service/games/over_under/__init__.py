"""Over/under 7."""
