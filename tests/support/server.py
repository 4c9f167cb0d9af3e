"""A real `parlour serve` process on loopback."""

import os
import subprocess
import sys
import tempfile
import time

import httpx

from tests.support.ports import free_port

PARLOUR = [sys.executable, "-m", "service"]


def environment(**settings):
    inherited = {name: text for name, text in os.environ.items() if not name.startswith("PARLOUR_")}
    return inherited | {f"PARLOUR_{name.upper()}": str(value) for name, value in settings.items()}


def parlour(*arguments, typed="", **settings):
    """Run the command to its end."""
    return subprocess.run(
        [*PARLOUR, *map(str, arguments)],
        input=typed,
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=120,
    )


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.05)
    return result


class Server:
    """Starts when made. Entering it waits until it answers, and leaving it stops it.

    `prelude` is Python for the process to run first, such as to shorten a wait.
    """

    def __init__(self, database_url, *flags, prelude=None, port=None, **settings):
        port = self.port = port or free_port()
        main = f"{prelude}\nfrom service.cli.main import app\napp()"
        parlour = [sys.executable, "-c", main] if prelude else PARLOUR
        self.database_url = database_url
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self._command = [*parlour, "serve", "--port", str(port), *flags]
        self._environment = environment(database_url=database_url, **settings)
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            self._command, env=self._environment, stdout=self._log, stderr=self._log
        )

    def wait_until_up(self):
        try:
            eventually(self._is_up)
        except AssertionError:
            self.stop()
            raise

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def __enter__(self):
        try:
            self.wait_until_up()
        except BaseException:
            self.__exit__()  # Or a later test would be blamed for the open log.
            raise
        return self

    def __exit__(self, *_):
        self.http.close()
        self.stop()
        self._log.close()

    def _is_up(self):
        assert self.process.poll() is None, self.log()
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False
