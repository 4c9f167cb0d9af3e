"""A slot machine."""
