"""A PostgreSQL database that is large and analysed, where queries get the plans of real use."""

import pytest

from service.testing import in_process
from tests.support.crowd import copy_first_row
from tests.support.database import sql
from tests.support.play import OPERATOR_KEY, Sitting, bot
from tests.support.tables import Table

ROWS = 5000

# For a test in which transactions wait for each other.
also_when_large = pytest.mark.parametrize(
    "database_url", ["sqlite", "postgres", "large-postgres"], indirect=True
)


def fill(database_url):
    """Players, sessions and tables, all in groups that no test uses."""

    def copy(table, numbered=None, **changed):
        copy_first_row(database_url, table, ROWS, **changed)
        if numbered:
            sequence = f"pg_get_serial_sequence('{table}', '{numbered}')"
            sql(database_url, f"SELECT setval({sequence}, {ROWS})")

    player, text, group = bot("first", "crowd"), "'crowd' || i", "'crowd' || i / 50"
    with in_process(database_url=database_url, operator_key=OPERATOR_KEY) as api:
        Sitting(api, "simple-roulette", headers=player).play("spins", key="k", bet="odd")
        own = dict.fromkeys(("player_id", "credential", "name", "user_name"), text)
        copy("accounts", "id", id="i", group_name=group, balance="i", **own)
        copy("sessions", "pk", pk="i", id=text, account_id="i")
        copy("moves", session_pk="i")
        copy("ledger", account_id="i")
        copy("stats", account_id="i", group_name=group)
        copy("period_scores", account_id="i", group_name=group)
        copy("idempotency_keys", "id", id="i", slot="convert_to(i || ':k', 'UTF8')")
        Table(api, "roulette", headers=player, seconds=None).sit(player)
        copy("tables", "pk", pk="i", id=text, group_name=group)
        copy("seats", table_id=text, account_id="i", session_id=text)
        copy("events", table_id=text)
    sql(database_url, "ANALYZE")
