"""Comparing what a server recorded with what a replay gives, though their releases may differ."""

from collections.abc import Iterable, Mapping

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from service.domain.game import Json


def check_form(model: type[BaseModel], recorded: object) -> None:
    """So that a server cannot escape a comparison by leaving out a field that it must have."""
    model.model_validate_json(to_json(recorded), extra="ignore")


def compare(recorded: Json, replayed: Mapping[str, object], fields: Iterable[str]) -> str | None:
    for field in fields:
        if not _agree(recorded[field], from_json(to_json(replayed[field]))):
            return (
                f"its {field} is {to_json(recorded[field]).decode()}, "
                f"but the seed and the rules give {to_json(replayed[field]).decode()}."
            )
    return None


def _agree(one: object, other: object) -> bool:
    """A field that only one side has was added by a later release, and is passed over."""
    if isinstance(one, dict) and isinstance(other, dict):
        return all(_agree(one[name], other[name]) for name in one.keys() & other.keys())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_agree, one, other))
    return one == other
