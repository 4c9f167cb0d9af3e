"""Reading a request's JSON, and saying plainly what is wrong with it."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal, DecimalException
from functools import lru_cache
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar
from urllib.parse import quote

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from service.domain.chips import spoken
from service.domain.game import Json
from service.domain.refusal import Fault, Reason, Refusal, Value, listing
from service.shapes.values import Unfit


def _number(text: str) -> int | float:
    """`10.0` is 10, but `10.0000000000000001` is not, which a float could not tell."""
    with suppress(DecimalException):
        exact = Decimal(text)
        if exact.adjusted() < 20 and exact == exact.to_integral_value():
            return int(exact)
    return float(text)


_decode = json.JSONDecoder(parse_float=_number).decode


def read_json(content: bytes) -> Any:
    """Nothing at all reads as `{}`."""
    try:
        return _decode(content.decode().removeprefix("\ufeff").rstrip() or "{}")
    except json.JSONDecodeError as error:
        cause = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except (ValueError, RecursionError):
        cause = "a number is too long, or the nesting too deep"
    detail = f"The JSON cannot be read: {cause}. Send a JSON object."
    raise Refusal("malformed_json", detail, "That request could not be read.")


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


T = TypeVar("T")

MAX_FAULTS = 20

_QUOTED = re.compile(r"'([^']*)'")


class _Kind(NamedTuple):
    reason: Reason
    message: str
    # In place of pydantic's own sentence.
    detail: str | None = None


_MISSING = _Kind("missing", "Something that is needed was left out.", "This is required.")
_NOT_WHOLE = _Kind("wrong_type", "Use a whole number.", "Send a whole number.")
_NOT_A_NUMBER = _Kind("wrong_type", "Use a number.")
_NOT_YES_OR_NO = _Kind("wrong_type", "Choose yes or no.")
_NOT_AN_OBJECT = _Kind("wrong_type", "That request could not be read.", "Send a JSON object.")
_NOT_A_CHOICE = _Kind("not_a_choice", "That is not one of the choices.")
_KINDS = {
    "missing": _MISSING,
    "union_tag_not_found": _MISSING._replace(detail="{discriminator} is required."),
    "extra_forbidden": _Kind(
        "unknown_field",
        "Part of that request was not understood.",
        "There is no such field here. Check its spelling, or leave it out.",
    ),
    "int_type": _NOT_WHOLE,
    "int_parsing": _NOT_WHOLE,
    "int_parsing_size": _NOT_WHOLE,
    "int_from_float": _NOT_WHOLE,
    "float_type": _NOT_A_NUMBER,
    "float_parsing": _NOT_A_NUMBER,
    "finite_number": _NOT_A_NUMBER,
    "bool_type": _NOT_YES_OR_NO,
    "bool_parsing": _NOT_YES_OR_NO,
    "string_type": _Kind("wrong_type", "Use text."),
    "model_type": _NOT_AN_OBJECT,
    "model_attributes_type": _NOT_AN_OBJECT,
    "string_unicode": _Kind(
        "bad_text", "That text cannot be used.", "Send text that is valid Unicode."
    ),
    "string_pattern_mismatch": _Kind("bad_text", "That text cannot be used."),
    "literal_error": _NOT_A_CHOICE,
    "union_tag_invalid": _NOT_A_CHOICE._replace(
        detail="{discriminator} must be one of {expected_tags}."
    ),
    "greater_than_equal": _Kind("out_of_range", "Choose {min} or more."),
    "less_than_equal": _Kind("out_of_range", "Choose {max} or less."),
    "string_too_short": _Kind("wrong_length", "That is too short."),
    "string_too_long": _Kind("wrong_length", "Use at most {max} characters."),
    "too_short": _Kind("wrong_length", "Choose at least {min}."),
    "too_long": _Kind("wrong_length", "That is too many: {max} is the most."),
    "value_error": _Kind("not_allowed", "That is not possible here.", "{error}"),
}
_OTHER = _Kind("wrong_type", "That request could not be read.")
# A longer list of choices would not make one line of a chat.
_MOST_CHOICES_TO_NAME = 8


def validated(model: TypeAdapter[T], body: object) -> T:
    try:
        valid: T = model.validator.validate_python(body)
        return valid
    except ValidationError as error:
        errors = error.errors(include_url=False, include_input=False)
        raise refusal_from(errors, body, models=[model]) from None


def refusal_from(
    errors: Iterable[ErrorDetails],
    body: object,
    kind: Literal["pointer", "parameter"] = "pointer",
    models: Sequence[TypeAdapter[Any]] = (),
) -> Refusal:
    """No sentence echoes the input, which may be huge, secret or unencodable."""
    faults, messages = [], []
    for error in islice(errors, MAX_FAULTS):
        place = _pointer(error, body) if kind == "pointer" else str(error["loc"][0])
        reason, message, values = _explained(error, models)
        faults.append(Fault(kind, place, advice(error), reason, values))
        messages.append(message)
    return refusal_of(faults, messages[0])


def _explained(
    error: ErrorDetails, models: Sequence[TypeAdapter[Any]]
) -> tuple[Reason, str, Mapping[str, Value]]:
    context = error.get("ctx", {})
    if isinstance(unfit := context.get("error"), Unfit):
        return unfit.reason, unfit.message, unfit.values
    reason, message, _ = _KINDS.get(error["type"], _OTHER)
    if choices := _QUOTED.findall(context.get("expected") or context.get("expected_tags", "")):
        if len(choices) <= _MOST_CHOICES_TO_NAME:
            message = f"Choose {spoken(listing(choices))}."
        return reason, message, {"choices": choices}
    bounds = bounds_of(error, models)
    return reason, message.format_map(bounds), bounds


def refusal_of(faults: list[Fault], message: str) -> Refusal:
    named = [(fault.place.lstrip("#/") or "body", fault.detail) for fault in faults[:3]]
    detail = " ".join(f"{place}: {detail}" for place, detail in named)
    return Refusal(
        "invalid_request", detail, message, values=faults[0].values, faults=tuple(faults)
    )


def advice(error: ErrorDetails) -> str:
    detail = _KINDS.get(error["type"], _OTHER).detail
    return detail.format_map(error.get("ctx", {})) if detail else f"{error['msg'].rstrip('.')}."


def _pointer(error: ErrorDetails, body: Any) -> str:
    """Follow the body itself, since pydantic's path also names the members of unions."""
    steps = []
    for step in error["loc"]:
        in_list = isinstance(body, list) and isinstance(step, int) and step < len(body)
        if in_list or (isinstance(body, dict) and step in body):
            steps.append(step)
            body = body[step]
    if error["type"] == "missing":
        steps.append(error["loc"][-1])
    elif error["type"].startswith("union_tag"):
        steps.append(error["ctx"]["discriminator"].strip("'"))
    return "#" + "".join(f"/{_escaped(str(step))}" for step in steps)


def _escaped(name: str) -> str:
    return quote(name[:60].replace("~", "~0").replace("/", "~1"), errors="replace")
