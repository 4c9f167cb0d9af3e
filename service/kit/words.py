"""For a game that draws words: their letters, languages, clues and lists."""

from service.domain.words.clues import MAX_CLUE, clue_objection, shortened, without_word
from service.domain.words.game import Recap, WordGame
from service.domain.words.languages import LANGUAGES, NO_LANGUAGE, Language
from service.domain.words.letters import (
    MAX_ENTRY,
    fold,
    is_foreign,
    is_letter,
    objection,
    spelling,
    tidy,
)
from service.domain.words.lists import BUILT_IN

__all__ = [
    "BUILT_IN",
    "LANGUAGES",
    "MAX_CLUE",
    "MAX_ENTRY",
    "NO_LANGUAGE",
    "Language",
    "Recap",
    "WordGame",
    "clue_objection",
    "fold",
    "is_foreign",
    "is_letter",
    "objection",
    "shortened",
    "spelling",
    "tidy",
    "without_word",
]
