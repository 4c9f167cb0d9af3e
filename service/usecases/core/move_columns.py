"""A game's moves as the rows of a spreadsheet."""

from collections.abc import Iterator
from functools import cache

from pydantic_core import from_json

from service.domain.game import Json
from service.kit.spec import AnySpec

_SHARED = ("number", "action", "stake", "payout", "net", "balance", "outcome", "created_at")


class MoveColumns:
    """What every move has, and then each field of the game's requests and of its results."""

    def __init__(self, spec: AnySpec) -> None:
        schema = spec.past_move.model_json_schema(mode="serialization")
        # A part of a move, and one of its fields. With no field, it is the whole part.
        self._paths: list[tuple[str, str | None]] = [(name, None) for name in _SHARED]
        for part in ("request", "result"):
            fields = dict.fromkeys(_fields(schema["properties"][part], schema.get("$defs", {})))
            self._paths += [(part, field) for field in fields]
        self.names = [f"{part}.{field}" if field else part for part, field in self._paths]

    def cells(self, move_json: str) -> Iterator[object]:
        move = from_json(move_json)
        for part, field in self._paths:
            value = move[part]
            if field is None:
                yield value
            else:
                yield value.get(field) if isinstance(value, dict) else None


columns_of = cache(MoveColumns)


def _fields(schema: Json, definitions: Json) -> Iterator[str | None]:
    """None stands for a value that declares no fields, such as a number or a plain dictionary."""
    if reference := schema.get("$ref"):
        yield from _fields(definitions[reference.rpartition("/")[2]], definitions)
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        for member in members:
            yield from _fields(member, definitions)
    elif "properties" in schema:
        yield from schema["properties"]
    elif schema.get("type") != "null":
        yield None
