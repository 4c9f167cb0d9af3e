"""Computers, clocks, leavers and closing: a match always ends, and nobody escapes a loss."""

import pytest

from service.catalog.loading import load_catalog
from service.usecases.tables.chores import make_due_draws, sweep_tables
from tests.kit.test_absent_games import in_the_background
from tests.matches.games import RPS, Crowd, Duel, Say, crowd
from tests.matches.test_playing import WAITING, on_sqlite
from tests.support.database import sql
from tests.support.play import OPERATOR, answer, bot, refused
from tests.support.players import ME

USERS = ANN, BOB, CY = bot("ann"), bot("bob"), bot("cy")


def wallets(api, *users):
    return [answer(api.get(ME, headers=user))["balance"] for user in users]


def test_a_computer_holds_at_20_or_when_that_would_win(api):
    faces = [1, 6, 6, 6, 2, 1, 5]
    table = Duel(api, "pig", "Ann", outcomes=faces, computers=1, options={"target": 25})
    [ann] = table.seats
    ann.refuses("invalid_request", "entries", amount=5)

    assert ann.play("entries")["session"]["table"]["match"]["sides"] == [1, None]
    ann.play("rolls")
    assert ann.get()["state"]["scores"] == [0, 20]
    ann.play("rolls")

    assert (ann.get()["state"]["scores"], ann.get()["losses"]) == ([0, 25], 1)
    assert table.last_drawn()["message"] == "The match is over. The computer wins."


@on_sqlite
def test_with_computers_a_match_waits_only_for_those_who_are_seated(api):
    table = Duel(api, "pig", "Ann", "Bob", computers=2, seconds=None)
    ann, bob = table.seats
    ann.play("entries")
    assert table.match["status"] == "waiting"

    bob.play("quit")
    assert table.match["sides"] == [1, None, None]
    ann.play("quit")

    assert (table.match, ann.get()["losses"]) == (WAITING, 1)


def test_with_computers_a_match_starts_when_the_seat_that_it_waits_for_is_removed(api):
    table = Duel(api, "pig", "Ann", "Bob", computers=1, seconds=None)
    table.seats[0].play("entries")

    assert table.remove(2).status_code == 204
    assert table.match["status"] == "playing"


@on_sqlite
@pytest.mark.parametrize("is_closing", [False, True])
def test_quitting_a_match_that_an_edit_has_broken_voids_it(api, database_url, is_closing):
    table = Duel(api, "crowd", ANN, BOB, CY)
    first, *_ = table.start(amount=30)
    if is_closing:
        table.close()
    sql(database_url, "UPDATE tables SET state = '{\"other\": 1}'")

    left = first.play("quit")

    assert (left["net"], left["session"]["status"]) == (0, "ended")
    assert wallets(api, *USERS) == [1000] * 3
    assert [move["action"] for move in first.moves()] == ["entries", "finish", "quit"]
    assert table.events()[-1]["kind"] == ("closed" if is_closing else "left")


@on_sqlite
def test_a_match_that_is_not_full_starts_on_time_and_lone_entries_lapse(api, clock):
    table = Duel(api, "pig", "Ann", "Bob", seconds=10)
    ann, bob = table.seats
    ann.play("entries", amount=5)
    clock.advance(seconds=299)
    assert ann.balance == 95
    clock.advance(seconds=1)
    assert (ann.balance, table.match) == (100, WAITING)

    ann.play("entries"), bob.play("entries")
    clock.advance(seconds=9)
    assert table.match["status"] == "waiting"
    clock.advance(seconds=1)
    assert table.match["to_move"] == [0]


@on_sqlite
@pytest.mark.parametrize(("seconds", "stake", "limit"), [(10, {}, 10), (None, {"amount": 5}, 300)])
def test_a_side_that_runs_out_of_time_is_played_for_until_it_has_no_move(
    api, clock, seconds, stake, limit
):
    table = Duel(api, "pig", "Ann", "Bob", outcomes=[2, 6, 6, 6], seconds=seconds)
    ann, _ = table.start(**stake)
    clock.advance(seconds=limit - 1)
    ann.play("rolls")
    clock.advance(seconds=limit - 1)
    assert table.match["to_move"] == [0]

    clock.advance(seconds=1)

    assert (table.get()["state"]["scores"], table.match["to_move"]) == ([20, 0], [1])
    assert [move["action"] for move in ann.moves()] == ["entries", *["rolls"] * 4, "holds"]


@on_sqlite
def test_one_sides_move_does_not_restart_anothers_clock(api, clock):
    table = Duel(api, RPS, "Ann", "Bob", seconds=10)
    ann, _ = table.start()
    clock.advance(seconds=9)
    ann.play("throws", hand="rock")
    clock.advance(seconds=1)

    assert [move["autoplay"] for move in table.last_drawn()["replay"]["moves"]] == [False, True]


