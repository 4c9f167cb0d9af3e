"""A table draws by itself."""

import asyncio
from datetime import datetime
from unittest.mock import AsyncMock

import pytest

from service.catalog import CATALOG
from service.settings import Settings
from service.usecases.core.context import Context
from service.usecases.tables.chores import make_due_draws
from service.usecases.tables.running import draw_if_due
from tests.support.database import sql
from tests.support.play import answer
from tests.support.server import eventually
from tests.support.tables import Table


def seconds_left(shown, clock):
    return datetime.fromisoformat(shown["draws_at"]).timestamp() - clock.now


def draws(table):
    return [event for event in table.events() if event["kind"] == "drawn"]


def test_the_first_bet_sets_the_timer_rounded_up_and_later_bets_leave_it(api, clock):
    table = Table(api, "roulette")
    ann = table.sit("Ann")
    assert table.get()["draws_at"] is None
    clock.advance(seconds=0.25)

    assert seconds_left(ann.bet("red", 1)["session"]["table"], clock) == 30.75
    clock.advance(seconds=30)
    assert seconds_left(ann.bet("red", 1)["session"]["table"], clock) == 0.75


def test_a_table_hurries_once_the_timer_has_drawn_and_until_the_host_draws_again(api, clock):
    table = Table(api, "craps", [[2, 2], *[[2, 3]] * 3], seconds=300, away_seconds=20)
    ann = table.sit("Ann")
    assert seconds_left(ann.bet("pass", 5)["session"]["table"], clock) == 300

    clock.advance(seconds=300)
    assert seconds_left(ann.bet("field", 1)["session"]["table"], clock) == 20
    clock.advance(seconds=20)
    assert seconds_left(ann.bet("field", 1)["session"]["table"], clock) == 20
    assert seconds_left(table.draw(), clock) == 300


def test_a_table_with_no_timer_can_have_no_shorter_one(api):
    body = {"game": "craps", "seconds": None, "away_seconds": 20}
    [fault] = api.post("/v1/tables", json=body).json()["errors"]
    assert (fault["pointer"], fault["reason"]) == ("#/away_seconds", "not_applicable")


def test_a_late_bet_rides_on_the_next_draw(api, clock):
    table = Table(api, "roulette", [1, 2], seconds=5)
    ann, bo = table.sit("Ann"), table.sit("Bo")
    ann.bet("red", 10)
    clock.advance(seconds=5)

    late = bo.bet("red", 10)["session"]
    assert late["state"] == {"last_number": 1, "bets": [{"type": "red", "amount": 10}]}
    assert seconds_left(late["table"], clock) == 5
    assert (ann.balance, bo.balance) == (110, 90)


def test_a_refused_request_does_not_undo_the_draw_that_it_found_overdue(api, clock, database_url):
    ann = Table(api, "roulette", [1, 2]).sit("Ann")
    ann.bet("red", 10)
    clock.advance(seconds=30)

    problem = ann.post("bets", bets=[{"type": "red", "amount": 111}]).json()
    assert problem["values"] == {"needed": 111, "balance": 110}
    assert sql(database_url, "SELECT balance FROM accounts") == [(110,)]


def test_after_an_outage_there_is_one_draw_and_the_timer_starts_afresh(api, clock):
    table = Table(api, "craps", [[2, 2], [3, 3], [4, 4]])
    table.sit("Ann").bet("pass", 10)
    clock.advance(hours=5)

    assert seconds_left(table.get(), clock) == 30
    assert len(draws(table)) == 1


def test_the_timer_runs_while_a_point_is_on_and_stops_when_nothing_rides(parlour):
    table = Table(parlour, "craps", [[2, 2], [1, 3], [6, 6]])

    assert [table.draw()["draws_at"] is not None for _ in range(2)] == [True, False]


def test_the_timer_starts_again_while_a_bet_rides_with_no_point_on(api, clock):
    table = Table(api, "craps", [[1, 1], [1, 1]], seconds=5)
    table.sit("Ann").bet("place", 6, number=6)
    clock.advance(seconds=5)
    shown = table.get()

    assert (shown["state"], seconds_left(shown, clock)) == ({"point": None, "last_dice": [1, 1]}, 5)


def test_with_nobody_there_the_timer_rests_until_somebody_looks_or_plays(
    api, clock, database_url, monkeypatch
):
    monkeypatch.setattr("service.usecases.tables.croupier.MAX_UNASKED_DRAWS", 3)
    table = Table(api, "craps", [[2, 2], *[[1, 1]] * 7, [1, 3]], seconds=1)
    ann = table.sit("Ann")
    ann.bet("pass", 10)
    context = Context(Settings(database_url=database_url), clock, CATALOG)

    def rolls_after(seconds):
        for _ in range(seconds):
            clock.advance(seconds=1)
            asyncio.run(make_due_draws(context))
        return sql(database_url, "SELECT nonce FROM tables")[0][0]

    assert rolls_after(5) == 3
    assert len(draws(table)) == rolls_after(5) == 4
    ann.bet("pass_odds", 10)
    assert rolls_after(5) == 5 + 3
    assert ann.balance == 100 + 10 + 20
    context.database.close()


def test_with_no_seconds_only_the_host_draws(api, clock):
    table = Table(api, "roulette", seconds=None)
    table.sit("Ann").bet("red", 1)
    clock.advance(days=1)

    assert (table.get()["draws_at"], draws(table)) == (None, [])


def test_a_table_draws_with_nobody_asking_even_in_an_app_with_no_lifespan(api, clock, database_url):
    Table(api, "roulette", [1]).sit("Ann").bet("red", 10)
    clock.advance(seconds=30)

    eventually(lambda: sql(database_url, "SELECT balance FROM accounts") == [(110,)])
    eventually(lambda: "parlour_draws_total 1.0" in api.get("/metrics").text)


def test_a_long_poll_is_answered_by_the_timers_draw(parlour):
    table = Table(parlour, "roulette", [1], seconds=1)
    version = table.sit("Ann").bet("red", 10)["session"]["table"]["version"]

    events = answer(parlour.get(f"{table.path}/events", params={"after": version, "wait": 30}))
    assert [event["kind"] for event in events["items"]] == ["drawn"]
    assert events["version"] == version + 1


def test_one_pass_makes_every_due_draw_even_behind_a_table_that_fails(clock, monkeypatch):
    context = Context(Settings(database_url="sqlite://"), clock, CATALOG)
    due, drawn = [f"table {number}" for number in range(10)], []

    async def draw(asking, id):
        if asking is not context:
            await draw_if_due(asking, id)  # Other tests' apps are still running.
        elif id == "table 1":
            raise ZeroDivisionError
        else:
            drawn.append(id)

    monkeypatch.setattr(context.database, "read", AsyncMock(return_value=due))
    monkeypatch.setattr("service.usecases.tables.chores.draw_if_due", draw)

    with pytest.raises(ZeroDivisionError):
        asyncio.run(make_due_draws(context))
    assert drawn == [id for id in due if id != "table 1"]
    context.database.close()


def test_a_node_that_comes_second_to_a_due_draw_makes_none(api, clock, database_url):
    table = Table(api, "craps", [[2, 2], [3, 3]])
    table.sit("Ann").bet("pass", 10)
    clock.advance(seconds=30)
    context = Context(Settings(database_url=database_url), clock, CATALOG)
    for _ in range(2):
        asyncio.run(draw_if_due(context, table.id))
    context.database.close()

    assert len(draws(table)) == 1
