"""A game's file, as its author edits it."""

from itertools import count
from pathlib import Path

from service.catalog.loading import load_module

EXAMPLES = Path(__file__).parents[2] / "examples"
_numbers = count()


def edited_file(folder, *changes, source=None):
    """High card, or `source`, with each of these pairs of old and new text replaced."""
    text = source or (EXAMPLES / "high_card.py").read_text()
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    (file := folder / f"edited_{next(_numbers)}.py").write_text(text)
    return file


def edited(folder, *changes, source=None):
    return load_module(str(edited_file(folder, *changes, source=source))).GAME


def line_of(game, text):
    lines = Path(game.file).read_text().splitlines()
    return f"{game.file}, line {next(n for n, line in enumerate(lines, 1) if text in line)}:"


def with_method(heading, body):
    return "    def start(", f"    def {heading}:\n        {body}\n\n    def start("
