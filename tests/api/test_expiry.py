import asyncio

import pytest

from service.settings import Settings
from service.usecases.context import Context
from service.usecases.sweeping import sweep
from tests.support.database import sql, tables_in_use
from tests.support.play import Sitting, all_items, answer, bot, refused


@pytest.fixture
def after(api, database_url, clock):
    """Lets time pass, and then sweeps as another node would."""
    context = Context(Settings(database_url=database_url), clock)

    def after(**time):
        clock.advance(**time)
        asyncio.run(sweep(context))

    yield after
    context.database.close()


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


def test_one_sweep_clears_more_than_one_batch(api, after, database_url):
    for _ in range(120):
        Sitting(api, "simple-roulette")
    after(days=31)

    assert tables_in_use(database_url) == set()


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
