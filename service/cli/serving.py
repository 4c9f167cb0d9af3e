"""Running the server."""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from filelock import FileLock, Timeout

from service.cli.failure import Failure, load_settings
from service.logs import log, log_config
from service.settings import Settings
from service.storage.database import Database
from service.storage.engines import is_sqlite, sqlite_file

_USE_POSTGRES = "use PostgreSQL: PARLOUR_DATABASE_URL=postgresql://USER@HOST/NAME"


def serve(host: str, port: int, workers: int) -> None:
    settings = load_settings()
    if workers > 1 and is_sqlite(settings.database_url):
        raise Failure(f"SQLite takes one worker. For several, {_USE_POSTGRES}")
    with _sole_server(settings):
        # Here and not in a worker, so that a database that will not open is one line.
        Database(settings.database_url, queue_limit=1).close()
        # uvicorn raises the signal again once it has stopped, which would skip all tidying up.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        uvicorn.run(
            f"{__name__}:{_app.__name__}",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            log_config=log_config(settings.log_format),
            # uvicorn's own lines about requests and WebSockets hold whole session ids.
            access_log=False,
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=20,
        )


def _app() -> object:
    from service.app import create_app

    app = create_app()
    calm_the_collector()
    log.info("Play at / and read the API at /docs.")
    return app


def calm_the_collector() -> None:
    """Schemas live for ever, and walking them again and again shows in the slowest answers."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@contextmanager
def _sole_server(settings: Settings) -> Iterator[None]:
    """Two servers that write and checkpoint at once can corrupt a file, in older SQLite."""
    file = sqlite_file(settings.database_url)
    if file is None:
        yield
        return
    if not file.parent.is_dir():
        raise Failure(
            f"Cannot open the database in PARLOUR_DATABASE_URL: {file.parent} is no folder."
        )
    lock = FileLock(f"{file}.lock")
    try:
        # A server that was told to stop a moment ago may still be finishing.
        lock.acquire(timeout=1)
    except Timeout:
        raise Failure(f"Another server is using {file}. To run several, {_USE_POSTGRES}") from None
    except OSError as error:
        raise Failure(f"Cannot lock {file}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
