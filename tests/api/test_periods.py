"""Boards by the day, week and month."""

from datetime import datetime
from string import ascii_lowercase

import pytest

from tests.support.database import sql
from tests.support.play import OPERATOR, Sitting, answer, bot, refused
from tests.support.players import ME, adjust, board, rig, rows, word_in_play
from tests.support.server import eventually

ANN, BOB = bot("ann"), bot("bob")
WIN, LOSE = [6, 6], [1, 1]


def go_to(clock, moment):
    clock.now = datetime.fromisoformat(f"{moment}Z").timestamp()


@pytest.fixture
def roll(api, database_url):
    def roll(headers, dice, amount):
        sitting = rig(api, database_url, "over-under", headers, [dice])
        sitting.play("rolls", bet="over", amount=amount)

    return roll


@pytest.mark.parametrize(
    ("now", "query", "starts", "ends"),
    [
        ("2027-01-03T23:59:59", "day", "2027-01-03", "2027-01-04"),
        ("2027-01-03T23:59:59", "week", "2026-12-28", "2027-01-04"),
        ("2027-01-04T00:00:00", "week", "2027-01-04", "2027-01-11"),
        ("2027-01-04T00:00:00", "week&ago=12", "2026-10-12", "2026-10-19"),
        ("2027-01-01T00:00:00", "month&ago=1", "2026-12-01", "2027-01-01"),
        ("2028-03-31T12:00:00", "month&ago=1", "2028-02-01", "2028-03-01"),
        ("2028-03-01T12:00:00", "day&ago=1", "2028-02-29", "2028-03-01"),
    ],
)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_periods_are_in_utc_and_a_week_starts_on_monday(api, clock, now, query, starts, ends):
    go_to(clock, now)
    shown = board(api, f"words?period={query}")

    assert (shown["starts_at"], shown["ends_at"]) == (f"{starts}T00:00:00Z", f"{ends}T00:00:00Z")


def set_zone(api, timezone):
    return api.patch("/v1/groups/guild", json={"timezone": timezone}, headers=OPERATOR)


@pytest.mark.parametrize(
    ("timezone", "now", "period", "starts", "ends"),
    [
        # Already Monday there.
        ("Pacific/Auckland", "2027-01-03T11:00:00", "week", "2027-01-03T11:00", "2027-01-10T11:00"),
        ("Asia/Kathmandu", "2027-01-31T18:14:59", "month", "2026-12-31T18:15", "2027-01-31T18:15"),
        # The clocks go forward, and then back.
        ("Europe/Paris", "2027-03-28T12:00:00", "day", "2027-03-27T23:00", "2027-03-28T22:00"),
        ("Europe/Paris", "2027-10-31T12:00:00", "day", "2027-10-30T22:00", "2027-10-31T23:00"),
        # Cuba's clocks skipped this midnight, and later showed another one twice.
        ("America/Havana", "2024-03-10T05:00:00", "day", "2024-03-10T05:00", "2024-03-11T04:00"),
        ("America/Havana", "2024-11-03T04:00:00", "day", "2024-11-03T04:00", "2024-11-04T05:00"),
    ],
)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_groups_periods_start_at_its_midnight(api, clock, timezone, now, period, starts, ends):
    go_to(clock, now)
    answer(set_zone(api, timezone))
    shown = board(api, f"net?period={period}", ANN)

    assert (shown["starts_at"], shown["ends_at"]) == (f"{starts}:00Z", f"{ends}:00Z")


def test_a_zone_applies_to_its_own_groups_moves_from_then_on(api, clock, roll):
    go_to(clock, "2027-01-04T03:00:00")  # In Los Angeles, it is still Sunday the 3rd.
    roll(ANN, WIN, 1)
    answer(set_zone(api, "America/Los_Angeles"))
    roll(ANN, WIN, 20)
    roll(bot("cy", "other"), WIN, 300)

    assert rows(board(api, "net?period=week", ANN)) == [(1, "ann", 20)]
    go_to(clock, "2027-01-04T08:00:00")
    roll(ANN, WIN, 400)
    assert rows(board(api, "net?period=week", ANN)) == [(1, "ann", 401)]
    assert rows(board(api, "net?period=week", bot("cy", "other"))) == [(1, "cy", 300)]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_zone_is_an_iana_name_as_people_type_it(api):
    for typed, name in [
        (" america/new york", "America/New_York"),
        ("Asia/Calcutta", "Asia/Calcutta"),
        (None, "UTC"),
    ]:
        assert answer(set_zone(api, typed))["timezone"] == name
    for typed in ("Paris", "Europe", "+02:00", "localtime", "../UTC", "/etc/localtime", "", "a\0"):
        problem = refused(set_zone(api, typed), "invalid_request")
        assert "such as Europe/Paris" in problem["message"]


