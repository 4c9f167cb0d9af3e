"""Mistakes in a game, found as it is loaded and worded for its author."""

import re

from service.domain.mistakes import Mistake

MAX_ID = 40
MAX_NAME = 80
MAX_INSTRUCTIONS = 4000

# The first three are leaderboards. The others are places on the play page.
RESERVED_IDS = ("words", "net", "balance", "table", "simulate")
RESERVED_ACTIONS = ("quit", "moves", "expire")

_SLUG = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


class GameError(Exception):
    """Its message is one line, which says what to change."""


def check_introduction(id: object, name: object, instructions: object) -> None:
    _check_slug("id", id, "chuck-a-luck", RESERVED_IDS)
    check_text("`name`", name, MAX_NAME)
    check_text("`instructions`", instructions, MAX_INSTRUCTIONS)


def check_action(action: object, also_reserved: tuple[str, ...] = ()) -> None:
    _check_slug("action", action, "rolls", RESERVED_ACTIONS + also_reserved)


def check_text(what: str, text: object, longest: int) -> None:
    if not isinstance(text, str) or not text.strip() or len(text) > longest:
        raise GameError(f"{what} is {brief(text)}. Make it text of 1 to {longest} characters.")
    if re.search("[\0\ud800-\udfff]", text):
        raise GameError(f"{what} is {brief(text)}, which cannot be stored. Use ordinary text.")


def brief(value: object) -> str:
    """A value as Python writes it, cut down to fit in a line."""
    text = " ".join(repr(value).split())
    return text if len(text) <= 60 else f"{text[:59]}…"


def raised(error: BaseException) -> str:
    if isinstance(error, Mistake):
        return raised(error.__cause__) if error.__cause__ else error.what.rstrip(".")
    return f"{type(error).__name__}: {' '.join(str(error).split()).rstrip('.')}"


def _check_slug(what: str, slug: object, example: str, reserved: tuple[str, ...]) -> None:
    if not isinstance(slug, str) or not _SLUG.fullmatch(slug) or len(slug) > MAX_ID:
        raise GameError(
            f"the {what} {brief(slug)} cannot be part of a path. Use up to {MAX_ID} small letters, "
            f'digits and hyphens, starting with a letter, such as "{example}".'
        )
    if slug in reserved:
        raise GameError(f'Parlour itself uses the {what} "{slug}". Choose another.')
