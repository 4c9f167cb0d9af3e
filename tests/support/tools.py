import os

import pytest


def required(found, what):
    """Skips where a tool is missing, except in CI, which installs them all."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {what}.")
    return found
