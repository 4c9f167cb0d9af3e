"""The named systems: a file for each game that has any, in the form of a request's `strategy`."""

import json
from functools import cache
from importlib.resources import files

from service.domain.game import Json


@cache
def systems_of(game: str) -> list[Json]:
    file = files(__name__) / f"{game}.json"
    systems: list[Json] = json.loads(file.read_bytes()) if file.is_file() else []
    return systems
