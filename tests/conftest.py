import os
import shutil
import socket
import time
from contextlib import ExitStack
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings, strategies

from service.catalog.loading import load_catalog
from service.cli.serving import calm_the_collector
from service.storage.database import Database
from service.storage.engines import sqlite_file
from service.testing import in_process
from tests.support import large_database
from tests.support.contract import check_answer
from tests.support.play import OPERATOR_KEY
from tests.support.postgres import Cluster, binaries
from tests.support.server import Server
from tests.support.tools import required

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("PARLOUR_")]:
    del os.environ[name]


# These start servers or a browser. Left to the end, one would run on while other cores sat idle.
SLOW = ("test_fuzzing", "test_typescript", "test_docs", "test_real_servers", "/faults/", "/web/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not any(part in item.nodeid for part in SLOW))
    # On Python 3.14, Hypothesis warns if its first run comes after the objects have been frozen.
    given(strategies.none())(lambda _: None)()
    calm_the_collector()


class Clock:
    def __init__(self):
        self.now = float(int(time.time()))

    def __call__(self):
        return self.now

    def advance(self, days=0, hours=0, seconds=0):
        self.now += (days * 24 + hours) * 3600 + seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    cluster = Cluster(required(binaries(), "PostgreSQL's binaries (apt install postgresql)"))
    yield cluster
    cluster.close()


@pytest.fixture(scope="session")
def large_template(postgres):
    large_database.fill(url := postgres.whole_database())
    return url


@pytest.fixture
def large_postgres(postgres, large_template):
    yield (url := postgres.whole_database(copy_of=large_template))
    postgres.drop(url)


@pytest.fixture(scope="session")
def empty_template(postgres):
    """Copying this is much quicker than running the migrations for every test."""
    Database(url := postgres.whole_database(), queue_limit=1).close()
    return url


@pytest.fixture
def empty_postgres(postgres, empty_template):
    yield (url := postgres.whole_database(copy_of=empty_template))
    postgres.drop(url)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "large-postgres":
        return request.getfixturevalue("large_postgres")
    if request.param == "postgres" and "api" in request.fixturenames:
        return request.getfixturevalue("empty_postgres")
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/parlour.db"


@pytest.fixture
def open_api(database_url, clock):
    """Makes clients of new apps, all on this test's database."""
    with ExitStack() as stack:

        def open_api(**chosen):
            chosen = {"database_url": database_url, "operator_key": OPERATOR_KEY} | chosen
            client = stack.enter_context(in_process(**{"clock": clock} | chosen))
            games = chosen.get("games", ()), (), chosen.get("only_games", ())
            client.event_hooks["response"].append(
                partial(check_answer, catalog=load_catalog(*games))
            )
            return client

        yield open_api


@pytest.fixture(scope="session")
def empty_sqlite(tmp_path_factory):
    """Copying this is much quicker than running the migrations for every test."""
    file = tmp_path_factory.mktemp("empty") / "parlour.db"
    Database(f"sqlite:///{file}", queue_limit=1).close()
    return file


@pytest.fixture
def api(open_api, database_url, empty_sqlite):
    """A client of an app with an empty database, once on SQLite and once on PostgreSQL."""
    if (file := sqlite_file(database_url)) and not file.exists():
        shutil.copy(empty_sqlite, file)
    return open_api()


@pytest.fixture(scope="session")
def parlour():
    """A client of one shared app on SQLite, for tests of what no database changes."""
    with in_process() as client:
        client.event_hooks["response"].append(check_answer)
        yield client


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One shared `parlour serve` process on SQLite."""
    file = tmp_path_factory.mktemp("server") / "parlour.db"
    with Server(f"sqlite:///{file}", operator_key=OPERATOR_KEY) as server:
        yield server


@pytest.fixture
def deaf_port():
    """A port that the test holds, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
