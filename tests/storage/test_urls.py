"""A database URL either works as it is written, or is refused with the reason."""

import pytest

from service.storage.engines import CannotOpen
from service.testing import in_process
from tests.support.play import Sitting


def refusal(database_url):
    with pytest.raises(CannotOpen) as caught, in_process(database_url=database_url):
        pass
    line = str(caught.value)
    assert "PARLOUR_DATABASE_URL" in line
    assert "hunter2" not in line
    return line


def plays(database_url):
    with in_process(database_url=database_url) as api:
        return Sitting(api, "craps").play("rolls")["number"] == 1


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("sqlite:///parlour.db?mode=ro", "no options"),
        ("sqlite:///file:parlour.db?mode=memory&uri=true", "no options"),
        ("sqlite:///parlour.db?immutable", "no options"),
        ("sqlite://?timeout=30", "no options"),
        ("sqlite://parlour.db", "sqlite:///FILE"),
        ("sqlite://me:hunter2@/parlour.db", "sqlite:///FILE"),
        ("sqlite://:1/parlour.db", "sqlite:///FILE"),
        ("sqlite+aiosqlite:///parlour.db", "sqlite:///FILE"),
        ("parlour.db", "sqlite:///FILE"),
        ("sqlite:///parlour%00.db", "null character"),
        ("sqlite:///.", "unable to open"),
    ],
)
def test_a_sqlite_url_that_cannot_be_honoured_makes_no_file(tmp_path, monkeypatch, url, reason):
    monkeypatch.chdir(tmp_path)

    assert reason in refusal(url)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("written", "file"),
    [("a.db?check_same_thread=False", "a.db"), ("why%3F.db", "why?.db"), ("é #1.db", "é #1.db")],
)
def test_a_sqlite_url_opens_the_file_that_it_names(tmp_path, written, file):
    assert plays(f"sqlite:///{tmp_path}/{written}")
    assert (tmp_path / file).stat().st_size


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("me:hunter2@{held}/db?port=x", "1 to 65535"),
        ("me:hunter2@{held}/db?port=65536", "1 to 65535"),
        ("me:hunter2@{held}/db?port={port},{port}", "at most one port"),
        ("me:hunter2@/db?host={held}&port={port}&port={port}", "at most one port"),
        ("me:hunter2@127.0.0.1:x/db", "HOST:PORT"),
        ("me:at@hunter2@{held}/db", "%40"),
        ("me:hunter2@{held}/db?autocommit=true", "'autocommit'"),
        ("me:hunter2@{held}/db?prepare_threshold=0", "'prepare_threshold'"),
        ("me:hunter2@{held}/db?plugin=x", "'plugin'"),
        ("me:hunter2@{held}/db?sslmode=allow&sslmode=require", "more than once"),
        ("me:hunter2@{held}/db?sslmode=x", "sslmode"),
        ("me:hunter2@{held}/db?connect_timeout=x", "connect_timeout"),
        ("me:hunter2\udcff@{held}/db", "not well formed"),
    ],
)
def test_a_postgres_url_that_cannot_be_honoured_says_why(deaf_port, url, reason):
    url = url.format(held=f"127.0.0.1:{deaf_port}", port=deaf_port)

    assert reason in refusal(f"postgresql://{url}")


@pytest.mark.parametrize(
    "url",
    [
        "postgres://parlour:p%40ss@127.0.0.1:{port}/postgres?{schema}&sslmode=prefer",
        "postgresql:///postgres?{schema}&user=parlour&host=127.0.0.1&port={port}",
        "postgresql://parlour@/postgres?{schema}&host=127.0.0.1:{deaf}&host=127.0.0.1:{port}",
        "postgresql://parlour@/postgres?{schema}&host=127.0.0.1,127.0.0.1&port={deaf},{port}",
    ],
)
def test_a_postgres_url_may_have_any_of_its_own_options(postgres, deaf_port, url):
    schema = postgres.new_database().partition("?")[2]

    assert plays(url.format(port=postgres.port, deaf=deaf_port, schema=schema))
