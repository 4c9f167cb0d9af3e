"""Pydantic's complaints, as the faults of a refusal."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeVar
from urllib.parse import quote

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from service.domain.refusal import Fault, Reason, Refusal, Value

T = TypeVar("T")

MAX_FAULTS = 20


class _Kind(NamedTuple):
    reason: Reason
    message: str
    # In place of pydantic's own sentence.
    detail: str | None = None


_MISSING = _Kind("missing", "Something that is needed was left out.", "This is required.")
_NOT_WHOLE = _Kind("wrong_type", "Use a whole number.", "Send a whole number.")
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
    "greater_than_equal": _Kind("out_of_range", "Choose {ge} or more."),
    "less_than_equal": _Kind("out_of_range", "Choose {le} or less."),
    "string_too_short": _Kind("wrong_length", "That is too short."),
    "string_too_long": _Kind("wrong_length", "Use at most {max_length} characters."),
    "too_short": _Kind("wrong_length", "Choose at least {min_length}."),
    "too_long": _Kind("wrong_length", "That is too many: {max_length} is the most."),
    "value_error": _Kind("not_allowed", "That is not possible here.", "{error}"),
}
_OTHER = _Kind("wrong_type", "That request could not be read.")
_BOUNDS = {"ge": "min", "le": "max", "min_length": "min", "max_length": "max"}


def validated(model: TypeAdapter[T], body: object) -> T:
    try:
        return model.validate_python(body)
    except ValidationError as error:
        raise refusal_from(error.errors(include_url=False, include_input=False), body) from None


def refusal_from(
    errors: Iterable[ErrorDetails], body: object, kind: Literal["pointer", "parameter"] = "pointer"
) -> Refusal:
    """No sentence echoes the input, which may be huge, secret or unencodable."""
    faults, messages = [], []
    for error in islice(errors, MAX_FAULTS):
        context, (reason, message, _) = error.get("ctx", {}), _KINDS.get(error["type"], _OTHER)
        place = _pointer(error, body) if kind == "pointer" else str(error["loc"][0])
        values: dict[str, Value] = {_BOUNDS[k]: v for k, v in context.items() if k in _BOUNDS}
        faults.append(Fault(kind, place, advice(error), reason, values))
        messages.append(message.format_map(context))
    return refusal_of(faults, messages[0])


def refusal_of(faults: list[Fault], message: str) -> Refusal:
    named = [(fault.place.lstrip("#/") or "body", fault.detail) for fault in faults[:3]]
    detail = " ".join(f"{place}: {detail}" for place, detail in named)
    return Refusal(
        "invalid_request", detail, message, values=faults[0].values, faults=tuple(faults)
    )


def advice(error: ErrorDetails) -> str:
    detail = _KINDS.get(error["type"], _OTHER).detail
    return detail.format_map(error.get("ctx", {})) if detail else f"{error['msg']}."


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
