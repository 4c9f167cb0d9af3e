"""A client for a command, with its errors as the command's failures."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from json import JSONDecodeError

import httpx
from pydantic import ValidationError

from service.cli.failure import Failure
from service.client import Parlour, ParlourError
from service.kit.spec import AnySpec

_WEB_ADDRESS = re.compile(r"https?://[^/\s]+(/\S*)?")


@contextmanager
def connect(url: str | None, games: Sequence[AnySpec] = ()) -> Iterator[Parlour]:
    """With no URL, the service runs in this process on a throwaway database."""
    if url is not None and not _WEB_ADDRESS.fullmatch(url):
        raise Failure(f"{url} is not a server's URL, such as http://127.0.0.1:8000.")
    try:
        with ExitStack() as stack:
            if url is None:
                from service.testing import in_process

                yield Parlour(stack.enter_context(in_process(games=games)), games=games)
            else:
                yield stack.enter_context(Parlour(url, games=games))
    except ParlourError as error:
        raise Failure(error.detail) from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise Failure(f"Cannot reach {url}: {error}") from None
    except (ValidationError, JSONDecodeError):
        raise Failure(f"{url} does not answer as Parlour does.") from None
