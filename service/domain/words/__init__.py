"""Words, their languages and their lists, for any game that draws a word."""
