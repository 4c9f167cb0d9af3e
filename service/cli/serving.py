"""Running the server."""

import gc
import multiprocessing
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

import uvicorn
from filelock import FileLock, Timeout

from service.api.protocol import GRACE_SECONDS, IDLE_SECONDS, BoundedHttp
from service.cli.failure import Failure, load_settings
from service.logs import log, log_config
from service.settings import Settings
from service.storage.database import Database
from service.storage.engines import CannotOpen, is_sqlite, sqlite_file

_USE_POSTGRES = "use PostgreSQL: PARLOUR_DATABASE_URL=postgresql://USER@HOST/NAME"
# Open files for ordinary requests and the database, besides those of watchers.
_SPARE_FILES = 4096
_THRESHOLDS = 20_000, 20, 20


def serve(host: str, port: int, workers: int) -> None:
    settings = load_settings()
    if workers > 1 and is_sqlite(settings.database_url):
        raise Failure(f"SQLite takes one worker. For several, {_USE_POSTGRES}")
    with _sole_server(settings):
        _migrate(settings.database_url)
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
            http=BoundedHttp,
            server_header=False,
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS + 1,
        )


def _migrate(database_url: str) -> None:
    """Before any worker starts, so that a database that will not open is one line.

    It is done in a process of its own, since the memory that it takes is never given back.
    """
    report, reporting = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=_open_once, args=(database_url, reporting))
    child.start()
    reporting.close()
    with report, suppress(EOFError):
        raise Failure(report.recv())
    child.join()
    if child.exitcode:
        raise Failure("The database could not be migrated, and is as it was.")


def _open_once(database_url: str, reporting: Connection) -> None:
    try:
        Database(database_url, queue_limit=1).close()
    except CannotOpen as error:
        reporting.send(str(error))


def _app() -> object:
    # Already, since collecting at the usual pace would take a fifth of the time to start.
    gc.set_threshold(*_THRESHOLDS)
    from service.app import create_app

    threading.Thread(target=_stop_with_parent, daemon=True).start()
    app = create_app()
    _allow_open_files(app.state.context.settings.watchers)
    calm_the_collector()
    log.info("Play at / and read the API at /docs.")
    return app


def _stop_with_parent() -> None:
    """One of several workers would outlive a parent that was killed, and keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _allow_open_files(watchers: int) -> None:
    """A connection is an open file, and a process often starts with room for only 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = watchers + _SPARE_FILES
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft == resource.RLIM_INFINITY or soft >= wanted > watchers:
        return
    with suppress(ValueError, OSError):  # macOS has a limit that it does not show.
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    if (allowed := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) <= watchers:
        log.warning("Only %d files may be open, which is too few for PARLOUR_WATCHERS.", allowed)


def calm_the_collector() -> None:
    """Schemas live for ever, and walking them again and again shows in the slowest answers."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)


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
