"""What only a real process shows: its logs, its sweeps and its backups."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx

from service.testing import in_process
from tests.support.database import sql
from tests.support.play import OPERATOR_KEY, Sitting, all_items, bot, sign_up
from tests.support.players import token_for
from tests.support.server import Server, eventually, parlour


def test_json_logs_hold_no_token_seed_or_session_id(tmp_path):
    database_url = f"sqlite:///{tmp_path}/parlour.db"
    logging = {"log_format": "json", "access_log": True, "operator_key": OPERATOR_KEY}
    with Server(database_url, **logging) as server:
        ann = sign_up(server.http)
        own = Sitting(server.http, "craps", headers=ann)
        guest = Sitting(server.http, "craps", chance={"mode": "seeded", "seed": "hush"})
        own.play("rolls")
        token = token_for(server.http, bot("cy"))["Authorization"].split()[1]
        for sent in (token, token[:-5], f"{token}x", f"{token}é"):
            headers = {"Authorization": f"Bearer {sent}".encode()}
            server.http.post(f"/v1/games/craps/sessions/current/rolls?{sent}", headers=headers)
        server.http.get(f"{guest.path}/nope%0A", headers=bot("bob"))
        server.http.get(guest.path, headers={"Connection": "Upgrade", "Upgrade": "websocket"})
        with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port)) as cut_off:
            request = f"POST {guest.path}/rolls HTTP/1.1\r\nHost: t\r\nContent-Length: 9\r\n\r\n{{"
            cut_off.sendall(request.encode())
        sql(database_url, "UPDATE sessions SET state = server_seed")
        assert guest.post("rolls").status_code == own.post("rolls").status_code == 500
        server.stop()
        log = server.log()

    lines = [json.loads(line) for line in log.splitlines()]
    requests = {(line["operation"], line["status"]) for line in lines if "status" in line}
    assert requests >= {("craps_rolls", 200), ("craps_rolls", 499), ("craps_rolls", 500)}
    stored = sql(database_url, "SELECT id, server_seed FROM sessions")
    for secret in (
        OPERATOR_KEY,
        *token.split(".")[3:],
        ann["Authorization"].split()[1],
        *stored[0],
        *stored[1],
    ):
        assert secret[:12] not in log


def test_a_server_sweeps_by_itself():
    with Server("sqlite://", idle_days=0.00001, sweep_seconds=0.1) as server:
        table = Sitting(server.http, "craps")

        assert eventually(lambda: server.http.get(table.path).status_code == 404)


def test_a_backup_made_under_load_restores_whole(tmp_path):
    live, copy, done = f"sqlite:///{tmp_path}/live.db", tmp_path / "a copy's name.db", Event()
    with Server(live, starting_chips=10**9) as server, ThreadPoolExecutor(1) as thread:
        wheel = Sitting(server.http, "simple-roulette", headers=sign_up(server.http))
        first = wheel.play("spins", key="first", bet="odd")

        def keep_spinning():
            while not done.wait(0.005):
                wheel.play("spins", bet="odd")

        spinner = thread.submit(keep_spinning)
        backed_up, again = (parlour("backup", copy, database_url=live) for _ in range(2))
        done.set()
        spinner.result()
        played = wheel.moves()

    assert (backed_up.returncode, again.returncode) == (0, 1)
    assert "already exists" in again.stderr
    with in_process(database_url=f"sqlite:///{copy}") as wheel.api:
        *restored, ending = wheel.moves()
        ledger = all_items(wheel.api, "/v1/players/me/ledger", wheel.headers)
        assert 1 < len(restored) < len(played)
        assert restored == played[: len(restored)]
        assert sum(entry["amount"] for entry in ledger) == wheel.get()["balance"]
        assert wheel.play("spins", key="first", bet="odd") == first
        assert (ending["action"], wheel.get()["end_reason"]) == ("expire", "restored")
