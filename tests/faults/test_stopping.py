"""A real server that is killed, stopped or swamped."""

import sqlite3
import uuid
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager
from threading import Event

import httpx

from tests.support.play import OPERATOR_KEY, Sitting, all_items, answer, bot, refused
from tests.support.server import Server, eventually


def test_after_sigkill_under_load_every_answered_move_is_there_once(database_url):
    with (
        Server(database_url, operator_key=OPERATOR_KEY) as server,
        ThreadPoolExecutor(8) as threads,
    ):
        guests = [Sitting(server.http, "simple-roulette", bankroll=10**6) for _ in range(2)]
        players = [Sitting(server.http, "simple-roulette", headers=bot(name)) for name in "ab"]
        for player in players:
            server.http.post(
                "/v1/players/me/adjustments", json={"amount": 10**6}, headers=player.headers
            )
        answered, retried, enough = [], [], Event()

        def spin_until_answered(wheel, key):
            try:
                return answer(wheel.post("spins", key=key, bet="odd"))
            except httpx.TransportError:
                return retried.append(key)

        def keep_spinning(wheel):
            while not enough.is_set():
                key = str(uuid.uuid4())
                answered.append(eventually(lambda key=key: spin_until_answered(wheel, key)))

        spinners = [threads.submit(keep_spinning, wheel) for wheel in (guests + players) * 2]
        try:
            for _ in range(2):
                eventually(lambda start=len(answered): len(answered) > start + 150)  # noqa: B008
                server.kill()
                server.start()
                server.wait_until_up()
        finally:
            enough.set()
        for spinner in spinners:
            spinner.result()

        assert retried
        for wheel in guests + players:
            own = [move for move in answered if move["session"]["id"] == wheel.opened["id"]]
            own.sort(key=lambda move: move["number"])
            assert wheel.moves() == [{k: v for k, v in m.items() if k != "session"} for m in own]
            assert wheel.get() == own[-1]["session"]
        for player in players:
            ledger = all_items(server.http, "/v1/players/me/ledger", player.headers)
            assert sum(entry["amount"] for entry in ledger) == player.get()["balance"]


@contextmanager
def writes_held(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def test_a_full_queue_gives_503_and_sigterm_finishes_the_moves_in_hand(tmp_path):
    file = tmp_path / "parlour.db"
    with Server(f"sqlite:///{file}", write_queue=2) as server, ThreadPoolExecutor(8) as threads:
        table = Sitting(server.http, "craps")
        with writes_held(file):
            # The writer can have taken two at most, and two more fill the queue.
            rolls = [threads.submit(table.post, "rolls") for _ in range(5)]
            turned_away = next(as_completed(rolls)).result()
            server.process.terminate()
            eventually(lambda: "Waiting for connections to close" in server.log())
        # A roll that set out after the signal finds nobody listening.
        played = [roll for roll in rolls if not roll.exception() and roll.result().is_success]

        assert server.process.wait(60) == 0
        assert not file.with_suffix(".db-wal").exists()
        refused(turned_away, "unavailable")
        assert turned_away.headers["retry-after"] == "1"
        assert len(played) >= 2
        assert "Traceback" not in server.log()
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT version FROM sessions").fetchall() == [(len(played),)]