@pytest.mark.parametrize("way", ["quit", "erased"])
def test_a_side_that_leaves_has_lost(api, way):
    table = Duel(api, RPS, ANN, BOB)
    table.start(amount=30)
    ann, bob = table.seats

    if way == "quit":
        left = ann.play("quit")
        assert (left["outcome"], left["net"], ann.moves()[-1]["action"]) == ("lose", -30, "quit")
    else:
        assert api.delete(ME, headers=ANN).status_code == 204

    assert (bob.balance, bob.moves()[-1]["outcome"]) == (1030, "win")
    assert sum(each["net"] for each in table.last_drawn()["results"]) == 0


@on_sqlite
@pytest.mark.parametrize(
    ("ending", "balances"),
    [("side 0", [95, 103, 102]), ("nobody", [95, 103, 102]), ("first two", [95, 110, 95])],
)
def test_a_leaver_is_played_for_and_cannot_win(api, ending, balances):
    table = Duel(api, "crowd", "Ann", "Bob", "Cy")
    ann, bob, _ = table.start(amount=5)
    ann.play("quit")

    bob.play("says", what=ending)

    assert table.balances() == balances


@on_sqlite
def test_a_side_that_moves_without_end_forfeits_and_an_endless_match_is_void(api, monkeypatch):
    monkeypatch.setattr("service.domain.match.MAX_MOVES_IN_A_ROW", 3)
    monkeypatch.setattr("service.domain.match.MAX_MOVES", 6)
    table = Duel(api, "crowd", "Ann", "Bob", "Cy")
    ann, bob, cy = table.start(amount=4)

    for _ in range(3):
        ann.play("says", what="again")
    bob.play("says", what="pass"), cy.play("says", what="pass")

    assert table.balances() == [96, 102, 102]
    assert "void" in table.last_drawn()["message"]


@pytest.mark.parametrize("way", ["close", "erase"])
def test_a_table_closes_only_once_its_match_has_ended(api, clock, database_url, way):
    table = Duel(api, "word-race", ANN, BOB, seconds=None)
    first, second = table.start(amount=30)

    getattr(table, way)()
    assert table.get()["status"] == "closing"
    refused(table.try_to_sit(CY), "table_closed")
    clock.advance(seconds=29)
    assert table.match["status"] == "playing"
    clock.advance(seconds=1)

    assert (first.get()["status"], first.balance, second.balance) == ("ended", 1030, 970)
    if way == "close":
        assert [event["kind"] for event in table.events()[-2:]] == ["drawn", "closed"]
    else:
        refused(api.get(table.path), "not_found")
        in_the_background(database_url, clock, sweep_tables)
        assert sql(database_url, "SELECT id FROM tables") == []


@on_sqlite
def test_closing_returns_the_entries_to_a_match_that_has_not_begun(api):
    table = Duel(api, RPS, ANN)
    table.seats[0].play("entries", amount=30)

    assert (table.close()["kind"], wallets(api, ANN)) == ("closed", [1000])


def test_a_reset_voids_a_match(api):
    table = Duel(api, RPS, ANN, BOB)
    table.start(amount=30)

    assert api.post("/v1/groups/guild/resets", headers=OPERATOR).is_success

    assert [seat.moves()[-2]["outcome"] for seat in table.seats] == ["push"] * 2
    assert (table.get()["status"], wallets(api, ANN, BOB)) == ("closed", [1000] * 2)


@on_sqlite
def test_a_match_waits_for_its_game_and_is_void_if_it_must_end(api, open_api, clock, database_url):
    table = Duel(api, RPS, ANN, BOB, seconds=3600)
    table.start(amount=30)
    without = open_api(only_games=["pig"])

    later = lambda: clock.now + 40 * 86_400  # noqa: E731
    in_the_background(database_url, later, make_due_draws, sweep_tables)
    assert wallets(without, ANN, BOB) == [970, 970]

    assert without.delete(ME, headers=ANN).status_code == 204
    assert wallets(without, BOB) == [1000]


@on_sqlite
def test_a_side_that_is_only_waiting_does_not_expire(api, clock, database_url):
    table = Duel(api, "pig", ANN, BOB, seconds=None, options={"target": 1000})
    table.start()
    for _ in range(2):
        sql(database_url, f"UPDATE tables SET updated_at = {int(clock.now) + 30 * 86_400}")
        clock.advance(days=20)

    in_the_background(database_url, clock, sweep_tables)

    assert [seat.get()["status"] for seat in table.seats] == ["active"] * 2


class Crashes(Crowd):
    def autoplay(self, seen, side, choices, chance):
        return Say(what="crash")


@on_sqlite
def test_a_mistake_costs_a_person_one_move_and_voids_a_match_that_is_played_for_them(
    open_api, clock, database_url, caplog
):
    game = crowd(Crashes)
    table = Duel(open_api(games=[game], only_games=["crowd"]), "crowd", "Ann", "Bob", "Cy")
    ann, _, _ = table.start(amount=5)

    ann.refuses("internal_error", "says", what="crash")
    in_the_background(
        database_url, lambda: clock.now + 30, make_due_draws, catalog=load_catalog([game])
    )

    assert (table.balances(), table.get()["status"], table.match) == ([100] * 3, "open", WAITING)
    assert "games.py, line" in caplog.text
