"""A real process, killed in the middle of a large group's reset and of its erasure."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.database import sql, tables_in_use
from tests.support.play import OPERATOR, OPERATOR_KEY, bot
from tests.support.players import adjust
from tests.support.server import Server, eventually

PLAYERS = 8000
_OTHERS = f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {PLAYERS})"


def test_a_reset_and_an_erasure_are_finished_after_a_kill(tmp_path):
    url = f"sqlite:///{tmp_path}/parlour.db"

    def count(rows):
        return sql(url, f"SELECT count(*) FROM {rows}")[0][0]

    def kill_during(method, path, has_begun):
        with ThreadPoolExecutor(1) as thread:
            request = thread.submit(server.http.request, method, path, headers=OPERATOR)
            eventually(has_begun)
            server.kill()
        with pytest.raises(httpx.TransportError):
            request.result()
        server.start()
        server.wait_until_up()

    with Server(url, operator_key=OPERATOR_KEY) as server:
        adjust(server.http, bot("ann"), balance=7)
        sql(
            url,
            f"{_OTHERS} INSERT INTO accounts (id, player_id, credential, name, user_name, "
            "group_name, balance, entries, net, words, erased) "
            "SELECT i, i, i, i, i, 'guild', 7, 2, 0, 0, 0 FROM n",
        )
        sql(
            url,
            f"{_OTHERS} INSERT INTO ledger (account_id, number, kind, amount, balance, created_at) "
            "SELECT i, number, kind, amount, balance, created_at FROM ledger, n",
        )

        kill_during("POST", "/v1/groups/guild/resets", lambda: count("accounts WHERE season > 0"))
        eventually(lambda: count("groups WHERE job IS NULL"))
        ledgers = "SELECT sum(amount) total, count(*) entries FROM ledger GROUP BY account_id"
        assert count(f"({ledgers}) WHERE total = 1000 AND entries = 3") == PLAYERS
        assert count("accounts WHERE balance = 1000") == PLAYERS

        kill_during("DELETE", "/v1/groups/guild", lambda: count("accounts WHERE erased"))
        eventually(lambda: not tables_in_use(url))
