"""What stops a start, and nodes that start together."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg
import pytest

from service.storage.database import Database
from tests.support.database import sql
from tests.support.play import Sitting, answer
from tests.support.ports import free_port
from tests.support.server import Server, parlour


def refusal(*flags, **settings):
    """The one line with which the server refuses to start."""
    done = parlour("serve", "--port", free_port(), *flags, **settings)
    assert done.returncode == 1
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("operator_key", "too-short"),
        ("rate_limit", "plenty"),
        ("idle_days", "-1"),
        ("database_url", "mysql://me:hunter2@localhost/db"),
        ("database_url", "sqlite:////no/such/folder/parlour.db"),
    ],
)
def test_a_bad_setting_is_named_but_not_echoed(name, value):
    line = refusal(**{"database_url": "sqlite://", name: value})

    assert f"PARLOUR_{name.upper()}" in line
    assert value not in line


def test_a_misspelt_setting_is_named_and_other_variables_are_not():
    with Server("sqlite://", publc="false", url="a client's", token="too", idle_days=3) as server:
        warnings = [line for line in server.log().splitlines() if "not a setting" in line]

    assert len(warnings) == 1
    assert "PARLOUR_PUBLC is not a setting" in warnings[0]
    assert "Did you mean PARLOUR_PUBLIC?" in warnings[0]


def test_a_database_from_a_newer_release_is_left_alone(database_url):
    Database(database_url, queue_limit=1).close()
    sql(database_url, "UPDATE alembic_version SET version_num = '9999'")

    assert "newer" in refusal(database_url=database_url)
    assert sql(database_url, "SELECT * FROM alembic_version") == [("9999",)]


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("Not a database at all. " * 50)

    assert "not a database" in refusal(database_url=f"sqlite:///{file}")
    assert file.read_text() == "Not a database at all. " * 50


def test_a_migration_that_fails_leaves_nothing_behind(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.execute("CREATE TABLE words (theirs)")

        assert "already exists" in refusal(database_url=f"sqlite:///{tmp_path}/other.db")
        assert db.execute("SELECT name FROM sqlite_master").fetchall() == [("words",)]


def test_postgres_that_is_not_there_is_reported_without_the_password(deaf_port):
    line = refusal(database_url=f"postgresql://me:hunter2@127.0.0.1:{deaf_port}/db")

    assert "Cannot open the database" in line
    assert "hunter2" not in line


def test_postgres_without_its_extra_says_what_to_install(tmp_path, monkeypatch, deaf_port):
    (tmp_path / "psycopg.py").write_text("raise ModuleNotFoundError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    assert "pip install" in refusal(database_url=f"postgresql://127.0.0.1:{deaf_port}/db")


def test_sqlite_takes_one_worker_and_one_server(tmp_path):
    database_url = f"sqlite:///{tmp_path}/parlour.db"
    (tmp_path / "alias.db").symlink_to(tmp_path / "parlour.db")

    assert "PostgreSQL" in refusal("--workers", 2, database_url=database_url)
    with Server(database_url) as first:
        assert "PostgreSQL" in refusal(database_url=f"sqlite:///{tmp_path}/alias.db")
        answer(first.http.get("/readyz"))


def test_apps_that_migrate_at_the_same_moment_wait_for_each_other(postgres):
    database_url = postgres.new_database()
    nodes = Server(database_url, "--workers", "2"), Server(database_url)
    with nodes[0], nodes[1], ThreadPoolExecutor(16) as threads:
        table = Sitting(nodes[0].http, "craps")

        def roll(number):
            # Each twin goes to the other node, on a connection of its own and so to any worker.
            url, key = f"{nodes[number % 2].url}{table.path}/rolls", str(number // 2)
            with httpx.Client(verify=False, trust_env=False, timeout=60) as http:
                return answer(http.post(url, headers={"Idempotency-Key": key}))["number"]

        assert sorted(threads.map(roll, range(64))) == sorted([*range(1, 33)] * 2)
        assert "Traceback" not in nodes[0].log() + nodes[1].log()


def test_postgres_must_be_able_to_store_any_name(postgres):
    database_url = postgres.new_database().partition("?")[0]
    with psycopg.connect(database_url, autocommit=True) as db:
        db.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")

    line = refusal(database_url=database_url.removesuffix("postgres") + "latin")
    assert "createdb -E UTF8 -T template0" in line
