"""Hangman's words: the lists, and what a draw takes from them."""
