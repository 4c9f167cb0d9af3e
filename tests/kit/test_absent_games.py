"""A game that is taken away, and brought back."""

import asyncio
from copy import copy

import pytest

from examples.chuck_a_luck import GAME as CHUCK
from examples.high_card import GAME as HIGH_CARD
from service.catalog import CATALOG
from service.catalog.served import Catalog
from service.kit import betting_game
from service.settings import Settings
from service.usecases.core.context import Context
from service.usecases.replaying import first_difference
from service.usecases.sessions.open import MAX_ACTIVE
from service.usecases.sweeping import sweep
from service.usecases.tables.chores import make_due_draws, sweep_tables
from tests.support.database import sql
from tests.support.play import OPERATOR, Sitting, answer, bot, refused
from tests.support.players import ME, checked_ledger
from tests.support.tables import Table

ANN, BOB = bot("ann"), bot("bob")
GROUP = "/v1/groups/guild"
OPTIONS = {"chuck-a-luck": {"max_bet": 50}}

pytestmark = pytest.mark.parametrize("engine", ["sqlite", "postgres"])


@pytest.fixture
def database_url(engine, request, database_url):
    return (
        database_url if engine == "sqlite" else request.getfixturevalue("postgres").new_database()
    )


class Scene:
    """Ann has $30 on a card. She and Bob have $10 each at a table whose draw is overdue."""

    def __init__(self, open_api, clock):
        # For the app that has the games, time stands still, so that its timer draws nothing.
        self.whole = open_api(games=[CHUCK, HIGH_CARD], clock=copy(clock))
        self.without = open_api()
        answer(self.whole.patch(GROUP, json={"options": OPTIONS}, headers=OPERATOR))
        self.alone = Sitting(self.whole, "high-card", headers=ANN)
        self.alone.play("deals", amount=30)
        self.table = Table(self.whole, "chuck-a-luck", headers=ANN, seconds=3600)
        self.seats = [self.table.sit(ANN), self.table.sit(BOB)]
        for seat in self.seats:
            seat.bet("triple", 10)
        self.before = self.alone.get(), self.table.get()
        clock.advance(hours=2)


@pytest.fixture
def scene(open_api, clock):
    return Scene(open_api, clock)


def in_the_background(database_url, clock, *chores, catalog=CATALOG):
    context = Context(Settings(database_url=database_url), clock, catalog)

    async def run():
        for chore in chores:
            await chore(context)

    asyncio.run(run())
    context.database.close()


def test_it_is_left_out_meanwhile_and_comes_back_as_it_was(scene, database_url, clock):
    api, table = scene.without, scene.table
    in_the_background(database_url, clock, make_due_draws, sweep, sweep_tables)

    refused(api.get(scene.alone.path, headers=ANN), "not_found")
    for path in ("", "/events", "/results", "/standings", "/moves"):
        refused(api.get(table.path + path, headers=OPERATOR), "not_found")
    refused(api.post(f"{table.path}/draws", headers=OPERATOR), "not_found")
    refused(
        api.post("/v1/games/craps/sessions", json={"table": table.id, "name": "Cy"}), "not_found"
    )
    assert answer(api.get(ME, headers=ANN))["on_table"] == 40
    assert answer(api.get(f"{ME}/sessions", headers=ANN))["items"] == []
    assert answer(api.get("/v1/tables", headers=OPERATOR))["items"] == []
    assert answer(api.patch(GROUP, json={"options": None}, headers=OPERATOR))["options"] == {}

    assert (scene.alone.get(), table.get()) == scene.before
    assert answer(scene.whole.get(ME, headers=ANN))["on_table"] == 40
    assert answer(scene.whole.get(GROUP, headers=OPERATOR))["options"] == OPTIONS


def test_its_sessions_do_not_count_towards_the_limit(scene):
    for _ in range(MAX_ACTIVE):
        Sitting(scene.without, "roulette", headers=ANN)

    refused(scene.without.post("/v1/games/craps/sessions", headers=ANN), "too_many_sessions")


def test_erasing_one_player_leaves_the_others_bets_riding(scene):
    assert scene.without.delete(ME, headers=ANN).status_code == 204

    assert scene.seats[1].get()["state"]["bets"] == [{"type": "triple", "amount": 10}]
    assert [event["kind"] for event in scene.table.events()].count("drawn") == 0
    assert scene.table.draw()["results"][0]["net"] in (-10, 300)


def test_a_reset_and_a_groups_erasure_go_through(scene):
    answer(scene.without.post(f"{GROUP}/resets", headers=OPERATOR))

    assert checked_ledger(scene.without, ANN)[-1]["balance"] == 1000
    assert (scene.alone.get()["status"], scene.table.get()["status"]) == ("ended", "closed")
    assert scene.without.delete(GROUP, headers=OPERATOR).status_code == 204


def forget_what_rides(database_url):
    """As in the rows that 1.2.0 wrote."""
    sql(database_url, "UPDATE sessions SET riding = NULL, state_version = 1, charged_day = 0")


def test_a_session_waits_for_its_game_and_then_has_its_whole_idle_time(scene, database_url, clock):
    served = Catalog([*CATALOG.values(), CHUCK, HIGH_CARD])

    for days, catalog in ((31, CATALOG), (29, served)):
        clock.advance(days=days)
        in_the_background(database_url, clock, sweep, sweep_tables, catalog=catalog)
        assert scene.alone.get() == scene.before[0]
        assert [seat.get()["state"]["bets"][0]["amount"] for seat in scene.seats] == [10, 10]

    clock.advance(days=2)
    in_the_background(database_url, clock, sweep, catalog=served)
    assert scene.alone.get()["end_reason"] == "expired"


@pytest.mark.parametrize("is_old", [False, True])
def test_what_has_waited_for_a_year_ends_and_returns_its_chips(scene, database_url, clock, is_old):
    if is_old:
        forget_what_rides(database_url)
    assert answer(scene.without.get(ME, headers=ANN))["on_table"] == 40
    clock.advance(days=30 + 365)

    in_the_background(database_url, clock, sweep, sweep_tables)

    session = scene.alone.get()
    assert (session["end_reason"], session["losses"]) == ("expired", 0)
    assert "You get back the $30 on the table." in session["message"]
    for player in (ANN, BOB):
        assert checked_ledger(scene.whole, player)[-1]["balance"] == 1000
    moves = scene.alone.moves()
    assert (moves[-1]["refunded"], moves[-1]["payout"]) == (True, 30)
    assert first_difference(HIGH_CARD, session, moves, None, is_guest=False) is None


def test_old_rows_learn_what_rides_when_their_game_is_served(scene, database_url, clock):
    forget_what_rides(database_url)

    in_the_background(database_url, clock, sweep, catalog=Catalog([HIGH_CARD]))

    rows = sql(database_url, "SELECT riding FROM sessions ORDER BY pk")
    assert [riding for (riding,) in rows] == [30, None, None]
    assert scene.alone.get() == scene.before[0]


def test_a_riding_bet_that_the_author_has_removed_is_returned(scene, open_api):
    edited = betting_game(
        "chuck-a-luck",
        name="Edited",
        instructions=".",
        outcomes=[(1, 2, 3)],
        bets={"a": lambda _: 1},
    )

    assert answer(open_api(games=[edited]).get(scene.seats[1].path, headers=BOB))["balance"] == 1000
