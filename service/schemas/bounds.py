"""Pydantic names only the bound that a value broke. The schema has the other one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import ErrorDetails

from service.domain.game import Json

# Each kind of range: pydantic's names for its two ends, and JSON Schema's.
_RANGES = [
    (("ge", "le"), ("minimum", "maximum")),
    (("min_length", "max_length"), ("minLength", "maxLength")),
    (("min_length", "max_length"), ("minItems", "maxItems")),
]


def bounds_of(error: ErrorDetails, models: Sequence[TypeAdapter[Any]]) -> dict[str, int]:
    """The `min` and `max` that the value should have kept to, as far as it has them."""
    context, known = error.get("ctx", {}), {}
    for names, keywords in _RANGES:
        if broken := _ends(context, names):
            known = broken
            for schema in _schemas_at(error["loc"], models):
                if broken.items() <= (both := _ends(schema, keywords)).items():
                    return both
    return known


def _ends(source: Json, names: tuple[str, str]) -> dict[str, int]:
    named = zip(("min", "max"), names, strict=True)
    return {end: int(source[name]) for end, name in named if name in source}


def _schemas_at(place: Iterable[int | str], models: Sequence[TypeAdapter[Any]]) -> Iterator[Json]:
    for root in map(_schema_of, models):
        here = list(_members(root, root))
        for step in place:
            parts = (_part(schema, step) for schema in here)
            # A step that leads nowhere only names a member of a union.
            here = [member for part in parts if part for member in _members(part, root)] or here
        yield from here


def _part(schema: Json, step: int | str) -> Json | None:
    if isinstance(step, int):
        return schema.get("items")
    if reference := schema.get("discriminator", {}).get("mapping", {}).get(step):
        return {"$ref": reference}
    part: Json | None = schema.get("properties", {}).get(step)
    return part


def _members(schema: Json, root: Json) -> Iterator[Json]:
    if reference := schema.get("$ref"):
        schema = root["$defs"][reference.rpartition("/")[2]]
    yield schema
    for member in schema.get("anyOf", []) + schema.get("oneOf", []):
        yield from _members(member, root)


@lru_cache(maxsize=256)
def _schema_of(model: TypeAdapter[Any]) -> Json:
    return model.json_schema()
