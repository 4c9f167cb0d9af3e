"""What the page says and does when answers are lost or late, through a real proxy."""

import pytest
from playwright.sync_api import expect

from tests.web.proxy import Proxy

PLAYED = "The server has answered: your move was played, once."


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


@pytest.fixture
def visitor(proxy, visit):
    visitor = visit(proxy)
    visitor.excuse_all("ERR_EMPTY_RESPONSE", 502, 504)
    return visitor


@pytest.mark.parametrize(
    ("fault", "tries", "played"), [("drop", 4, 1), ("504", 2, 1), ("502", 2, 0), ("sign-in", 2, 0)]
)
def test_a_bet_is_asked_after_until_it_is_answered_and_is_played_once(
    visitor, proxy, fault, tries, played
):
    sitting = visitor.sit("roulette", [1, 1])
    visitor.spot("Red").click()
    proxy.fault = fault
    visitor.button("Spin").click()
    visitor.until(lambda: len(proxy.failed) >= tries)
    expect(visitor.find("#waiting")).to_contain_text("Your move may have been played")
    visitor.sees(error="", balance="$100")
    assert len(sitting.moves()) == played

    proxy.mend()
    visitor.sees(balance="$105", total_bet="$0", note=PLAYED, waiting="", error="")
    assert len(sitting.moves()) == 1
    assert len({post.headers["idempotency-key"] for post in visitor.posts}) == 1


def test_a_hung_server_is_named_and_asked_again_and_presses_meanwhile_are_answered(visitor, proxy):
    sitting = visitor.sit("craps", [])
    proxy.fault = "hang"
    visitor.spot("Field").click()
    expect(visitor.find("#waiting")).to_contain_text("Waiting for the server")
    visitor.spot("Field").click()
    visitor.sees(error="That press was not taken: the page is still waiting for the server.")
    visitor.until(lambda: len(proxy.failed) >= 2)

    proxy.mend()
    visitor.sees(balance="$95", total_bet="$5", note=PLAYED, waiting="", error="")
    assert len(sitting.moves()) == 1


def test_a_bet_that_turns_out_not_to_have_been_played_keeps_its_chips(visitor, proxy):
    sitting = visitor.sit("roulette", [0, 1])
    visitor.spot("Red").click()
    proxy.fault = "502"
    visitor.button("Spin").click()
    visitor.until(lambda: proxy.failed)
    sitting.play("spins", bets=[{"type": "black", "amount": 10}])
    visitor.excuse(409)
    proxy.mend()
    expect(visitor.find("#error")).to_contain_text("that move was not played")
    visitor.sees(balance="$90", total_bet="$5", note="")
    visitor.play("Spin")
    visitor.sees(balance="$95")


def test_a_view_that_cannot_load_says_so_and_appears_unasked(visitor, proxy):
    visitor.open()
    proxy.fault = "502"
    visitor.find("nav").get_by_role("link", name="Craps").click()
    visitor.sees(waiting="Waiting for the server…")
    proxy.mend()
    expect(visitor.find("h1")).to_have_text("Craps")
    visitor.sees(waiting="")


def test_what_is_not_safe_to_repeat_is_sent_once(visitor, proxy):
    visitor.open("craps")
    proxy.fault = "504"
    visitor.button("Play").click()
    expect(visitor.find("#error")).to_contain_text("No answer came from the server")
    assert len(proxy.failed) == 1


def test_leaving_a_table_stops_the_waiting(visitor, proxy):
    visitor.sit("simple-roulette", [1])
    proxy.fault = "hang"
    visitor.find("[data-bet=odd]").click()
    expect(visitor.find("#waiting")).not_to_be_empty()
    visitor.open("poker")
    visitor.sees(waiting="", error="")
