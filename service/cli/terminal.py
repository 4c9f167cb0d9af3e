"""Saying and asking things in a terminal."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import typer

from service.shapes.values import is_printable

T = TypeVar("T")


def plain(text: object) -> str:
    """Text that a terminal will show and not obey, wherever it came from."""
    return "".join(c if c == " " or is_printable(f"x{c}") else "?" for c in str(text))


def allow_any_letter() -> None:
    """Windows gives redirected output a code page, in which a Cyrillic word may not fit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def say(text: object = "") -> None:
    typer.echo(plain(text))


def ask(prompt: str) -> str:
    """Raises EOFError at the end of the input."""
    typer.echo(f"{prompt} ", nl=False)
    line = sys.stdin.buffer.readline().decode(sys.stdin.encoding or "utf-8", "replace")
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        say(line.strip())  # So that a piped game reads as a typed one does.
    return line.strip()


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and how much there is in all."""
    with typer.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield lambda done, total: bar.update(100 * done // total - bar.pos)
