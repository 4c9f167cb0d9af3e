"""Several browsers at one wheel, one pair of dice or one word."""

import re
import shlex

from playwright.sync_api import expect

from tests.support.server import parlour
from tests.web.proxy import Proxy
from tests.web.tables import SET_HIDDEN, SharedTable, sees_seats, sit_down

RED = [{"type": "red", "amount": 10}]

WATCH_STREAMS = """
window.streams = [];
window.EventSource = class extends EventSource {
  constructor(url) { super(url); streams.push(this); }
};
"""
OPEN_STREAMS = "streams.filter((stream) => stream.readyState !== EventSource.CLOSED).length"


def test_friends_join_by_link_or_id_and_see_one_fair_spin(visit):
    host, ann, bo = visit(), visit(own_browser=True), visit(own_browser=True)
    host.open("roulette")
    host.page.get_by_text("Choices for friends").click()
    host.field("Name of the table").fill("Friday <b>")
    host.field("With friends").select_option("host")
    host.button("Play with friends").click()
    expect(host.find("h1")).to_have_text("Friday <b>")
    id = host.find("#table-id").text_content()
    assert host.page.url == host.find(".table-link").inner_text() == f"{host.home}#table/{id}"

    ann.page.goto(host.page.url)
    sit_down(ann, "Ann")
    bo.open()
    bo.field("The table’s id").fill(f" {id[:5]} {id[5:]}".lower())
    bo.page.keyboard.press("Enter")
    sit_down(bo, "<i>Bo</i>")
    ann.spot("Red").click(click_count=2)
    bo.play(bo.spot("Red"))
    expect(bo.spot("Red").locator(".others")).to_have_text("10")
    expect(host.spot("Red")).to_have_attribute("title", "Ann $10, <i>Bo</i> $5")
    bo.play("Take back")
    expect(ann.find(".others")).to_have_count(0)
    expect(ann.button("Spin now")).to_have_count(0)

    host.play("Spin now")
    table = host.api.get(f"/v1/tables/{id}").json()
    net = table["seats"][0]["net"]
    for each in (host, ann, bo):
        expect(each.find(".hub")).to_have_text(str(table["state"]["last_number"]))
        each.sees(message=table["message"], commitment=table["commitment"])
    ann.sees(balance=f"${500 + net}", total_bet="$0")
    expect(ann.find(".settled li")).to_have_text("Red +$10" if net > 0 else "Red −$10")
    expect(bo.find(".settled li")).to_have_count(0)

    bo.button("Check every draw").click()
    expect(bo.find("#verdict p")).to_contain_text("✓")
    expect(bo.find("#checked")).to_contain_text("The seeds give the 1 draw")
    assert parlour(*shlex.split(bo.find("#verify-command").inner_text())[1:]).returncode == 0


def test_the_countdown_runs_out_and_nothing_gives_the_roll_away(visit):
    visitor = visit(motion=True)
    table = SharedTable(visitor.api, "over-under", [[6, 5]], seconds=2)
    table.welcome(visitor, "Ann")
    visitor.sees(countdown="Rolls 2 s after a bet")
    visitor.find("[data-bet=over]").click()
    visitor.sees(message="No more bets…", balance="$95")
    sees_seats(visitor, ("Ann", "$0"))
    visitor.finish_animations()
    visitor.sees(balance="$105", countdown="Rolls 2 s after a bet")
    sees_seats(visitor, ("Ann", "+$5"))


def test_the_countdown_keeps_the_servers_time_on_a_wrong_clock(visit):
    visitor = visit(script="const now = Date.now; Date.now = () => now() + 1_800_000;")
    table = SharedTable(visitor.api, "roulette", seconds=3600)
    table.seat("Bo")("bets", bets=RED)
    visitor.open(table.address)
    visitor.sees(countdown=re.compile(r"^Spins when the host says, or in (59:\d\d|60:00)$"))


