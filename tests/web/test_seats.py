"""Keeping one's seat, and one's place on the scoreboard."""

import csv

import pytest
from playwright.sync_api import expect

from tests.web.proxy import Proxy
from tests.web.tables import SharedTable, sees_seats, sit_down
from tests.web.visitor import NARROW


def seats_at(table):
    return [seat["name"] for seat in table.api.get(f"/v1/tables/{table.id}").json()["seats"]]


def test_a_loss_stays_on_the_scoreboard_after_going_broke_quitting_and_closing(visitor):
    table = SharedTable(
        visitor.api, "roulette", [2, 1], seconds=None, bankroll=5, unique_names=True
    )
    bo = table.seat("Bo")
    table.welcome(visitor, "Ann")
    visitor.play(visitor.spot("Red"))
    bo("bets", bets=[{"type": "red", "amount": 2}])
    table.draw()
    bo("quit")
    sees_seats(visitor, ("Bo", "−$2"), ("Ann", "−$5"))

    visitor.button("Sit down again").click()
    sit_down(visitor, "Ann")
    visitor.play(visitor.spot("Red"))
    table.draw()
    sees_seats(visitor, ("Ann", "$0"), ("Bo", "−$2"))
    table.as_host("POST", "/close")
    visitor.page.reload()
    sees_seats(visitor, ("Ann", "$0"), ("Bo", "−$2"))


def test_a_name_that_is_taken_and_a_table_that_is_locked_are_explained(visit):
    host, guest = visit(), visit(own_browser=True)
    guest.excuse_all(409)
    table = SharedTable(host.api, "roulette", unique_names=True)
    table.seat("Ann")
    host.open(table.hosts_address)
    guest.open(table.address)
    guest.field("Your name").fill(" ANN ")
    guest.button("Sit down").click()
    expect(guest.find("#error")).to_contain_text("has that name")

    host.button("Lock the table").click()
    expect(host.button("Unlock the table")).to_be_visible()
    guest.field("Your name").fill("Bo")
    guest.button("Sit down").click()
    expect(guest.find("#error")).to_contain_text("has locked this table")
    host.page.reload()
    host.button("Unlock the table").click()
    expect(host.button("Lock the table")).to_be_visible()
    guest.button("Sit down").click()
    sees_seats(host, ("Ann", "$0"), ("Bo", "$0"))


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_removed_name_leaves_the_projector_the_csv_and_the_name_box(visit, is_closed):
    wall, pupil = visit(), visit(own_browser=True)
    pupil.excuse_all(404)
    table = SharedTable(wall.api, "roulette", [1], seconds=None)
    table.seat("Ann")("bets", bets=[{"type": "black", "amount": 1}])
    table.welcome(pupil, "Rude")
    pupil.play(pupil.spot("Red"))
    table.draw()
    pupil.open()
    wall.open(f"{table.address}/board")
    wall.is_told("Rude")
    if is_closed:
        table.as_host("POST", "/close")
        expect(wall.find(".closed")).to_be_visible()
    sees_seats(wall, ("Rude", "+$5"), ("Ann", "−$1"))
    table.as_host("DELETE", "/seats/2")

    sees_seats(wall, ("Ann", "−$1"))
    expect(wall.find("#view")).not_to_contain_text("Rude")
    lines = table.as_host("GET", "/results?format=csv").content.decode("utf-8-sig").splitlines()
    assert [row["name"] for row in csv.DictReader(lines)] == ["Ann"]
    pupil.open(SharedTable(wall.api, "craps").address)
    expect(pupil.field("Your name")).to_have_value("")


def test_a_seat_can_be_gone_back_to_after_not_you(visitor):
    table = SharedTable(visitor.api, "simple-roulette", [0], play="apart", unique_names=True)
    table.welcome(visitor, "Ann")
    visitor.bet("zero")
    visitor.button("Not you? Take another seat").click()
    expect(visitor.field("Your name")).to_have_value("")
    sit_down(visitor, "Bo")
    visitor.button("Not you? Take another seat").click()
    visitor.button("Carry on as Ann").click()

    visitor.sees(balance="$150")
    assert seats_at(table) == ["Ann", "Bo"]


def test_a_second_tab_joins_the_seat_that_the_first_took(visit):
    second, first = visit(), visit()
    table = SharedTable(first.api, "roulette")
    second.open(table.address)
    table.welcome(first, "Ann")

    expect(second.find("#seats .mine .name")).to_have_text("Ann")
    expect(second.field("Your name")).to_have_count(0)
    assert seats_at(table) == ["Ann"]


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_lost_answer_to_sitting_down_costs_no_seat_and_makes_no_second(
    visit, server, is_reloaded
):
    table = SharedTable(server.http, "roulette", unique_names=True)
    with Proxy(server) as proxy:
        ann = visit(proxy)
        ann.excuse_all("ERR_EMPTY_RESPONSE")
        ann.open(table.address)
        expect(ann.find(".seats")).to_contain_text("Nobody")
        proxy.fault = "drop"
        ann.field("Your name").fill("Ann")
        ann.button("Sit down").click()
        ann.until(lambda: seats_at(table))
        if is_reloaded:
            ann.page.goto("about:blank")
        proxy.mend()
        if is_reloaded:
            ann.open(table.address)

        expect(ann.find("#seats .mine .name")).to_have_text("Ann")
        assert seats_at(table) == ["Ann"]


def test_on_a_phone_the_scoreboard_and_the_invitation_are_one_press_away(visit):
    visitor = visit(width=NARROW, height=664)
    SharedTable(visitor.api, "craps").welcome(visitor, "Ann")
    for name, part in [("Scoreboard", "#seats .mine"), ("Invite", "#table-id")]:
        expect(visitor.button(name)).to_be_in_viewport()
        visitor.button(name).click()
        expect(visitor.find(part)).to_be_in_viewport(ratio=1)
    visitor.button("Invite").click()
    expect(visitor.find("#message")).to_be_in_viewport()


def test_a_mistyped_id_is_shown_and_can_be_mended(visitor):
    table = SharedTable(visitor.api, "roulette")
    visitor.excuse(404)
    visitor.open("table/0123456789")
    expect(visitor.find(".missing")).to_contain_text("No table has the id 0123456789.")
    expect(visitor.field("The table’s id")).to_have_value("0123456789")
    visitor.field("The table’s id").fill(table.id)
    visitor.page.keyboard.press("Enter")
    expect(visitor.find("h1")).to_have_text("Roulette")
