"""Hangman's word lists. No answer ever holds their words."""

from service.schemas.values import Answer


class WordList(Answer):
    """A list that hangman can draw from."""

    id: str
    """Send this as hangman's `word_list` option."""
    name: str
    """Its name for people."""
    description: str
    """What is in it."""
    size: int
    """How many entries it has."""
    sha256: str | None
    """Of a built-in list's file. A seed gives the same words only while this is the same."""


class WordLists(Answer):
    """The built-in lists."""

    items: list[WordList]
    """The lists."""


class UploadProblem(Answer):
    """An entry that cannot be played."""

    line: int
    """Its line in the file, from 1."""
    reason: str
    """What is wrong with it."""


class UploadedWordList(WordList):
    """A list that has just been stored. Keep its id: uploads are not listed."""

    skipped: int
    """How many entries cannot be played. Blank lines and duplicates do not count."""
    problems: list[UploadProblem]
    """The first 20 of them."""
