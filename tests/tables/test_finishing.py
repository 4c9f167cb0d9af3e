"""Nobody but a player can forfeit their round, and they cannot escape it by losing their seat."""

import asyncio

import pytest

from examples.high_card import GAME as HIGH_CARD
from service.catalog import CRAPS
from service.catalog.served import Catalog
from service.settings import Settings
from service.usecases.core.context import Context
from service.usecases.sweeping import sweep
from service.usecases.tables.chores import sweep_tables
from tests.support.play import OPERATOR, answer, bot, refused, sign_up
from tests.support.players import ME, checked_ledger
from tests.support.tables import Table

ANN = bot("ann")
GOING = {
    "closed": (Table.close, "The table has closed."),
    "deleted": (Table.erase, "The table has closed."),
    "removed": (
        lambda table: table.remove(1).raise_for_status(),
        "The host has removed your seat.",
    ),
}
however_it_goes = pytest.mark.parametrize(("go", "said"), GOING.values(), ids=GOING)


@pytest.fixture
def cards(open_api):
    """Ann has $100 on a card, at her group's table."""
    table = Table(open_api(games=[HIGH_CARD]), "high-card", headers=ANN, play="apart")
    seat = table.sit(ANN)
    seat.play("deals", amount=100)
    return table, seat


def in_mid_round(api, game, action, **body):
    """A player's seat at a table played apart. The draws are fair, so it may take some tries."""
    table = Table(api, game, play="apart")
    seat = table.sit(sign_up(api))
    while seat.play(action, **body)["outcome"]:
        pass
    return table, seat


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
@however_it_goes
def test_a_player_finishes_their_round_and_no_more_once_the_seat_has_gone(cards, go, said):
    table, seat = cards
    go(table)

    session = seat.get()
    assert session.items() >= {"status": "active", "table": None, "balance": 900}.items()
    assert session["message"].startswith(f"{said} You may still finish your round. Your card")
    assert answer(seat.api.get(ME, headers=ANN))["on_table"] == 100
    refused(seat.api.get("/v1/games/high-card/sessions/current", headers=ANN), "not_found")

    move = seat.play("decisions", choice="double")
    state = move["session"]["state"]
    net = 200 if state["your_card"] >= state["dealers_card"] else -200
    assert (move["net"], move["session"]["status"]) == (net, "ended")
    assert checked_ledger(seat.api, ANN)[-1]["balance"] == 1000 + net
    seat.refuses("session_ended", "deals", amount=1)


def test_the_standings_of_a_closed_table_charge_a_round_that_was_left_unfinished(cards):
    table, _ = cards
    table.close()

    assert [(row["net"], row["losses"], row["active"]) for row in table.standings()] == [
        (-100, 0, False)
    ]
    assert [(row["net"], row["outcome"]) for row in table.results()] == [(-100, None)]


def test_a_hand_of_blackjack_outlasts_the_table(parlour):
    table, seat = in_mid_round(parlour, "blackjack", "deals", amount=10)
    before = seat.get()
    table.erase()

    assert (seat.get()["state"], seat.balance) == (before["state"], before["balance"])
    assert seat.play("stands")["session"]["status"] == "ended"


def test_a_locked_bet_is_rolled_out_and_the_other_bets_then_come_back(parlour):
    table, seat = in_mid_round(parlour, "craps", "rolls", bets=[{"type": "pass", "amount": 10}])
    point = seat.get()["state"]["point"]
    seat.bet("place", 30, number=6 if point == 8 else 8)
    table.close()

    while (move := seat.play("rolls"))["outcome"] is None:
        assert move["session"]["status"] == "active"
    assert move["session"]["status"] == "ended"
    assert seat.balance == 1000 + sum(move["net"] for move in seat.moves())


def test_a_word_that_a_player_has_begun_is_not_counted_as_lost(parlour):
    table, seat = in_mid_round(parlour, "hangman", "guesses", guess="e")
    table.close()

    assert seat.get().items() >= {"status": "active", "losses": 0}.items()
    assert answer(parlour.get(ME, headers=seat.headers))["stats"]["hangman"]["losses"] == 0


def test_a_seat_with_no_round_in_play_just_ends(cards):
    table, seat = cards
    seat.play("decisions", choice="stay")
    table.close()

    assert seat.get()["end_reason"] == "quit"


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_reset_ends_such_a_seat(cards, is_closed):
    table, seat = cards
    if is_closed:
        table.close()

    answer(seat.api.post("/v1/groups/guild/resets", headers=OPERATOR))

    assert seat.get().items() >= {"status": "ended", "balance": 1000}.items()


@pytest.mark.parametrize(("path", "headers"), [(ME, ANN), ("/v1/groups/guild", OPERATOR)])
def test_an_erasure_ends_such_a_seat(cards, path, headers):
    table, seat = cards
    table.close()

    assert seat.api.delete(path, headers=headers).status_code == 204
    refused(seat.api.get(seat.path, headers=ANN), "not_found")


@pytest.fixture
def sweep_after(database_url, clock):
    def run(served, **time):
        clock.advance(**time)
        context = Context(Settings(database_url=database_url), clock, Catalog([served]))
        asyncio.run(sweep(context))
        asyncio.run(sweep_tables(context))
        context.database.close()

    return run


@pytest.mark.parametrize("is_closed", [False, True])
def test_expiry_ends_such_a_seat(cards, sweep_after, is_closed):
    table, seat = cards
    if is_closed:
        table.close()

    sweep_after(HIGH_CARD, days=31)

    assert seat.get().items() >= {"status": "ended", "balance": 900}.items()


@pytest.mark.parametrize("bet", ["pass", "dont_pass"])
def test_a_host_who_has_the_dice_cannot_take_a_bet_away_by_removal_or_delay(
    api, clock, sweep_after, bet
):
    table = Table(api, "craps", seconds=None)
    seat = table.sit(sign_up(api))
    while table.get()["state"]["point"] is None:
        seat.bet(bet, 10)
        table.draw()
    before = seat.get()["state"]

    table.refuses("bet_locked", lambda: table.remove(seat.number))
    clock.advance(days=20)
    table.sit("Bo")
    sweep_after(CRAPS, days=11)

    assert (seat.get()["status"], seat.get()["state"]) == ("active", before)
