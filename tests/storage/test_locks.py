"""A transaction that waits for another's lock. PostgreSQL then looks at the row a second time."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest
from sqlalchemy import NullPool, create_engine

from service.storage import bulk
from service.storage.engines import parse_url
from service.storage.schema import moves
from tests.support.database import sql
from tests.support.large_database import ROWS
from tests.support.play import OPERATOR, Sitting, answer, bot, refused, sign_up
from tests.support.server import eventually
from tests.support.tables import Table

pytestmark = pytest.mark.parametrize("database_url", ["large-postgres"], indirect=True)

_WAITING = "SELECT 1 FROM pg_locks WHERE NOT granted"
_REWRITE_ACCOUNTS = f"UPDATE accounts SET balance = balance WHERE id > {ROWS}"


@pytest.fixture
def behind(database_url):
    """Gives what `request` returns, once it has had to wait for `statement` to be committed."""

    def behind(statement, request):
        with ThreadPoolExecutor(1) as thread:
            with psycopg.connect(database_url) as other:
                assert other.execute(statement).rowcount
                result = thread.submit(request)
                eventually(lambda: other.execute(_WAITING).fetchone())
            return result.result()

    return behind


def test_600_spins_at_five_sessions_through_two_nodes_are_all_played(open_api):
    nodes = open_api(), open_api()
    wheels = [Sitting(nodes[0], "simple-roulette", bankroll=1000) for _ in range(5)]

    def spin(number):
        path = f"{wheels[number % 5].path}/spins"
        return nodes[number % 2].post(path, json={"bet": "odd"}).status_code

    with ThreadPoolExecutor(20) as threads:
        assert Counter(threads.map(spin, range(600))) == {200: 600}
    assert [wheel.get()["version"] for wheel in wheels] == [120] * 5


def test_a_move_finds_the_account_that_it_has_waited_for(api, behind):
    table = Table(api, "craps", seconds=None)
    sittings = [
        Sitting(api, "craps"),
        Sitting(api, "craps", headers=sign_up(api)),
        Sitting(api, "craps", headers=bot("ann")),
        table.sit("Bo"),
    ]
    for each in sittings:
        bet = partial(each.play, "bets", bets=[{"type": "pass", "amount": 5}])
        assert behind(_REWRITE_ACCOUNTS, bet)["number"] == 1


def test_a_transfer_sees_the_balances_that_it_has_waited_for(api, behind):
    def give():
        body = {"to": "bob", "amount": 1, "create": True}
        return answer(api.post("/v1/players/me/transfers", json=body, headers=bot("ann")))

    give()

    assert behind(f"UPDATE accounts SET balance = 50 WHERE id > {ROWS}", give)["balance"] == 49
    assert answer(api.get("/v1/players/me", headers=bot("bob")))["balance"] == 51


@pytest.mark.parametrize("locked", [_REWRITE_ACCOUNTS, "UPDATE tables SET nonce = nonce"])
def test_a_draw_settles_every_seat_that_it_has_waited_for(api, behind, locked):
    table = Table(api, "roulette", [1], seconds=None)
    for name in ("Ann", "Bo", "Cy"):
        table.sit(name).bet("red", 5)

    assert [result["net"] for result in behind(locked, table.draw)["results"]] == [5, 5, 5]


def test_a_token_that_is_replaced_during_the_wait_pays_no_bonus(api, behind):
    ann = sign_up(api)
    replace = f"UPDATE accounts SET credential = 'another' WHERE id > {ROWS}"

    refused(
        behind(replace, lambda: api.post("/v1/players/me/bonuses", headers=ann)), "unauthorized"
    )


def test_an_erasure_takes_every_member_that_it_has_waited_for(api, behind, database_url):
    for user in ("ann", "bob"):
        answer(api.get("/v1/players/me", headers=bot(user)))
    erased = behind(_REWRITE_ACCOUNTS, lambda: api.delete("/v1/groups/guild", headers=OPERATOR))

    assert erased.status_code == 204
    assert sql(database_url, f"SELECT id FROM accounts WHERE id > {ROWS}") == []


def test_a_chunk_that_another_node_has_eaten_into_is_not_taken_for_the_last(behind, database_url):
    def delete_a_chunk():
        with create_engine(parse_url(database_url), poolclass=NullPool).begin() as db:
            return bulk.delete_chunk(db, moves, moves.c.number == 1)

    is_done = behind("DELETE FROM moves WHERE session_pk % 2 = 0", delete_a_chunk)

    assert sql(database_url, "SELECT 1 FROM moves LIMIT 1")
    assert not is_done
