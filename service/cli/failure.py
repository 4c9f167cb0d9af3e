"""How a command fails: with one line that names the cause, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import typer
from pydantic import ValidationError

from service.client import ParlourError
from service.domain.refusal import Refusal
from service.schemas.problems import advice
from service.schemas.values import is_printable
from service.settings import Settings
from service.storage.engines import CannotOpen


class Failure(Exception):
    pass


def plain(text: object) -> str:
    """Text that a terminal will show and not obey, wherever it came from."""
    return "".join(c if is_printable(f"x{c}") else "?" for c in str(text))


@contextmanager
def reported(exit_code: int = 1) -> Iterator[None]:
    try:
        yield
    except (Failure, CannotOpen, Refusal, ParlourError) as error:
        cause = str(error)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = f"Cannot reach the server: {error}"
    else:
        return
    typer.echo(f"parlour: {plain(cause)}", err=True)
    raise typer.Exit(exit_code)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"PARLOUR_{str(each['loc'][0]).upper()}: {advice(each)}" for each in error.errors()
        )
        raise Failure(" ".join(faults)) from None
