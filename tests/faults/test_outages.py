"""A real server whose database fails, and comes back."""

import resource
from itertools import count

import pytest

from tests.support.play import OPERATOR_KEY, Sitting, all_items, answer, bot, refused
from tests.support.postgres import Cluster, binaries
from tests.support.server import Server
from tests.support.tools import required


def check_down(server, response):
    refused(response, "unavailable")
    assert int(response.headers["retry-after"]) > 0
    refused(server.http.get("/readyz"), "unavailable")
    answer(server.http.get("/healthz"))


def check_recovered(server, wheel, spins_answered):
    """The refused spin is sent again with its key, and becomes the next move."""
    answer(server.http.get("/readyz"))
    assert wheel.get()["version"] == spins_answered
    move = wheel.play("spins", key=str(spins_answered), bet="odd")
    ledger = all_items(server.http, "/v1/players/me/ledger", wheel.headers)

    assert move["number"] == len(wheel.moves()) == len(ledger) - 1 == spins_answered + 1
    assert sum(entry["amount"] for entry in ledger) == move["balance"]
    assert "Traceback" not in server.log()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="This needs Linux's prlimit.")
def test_a_full_disk_gives_503_until_there_is_room_again(tmp_path):
    with Server(f"sqlite:///{tmp_path}/parlour.db", operator_key=OPERATOR_KEY) as server:
        wheel = Sitting(server.http, "simple-roulette", headers=bot("ann"))
        # A cap on the size of files fails a write partway through, as a full disk does.
        room = (tmp_path / "parlour.db-wal").stat().st_size + 200_000
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, before[1]))
        for spins in count():
            if (response := wheel.post("spins", key=str(spins), bet="odd")).is_error:
                break

        assert spins > 0
        check_down(server, response)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        check_recovered(server, wheel, spins)


@pytest.fixture
def own_cluster():
    cluster = Cluster(required(binaries(), "PostgreSQL's binaries (apt install postgresql)"))
    yield cluster
    cluster.close()


def test_postgres_stopping_gives_503_until_it_is_back(own_cluster):
    with Server(own_cluster.new_database(), operator_key=OPERATOR_KEY) as server:
        wheel = Sitting(server.http, "simple-roulette", headers=bot("ann"))
        wheel.play("spins", key="0", bet="odd")
        own_cluster.stop()

        check_down(server, wheel.post("spins", key="1", bet="odd"))
        check_down(server, server.http.get(wheel.path, headers=wheel.headers))
        own_cluster.start()
        check_recovered(server, wheel, 1)
