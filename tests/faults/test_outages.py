"""A real server whose database fails, and comes back."""

import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from service.testing import in_process
from tests.support.database import sql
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


@pytest.mark.skipif(sys.platform != "linux", reason="This needs Linux's prlimit.")
def test_a_full_disk_gives_503_until_there_is_room_again(tmp_path):
    import resource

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


def test_a_database_file_that_is_moved_replaced_or_deleted_gives_503(tmp_path):
    file, elsewhere = tmp_path / "parlour.db", tmp_path / "elsewhere"
    with Server(f"sqlite:///{file}", operator_key=OPERATOR_KEY) as server:
        wheel = Sitting(server.http, "simple-roulette", headers=bot("ann"))
        for spins, each in enumerate([file, tmp_path / "parlour.db-wal"]):
            each.rename(elsewhere)
            check_down(server, wheel.post("spins", key=str(spins), bet="odd"))
            shutil.copy(elsewhere, each)
            check_down(server, server.http.get(wheel.path, headers=wheel.headers))
            assert f"{each} has been deleted, moved or replaced" in server.log()
            elsewhere.replace(each)
            check_recovered(server, wheel, spins)
        file.unlink()

        check_down(server, wheel.post("spins", bet="odd"))
        assert not file.exists()


def test_a_corrupt_file_gives_503_though_its_pages_were_in_memory(tmp_path):
    file = tmp_path / "parlour.db"
    with Server(f"sqlite:///{file}", operator_key=OPERATOR_KEY) as server:
        wheel = Sitting(server.http, "simple-roulette", headers=bot("ann"))
        for _ in range(8):
            answer(server.http.get("/readyz"))
        with file.open("r+b") as pages:
            pages.write(b"?" * file.stat().st_size)

        refused(server.http.get("/readyz"), "unavailable")
        check_down(server, wheel.post("spins", bet="odd"))
        assert f"Restore a backup of {file}" in server.log()
        assert "Traceback" not in server.log()


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_one_damaged_page_fails_readiness_from_when_it_is_met(tmp_path, caplog, method):
    file = tmp_path / "parlour.db"
    with in_process(database_url=f"sqlite:///{file}") as api:
        path = Sitting(api, "craps").path
    index = "SELECT rootpage FROM sqlite_master WHERE name = 'sessions_by_id'"
    ((page,),) = sql(f"sqlite:///{file}", index)
    with file.open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(b"?" * 4096)

    with in_process(database_url=f"sqlite:///{file}") as api:
        refused(api.request(method, path if method == "GET" else f"{path}/rolls"), "unavailable")
        refused(api.get("/readyz"), "unavailable")
    assert "malformed" in caplog.text


def test_a_dropped_table_gives_503(api, database_url):
    table = Sitting(api, "craps")
    sql(database_url, "DROP TABLE moves")

    refused(api.get("/readyz"), "unavailable")
    refused(table.post("rolls"), "unavailable")


@pytest.fixture
def own_cluster():
    cluster = Cluster(required(binaries(), "PostgreSQL's binaries (apt install postgresql)"))
    yield cluster
    cluster.close()


def test_postgres_stopping_or_freezing_gives_503_until_it_is_back(own_cluster):
    with Server(own_cluster.new_database(), operator_key=OPERATOR_KEY) as server:
        wheel = Sitting(server.http, "simple-roulette", headers=bot("ann"))
        wheel.play("spins", key="0", bet="odd")
        own_cluster.stop()

        check_down(server, wheel.post("spins", key="1", bet="odd"))
        check_down(server, server.http.get(wheel.path, headers=wheel.headers))
        own_cluster.start()
        check_recovered(server, wheel, 1)

        def ask(number):
            # More reads than there are readers, and writes that arrive while others wait.
            time.sleep(number / 8)
            method, path = ("POST", f"{wheel.path}/quit") if number % 3 else ("GET", "/readyz")
            # The 10 s is a promise, which the client holds the server to.
            return server.http.request(method, path, headers=wheel.headers, timeout=10)

        with own_cluster.frozen(), ThreadPoolExecutor(24) as threads:
            for response in threads.map(ask, range(24)):
                refused(response, "unavailable")
        assert "PostgreSQL gave no answer" in server.log()
        check_recovered(server, wheel, 2)
