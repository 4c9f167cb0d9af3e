"""Reading JSON as people really send it."""

import json
from contextlib import suppress
from decimal import Decimal, DecimalException
from typing import Any

from service.domain.refusal import Refusal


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
