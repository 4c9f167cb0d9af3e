"""Running the server."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from multiprocessing.connection import Connection

import uvicorn
from filelock import FileLock, Timeout
from uvicorn.supervisors import Multiprocess

from service.api.protocol import GRACE_SECONDS, BoundedHttp
from service.api.stopping import stop_signals
from service.cli.failure import Failure, load_settings
from service.cli.games import chosen_games
from service.cli.listening import announce, in_both_forms, listen, reachable_at, url_of
from service.kit.guard import is_stuck
from service.logs import log, log_config
from service.settings import Settings, misspelt_variables
from service.storage.database import Database
from service.storage.engines import CannotOpen, is_sqlite, sqlite_file
from service.usecases.tables.feeds import Feeds

_USE_POSTGRES = "use PostgreSQL: PARLOUR_DATABASE_URL=postgresql://USER@HOST/NAME"
# Open files for ordinary requests and the database, besides those of watchers.
_SPARE_FILES = 4096
_THRESHOLDS = 20_000, 20, 20


def serve(host: str | None, port: int, workers: int, share: bool, games: Sequence[str]) -> None:
    _start_collecting_seldom()
    chosen_games(games)  # A mistake in one stops the start before the database is touched.
    settings = load_settings()
    if workers > 1 and is_sqlite(settings.database_url):
        raise Failure(f"SQLite takes one worker. For several, {_USE_POSTGRES}")
    if host is None:
        host = "0.0.0.0" if share else "127.0.0.1"
    with sole_server(settings):
        _migrate(settings.database_url)
        sockets = listen(host, port)
        address, port = sockets[0].getsockname()[:2]
        if share:
            _share(settings, address, port)
        config = _config(settings, workers, _is_local(sockets))
        for name, meant in misspelt_variables():
            log.warning("%s is not a setting, and has no effect. Did you mean %s?", name, meant)
        # Browsers refuse to open the address that stands for all addresses.
        here = url_of("localhost" if ip_address(address).is_unspecified else address, port)
        log.info("Play at %s/ and read the API at /docs.", here)
        _run(config, sockets)


def _share(settings: Settings, address: str, port: int) -> None:
    if settings.public_url:
        announce(settings.public_url, [])
        return
    url, *others = (url_of(each, port) + settings.root_path for each in reachable_at(address))
    os.environ["PARLOUR_PUBLIC_URL"] = url  # Each worker reads its settings from there.
    announce(url, others)


def _is_local(sockets: Sequence[socket.socket]) -> bool:
    return all(ip_address(each.getsockname()[0]).is_loopback for each in sockets)


def _config(settings: Settings, workers: int, is_local: bool) -> uvicorn.Config:
    return uvicorn.Config(
        f"{__name__}:{_app.__name__}",
        factory=True,
        workers=workers,
        log_config=log_config(settings.log_format, is_local),
        # uvicorn's own lines about requests and WebSockets hold whole session ids.
        access_log=False,
        ws="none",
        http=BoundedHttp,
        # `straight_in` reads a proxy's headers, and is a plain function.
        proxy_headers=False,
        interface="asgi3",
        server_header=False,
        # uvicorn's own 5 seconds kill a worker that is slow to start, again and again.
        timeout_worker_healthcheck=30,
        timeout_graceful_shutdown=GRACE_SECONDS + 1,
    )


def _run(config: uvicorn.Config, sockets: list[socket.socket]) -> None:
    # uvicorn raises the signal again once it has stopped, which would skip all tidying up.
    for each in stop_signals():
        signal.signal(each, lambda *_: sys.exit())
    if config.workers > 1:
        Multiprocess(config, sockets=sockets).run()
    else:
        uvicorn.Server(config).run(sockets)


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
        raise Failure("The database could not be upgraded. Nothing in it has changed.")


def _open_once(database_url: str, reporting: Connection) -> None:
    # Its transaction is rolled back, as it would be if this process were the one killed.
    _when_parent_ends(lambda: os._exit(1))
    try:
        Database(database_url, queue_limit=1).close()
    except CannotOpen as error:
        reporting.send(str(error))


def _app() -> object:
    _start_collecting_seldom()
    from service.api.fast_lane import straight_in
    from service.app import create_app

    # One of several workers would outlive a parent that was killed, and keep its port.
    _when_parent_ends(lambda: signal.raise_signal(signal.SIGTERM))
    app = create_app()
    _allow_open_files(app.state.context.settings.watchers)
    if any(spec.is_guarded for spec in app.state.context.catalog.values()):
        threading.Thread(target=_leave_if_stuck, args=(app.state.feeds,), daemon=True).start()
    calm_the_collector()
    return straight_in(app, in_both_forms(os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")))


def _leave_if_stuck(feeds: Feeds) -> None:
    """A tidy stop would wait for ever for the game's code. Its move has not been committed."""
    while not (feeds.is_stopping and is_stuck()):
        time.sleep(0.5)
    log.error("An added game's code cannot be stopped, so the server is ending without it.")
    os._exit(1)


def _start_collecting_seldom() -> None:
    """Collecting garbage at the usual pace would take a fifth of the time to start."""
    gc.set_threshold(*_THRESHOLDS)


def _when_parent_ends(stop: Callable[[], None]) -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            stop()

    threading.Thread(target=watch, daemon=True).start()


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
def sole_server(settings: Settings) -> Iterator[None]:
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
        advice = f"Stop it first. To run several, {_USE_POSTGRES}"
        raise Failure(f"Another server is using {file}. {advice}") from None
    except OSError as error:
        raise Failure(f"Cannot lock {file}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
