"""Hangman's word lists. Only the answer to an upload ever holds any of their words."""

import encodings
import pkgutil
from encodings.aliases import aliases
from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from service.domain.refusal import listing
from service.domain.words.languages import LANGUAGES, language_of
from service.shapes.values import Answer, Unfit

# Leaves a field out of an answer, so that a session that has no use for it looks as it always has.
IF_IN_USE = Field(exclude_if=lambda value: value is None)

MAX_COLUMN, MAX_ROW, MAX_SHEET = 16_384, 2_000_000, 5000

# Python's codecs that are not ways to save text.
_NOT_FOR_FILES = ("aliases", "charmap", "idna", "mbcs", "oem", "punycode", "rot_13", "undefined")


def _known_language(tag: str) -> str:
    if language := language_of(tag):
        return language.code
    raise Unfit(
        f"Send {listing(sorted(LANGUAGES))}, or leave it out.",
        "not_a_choice",
        "That language is not on offer.",
        choices=sorted(LANGUAGES),
    )


@cache
def _codecs() -> frozenset[str]:
    names = (module.name for module in pkgutil.iter_modules(encodings.__path__))
    return frozenset(
        name
        for name in names
        if name not in _NOT_FOR_FILES and not name.endswith(("_codec", "_escape"))
    )


def _known_encoding(name: str) -> str:
    # Not `codecs.lookup`, which remembers every name that it is asked for.
    name = encodings.normalize_encoding(name.lower())
    if (codec := aliases.get(name, name)) not in _codecs():
        raise Unfit(
            "Send the name of an encoding, such as utf-8, windows-1251 or mac_roman.",
            "not_a_choice",
            "That encoding is not known.",
        )
    return codec


def _within_a_line(separator: str) -> str:
    if not separator.replace("\t", " ").replace("\xa0", " ").isprintable():
        raise Unfit("A separator may have only tabs, spaces and visible characters.", "bad_text")
    return separator


Separator = Annotated[str, Field(min_length=1, max_length=10), AfterValidator(_within_a_line)]

LanguageTag = Annotated[
    str, Field(max_length=35, examples=["es", "pt-BR"]), AfterValidator(_known_language)
]


EncodingName = Annotated[str, Field(max_length=40), AfterValidator(_known_encoding)]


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
    """The hash of a built-in list's file. A seed gives the same words for as long as this stays the
    same."""
    language: Annotated[str | None, IF_IN_USE] = None
    """Only if it was uploaded with one."""


class WordLists(Answer):
    """The built-in lists."""

    items: list[WordList]
    """The lists."""


class UploadProblem(Answer):
    """Something in the file that was left out, or that needs a look."""

    line: int
    """Its line in the file, its row in a workbook, or its place in a JSON array, from 1."""
    reason: str
    """What is wrong with it."""


class UploadEntry(Answer):
    """An entry as it was read."""

    word: str
    """What is to be guessed."""
    clue: str | None
    """What the player is told of it."""


class UploadWarning(Answer):
    """Something in the file that could be read in more than one way. The list has been stored
    anyway."""

    code: Literal["encoding_guessed", "columns_guessed", "language_unset", "mostly_skipped"]
    """Which doubt it is."""
    message: str
    """An entry as it was read, and what to send to settle it."""


class UploadedWordList(WordList):
    """A list that has just been stored. Keep its id: uploads are not listed."""

    language: str | None = None
    """The language that it was uploaded with, without any region."""
    encoding: str | None
    """What the file's bytes were read as. Null for a workbook."""
    columns: Literal["words", "clues"]
    """Whether every cell was read as a word, or each row as a word and what goes with it."""
    grid: list[list[str]]
    """The file's first 10 rows, of up to 10 cells each, without blank rows and comments."""
    sheets: list[str] | None
    """The names of a workbook's visible sheets. Null for any other file."""
    word_column: int | None
    """The column that the words came from, counted from 1. Null if every cell was a word."""
    clue_column: int | None
    """The column that the clues came from, or 0 for none. Null if every cell was a word."""
    first_row: int
    """The row of `grid`, counted from 1, where the entries began."""
    preview: list[UploadEntry]
    """The first 20 entries, in the file's order. They are never shown again."""
    warnings: list[UploadWarning]
    """What had to be guessed."""
    skipped: int
    """How many entries, titles and headings were left out. Blanks and duplicates do not count."""
    problems: list[UploadProblem]
    """The first 20 things that were left out or that need a look, such as a clue that was cut."""
    key: str
    """The bearer token that erases the list. It is never shown again."""
