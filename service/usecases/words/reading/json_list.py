"""A list in JSON: an array of words or of objects, alone or as an object's only array."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from service.usecases.words.reading.found import (
    Candidate,
    Findings,
    Hints,
    Places,
    Problem,
    unreadable,
)
from service.usecases.words.reading.grid import entry_in, pointed_places, rows_above, top_of
from service.usecases.words.reading.headings import named_places, word_column
from service.usecases.words.reading.rows import Row

# A text file may well start with "[Week one]".
_START = re.compile(r"""\s*(?:\[\s*(?:["'\[\]{]|(?:\d+|null|true|false)\s*,)|\{\s*["'}])""")
_SHAPE = 'Send an array of words, or of {"word", "clue"}.'


def unquoted(text: str) -> str:
    """Some generated clients send a whole file as one JSON string."""
    if text.startswith('"') and "\n" not in text.rstrip():
        with suppress(json.JSONDecodeError):
            return str(json.loads(text))
    return text


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text))


def find_in_json(text: str, hints: Hints) -> Findings:
    """An entry's `line` is its place in the array."""
    array, first_row = _array(text), hints.first_row or 1

    def rows() -> Iterator[Row]:
        return (Row(place, _cells(item)) for place, item in enumerate(array, 1))

    places, below = pointed_places(hints, Places(0, 1)), rows()
    items: list[Candidate | Problem] = [*rows_above(first_row, below)]
    if hints.points_at_columns:
        items += (entry for row in below for entry in entry_in(row, places))
    else:
        items += (_item(at, item) for at, item in enumerate(array[first_row - 1 :], first_row))
        if hints.columns == "words":
            items = [it._replace(clue="") if isinstance(it, Candidate) else it for it in items]
        if not any(isinstance(item, Candidate) and item.clue for item in items):
            return Findings(items, top_of(rows()), None, first_row)
    return Findings(items, top_of(rows()), places, first_row)


def _cells(item: object) -> list[str]:
    """An object's word and clue come first, if its keys name them."""
    if isinstance(item, dict):
        named = _keys(tuple(item))
        keys = item if named[0] is None else [*named, *(key for key in item if key not in named)]
        item = [item.get(key) for key in keys]
    cells = item if isinstance(item, list) else [item]
    return [cell if isinstance(cell, str) else "" for cell in cells]


def _array(text: str) -> list[object]:
    try:
        document = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise unreadable(f"This JSON is broken at {where}: {error.msg}.", _SHAPE) from None
    except RecursionError:
        raise unreadable("This JSON is nested too deeply.", _SHAPE) from None
    values = document.values() if isinstance(document, dict) else [document]
    arrays = [value for value in values if isinstance(value, list)]
    if len(arrays) != 1:
        raise unreadable(f"This JSON object has {len(arrays)} arrays, and not one.", _SHAPE)
    return arrays[0]


def _item(place: int, item: object) -> Candidate | Problem:
    word, clue = item, None
    if isinstance(item, dict):
        word_key, clue_key = _keys(tuple(item))
        word, clue = item.get(word_key), item.get(clue_key)
    if isinstance(word, str) and isinstance(clue, str | None):
        return Candidate(place, word, clue or "")
    return Problem(place, f'Item {place} is neither a word nor {{"word", "clue"}} with text in it.')


@lru_cache(maxsize=16)
def _keys(keys: tuple[str, ...]) -> tuple[str | None, str | None]:
    """The keys of the word and the clue, which may have any of a heading's names."""
    if (places := named_places(keys)) and places.clue is not None:
        return keys[places.word], keys[places.clue]
    word = word_column(keys)
    return None if word is None else keys[word], None
