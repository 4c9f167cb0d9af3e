"""How a command fails: with one line that names the cause, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer
from pydantic import ValidationError

from service.cli.terminal import plain
from service.domain.refusal import Refusal
from service.kit.mistakes import GameError
from service.settings import Settings
from service.shapes.faults import advice
from service.storage.engines import CannotOpen


class Failure(Exception):
    pass


@contextmanager
def reported(exit_code: int = 1) -> Iterator[None]:
    try:
        yield
    except (Failure, CannotOpen, GameError, Refusal) as error:
        typer.echo(f"parlour: {plain(error)}", err=True)
        raise typer.Exit(exit_code) from None


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"PARLOUR_{str(each['loc'][0]).upper()}: {advice(each)}" for each in error.errors()
        )
        raise Failure(" ".join(faults)) from None
