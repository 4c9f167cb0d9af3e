"""Debian's Firefox, which Playwright cannot drive. It is driven by its own protocol, Marionette."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

from tests.support.server import eventually

PREFERENCES = {
    # It chooses a free port, and writes that to a file.
    "marionette.port": 0,
    # Nothing but the test's server, which is given by its number, can be reached.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}
# WebDriver's code points for the keys that type no letter.
KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "Space": " ",
    "ArrowRight": "\ue014",
}


class Firefox:
    """It has the few methods of a Playwright page that the keyboard's tests use."""

    def __init__(self, stream):
        self._stream = stream
        self.keyboard = self
        self._read()
        self._call("NewSession")
        self._call("SetWindowRect", width=1280, height=900)

    def goto(self, url):
        self._call("Navigate", url=url)

    def evaluate(self, expression):
        return self._call("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def press(self, keys):
        held = [KEYS.get(key, key) for key in keys.split("+")]
        actions = [{"type": "keyDown", "value": key} for key in held]
        actions += [{"type": "keyUp", "value": key} for key in reversed(held)]
        self._call("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def _call(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result

    def _read(self):
        """Each message is its length, a colon and its JSON."""
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def running_firefox(program, profile):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | {"HOME": str(profile)}, **quiet) as process:
        try:
            file = profile / "MarionetteActivePort"
            port = int(eventually(lambda: file.exists() and file.read_text(), seconds=120))
            connection = socket.create_connection(("127.0.0.1", port), timeout=120)
            with connection, connection.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
