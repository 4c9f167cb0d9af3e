"""The soak test's audit passes honest books, and each of its checks can fail."""

from dataclasses import replace

import psycopg
import pytest

from tests.soak.audit import CHECKS, audit
from tests.soak.run import Limits, soak
from tests.support.large_database import ROWS
from tests.support.play import OPERATOR_KEY
from tests.support.server import Server

_PLAYED = f"session_pk > {ROWS + 1}"
_MINE = f"account_id > {ROWS}"


def changed(field, value):
    return f"UPDATE moves SET move = move::jsonb || '{{\"{field}\": {value}}}' WHERE {_PLAYED}"


FRAUDS = {
    "every move that was answered is stored": f"DELETE FROM moves WHERE {_PLAYED} AND number = 1",
    "every stake was asked for, once": (
        f"INSERT INTO moves SELECT session_pk, -number, move FROM moves WHERE {_PLAYED}"
    ),
    "bonuses, adjustments and transfers are just those that were answered": (
        "DELETE FROM ledger WHERE kind = 'bonus'"
    ),
    "every transfer arrived, once": "DELETE FROM ledger WHERE kind = 'transfer' AND amount > 0",
    "every player began with the starting chips": "UPDATE ledger SET amount = 1 WHERE number = 1",
    "the ledger has each move that moved a player's chips": "DELETE FROM ledger WHERE move = 1",
    "each ledger line follows from the one before": (
        "UPDATE ledger SET balance = balance + 1 WHERE number = 2"
    ),
    "a player's balance is the sum of their ledger": (
        "UPDATE accounts SET balance = balance + 1 WHERE user_name = 'user0'"
    ),
    "a guest's balance is their bankroll and their moves": (
        "UPDATE accounts SET balance = balance + 1 WHERE player_id IS NULL"
    ),
    "every stake was settled or returned": changed("net", 0),
    "no draw settled a session twice": changed("nonce", 1),
    "a seat's net is that of its moves": f"UPDATE seats SET net = net + 1 WHERE {_MINE}",
    "every pot went to its sides, whole": (
        "UPDATE events SET event = jsonb_set(event::jsonb, '{results,0,1}', '999')"
    ),
    "each side was paid what its matches announced": changed("payout", 0),
    "a player's net at each game is that of their moves": f"DELETE FROM stats WHERE {_MINE}",
    "a player's days, weeks and months each add up to their net": (
        f"UPDATE period_scores SET value = value + 1 WHERE {_MINE}"
    ),
}


@pytest.fixture(scope="module")
def soaked(postgres, large_template):
    url = postgres.whole_database(copy_of=large_template)
    with Server(url, operator_key=OPERATOR_KEY) as server:
        books, _ = soak([server], Limits(operations=800, kills=0))
    with psycopg.connect(url) as db:
        yield db, books
    postgres.drop(url)


def test_honest_books_pass_on_postgres(soaked):
    assert audit(*soaked) == {}


def test_an_answer_that_the_rules_do_not_allow_fails_on_postgres(soaked):
    db, books = soaked

    assert list(audit(db, replace(books, faults=["404"])).values()) == [["404"]]


@pytest.mark.parametrize("check", CHECKS)
def test_each_check_notices_its_fraud_on_postgres(soaked, check):
    db, books = soaked
    with db.transaction(force_rollback=True):
        db.execute(FRAUDS[check])

        assert check in audit(db, books)
