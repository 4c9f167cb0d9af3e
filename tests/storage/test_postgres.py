"""What becomes of connections to PostgreSQL."""

import psycopg
import pytest

from service.storage import accounts
from service.storage.database import Database
from service.testing import in_process
from tests.support.play import Sitting, answer, refused


@pytest.mark.parametrize("path", ["/v1/games/craps/sessions", "/v1/word-lists"])
def test_writes_come_back_once_a_database_is_no_longer_read_only(postgres, path):
    """One write goes through the driver's own cursor, and the other through SQLAlchemy."""
    url = postgres.whole_database()
    server, _, name = url.rpartition("/")
    body = {"content": "otter"} if "word" in path else {}
    with in_process(database_url=url) as api:
        table = Sitting(api, "craps")
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        with in_process(database_url=url) as api:
            answer(api.get(table.path))
            refused(api.post(path, **body), "unavailable")
            admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")

            answer(api.post(path, **body), 201)
            answer(api.get("/readyz"))


@pytest.mark.anyio
async def test_a_read_that_is_often_made_stays_prepared(postgres):
    def find(db):
        accounts.find(db, "nobody")
        return db.exec_driver_sql("SELECT statement FROM pg_prepared_statements").scalars().all()

    database = Database(postgres.new_database(), queue_limit=1)
    # psycopg prepares a statement at its sixth use, and there are four connections.
    for _ in range(24):
        prepared = await database.read(find)
    database.close()

    assert any("accounts.credential =" in statement for statement in prepared)