def test_a_latecomer_at_craps_has_the_point_and_a_reload_keeps_the_seat(visitor):
    table = SharedTable(visitor.api, "craps", [[2, 2], [4, 5], [3, 4]], seconds=None)
    table.seat("Bo")("bets", bets=[{"type": "pass", "amount": 10}])
    table.draw()
    table.welcome(visitor, "Ann")
    expect(visitor.find("[data-point='4'] .puck")).to_have_text("ON")
    expect(visitor.spot("Pass")).to_be_disabled()
    expect(visitor.spot("Pass")).to_have_attribute("title", "Bo $10")
    expect(visitor.button("Roll")).to_have_count(0)
    visitor.play(visitor.spot("Don’t come"))
    table.draw()
    expect(visitor.find(".caption")).to_contain_text("Your don’t come bet has moved to the 9.")

    visitor.page.reload()
    expect(visitor.find(".recent li")).to_have_text(["9", "4"])
    table.draw()
    sees_seats(visitor, ("Ann", "+$5"), ("Bo", "−$10"))
    expect(visitor.find("#message")).to_have_attribute("data-outcome", "win")
    visitor.play("Quit")
    expect(visitor.find("#summary")).to_contain_text("Left with$105")
    visitor.button("Sit down again").click()
    expect(visitor.field("Your name")).to_have_value("Ann")


def test_friends_guess_at_one_word(visit):
    ann, bo = visit(), visit(own_browser=True)
    table = SharedTable(ann.api, "hangman", ["ox", "cat"])
    table.welcome(ann, "Ann")
    table.welcome(bo, "Bo")
    ann.play("o")
    expect(bo.button("o, right")).to_be_disabled()
    ann.field("The word, or any letter").fill("ok")
    bo.page.keyboard.press("x")
    expect(ann.find("#word")).to_be_focused()
    ann.sees(word="ox", finished_words="✓ ox")
    sees_seats(ann, ("Bo", "1 word"), ("Ann", "0 words"))
    ann.play("Next word")
    expect(bo.find(".tile.blank")).to_have_count(3)

    table.as_host("POST", "/close")
    expect(bo.find("#summary h2")).to_have_text("The table has closed")
    expect(bo.find("#finished-words li")).to_have_text(["✓ ox", "cat (not counted)"])


def test_a_hidden_tab_lets_its_stream_go_and_catches_up_when_it_is_seen(visit):
    visitor = visit(script=WATCH_STREAMS)
    table = SharedTable(visitor.api, "roulette", [1, 2], seconds=None)
    table.welcome(visitor, "Ann")
    visitor.play(visitor.spot("Red"))
    assert visitor.page.evaluate(OPEN_STREAMS) == 1
    visitor.page.evaluate(SET_HIDDEN, True)
    assert visitor.page.evaluate(OPEN_STREAMS) == 0
    table.draw()
    table.draw()

    visitor.page.evaluate(SET_HIDDEN, False)
    expect(visitor.find(".recent li")).to_have_text(["2", "1"])
    visitor.sees(balance="$105")
    assert visitor.page.evaluate(OPEN_STREAMS) == 1
    visitor.open()
    assert visitor.page.evaluate(OPEN_STREAMS) == 0


def test_a_broken_stream_is_taken_up_again_with_nothing_missed(server, visit):
    with Proxy(server) as proxy:
        visitor = visit(proxy)
        visitor.excuse_all(502)
        table = SharedTable(visitor.api, "roulette", [1, 2, 3], seconds=None)
        visitor.open(table.address)
        table.draw()
        expect(visitor.find(".recent li")).to_have_text(["1"])
        proxy.fault = "502"
        table.draw()
        visitor.sees(waiting="Waiting for the server…")
        proxy.mend()
        expect(visitor.find(".recent li")).to_have_text(["2", "1"])
        table.draw()
        expect(visitor.find(".recent li")).to_have_text(["3", "2", "1"])
        table.as_host("POST", "/close")
        expect(visitor.find(".closed")).to_be_visible()


def test_a_table_that_shows_another_seed_than_it_promised_is_caught(visitor):
    def lie(route):
        page = route.fetch().json()
        for event in page["items"]:
            if event.get("proof"):
                event["proof"]["server_seed"] = "another"
        route.fulfill(json=page)

    table = SharedTable(visitor.api, "craps", seconds=None)
    while not table.draw().get("proof"):
        pass
    visitor.open(table.address)
    visitor.button("Check every draw").click()
    expect(visitor.find("#verdict p")).to_contain_text("saw none of those seeds’ commitments")
    expect(visitor.find("#checked")).to_contain_text("Each seed shown so far (1)")
    visitor.page.route("**/events?*", lie)
    visitor.page.reload()
    visitor.button("Check every draw").click()
    expect(visitor.find("#verdict p")).to_contain_text("✗ The seed is not the one promised")
