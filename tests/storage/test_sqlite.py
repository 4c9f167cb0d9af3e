"""How SQLite is set up, and that the work of a request does not grow with the data."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Pool, event
from sqlalchemy.exc import IntegrityError

from service.storage import accounts
from service.storage.database import Database
from service.storage.engines import CannotOpen
from service.storage.schema import metadata
from tests.support.database import sql
from tests.support.play import Sitting, answer, bot
from tests.support.tables import Table


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/parlour.db"


def test_every_commit_is_synced_to_a_write_ahead_log(database_url):
    def pragmas(db):
        return [
            db.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]

    database = Database(database_url, queue_limit=1)
    assert asyncio.run(database.write(pragmas)) == ["wal", 2, 1]
    database.close()


def test_the_log_shrinks_again_after_a_long_reader(database_url, tmp_path):
    def write(size):
        statement = f"REPLACE INTO probes VALUES (1, randomblob({size}))"
        asyncio.run(database.write(lambda db: db.exec_driver_sql(statement).close()))
        return (tmp_path / "parlour.db-wal").stat().st_size

    with closing(Database(database_url, queue_limit=1)) as database:
        with closing(sqlite3.connect(tmp_path / "parlour.db", isolation_level=None)) as reader:
            reader.execute("BEGIN").execute("SELECT * FROM probes").fetchall()
            grown = [write(4_000_000) for _ in range(6)][-1]

        assert [write(1) for _ in range(3)][-1] <= 16 * 2**20 < grown


def test_a_sqlite_that_is_too_old_is_refused_at_the_start(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))

    with pytest.raises(CannotOpen, match=r"needs 3\.32 or later"):
        Database(database_url, queue_limit=1)


def test_the_database_itself_refuses_an_overdraft(api, database_url):
    Sitting(api, "craps")

    with pytest.raises(IntegrityError):
        sql(database_url, "UPDATE accounts SET balance = -1")


def test_no_request_scans_a_table_or_sorts_one(api, tmp_path):
    upload = answer(api.post("/v1/word-lists", content="cat"), 201)["id"]
    statements = set()

    def trace(connection, *_):
        connection.set_trace_callback(statements.add)

    event.listen(Pool, "checkout", trace)
    try:
        guest = Sitting(api, "craps", [[1, 1]])
        guest.play("rolls", key="k")
        guest.moves()
        Sitting(api, "hangman", options={"word_list": upload})
        answer(api.post("/v1/games/craps/sessions/current/rolls", headers=bot("ann")))
        for path in ("me", "me/sessions", "me/ledger"):
            answer(api.get(f"/v1/players/{path}", headers=bot("ann")))
        for board in ("balance", "net", "net?game=craps", "words"):
            answer(api.get(f"/v1/leaderboards/{board}", headers=bot("ann")))
        table = Table(api, "roulette", headers=bot("ann"), name="t")
        for _ in range(2):
            bet = "/v1/games/roulette/sessions/current/bets?table=t"
            answer(api.post(bet, json={"bets": [{"type": "red"}]}, headers=bot("ann")))
        table.draw(), table.get(), table.events(), table.results()
        api.delete("/v1/players/me", headers=bot("ann"))
        table.erase()
    finally:
        event.remove(Pool, "checkout", trace)
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as db:
        plans = {
            statement: [step[-1] for step in db.execute(f"EXPLAIN QUERY PLAN {statement}")]
            for statement in list(statements)
            if statement.startswith(("SELECT", "UPDATE", "DELETE"))
        }

    assert len(plans) > 25
    for statement, steps in plans.items():
        scans = [
            step for step in steps if step.split()[:2] in [["SCAN", t] for t in metadata.tables]
        ]
        # A board's page is sorted again, after an index has cut it to its limit.
        sorts = [step for step in steps if "TEMP B-TREE FOR" in step and "ORDER BY" in step]
        assert not scans, (statement, steps)
        assert len(sorts) <= ("anon_1" in statement), (statement, steps)


def test_only_its_owner_can_read_a_new_database(api, tmp_path):
    assert {file.stat().st_mode & 0o777 for file in tmp_path.glob("parlour.db*")} == {0o600}


def add_ten(db, session_id):
    """Gives the balance that the writer found."""
    [account] = accounts.lock(db, [], [session_id])
    account.balance += 10
    accounts.save_balances(db, [account])
    return account.balance - 10


@pytest.mark.parametrize(
    ("meanwhile", "found"),
    [("nothing", 110), ("another program", 7), ("other SQL", 7), ("a failed write", 110)],
)
def test_what_the_writer_remembers_is_what_the_database_has(api, database_url, meanwhile, found):
    id = Sitting(api, "craps").opened["id"]
    database, change = Database(database_url, queue_limit=1), "UPDATE accounts SET balance = 7"

    def fail(db):
        add_ten(db, id)
        raise LookupError

    assert asyncio.run(database.write(add_ten, id)) == 100
    if meanwhile == "another program":
        sql(database_url, change)
    elif meanwhile == "other SQL":
        asyncio.run(database.write(lambda db: db.exec_driver_sql(change).close()))
    elif meanwhile == "a failed write":
        with pytest.raises(LookupError):
            asyncio.run(database.write(fail))

    assert asyncio.run(database.write(add_ten, id)) == found
    assert sql(database_url, "SELECT balance FROM accounts") == [(found + 10,)]
    database.close()
