"""What a letter is, and when two letters are the same guess, in any script."""

import re
import unicodedata
from functools import lru_cache

MAX_ENTRY = 40

SPACES_AND_SIGNS = " -\u2010\u2011\u2013'\u2018\u2019\u02bc"
# These show from the start: joiners, and accents that NFC cannot fold into their letter.
SHOWN = frozenset(SPACES_AND_SIGNS + "\u200c\u200d" + "".join(map(chr, range(0x300, 0x370))))

_MARKED_LATIN = re.compile(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z]|AE|EZH)(?: WITH (?!SMALL).*)?")
# Unicode files these with the letters and marks, but they cannot be seen or typed.
_INVISIBLE = re.compile("VARIATION SELECTOR|HANGUL .*FILLER")


@lru_cache(maxsize=4096)
def is_letter(character: str) -> bool:
    # Vowel signs are marks to Unicode, but Hindi or Thai cannot be spelt without them.
    return (
        unicodedata.category(character)[0] in "LM"
        and character not in SHOWN
        and not _INVISIBLE.search(unicodedata.name(character, ""))
    )


@lru_cache(maxsize=4096)
def fold(letter: str) -> str:
    """The guess that reveals a letter: lower case, and bare if it is Latin."""
    # By way of upper case, so that a final sigma is a sigma. The sharp s has no such letter.
    upper = letter.upper()
    lower = (upper if len(upper) == 1 else letter).lower()[0]
    latin = _MARKED_LATIN.fullmatch(unicodedata.name(lower, ""))
    return unicodedata.lookup(f"LATIN SMALL LETTER {latin[1]}") if latin else lower


def spelling(text: str) -> str:
    """The guesses that would reveal a word or phrase, in its order."""
    return "".join(fold(character) for character in text if character not in SHOWN)


def length_of(text: str) -> int:
    return sum(character not in SHOWN for character in text)


def tidy(text: str) -> str:
    text = " ".join(text.split())
    # Normalising a run of accents takes quadratic time, and could not make this much playable.
    return text if len(text) > 10 * MAX_ENTRY else unicodedata.normalize("NFC", text)


def objection(text: str) -> str | None:
    """Why tidy text cannot be played, if it cannot."""
    if len(text) > MAX_ENTRY:
        return f"is longer than {MAX_ENTRY} characters"
    for character in text:
        if not is_letter(character) and character not in SHOWN:
            name = f'"{character}"' if character.isprintable() else f"U+{ord(character):04X}"
            return f"has {name}, which is not a letter, space, hyphen or apostrophe"
    return None if length_of(text) else "has no letters"