def test_a_move_counts_in_the_day_week_and_month_in_which_it_is_made(api, clock, roll):
    go_to(clock, "2027-01-31T23:59:59")  # A Sunday.
    roll(ANN, WIN, 1)
    clock.advance(seconds=1)
    roll(ANN, WIN, 20)
    roll(BOB, LOSE, 300)
    clock.advance(days=1)
    roll(ANN, WIN, 400)

    for query, expected in {
        "day": [(1, "ann", 400)],
        "day&ago=1": [(1, "ann", 20), (2, "bob", -300)],
        "day&ago=2": [(1, "ann", 1)],
        "day&ago=3": [],
        "week": [(1, "ann", 420), (2, "bob", -300)],
        "week&ago=1": [(1, "ann", 1)],
        "month": [(1, "ann", 420), (2, "bob", -300)],
        "month&ago=1": [(1, "ann", 1)],
    }.items():
        assert rows(board(api, f"net?period={query}", BOB)) == expected, query
    assert board(api, "net?period=day", BOB)["me"] is None
    assert board(api, "net?period=week", BOB)["me"]["rank"] == 2
    assert board(api, "net", BOB).items() >= {"starts_at": None, "ends_at": None}.items()


def test_a_period_lists_only_those_who_played_for_chips_and_can_be_of_one_game(
    api, database_url, roll
):
    roll(ANN, WIN, 10)
    rig(api, database_url, "simple-roulette", ANN, [0]).play("spins", bet="zero")
    Sitting(api, "craps", headers=BOB).play("bets", bets=[{"type": "pass", "amount": 5}])
    Sitting(api, "roulette", headers=bot("cy")).play("quit")
    adjust(api, bot("cy"), amount=500)

    assert rows(board(api, "net?period=week", ANN)) == [(1, "ann", 60), (2, "bob", -5)]
    assert rows(board(api, "net?period=week&game=over-under", ANN)) == [(1, "ann", 10)]
    assert rows(board(api, "words?period=week", ANN)) == []


def test_a_periods_words_lists_those_who_finished_a_word_that_counts(api, database_url, clock):
    def finish(headers, won, **options):
        gallows = Sitting(api, "hangman", headers=headers, options=options)
        word = word_in_play(database_url, gallows.opened)
        guesses = iter([word] if won else [letter * len(word) for letter in ascii_lowercase])
        while not gallows.play("guesses", guess=next(guesses))["outcome"]:
            pass

    finish(ANN, won=True)
    clock.advance(days=1)
    finish(ANN, won=True)
    finish(BOB, won=False)
    finish(bot("cy"), won=True, lives=26)

    assert rows(board(api, "words?period=day", ANN)) == [(1, "ann", 1), (2, "bob", 0)]
    assert board(api, "words", ANN)["me"]["value"] == 2


@pytest.mark.parametrize(
    ("query", "parameter"),
    [
        ("balance?period=day", "period"),
        ("balance?ago=1", "ago"),
        ("net?period=year", "period"),
        ("net?ago=1", "period"),
        ("words?period=day&ago=13", "ago"),
        ("words?period=day&ago=-1", "ago"),
    ],
)
def test_a_period_that_is_not_kept_is_refused(parlour, query, parameter):
    problem = refused(parlour.get(f"/v1/leaderboards/{query}"), "invalid_request")

    assert problem["errors"][0]["parameter"] == parameter


def test_an_erased_player_is_on_no_periods_board(api, roll):
    roll(ANN, WIN, 10)
    roll(BOB, LOSE, 10)
    api.delete(ME, headers=ANN)

    assert rows(board(api, "net?period=month", BOB)) == [(1, "bob", -10)]


def test_a_sweep_deletes_the_periods_that_can_no_longer_be_asked_for(
    open_api, database_url, clock, roll
):
    # It is the last second of the day in the last zone to have it, and the next day in UTC.
    go_to(clock, "2027-01-04T11:59:59")
    answer(set_zone(open_api(), "Etc/GMT+12"))
    roll(ANN, WIN, 1)
    clock.advance(days=1)
    roll(ANN, WIN, 20)
    clock.advance(days=12)
    api = open_api(sweep_seconds=0.05)

    assert rows(board(api, "net?period=day&ago=12", ANN)) == [(1, "ann", 20)]
    eventually(
        lambda: len(sql(database_url, "SELECT 1 FROM period_scores WHERE period < 2e7")) == 2
    )
    assert rows(board(api, "net?period=day&ago=12", ANN)) == [(1, "ann", 20)]
    clock.advance(days=14 * 31)
    eventually(lambda: not sql(database_url, "SELECT 1 FROM period_scores"))
    assert answer(api.get(ME, headers=ANN))["stats"]["over-under"]["net"] == 21
