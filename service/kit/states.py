"""An added game's state as it is stored: JSON that names every field, to outlast an edit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json, to_json

# A row's `state_version`. Up to release 1.2.0, added games' fields were stored by position.
OLD_FORM, PRESENT_FORM = 1, 2

# A wheel has few states, and a match reads one several times in a move. They can be shared.
_SHORT = 64
_PLAIN = frozenset({int, str, bool, float, type(None)})
_UNKNOWN_FIELD = ("extra_forbidden", "unexpected_keyword_argument")


class Unreadable(ValueError):
    """The game has changed too much since this was stored."""


def dump_state(state: object) -> str:
    return to_json(_named(state)).decode()


def _named(value: Any) -> object:
    if (kind := type(value)) in _PLAIN:
        return value
    if isinstance(value, tuple | list | frozenset | set):
        items = [each if type(each) in _PLAIN else _named(each) for each in value]
        return dict(zip(kind._fields, items, strict=True)) if hasattr(kind, "_fields") else items
    if isinstance(value, dict | BaseModel):
        return {name: _named(each) for name, each in dict(value).items()}
    if is_dataclass(value):
        return {each.name: _named(getattr(value, each.name)) for each in fields(value) if each.init}
    return value


def load_state(adapter: TypeAdapter[Any], text: str, is_shared: bool = False) -> Any:
    """A field that has gone is dropped, and a new one takes its default.

    `is_shared` says that the rules are known never to change a state in place.
    """
    try:
        return (_remembered if is_shared and len(text) <= _SHORT else _read)(adapter, text)
    except ValidationError as error:
        if error.errors()[0]["type"] == "json_invalid":
            raise
        return _without_old_fields(adapter, text, error)


def _read(adapter: TypeAdapter[Any], text: str | bytes) -> Any:
    return adapter.validator.validate_json(text, extra="forbid", by_name=True)


_remembered = lru_cache(maxsize=1024)(_read)


def _without_old_fields(adapter: TypeAdapter[Any], text: str, error: ValidationError) -> Any:
    kept = from_json(text)
    while unknown := _unknown_fields(kept, error.errors()):
        for holder, name in unknown:
            holder.pop(name, None)
        try:
            state = _read(adapter, to_json(kept))
        except ValidationError as another:
            error = another
        else:
            if name := next(_renamed(from_json(text), from_json(dump_state(state))), ""):
                raise Unreadable(f"`{name}` seems to have been renamed")
            return state
    raise Unreadable(error.errors()[0]["msg"])


def _unknown_fields(data: Any, errors: Sequence[ErrorDetails]) -> list[tuple[Any, str | int]]:
    """Each member of a union has its own complaints, and the one that has fewest is believed."""
    by_member = defaultdict(list)
    for error in (each for each in errors if each["type"] in _UNKNOWN_FIELD):
        holder, members = data, []
        *path, name = error["loc"]
        for part in path:
            if isinstance(part, int) or (isinstance(holder, dict) and part in holder):
                holder = holder[part]
            else:
                members.append(part)
        if isinstance(holder, dict) and name in holder:
            by_member[tuple(members)].append((holder, name))
    return min(by_member.values(), key=len, default=[])


def _renamed(stored: Any, loaded: Any) -> Iterator[str]:
    """The fields that have gone, and whose values a new field could have held but does not."""
    if isinstance(stored, list) and isinstance(loaded, list):
        for old, new in zip(stored, loaded, strict=False):
            yield from _renamed(old, new)
    elif isinstance(stored, dict) and isinstance(loaded, dict):
        defaults = [value for name, value in loaded.items() if name not in stored]
        for name, value in stored.items():
            if name in loaded:
                yield from _renamed(value, loaded[name])
            elif any(
                value != each and type(each) in (type(value), type(None)) for each in defaults
            ):
                yield name
