"""The page on a phone, by keyboard, with less motion and behind a prefix, and the docs."""

import re

import pytest
from playwright.sync_api import expect

from service.bundled import WEB
from tests.support.play import Sitting
from tests.support.server import Server
from tests.web.tables import SharedTable, sees_seats
from tests.web.visitor import NARROW, OUT_OF_SIGHT, SMALLEST, WIDE

# Follows the arrow keys from each board's one tab stop, and names the buttons never reached.
OUT_OF_REACH = """(boards) => boards.flatMap((board) => {
  const reached = new Set(board.querySelectorAll("button[tabindex='0']"));
  for (const button of reached) {
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
      button.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      reached.add(document.activeElement);
    }
  }
  const missed = [...board.querySelectorAll("button")].filter((button) => !reached.has(button));
  return missed.map((button) => button.ariaLabel);
})"""


def page_width(visitor):
    return visitor.page.evaluate("document.documentElement.scrollWidth")


def tab_to(visitor, control):
    for _ in range(20):
        visitor.page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            break
    expect(control).to_be_focused()


def test_every_view_fits_the_smallest_phone(visit):
    visitor = visit(width=SMALLEST)
    for address in ["", "roulette", "craps", "hangman", "blackjack", "slots", "simulate"]:
        visitor.open(address)
        assert page_width(visitor) == SMALLEST, address
    visitor.field("Runs").fill("20")
    visitor.play("Run")
    expect(visitor.find("#figures")).to_be_in_viewport()
    assert page_width(visitor) == SMALLEST

    for game, action, body in [
        ("simple-roulette", "spins", {"bet": "odd"}),
        ("roulette", "spins", {"bets": [{"type": "red"}]}),
        ("over-under", "rolls", {"bet": "over", "amount": 1}),
        ("craps", "rolls", {}),
        ("slots", "spins", {"bets": [{"type": "line"}]}),
    ]:
        sitting = Sitting(visitor.api, game, bankroll=1_000_000_000)
        for _ in range(10):
            sitting.play(action, **body)
        visitor.open(f"{game}/{sitting.opened['id']}")
        assert page_width(visitor) == SMALLEST, game
    visitor.sit("hangman", ["w" * 40])
    visitor.play("w")
    assert page_width(visitor) == SMALLEST


def test_a_shared_table_fits_the_smallest_phone_with_the_longest_names(visit):
    visitor = visit(width=SMALLEST)
    table = SharedTable(visitor.api, "roulette", name="W" * 40)
    table.welcome(visitor, "W" * 40)
    for address in [table.hosts_address, f"{table.address}/board", ""]:
        visitor.open(address)
        assert page_width(visitor) == SMALLEST, address


def test_every_bet_is_on_screen_and_uncovered_on_a_short_laptop(visit):
    visitor = visit(width=1366, height=650)
    for game in ["simple-roulette", "roulette", "over-under", "craps", "blackjack", "slots"]:
        visitor.sit(game)
        controls = visitor.find(
            ".board .cell, .craps-cloth .spot, .bet-box, .caption, .rack, .stakes .primary"
        )
        assert controls.evaluate_all(OUT_OF_SIGHT) == [], game


def test_a_phone_shows_every_settled_bet(visit):
    visitor = visit(width=NARROW)
    sitting = Sitting(visitor.api, "roulette")
    sitting.play("spins", bets=[{"type": "straight", "number": number} for number in range(7)])
    visitor.open(f"roulette/{sitting.opened['id']}")
    expect(visitor.find(".settled li")).to_have_count(7)
    assert visitor.find(".settled li").evaluate_all(OUT_OF_SIGHT) == []


def test_on_a_phone_a_spin_brings_the_wheel_into_view(visit):
    visitor = visit(width=NARROW)
    visitor.sit("roulette", [36])
    visitor.spot("Column 3").evaluate("spot => spot.scrollIntoView({ block: 'center' })")
    visitor.spot("Column 3").click()
    expect(visitor.find(".wheel")).not_to_be_in_viewport(ratio=0.99)
    visitor.play("Spin")
    for part in [".wheel", "#message", "#balance"]:
        expect(visitor.find(part)).to_be_in_viewport(ratio=0.99)


def test_the_focus_stays_put_through_craps_moves_and_follows_a_change_of_view(visitor):
    visitor.sit("craps", [[2, 2]])
    tab_to(visitor, visitor.spot("Pass"))
    visitor.page.keyboard.press("Enter")
    visitor.sees(total_bet="$5")
    expect(visitor.spot("Pass")).to_be_focused()

    visitor.play(visitor.spot("Lay 4"))
    working = visitor.field("Lay 4 works on come-outs")
    tab_to(visitor, working)
    visitor.page.keyboard.press("Space")
    expect(visitor.spot("Lay 4")).to_contain_class("off")
    expect(working).to_be_focused()

    visitor.page.get_by_role("link", name="Hangman").press("Enter")
    expect(visitor.page.get_by_role("heading", name="Hangman")).to_be_focused()


@pytest.mark.parametrize(("width", "wheel"), [(WIDE, "american"), (NARROW, "european")])
def test_the_arrow_keys_reach_every_spot(visit, width, wheel):
    visitor = visit(width=width)
    visitor.sit("roulette", options={"wheel": wheel})
    assert visitor.find(".board").evaluate_all(OUT_OF_REACH) == []
    visitor.sit("craps")
    visitor.find(".hops summary").click()
    assert visitor.find(".craps-cloth, .hop-spots").evaluate_all(OUT_OF_REACH) == []


def test_nothing_moves_for_those_who_ask_for_less_motion(visitor):
    visitor.sit("simple-roulette", [0])
    visitor.bet("zero")
    visitor.sees(balance="$150")
    assert visitor.page.evaluate("held.length") == 0
    expect(visitor.find(".hub")).to_have_css("animation-name", "none")


def follow_link_to_docs(visitor):
    visitor.page.get_by_role("link", name="API docs").click()
    expect(visitor.find(".opblock").first).to_be_visible(timeout=45_000)


def test_the_page_works_behind_a_path_prefix(visit):
    with Server("sqlite://", root_path="/casino") as server:
        visitor = visit(server, prefix="/casino")
        visitor.open("hangman")
        visitor.field("Secret word").fill("ox")
        visitor.button("Make a link").click()
        visitor.find("#friend-link .table-link").click()
        visitor.field("Your name").fill("Ann")
        visitor.button("Sit down").click()
        visitor.play("o")
        visitor.sees(word="o")
        expect(visitor.find("#curl")).to_contain_text(f"{server.url}/casino/v1/games/hangman/")
        visitor.play("x")
        sees_seats(visitor, ("Ann", "1 word"))
        follow_link_to_docs(visitor)


def test_the_docs_render_offline_and_offer_to_authorize(visitor):
    visitor.open()
    follow_link_to_docs(visitor)
    visitor.find("button.authorize").click()
    expect(visitor.find(".modal-ux")).to_contain_text("Available authorizations")


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser")
    scripts = list(WEB.parent.rglob("*.js"))
    assert {"main.js", "page.js"} <= {script.name for script in scripts}
    assert [script.name for script in scripts if sinks.search(script.read_text("utf-8"))] == []
