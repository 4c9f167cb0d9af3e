import asyncio

import pytest

from service.catalog import CATALOG
from service.settings import Settings
from service.storage import erasure
from service.usecases.core.context import DAY, Context
from service.usecases.core.purging import purge_all
from service.usecases.sweeping import sweep
from tests.support.crowd import copy_first_row
from tests.support.database import sql, tables_in_use
from tests.support.play import Sitting, all_items, answer, bot, refused


@pytest.fixture
def context(api, database_url, clock):
    """Another node's."""
    context = Context(Settings(database_url=database_url), clock, CATALOG)
    yield context
    context.database.close()


@pytest.fixture
def after(context, clock):
    """Lets time pass, and then sweeps."""

    def after(**time):
        clock.advance(**time)
        asyncio.run(sweep(context))

    return after


def test_a_guests_session_is_erased_after_30_days_with_no_move(api, after, database_url):
    idle, ended, busy = (Sitting(api, "craps", [[1, 1]]) for _ in range(3))
    ended.play("quit", key="k")
    after(days=30)
    busy.play("rolls")
    assert idle.get()["status"] == "active"
    after(seconds=1)

    refused(api.get(idle.path), "not_found")
    refused(api.get(ended.path), "not_found")
    assert busy.get()["version"] == 1
    after(days=30)
    assert tables_in_use(database_url) == set()


def test_one_sweep_finds_every_idle_guest_among_many_and_no_other(api, after, clock, database_url):
    Sitting(api, "craps").play("rolls")
    copy_first_row(database_url, "accounts", 12_000, id="i")
    # Idle at each end, with more busy ones between than one statement looks at.
    played = f"updated_at + CASE WHEN i BETWEEN 701 AND 11990 THEN {2 * DAY} ELSE 0 END"
    changed = {"pk": "i", "id": "CAST(i AS TEXT)", "account_id": "i", "updated_at": played}
    copy_first_row(database_url, "sessions", 12_000, **changed)
    copy_first_row(database_url, "moves", 4500, number="i")
    after(days=31)

    for table, column in (("accounts", "id"), ("sessions", "pk")):
        left = sql(database_url, f"SELECT min({column}), max({column}), count(*) FROM {table}")
        assert left == [(701, 11_990, 11_290)]
    assert "moves" not in tables_in_use(database_url)


def test_a_guest_who_plays_after_being_found_idle_is_spared(api, context, clock):
    gone, back = Sitting(api, "craps"), Sitting(api, "craps")
    clock.advance(days=31)
    since = context.now() - 30 * DAY
    idle, _ = asyncio.run(
        context.database.read(erasure.idle_sessions, erasure.Cutoff(since, CATALOG), 0)
    )
    back.play("rolls")
    asyncio.run(context.database.write(erasure.hide_if_idle, [s.account_id for s in idle], since))

    assert len(idle) == 2
    refused(api.get(gone.path), "not_found")
    assert back.get()["version"] == 1


def test_purging_many_accounts_takes_their_keys_and_nobody_elses(api, context, database_url):
    tables = [Sitting(api, "craps") for _ in range(12)]
    for table in tables:
        table.play("rolls", key="k")
    # Account 1, whose id begins those of 10 to 12, has more keys than a transaction deletes.
    slots = "CAST('1:' || i AS BYTEA)" if "postgres" in database_url else "CAST('1:' || i AS BLOB)"
    copy_first_row(database_url, "idempotency_keys", 2500, id="i + 100", slot=slots)
    asyncio.run(context.database.write(erasure.hide_all, [1, 2, 11]))
    asyncio.run(purge_all(context, [1, 2, 3, 11]))

    spared = [3, 4, 5, 6, 7, 8, 9, 10, 12]
    assert sql(database_url, "SELECT id FROM accounts ORDER BY id") == [(id,) for id in spared]
    left = sql(database_url, "SELECT slot FROM idempotency_keys ORDER BY id")
    assert [bytes(slot) for (slot,) in left] == [b"%d:k" % id for id in spared]


def test_keys_dated_in_the_future_do_not_keep_the_others(api, after, database_url):
    table = Sitting(api, "craps")
    table.play("rolls", key="ahead")
    sql(database_url, f"UPDATE idempotency_keys SET created_at = created_at + {365 * DAY}")
    slots = "CAST('x:' || i AS BYTEA)" if "postgres" in database_url else "CAST('x:' || i AS BLOB)"
    dated = f"created_at - CASE WHEN i > 2100 THEN {365 * DAY} ELSE 0 END"
    copy_first_row(database_url, "idempotency_keys", 4500, id="i", slot=slots, created_at=dated)
    after(hours=26)

    assert sql(database_url, "SELECT max(id), count(*) FROM idempotency_keys") == [(2100, 2100)]


def test_old_keys_do_not_wait_behind_idle_guests(api, context, clock, database_url):
    Sitting(api, "craps")
    copy_first_row(database_url, "accounts", 3000, id="i")
    copy_first_row(database_url, "sessions", 3000, pk="i", id="CAST(i AS TEXT)", account_id="i")
    sql(database_url, "INSERT INTO idempotency_keys VALUES (1, 'x:k', '', '', 0)")
    clock.advance(days=31)

    async def sweep_until_half_are_left():
        sweeping = asyncio.create_task(sweep(context))
        while sql(database_url, "SELECT count(*) FROM accounts")[0][0] > 1500:
            assert not sweeping.done(), sweeping.exception()
            await asyncio.sleep(0.01)
        sweeping.cancel()

    asyncio.run(sweep_until_half_are_left())
    assert tables_in_use(database_url) == {"accounts", "sessions"}


def test_a_players_idle_session_ends_by_a_move_that_settles_like_quit(api, after):
    table = Sitting(api, "craps", headers=bot("ann"))
    table.play("bets", bets=[{"type": "field", "amount": 10}, {"type": "pass", "amount": 5}])
    after(days=31)
    after(days=31)

    assert table.get().items() >= {"end_reason": "expired", "version": 2, "balance": 1000}.items()
    assert table.moves()[-1].items() >= {"action": "expire", "payout": 15}.items()
    ledger = all_items(api, "/v1/players/me/ledger", bot("ann"))
    assert [entry["amount"] for entry in ledger] == [1000, -15, 15]


def test_a_key_holds_for_24_hours_and_is_then_forgotten(api, after):
    table = Sitting(api, "craps")
    table.play("rolls", key="k")
    after(hours=24)
    assert table.play("rolls", key="k")["number"] == 1
    after(hours=2)

    assert table.play("rolls", key="k")["number"] == 2


def test_an_upload_is_erased_400_days_after_its_last_draw(api, after, database_url):
    used, unused = (answer(api.post("/v1/word-lists", content="cat"), 201)["id"] for _ in range(2))
    after(days=399)
    Sitting(api, "hangman", options={"word_list": used})
    after(days=2)

    assert answer(api.get(f"/v1/word-lists/{used}"))["size"] == 1
    refused(api.get(f"/v1/word-lists/{unused}"), "not_found")
    after(days=399)
    assert tables_in_use(database_url) == set()


def test_what_a_crash_left_half_done_is_cleared(api, after, database_url):
    Sitting(api, "craps").play("rolls")
    answer(api.post("/v1/word-lists", content="cat"), 201)
    sql(database_url, "UPDATE accounts SET erased = true")
    sql(database_url, "UPDATE word_lists SET ready = false")
    after(hours=2)

    assert tables_in_use(database_url) == set()
