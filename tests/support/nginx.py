"""A real nginx on loopback, with the manual's own example as its configuration."""

import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx

from tests.support.ports import free_port
from tests.support.server import eventually
from tests.support.tools import program

PREFIX = "/parlour"

_MANUAL = Path(__file__).parents[2] / "docs" / "operations.md"
_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    {temporary_folders}
    server {{
        listen 127.0.0.1:{port};
        {example}
    }}
}}
"""


class Nginx(NamedTuple):
    # With the prefix, as is the client's base URL.
    url: str
    http: httpx.Client
    folder: Path

    def logs(self):
        return "".join(file.read_text() for file in self.folder.glob("*.log"))


@contextmanager
def nginx_before(server):
    """The server must have been started with `root_path=PREFIX`."""
    command = [program("nginx"), "-c", "nginx.conf", "-e", "error.log"]
    (example,) = re.findall(r"^```nginx\n(.*?)^```$", _MANUAL.read_text(), re.M | re.S)
    folder, port = Path(tempfile.mkdtemp(prefix="parlour-nginx-")), free_port()
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    configuration = _CONFIGURATION.format(
        port=port,
        temporary_folders=" ".join(f"{kind}_temp_path {kind};" for kind in kinds),
        example=example.replace("http://127.0.0.1:8000", server.url),
    )
    (folder / "nginx.conf").write_text(f"error_log error.log;{configuration}")
    url = f"http://127.0.0.1:{port}{PREFIX}"
    with (
        subprocess.Popen([*command, "-p", folder]) as process,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as http,
    ):
        nginx = Nginx(url, http, folder)

        def is_up():
            assert process.poll() is None, nginx.logs()
            with suppress(httpx.TransportError):
                return http.get("/healthz").is_success

        try:
            eventually(is_up)
            yield nginx
        finally:
            process.terminate()
            process.wait()
            shutil.rmtree(folder)
