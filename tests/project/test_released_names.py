"""Every name that a release has offered is still there.

To add this release's names, run `python -m tests.project.test_released_names`.
"""

import pkgutil
from importlib import import_module
from pathlib import Path

from pydantic import BaseModel
from typer.main import get_command

from service import client, games, schemas
from service.app import openapi_document
from service.cli.main import app
from service.schemas.problems import MEANINGS
from service.settings import Settings

RELEASED = Path(__file__).with_name("released_names.txt")
LIBRARIES = ["service.lab", "service.kit"]
LIBRARIES += [f"service.kit.{part}" for part in ("models", "rules", "simulating", "words")]
SUBCLASSED = ("Game", "TableGame", "Chance")


def names():
    document = openapi_document()
    for path, methods in document["paths"].items():
        yield from (f"operation {each['operationId']} {m} {path}" for m, each in methods.items())
    for name, schema in document["components"]["schemas"].items():
        yield from (
            f"schema {name}{field}" for field in ("", *(f".{f}" for f in schema["properties"]))
        )
    for name in client.__all__:
        members = dir(offered) if isinstance(offered := getattr(client, name), type) else ()
        yield from (f"client {name}{m}" for m in ("", *(f".{m}" for m in members if m[0] != "_")))
    for module in map(import_module, LIBRARIES):
        for name in module.__all__:
            yield f"name {module.__name__}.{name}"
            if isinstance(offered := getattr(module, name), type) and name in SUBCLASSED:
                yield from (f"member {name}.{m}" for m in vars(offered) if m[0] != "_")
    for name, command in get_command(app).commands.items():
        flags = (flag for each in command.params for flag in each.opts if flag.startswith("-"))
        yield from (f"command {name} {flag}".strip() for flag in ("", *flags))
    yield from (f"setting {name}" for name in Settings.model_fields)
    yield from (f"code {code} {meaning.status}" for code, meaning in MEANINGS.items())


def models():
    modules = [
        *pkgutil.iter_modules(schemas.__path__, "service.schemas."),
        *pkgutil.walk_packages(games.__path__, "service.games."),
    ]
    for module in modules:
        for name, model in vars(import_module(module.name)).items():
            if is_a_model(model) and name.isalnum() and model.__module__ == module.name:
                yield f"model {module.name}.{name}"


def is_a_model(thing):
    return isinstance(thing, type) and issubclass(thing, BaseModel)


def test_no_released_name_has_gone():
    for line in set(RELEASED.read_text().splitlines()) - set(names()):
        kind, _, name = line.partition(" ")
        assert kind == "model", line
        assert is_a_model(pkgutil.resolve_name(name)), line


if __name__ == "__main__":
    every_name = {*RELEASED.read_text().splitlines(), *names(), *models()}
    RELEASED.write_text("".join(f"{name}\n" for name in sorted(every_name)))
