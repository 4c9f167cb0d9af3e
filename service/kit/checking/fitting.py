"""Whether values fit a game's models, and random bodies that may fit its moves."""

from random import Random
from string import ascii_lowercase
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json

from service.domain.game import Json
from service.domain.mistakes import Mistake
from service.kit.mistakes import GameError, raised
from service.kit.spec import Setup

WORDS = ("quiz", "zebra", "jackal", "oxygen", "Crème-caramel")


def check_storage(setup: Setup, state: object) -> None:
    try:
        loaded = setup.load_state(setup.dump_state(state))
    except (ValueError, Mistake) as error:
        must(not isinstance(error, Mistake) or bool(error.__cause__), f"{raised(error)}.")
        loaded = raised(error)
    must(
        loaded == state,
        f"the state does not survive storage. {state!r} comes back as {loaded!r}. "
        "Make it a NamedTuple whose fields have the types that they say.",
    )


def adapter_of(model: type[BaseModel], field: str) -> TypeAdapter[Any]:
    annotation: Any = model.model_fields[field].annotation
    return TypeAdapter(annotation)


def check_fits(adapter: TypeAdapter[Any], value: object, what: str) -> None:
    try:
        adapter.validate_json(to_json(value), strict=True, extra="forbid")
    except ValidationError as error:
        raise GameError(f"{value!r} does not fit the model in {what} ({raised(error)}).") from None


def must(holds: bool, otherwise: str) -> None:
    if not holds:
        raise GameError(otherwise)


def random_body(random: Random, schema: Json) -> object:
    """Not every one is valid, and fewer are legal: `check_game` tries until one is."""
    return _value(random, schema, schema.get("$defs", {}))


def _value(random: Random, schema: Json, definitions: Json) -> object:
    if schema.get("examples") and random.random() < 0.25:
        return random.choice(schema["examples"])
    match schema:
        case {"$ref": reference}:
            return _value(random, definitions[reference.rpartition("/")[2]], definitions)
        case {"anyOf": members} | {"oneOf": members}:
            return _value(random, random.choice(members), definitions)
        case {"enum": choices}:
            return random.choice(choices)
        case {"const": value}:
            return value
        case {"type": "object"}:
            return {
                name: _value(random, field, definitions)
                for name, field in schema.get("properties", {}).items()
                if name in schema.get("required", ()) or random.random() < 0.5
            }
        case {"type": "array", "prefixItems": parts}:
            return [_value(random, part, definitions) for part in parts]
        case {"type": "array"}:
            length = _near(random, schema.get("minItems", 0), schema.get("maxItems"), 1)
            return [_value(random, schema.get("items", {}), definitions) for _ in range(length)]
        case {"type": "integer" | "number"}:
            least = schema.get("minimum", schema.get("exclusiveMinimum", -1) + 1)
            return _near(random, int(least), schema.get("maximum"), 100)
        case {"type": "string"}:
            length = _near(random, schema.get("minLength", 1), schema.get("maxLength"), 1)
            return "".join(random.choices(ascii_lowercase, k=length))
        case {"type": "boolean"}:
            return random.random() < 0.5
    return None


def _near(random: Random, least: int, most: float | None, spread: int) -> int:
    return random.randint(least, least + spread if most is None else min(int(most), least + spread))
