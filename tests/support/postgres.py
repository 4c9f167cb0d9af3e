"""A throwaway PostgreSQL cluster, from the binaries of Debian's `postgresql`."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg

from tests.support.ports import free_port
from tests.support.processes import children_of


def binaries() -> Path | None:
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else []
    found += sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return found[0].parent if found else None


class Cluster:
    def __init__(self, bin: Path, durable: bool = False) -> None:
        self._bin = bin
        self._folder = Path(tempfile.mkdtemp(prefix="parlour-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._durable = durable
        self._names = count()
        self._run(
            "initdb", "--no-sync", "--auth=trust", "-U", "parlour", "-E", "UTF8", "--no-locale"
        )
        self.start()

    def start(self) -> None:
        fsync = "on" if self._durable else "off"
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={fsync}"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", str(self._folder / "log"))

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "-m", "immediate")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its sockets stay open, and nothing answers on them."""
        postmaster = int((self._folder / "data" / "postmaster.pid").read_text().split()[0])
        os.kill(postmaster, signal.SIGSTOP)
        family = [postmaster, *children_of(postmaster)]
        try:
            for pid in family:
                os.kill(pid, signal.SIGSTOP)
            yield
        finally:
            for pid in family:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGCONT)

    def close(self) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def new_database(self) -> str:
        """The URL of an empty one. It is a schema, which is much quicker to make."""
        url = f"postgresql://parlour@127.0.0.1:{self.port}/postgres"
        name = f"test{next(self._names)}"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}"

    def whole_database(self, copy_of: str | None = None) -> str:
        """The URL of one that can be copied, or given settings of its own."""
        server, name = f"postgresql://parlour@127.0.0.1:{self.port}", f"test{next(self._names)}"
        template = copy_of.rpartition("/")[2] if copy_of else "template0"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{server}/{name}"

    def drop(self, whole_database: str) -> None:
        server, _, name = whole_database.rpartition("/")
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._bin / program), "-D", str(self._folder / "data"), *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)
