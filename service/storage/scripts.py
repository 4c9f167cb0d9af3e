"""The outcomes of scripted sessions and tables."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, select

from service.storage.bulk import Query, inserting
from service.storage.schema import script_parts

_OUTCOMES_A_PART = 200


class _Part(NamedTuple):
    owner: str
    part: int
    outcomes: str


_add = inserting(_Part, script_parts)
_PART = Query(
    select(script_parts.c.outcomes).where(
        script_parts.c.owner == bindparam("owner"), script_parts.c.part == bindparam("part")
    )
)


def in_parts(outcomes: Sequence[object]) -> list[str]:
    """As they are stored. This takes a while, so it is not for the writer to do."""
    starts = range(0, len(outcomes), _OUTCOMES_A_PART)
    return [to_json(outcomes[first : first + _OUTCOMES_A_PART]).decode() for first in starts]


def add(db: Connection, owner: str, parts: Sequence[str]) -> None:
    _add(db, [_Part(owner, number, part) for number, part in enumerate(parts)])


def outcome(db: Connection, owner: str, number: int) -> object:
    """None past the script's end."""
    part, index = divmod(number - 1, _OUTCOMES_A_PART)
    for (outcomes,) in _PART.rows(db, owner=owner, part=part):
        return next(iter(json.loads(outcomes)[index:]), None)
    return None
