"""Phones that are offline, asleep or slow, at a table that does not wait for them."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.proxy import Proxy
from tests.web.tables import SET_HIDDEN, SharedTable, sees_seats

RED = [{"type": "red", "amount": 10}]
TOO_LATE = "Too late: that round was already over, so your move was not played."
# The page also asks after a long silence, which must not be what makes a test pass.
NO_LONG_TIMERS = "const wait = setTimeout; setTimeout = (go, ms) => ms < 2e4 && wait(go, ms);"
NO_TIMERS = "setTimeout = () => 0;"


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


def test_a_bet_that_was_made_offline_is_dropped_with_a_note(visit):
    ann = visit(own_browser=True)
    ann.excuse_all("ERR_INTERNET_DISCONNECTED", 409)
    table = SharedTable(ann.api, "roulette", [1, 2, 3], seconds=None)
    table.welcome(ann, "Ann")
    ann.page.context.set_offline(True)
    ann.spot("Red").click()
    expect(ann.find("#waiting")).to_contain_text("Waiting for the server")
    table.draw()
    table.draw()
    ann.page.context.set_offline(False)

    ann.sees(note=TOO_LATE)
    expect(ann.find(".recent li")).to_have_text(["2", "1"])
    ann.sees(note=TOO_LATE, balance="$100", total_bet="$0")
    ann.play(ann.spot("Red"))
    table.draw()
    ann.sees(balance="$105")


def test_a_guess_that_was_held_up_is_not_tried_on_the_next_word(visit, proxy):
    ann = visit(proxy)
    ann.excuse_all(409, "ERR_")
    table = SharedTable(ann.api, "hangman", ["ox", "cat"])
    bo = table.seat("Bo")
    table.welcome(ann, "Ann")
    proxy.fault = "hang"
    ann.button("z").click()
    ann.until(lambda: proxy.failed)
    bo("guesses", guess="ox")
    bo("words")
    proxy.mend()

    ann.sees(note=TOO_LATE)
    expect(ann.find(".tile.blank")).to_have_count(3)
    assert ann.api.get(f"/v1/tables/{table.id}").json()["state"]["guessed"] == []


def test_whoever_starts_the_next_word_can_guess_at_it_before_its_event_comes(visit, proxy):
    ann = visit(proxy, script=NO_TIMERS)
    table = SharedTable(ann.api, "hangman", ["ox", "cat"])
    table.seat("Bo")("guesses", guess="ox")
    table.welcome(ann, "Ann")
    proxy.is_mute = True
    ann.play("Next word")
    ann.play("c")

    expect(ann.button("c, right")).to_be_visible()


def test_a_chip_that_is_pressed_while_the_wheel_turns_does_not_ride_the_next_spin(visit):
    ann = visit(motion=True)
    table = SharedTable(ann.api, "roulette", [1, 2], seconds=None)
    table.welcome(ann, "Ann")
    table.draw()
    ann.sees(message="No more bets…")
    ann.spot("Red").click()
    ann.sees(note="That was not played, because this round is over. Wait for the next one.")
    ann.finish_animations()

    expect(ann.find(".recent li")).to_have_text(["1"])
    ann.play(ann.spot("Black"))
    ann.sees(total_bet="$5", balance="$95")


def test_a_result_stays_when_another_seat_bets_and_goes_into_the_log(visitor):
    table = SharedTable(visitor.api, "roulette", [1, 2], seconds=None)
    bo = table.seat("Bo")
    table.welcome(visitor, "Ann")
    visitor.play(visitor.spot("Red"))
    first = table.draw()["message"]
    bo("bets", bets=RED)
    expect(visitor.find("#chatter")).to_contain_text("Bo")
    visitor.sees(message=first, note="")
    expect(visitor.find("#message")).to_have_attribute("data-outcome", "win")

    second = table.draw()["message"]
    expect(visitor.find("#rounds li")).to_have_text([second, f"{first}You +$5"])


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_phone_that_wakes_up_is_told_that_its_bet_won(visit, is_reloaded):
    ann = visit(script="// A tab of its own, since it is left hidden.")
    table = SharedTable(ann.api, "roulette", [1, 2], seconds=None)
    table.welcome(ann, "Ann")
    ann.play(ann.spot("Red"))
    ann.page.evaluate(SET_HIDDEN, True)
    table.draw()
    table.draw()
    if is_reloaded:
        ann.page.reload()
    else:
        ann.page.evaluate(SET_HIDDEN, False)

    ann.sees(note="While you were away, your bets won $5.", balance="$105")


def test_a_stream_that_dies_in_silence_is_noticed_once_the_draw_is_due(visit, proxy):
    ann = visit(proxy, script=NO_LONG_TIMERS)
    table = SharedTable(ann.api, "roulette", [1], seconds=2)
    table.welcome(ann, "Ann")
    proxy.is_mute = True
    ann.play(ann.spot("Red"))

    expect(ann.find(".recent li")).to_have_text(["1"])
    sees_seats(ann, ("Ann", "+$5"))


def test_a_craps_table_that_waits_for_its_host_has_a_timer_in_case_they_leave(visitor):
    visitor.open("craps")
    visitor.page.get_by_text("Choices for friends").click()
    visitor.field("With friends").select_option(
        label="When the host says, or by itself if they leave"
    )
    visitor.play("Play with friends")
    visitor.sees(countdown="Rolls when the host says, or within 5:00")
    assert (visitor.last_body()["seconds"], visitor.last_body()["away_seconds"]) == (300, 20)
    assert visitor.last_body()["unique_names"] is True


def test_the_timer_runs_on_while_a_locked_bet_waits_for_its_point(visitor):
    table = SharedTable(visitor.api, "craps", [[2, 2], [3, 1]], seconds=300)
    table.welcome(visitor, "Ann")
    visitor.play(visitor.spot("Pass"))
    table.draw()
    visitor.is_told("The point is 4.")
    visitor.sees(countdown=re.compile(r"^Rolls when the host says, or in [45]:\d\d$"))
