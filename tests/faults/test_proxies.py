"""A real server behind the manual's nginx, and in front of PgBouncer."""

import json
import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from service.testing import in_process
from tests.support.nginx import PREFIX, nginx_before
from tests.support.play import OPERATOR, OPERATOR_KEY, Sitting, all_items, answer, bot, refused
from tests.support.ports import free_port
from tests.support.server import Server, eventually
from tests.support.tables import Table
from tests.support.tools import program

_PGBOUNCER = """
[databases]
pooled = host=127.0.0.1 port={postgres} user=parlour
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
"""


@pytest.fixture(scope="module")
def behind():
    with Server("sqlite://", root_path=PREFIX, operator_key=OPERATOR_KEY) as server:
        yield server


@pytest.fixture(scope="module")
def nginx(behind):
    with nginx_before(behind) as nginx:
        yield nginx


def test_a_game_and_its_links_work_through_nginx(nginx):
    def follow(link):
        return nginx.http.get(nginx.http.base_url.join(link), follow_redirects=True)

    opened = nginx.http.post("/v1/games/craps/sessions")
    problem = refused(nginx.http.get("/nope"), "not_found")

    assert answer(follow(opened.headers["location"])) == answer(opened, 201)
    assert answer(follow(problem["type"]))["code"] == "not_found"
    assert follow("docs/").url == f"{nginx.url}/docs"
    for path in ("/metrics", "/%6detrics"):
        refused(nginx.http.get(path), "unauthorized")
        assert "parlour_watchers" in nginx.http.get(path, headers=OPERATOR).text


def test_a_stream_and_a_long_poll_hear_each_event_at_once_through_nginx(nginx):
    table = Table(nginx.http, "craps")
    after = {"after": table.opened["version"]}
    with (
        ThreadPoolExecutor(1) as thread,
        nginx.http.stream("GET", f"{table.path}/stream", params=after) as stream,
    ):
        poll = thread.submit(nginx.http.get, f"{table.path}/events", params=after | {"wait": 30})
        # A proxy that buffered would hold these back until the client gave up.
        heard = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        table.sit("Ann")
        seated = next(heard)

        assert answer(poll.result())["items"] == [seated] == table.events(**after)
        assert table.draw() == next(heard)


def test_a_name_with_a_slash_survives_nginx(nginx):
    answer(nginx.http.get("/v1/players/me", headers=bot("c/d", group="a/b")))
    player = answer(nginx.http.get("/v1/groups/a%2Fb/players/c%2Fd", headers=OPERATOR))

    assert (player["group"], player["user"]) == ("a/b", "c/d")


def test_a_body_that_is_too_large_gets_the_services_413_through_nginx(nginx):
    for path, size in [("/v1/games/craps/sessions", 2**22), ("/v1/word-lists", 2**24 + 1)] * 3:
        refused(nginx.http.post(path, content=b" " * size), "body_too_large")


def test_nginx_logs_no_session_id_even_when_the_server_is_down(nginx, behind):
    """It stops the module's server, and so comes last of those that use it."""
    table = Sitting(nginx.http, "craps")
    table.play("rolls")
    behind.stop()

    assert table.post("rolls").status_code == 502
    assert table.opened["id"] not in nginx.logs()


@pytest.fixture
def pooled_url(postgres):
    command, port = program("pgbouncer"), free_port()
    with psycopg.connect(postgres.new_database(), autocommit=True) as db:
        db.execute("CREATE DATABASE pooled")
    url = f"postgresql://parlour@127.0.0.1:{port}/pooled"

    def is_up():
        with suppress(psycopg.OperationalError), psycopg.connect(url):
            return True

    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write(_PGBOUNCER.format(postgres=postgres.port, port=port))
        file.flush()
        Path(file.name).chmod(0o644)
        # It refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        with subprocess.Popen([command, "-q", file.name], user=user) as process:
            try:
                eventually(is_up)
                yield url
            finally:
                process.terminate()


def test_two_nodes_share_pgbouncer_in_transaction_mode_and_leave_no_trace(pooled_url):
    def play(number):
        api, headers = nodes[number % 2], bot(f"user{number}")
        wheel = Sitting(api, "simple-roulette", headers=headers)
        for spin in range(12):
            assert wheel.play("spins", key=str(spin), bet="odd")["number"] == wheel.get()["version"]
        ledger = all_items(api, "/v1/players/me/ledger", headers)
        assert sum(entry["amount"] for entry in ledger) == wheel.get()["balance"]

    settings = {"database_url": pooled_url, "operator_key": OPERATOR_KEY}
    with in_process(**settings) as one, in_process(**settings) as other:
        nodes = one, other
        with ThreadPoolExecutor(6) as threads:
            list(threads.map(play, range(6)))

    # Each holds one of the pooler's two sessions.
    with psycopg.connect(pooled_url) as first, psycopg.connect(pooled_url) as second:
        for db in (first, second):
            assert db.execute("SELECT * FROM pg_prepared_statements").fetchall() == []
            changed = db.execute("SELECT name FROM pg_settings WHERE source = 'session'").fetchall()
            assert [name for (name,) in changed if "timeout" in name or "isolation" in name] == []
