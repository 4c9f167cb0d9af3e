"""The rules of hangman."""
