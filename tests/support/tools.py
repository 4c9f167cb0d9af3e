import os
import shutil

import pytest


def required(found, what):
    """Skips where a tool is missing, except in CI, which installs them all."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {what}.")
    return found


def program(name):
    """Debian puts servers in /usr/sbin, which is on root's path only."""
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return required(found, f"{name} (apt install {name})")
