"""Play on some nodes while they are killed, and then bring all play to an end."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from typing import NamedTuple

from tests.soak.traffic import Books, Casino, Client
from tests.support.database import sql
from tests.support.large_database import ROWS
from tests.support.server import eventually

_CLIENTS = 32
_OPEN_TABLES = f"SELECT id FROM tables WHERE pk > {ROWS} AND stage <> 'closed'"
_ACTIVE_SESSIONS = f"""
    SELECT game, sessions.id, user_name FROM sessions JOIN accounts ON accounts.id = account_id
    WHERE account_id > {ROWS} AND end_reason IS NULL
"""


class Limits(NamedTuple):
    operations: int = 1_000_000
    kills: int = 100
    minutes: float = 20


def soak(servers, limits, say=print):
    """Gives the clients' books, and the number of kills. Those are spread over the whole run."""
    books, casino, enough = Books(), Casino(), Event()
    began, kills = time.monotonic(), 0

    def new_client(seed):
        return Client([server.port for server in servers], books, casino, seed)

    def progress():
        minutes = (time.monotonic() - began) / 60
        return max(books.operations / limits.operations, minutes / limits.minutes)

    def play(seed):
        client = new_client(seed)
        with closing(client.nodes):
            while progress() < 1 and not enough.is_set():
                client.act()

    operator = new_client("operator")
    with closing(operator.nodes):
        operator.set_up_the_group()
        with ThreadPoolExecutor(_CLIENTS) as threads:
            clients = [threads.submit(play, seed) for seed in range(_CLIENTS)]
            try:
                while not any(client.done() for client in clients):
                    if kills < min(limits.kills, int(progress() * (limits.kills + 1))):
                        kills += 1
                        say(f"Kill {kills}, after {books.operations:,} operations.")
                        _kill_and_restart(random.choice(servers))
                    time.sleep(0.05)
            finally:
                enough.set()
        books.faults += [repr(error) for client in clients if (error := client.exception())]
        for (table,) in sql(servers[0].database_url, _OPEN_TABLES):
            operator.close(table)
        # A table closes only once its match has ended.
        eventually(lambda: not sql(servers[0].database_url, _OPEN_TABLES))
        for game, session, user in sql(servers[0].database_url, _ACTIVE_SESSIONS):
            operator.quit(game, session, user)
    books.faults += [
        line for each in servers for line in each.log().splitlines() if "ERROR" in line
    ]
    return books, kills


def _kill_and_restart(server):
    server.kill()
    server.start()
    server.wait_until_up()
