"""What a letter is, and when two letters are the same guess, in any script or in one language."""

import re
import unicodedata
from functools import lru_cache
from itertools import repeat

from service.domain.words.languages import NO_LANGUAGE, Language

MAX_ENTRY = 40

SPACES_AND_SIGNS = " -\u2010\u2011\u2013'\u2018\u2019\u02bc"
# These show from the start: joiners, and accents that NFC cannot fold into their letter.
SHOWN = frozenset(SPACES_AND_SIGNS + "\u200c\u200d" + "".join(map(chr, range(0x300, 0x370))))

_MARKED_LATIN = re.compile(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z]|AE|EZH)(?: WITH (?!SMALL).*)?")
# Unicode files these with the letters and marks, but they cannot be seen or typed.
_INVISIBLE = re.compile("VARIATION SELECTOR|HANGUL .*FILLER")


@lru_cache(maxsize=4096)
def is_letter(character: str, language: Language = NO_LANGUAGE) -> bool:
    """Whether it is hidden until it is guessed."""
    # Vowel signs are marks to Unicode, but Hindi or Thai cannot be spelt without them.
    return (
        unicodedata.category(character)[0] in "LM"
        and character not in SHOWN
        and character not in language.shown
        and not _INVISIBLE.search(unicodedata.name(character, ""))
    )


@lru_cache(maxsize=4096)
def fold(letter: str, language: Language = NO_LANGUAGE) -> str:
    """The guess that a letter is: lower case, and bare if it is Latin and has no key of its own."""
    for key, others in language.same.items():
        if letter in others:
            return key
    if letter in language.keys:
        return letter
    if language.ignores_marks:
        letter = unicodedata.normalize("NFD", letter)[0]
    # By way of upper case, so that a final sigma is a sigma. The sharp s has no such letter.
    upper = letter.upper()
    lower = (upper if len(upper) == 1 else letter).lower()[0]
    latin = _MARKED_LATIN.fullmatch(unicodedata.name(lower, ""))
    if latin and lower not in language.keys and not language.accents_count:
        return unicodedata.lookup(f"LATIN SMALL LETTER {latin[1]}")
    return lower


def spelling(text: str, language: Language = NO_LANGUAGE) -> str:
    """The guesses that would reveal a word or phrase, in its order."""
    return "".join(fold(c, language) for c in text if is_letter(c, language))


def length_of(text: str, language: Language = NO_LANGUAGE) -> int:
    return sum(map(is_letter, text, repeat(language)))


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(maxsize=4096)
def is_foreign(letter: str, language: Language) -> bool:
    return not unicodedata.name(letter, "").startswith(language.script)


def tidy(text: str) -> str:
    text = " ".join(text.split())
    # Normalising a run of accents takes quadratic time, and could not make this much playable.
    return text if len(text) > 25 * MAX_ENTRY else unicodedata.normalize("NFC", text)


def objection(text: str, language: Language = NO_LANGUAGE) -> str | None:
    """Why tidy text cannot be played, if it cannot."""
    if len(text) > MAX_ENTRY:
        return f"is longer than {MAX_ENTRY} characters"
    if why := next(filter(None, map(_objection_to, text, repeat(language))), None):
        return why
    return None if any(map(is_letter, text, repeat(language))) else "has no letters"


@lru_cache(maxsize=4096)
def _objection_to(character: str, language: Language) -> str | None:
    if character in SHOWN or character in language.shown:
        return None
    name = f'"{character}"' if character.isprintable() else f"U+{ord(character):04X}"
    if not is_letter(character):
        return f"has {name}, which is not a letter, space, hyphen or apostrophe"
    return why_foreign(character, language) if is_foreign(character, language) else None


def why_foreign(letter: str, language: Language) -> str:
    # The script is named because a Latin "o" looks just like a Russian one.
    script = script_of(letter)
    if language.script.startswith(f"{script} "):
        return f'has "{letter}", which is only part of a {language.name} syllable'
    return f'has the {script.title()} letter "{letter}", which {language.name} does not use'
