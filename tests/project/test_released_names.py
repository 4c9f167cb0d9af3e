"""Every name that a release's manual or its OpenAPI document has shown is still there.

To add this release's names, run `python -m tests.project.test_released_names`.
"""

import re
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

from typer.main import get_command

from service.app import openapi_document
from service.cli.main import app
from service.settings import Settings
from service.shapes.problems import MEANINGS

ROOT = Path(__file__).parents[2]
RELEASED = Path(__file__).with_name("released_names.txt")
LIBRARIES = ["service.client", "service.kit", "service.lab"]


def code_in_the_manual():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "\n".join(page.read_text() for page in pages if page.name != "architecture.md")
    return "\n".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))


def python_names():
    """What the manual imports, and whatever it mentions of the libraries and their classes."""
    code = code_in_the_manual()
    words = set(re.findall(r"\b[A-Za-z]\w*", code))
    for module, listed in re.findall(r"^from (service\S*) import (\([^)]*|.+)", code, re.MULTILINE):
        yield from (f"{module}:{name}" for name in re.findall(r"\w+", listed))
    for module in map(import_module, LIBRARIES):
        for name in words & set(getattr(module, "__all__", None) or dir(module)):
            if isinstance(offered := getattr(module, name), type(module)):
                continue
            yield f"{module.__name__}:{name}"
            classes = offered.__mro__ if isinstance(offered, type) else ()
            ours = [each for each in classes if each.__module__.startswith("service.")]
            for member in words & {member for each in ours for member in vars(each)}:
                yield f"{module.__name__}:{name}.{member}"


def other_names():
    document = openapi_document()
    for path, methods in document["paths"].items():
        yield from (f"operation {each['operationId']} {m} {path}" for m, each in methods.items())
    for name, schema in document["components"]["schemas"].items():
        yield from (
            f"schema {name}{field}" for field in ("", *(f".{f}" for f in schema["properties"]))
        )
    for name, command in get_command(app).commands.items():
        flags = (flag for each in command.params for flag in each.opts if flag.startswith("-"))
        yield from (f"command {name} {flag}".strip() for flag in ("", *flags))
    yield from (f"setting {name}" for name in Settings.model_fields)
    yield from (f"code {code} {meaning.status}" for code, meaning in MEANINGS.items())


def test_no_released_name_has_gone():
    for line in set(RELEASED.read_text().splitlines()) - set(other_names()):
        kind, _, name = line.partition(" ")
        assert kind == "python", line
        resolve_name(name)


if __name__ == "__main__":
    shown = (f"python {name}" for name in python_names())
    every_name = {*RELEASED.read_text().splitlines(), *other_names(), *shown}
    RELEASED.write_text("".join(f"{name}\n" for name in sorted(every_name)))
