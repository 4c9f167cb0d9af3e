import os

import pytest
from typer.testing import CliRunner

from service.cli.main import app


@pytest.fixture
def run():
    def run(*arguments, typed="", exit_code=0, **env):
        """What the command printed, once it has ended with that code and no exception."""
        # `--game` adds to this variable, and the runner puts back only those that it is given.
        env.setdefault("PARLOUR_EXTRA_GAMES", os.environ.get("PARLOUR_EXTRA_GAMES"))
        done = CliRunner().invoke(app, [*map(str, arguments)], typed, env, catch_exceptions=False)
        assert done.exit_code == exit_code, done.output
        return done.output

    return run
