"""Random bodies for a move, made up from its JSON Schema."""

from random import Random
from string import ascii_lowercase

from service.domain.game import Json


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
