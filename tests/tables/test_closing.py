"""Closing neither costs a seat nor favours it, and an idle table goes by itself."""

import asyncio

import pytest

from service.catalog import CATALOG
from service.settings import Settings
from service.usecases.core.context import Context
from service.usecases.tables.chores import sweep_tables
from tests.support.database import sql, tables_in_use
from tests.support.play import answer, refused, sign_up
from tests.support.seeds import seed_that_rolls
from tests.support.server import eventually
from tests.support.tables import Table


def craps_rolling(api, *totals):
    return Table(
        api, "craps", chance={"mode": "seeded", "seed": seed_that_rolls(*totals)}, seconds=None
    )


def test_closing_returns_bets_ends_every_seat_and_leaves_the_table_readable(api):
    table = Table(api, "roulette")
    ann = table.sit("Ann")
    ann.bet("red", 100)
    last = table.close()

    assert (last["kind"], last["draws_at"], last["commitment"]) == ("closed", None, None)
    assert ann.get().items() >= {"end_reason": "quit", "balance": 100, "losses": 0}.items()
    assert table.get().items() >= {"status": "closed", "seats": []}.items()
    assert ann.moves()[1]["message"].endswith("$0 on the table and $100 in hand.")
    assert table.close() == last
    table.refuses("table_closed", lambda: table.try_to_sit(name="Bo"))
    table.refuses("table_closed", lambda: table.post("draws"))


def test_locked_bets_and_dont_bets_with_a_number_ride_on_and_the_rest_come_back(api):
    table = craps_rolling(api, 6, 5, 7)
    right, wrong, loose = table.sit("Ann"), table.sit("Bo"), table.sit("Cy")
    right.bet("pass", 10)
    wrong.bet("dont_pass", 10)
    table.draw()
    right.bet("pass_odds", 20)
    wrong.bet("dont_pass_odds", 12)
    loose.play(
        "bets",
        bets=[{"type": "place", "number": 5, "amount": 10}, {"type": "dont_come", "amount": 5}],
    )
    before = table.get()["version"]
    table.close()

    assert [event["kind"] for event in table.events(before)] == [
        "moved",
        "drawn",
        "drawn",
        "closed",
    ]
    assert (right.balance, wrong.balance, loose.balance) == (90, 110, 100)


def test_a_word_that_the_bell_cuts_short_is_not_missed_but_one_given_up_is(api):
    table = Table(api, "hangman", ["cat", "dog"], play="apart")
    ann, bo = table.sit("Ann"), table.sit("Bo")
    ann.play("guesses", guess="cat"), ann.play("words"), ann.play("guesses", guess="d")
    bo.play("guesses", guess="c"), bo.play("quit")
    table.close()

    assert [(r["name"], r["word"], r["outcome"]) for r in table.results()] == [
        ("Ann", "cat", "win"),
        ("Bo", "cat", "lose"),
    ]
    assert [(seat["wins"], seat["losses"]) for seat in table.get()["seats"]] == [(1, 0), (0, 1)]
    assert (ann.get()["losses"], ann.moves()[-1]["outcome"]) == (0, None)


def test_a_scripted_table_returns_even_its_locked_bets(parlour):
    table = Table(parlour, "craps", [[2, 2], [3, 4]])
    ann = table.sit("Ann")
    ann.bet("pass", 10)
    table.draw()
    table.close()

    assert (ann.balance, ann.get()["losses"], table.get()["state"]["point"]) == (100, 0, 4)


def test_bets_that_outlast_the_closing_rolls_are_returned(parlour, monkeypatch):
    monkeypatch.setattr("service.usecases.tables.together.MAX_CLOSING_ROLLS", 2)
    table = craps_rolling(parlour, 6, 8, 8)
    ann = table.sit("Ann")
    ann.bet("pass", 10)
    table.draw()
    table.close()

    assert (ann.balance, ann.get()["chance"]["nonce"]) == (100, 3)


def test_a_closing_that_a_crash_cut_short_takes_no_bet_and_is_finished_by_the_timer(
    api, clock, database_url
):
    table = craps_rolling(api, 6, 6)
    ann = table.sit("Ann")
    ann.bet("pass", 10)
    table.draw()
    sql(
        database_url,
        "UPDATE tables SET stage = 'closing', draws_at = :soon",
        soon=int(clock.now) + 1,
    )

    ann.refuses("table_closed", "bets", bets=[{"type": "field", "amount": 1}])
    clock.advance(seconds=1)
    eventually(lambda: table.get()["status"] == "closed")
    assert ann.balance == 110


@pytest.fixture
def after(api, database_url, clock):
    """Lets time pass, and then sweeps as another node would."""
    context = Context(Settings(database_url=database_url), clock, CATALOG)

    def after(**time):
        clock.advance(**time)
        asyncio.run(sweep_tables(context))

    yield after
    context.database.close()


def test_an_idle_table_is_erased_with_its_guests_script_and_keys(api, after, database_url):
    table = Table(api, "roulette", [1, 2], seconds=None)
    table.sit("Ann").bet("red", 1)
    answer(table.post("draws", table.host | {"Idempotency-Key": "k"}))
    after(days=30)
    assert table.get()["status"] == "open"
    after(seconds=1)

    assert tables_in_use(database_url) == set()


def test_at_a_table_in_use_a_players_idle_seat_expires_and_a_guests_does_not(api, after):
    table = Table(api, "roulette", seconds=None)
    player, guest = table.sit(sign_up(api)), table.sit("Bo")
    player.bet("red", 10)
    after(days=20)
    latest = table.sit("Cy").opened["table"]["version"]
    after(days=11)

    assert player.get().items() >= {"end_reason": "expired", "balance": 1000}.items()
    assert guest.get()["status"] == "active"
    assert [event["kind"] for event in table.events(latest - 1)] == ["joined", "left"]
    for route in ("events", "stream"):
        refused(api.get(f"{table.path}/{route}?after={latest - 2}"), "events_expired")
    assert answer(api.get(f"{table.path}/events"))["items"][0]["number"] == latest
    table.close()
    for query in ("", f"?after={latest - 1}"):
        assert api.get(f"{table.path}/stream{query}").text.startswith(f"id: {latest}\n")


def test_apart_a_round_that_the_bell_cuts_short_is_lost_if_a_chip_is(parlour):
    table = Table(parlour, "craps", [[2, 2]], play="apart")
    table.sit("Ann").play("rolls", bets=[{"type": "pass", "amount": 1}])
    table.sit("Bo").play("rolls")
    table.close()

    assert [(seat["net"], seat["losses"]) for seat in table.get()["seats"]] == [(-1, 1), (0, 0)]
