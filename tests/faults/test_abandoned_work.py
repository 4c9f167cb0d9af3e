"""Work stops when its client, or its parent, goes."""

import json
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse
from select import select

import psycopg
import pytest

from service.storage.database import Database
from tests.support.play import answer, refused
from tests.support.processes import children_of, is_alive
from tests.support.server import PARLOUR, Server, environment, eventually

PLAN = {"game": "roulette", "runs": 1, "strategy": {"bets": [{"type": "red"}]}}
ENDLESS = PLAN | {"runs": 2}

# A plan of two runs takes ten minutes, whatever the simulator's speed.
_PRELUDE = """
import time
from service.api import protocol
from service.workers import Workers
run = Workers.run
Workers.run = lambda self, work, plan: (
    run(self, time.sleep, 600) if plan.runs == 2 else run(self, work, plan)
)
protocol.GRACE_SECONDS = 1
"""

pytestmark = pytest.mark.skipif(os.name != "posix", reason="These need signals and `ps`.")


@pytest.fixture
def server():
    with Server("sqlite://", prelude=_PRELUDE) as server:
        yield server
        assert "Traceback" not in server.log()


def ask_and_wait(server):
    body = json.dumps(ENDLESS)
    peer = socket.create_connection(("127.0.0.1", server.port))
    head = f"POST /v1/simulations HTTP/1.1\r\nHost: t\r\nContent-Length: {len(body)}\r\n\r\n"
    peer.sendall((head + body).encode())
    return peer


def worker_of(server):
    (worker,) = eventually(lambda: children_of(server.process.pid, "service.workers"))
    return worker


def test_a_simulation_ends_when_its_client_leaves_or_its_server_is_killed(server):
    with ExitStack() as clients:
        # One runs and four wait. The server may read the six in any order.
        peers = [clients.enter_context(ask_and_wait(server)) for _ in range(6)]
        [turned_away], _, _ = select(peers, [], [], 60)
        with HTTPResponse(turned_away) as refusal:
            refusal.begin()
            assert (refusal.status, json.load(refusal)["code"]) == (503, "unavailable")
        worker = worker_of(server)
    eventually(lambda: not is_alive(worker))
    answer(server.http.post("/v1/simulations", json=PLAN))

    with ask_and_wait(server):
        worker = worker_of(server)
        server.kill()
        eventually(lambda: not is_alive(worker))


def test_a_simulation_that_outlasts_the_time_to_stop_gets_503(server):
    with ThreadPoolExecutor(1) as thread:
        asked = thread.submit(server.http.post, "/v1/simulations", json=ENDLESS)
        worker = worker_of(server)

        assert server.stop() == 0
        assert "stopping" in refused(asked.result(), "unavailable")["detail"]
        assert not is_alive(worker)


def test_workers_end_and_free_the_port_when_their_parent_is_killed(postgres):
    with Server(postgres.new_database(), "--workers", "2") as server:
        workers = children_of(server.process.pid)
        server.kill()

        eventually(lambda: not any(map(is_alive, workers)))
        assert len(workers) >= 2
        socket.create_server(("127.0.0.1", server.port)).close()


def test_a_simulation_whose_worker_is_killed_gets_503(server):
    with ThreadPoolExecutor(1) as thread:
        asked = thread.submit(server.http.post, "/v1/simulations", json=ENDLESS)
        os.kill(worker_of(server), signal.SIGKILL)

        assert "stopped" in refused(asked.result(), "unavailable")["detail"]


def test_a_migration_ends_when_its_server_is_killed(postgres):
    url = postgres.new_database()
    Database(url, queue_limit=1).close()
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'alembic_version'::regclass"
    with psycopg.connect(url) as db:
        db.execute("LOCK TABLE alembic_version")
        command = [*PARLOUR, "serve", "--port", "0"]
        with subprocess.Popen(command, env=environment(database_url=url)) as server:
            try:
                eventually(lambda: db.execute(waiting).fetchall())
                children = children_of(server.pid)
            finally:
                server.kill()

        assert children
        eventually(lambda: not any(map(is_alive, children)))
