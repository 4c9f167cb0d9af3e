"""What a clue may be."""

import re
import unicodedata

MAX_CLUE = 200
BLANK = "___"

# Control characters, and halves of a UTF-16 pair, which JSON can carry and no database can.
NOT_TEXT = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")


def clue_objection(clue: str) -> str | None:
    """Why tidy text cannot be a clue, if it cannot."""
    if len(clue) > MAX_CLUE:
        return f"is longer than {MAX_CLUE} characters"
    if found := NOT_TEXT.search(clue):
        return f"has U+{ord(found[0]):04X}, which cannot be shown"
    return None


def shortened(clue: str) -> str:
    """A clue that is too long is cut, at a space if it has one."""
    if len(clue) <= MAX_CLUE:
        return clue
    space = clue.rfind(" ", 0, MAX_CLUE)
    return clue[: space if space > 0 else MAX_CLUE - 1] + "…"


def without_word(clue: str, word: str) -> str:
    """A clue with a blank wherever it holds its own word, as a whole word in any case."""
    # Compiling a pattern for each of half a million words would take a minute.
    text, sought = _caseless(clue), _caseless(word)
    pieces, kept_to, at = [], 0, text.find(sought)
    while at >= 0:
        end = at + len(sought)
        is_whole = not (_is_in_word(text[at - 1 : at]) or _is_in_word(text[end : end + 1]))
        if is_whole:
            pieces.append(clue[kept_to:at])
            kept_to = end
        at = text.find(sought, end if is_whole else at + 1)
    return BLANK.join([*pieces, clue[kept_to:]])


def _caseless(text: str) -> str:
    """Of the same length as `text`, which `casefold` would not be."""
    return text.replace("İ", "i").lower().replace("ı", "i").replace("ς", "σ").replace("’", "'")


def _is_in_word(character: str) -> bool:
    return bool(character) and unicodedata.category(character)[0] in "LMN"
