"""What a clue may be."""

import re

MAX_CLUE = 200

# Control characters, and halves of a UTF-16 pair, which JSON can carry and no database can.
_NOT_TEXT = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")


def clue_objection(clue: str) -> str | None:
    """Why tidy text cannot be a clue, if it cannot."""
    if len(clue) > MAX_CLUE:
        return f"is longer than {MAX_CLUE} characters"
    if found := _NOT_TEXT.search(clue):
        return f"has U+{ord(found[0]):04X}, which cannot be shown"
    return None
