"""Coming back to a game, and what the page says and shows to someone who plays alone."""

import pytest
from playwright.sync_api import expect

from tests.web.proxy import Proxy
from tests.web.visitor import NARROW, OUT_OF_SIGHT

PHONE = {"width": NARROW, "height": 664}


@pytest.mark.parametrize(
    ("fault", "balance", "fate"),
    [("504", "$105", "Your last move was played, once"), ("502", "$100", "has not played it")],
)
def test_a_move_in_doubt_is_accounted_for_after_a_reload_or_in_the_lobby(
    visit, server, fault, balance, fate
):
    with Proxy(server) as proxy:
        visitor = visit(proxy)
        visitor.excuse_all(fault)
        sitting = visitor.sit("simple-roulette", [1, 1])
        proxy.fault = fault
        visitor.find("[data-bet=odd]").click()
        expect(visitor.find("#waiting")).to_contain_text("Your move may have been played")
        visitor.open("poker")
        proxy.mend()

        visitor.page.reload()
        visitor.open()
        expect(visitor.find("#in-progress")).to_contain_text(fate)
        visitor.page.get_by_role("link", name="Back to Simple roulette").click()
        expect(visitor.find("#note")).to_contain_text(fate)
        visitor.sees(balance=balance)
        assert len(sitting.moves()) == (fault == "504")
        visitor.open(f"simple-roulette/{sitting.opened['id']}?")
        visitor.sees(note="")


def test_the_lobby_offers_each_game_that_is_still_in_progress(visitor):
    visitor.sit("craps", bankroll=70)
    visitor.sit("craps", bankroll=80).play("bets", bets=[{"type": "field", "amount": 5}])
    visitor.sit("roulette").play("quit")
    visitor.sit("hangman")
    visitor.open()
    offered = ["Back to Hangman", "Back to Craps $75", "Back to Craps $70"]
    expect(visitor.find("#in-progress li")).to_have_text(offered)
    visitor.find("#in-progress a").last.click()
    visitor.sees(balance="$70")


def test_repeat_keeps_the_chips_that_were_just_placed(visitor):
    visitor.sit("roulette", [1, 1])
    visitor.spot("Red").click()
    visitor.play("Spin")
    visitor.spot("Odd").click()
    visitor.button("Repeat").click()
    expect(visitor.button("Repeat")).to_be_disabled()
    visitor.play("Spin")
    assert visitor.last_body()["bets"] == [{"type": t, "amount": 5} for t in ("odd", "red")]


def test_a_refusal_names_its_field_leaves_the_header_clear_and_goes_when_one_types(visit):
    visitor = visit(**PHONE)
    visitor.sit("over-under", [])
    visitor.field("Stake ($)").fill("1000000001")
    visitor.excuse(422)
    visitor.bet("over")
    visitor.sees(error="Stake ($): Choose 1,000,000,000 or less.")
    for scroll in (0, 300):
        visitor.page.evaluate(f"scrollTo(0, {scroll}); new Promise(requestAnimationFrame)")
        assert visitor.find("#balance, .sitting > header .button").evaluate_all(OUT_OF_SIGHT) == []
    visitor.field("Stake ($)").fill("1")
    visitor.sees(error="")


def test_a_press_that_was_not_taken_stops_being_reported_once_the_dice_are_still(visit):
    visitor = visit(motion=True)
    visitor.sit("over-under", [[3, 4]])
    visitor.find("[data-bet=seven]").click()
    visitor.sees(message="No more bets…")
    visitor.find("[data-bet=over]").click()
    expect(visitor.find("#error")).to_contain_text("was not taken")
    visitor.finish_animations()
    visitor.sees(error="")


def test_over_under_is_bet_on_by_letters_which_work_from_the_stake(visitor):
    visitor.sit("over-under", [[1, 1]])
    visitor.is_told("under 7 (U), over 7 (O) or exactly seven (S)")
    visitor.page.keyboard.type("2")
    visitor.field("Stake ($)").clear()
    visitor.page.keyboard.type("12u")
    visitor.sees(balance="$112")
    assert [post.post_data_json for post in visitor.posts] == [{"bet": "under", "amount": 12}]


def test_a_phones_first_screen_has_somewhere_to_bet(visit):
    visitor = visit(**PHONE)
    visitor.sit("roulette")
    assert visitor.spot("Straight 6").evaluate_all(OUT_OF_SIGHT) == []
    visitor.sit("craps", [[2, 2]])
    visitor.play(visitor.spot("Pass"))
    visitor.play("Roll")
    expect(visitor.find(".caption")).to_contain_text("You can now add pass odds")
    for spot in ("Pass", "Pass odds"):
        assert visitor.spot(spot).evaluate_all(OUT_OF_SIGHT) == []


def test_craps_says_what_wins_a_bet_and_why_one_that_was_off_was_not_paid(visitor):
    visitor.sit("craps", [[3, 3], [2, 4]])
    visitor.play(visitor.spot("Place 6"))
    expect(visitor.find(".bet-list")).to_contain_text("It wins if the 6 comes before a 7.")
    visitor.play("Roll")
    expect(visitor.find(".caption")).to_contain_text("Place 6 was not paid, because it was off")
    visitor.play("Roll")
    visitor.sees(balance="$101", total_bet="$6")
    expect(visitor.find(".caption")).not_to_contain_text("not paid")


def test_craps_asks_before_a_press_on_a_come_bet_becomes_a_put_bet(visitor):
    visitor.sit("craps", [[2, 2], [3, 3]])
    visitor.play("Roll")
    visitor.play(visitor.spot("Come"))
    visitor.play("Roll")
    visitor.spot("Put 6").click()
    expect(visitor.page.get_by_role("dialog")).to_contain_text("cannot be taken down")
    visitor.button("Cancel").click()
    visitor.spot("Put 6").click()
    visitor.play("Add it")
    visitor.sees(total_bet="$10")


def test_quitting_ahead_is_coloured_as_a_win_even_if_a_bet_is_forfeited(visitor):
    visitor.sit("craps", [[5, 6], [2, 2]])
    for chip in (25, 5):
        visitor.pick_chip(chip)
        visitor.play(visitor.spot("Pass"))
        visitor.play("Roll")
    visitor.button("Quit").click()
    visitor.play("Quit anyway")
    visitor.sees(balance="$120")
    expect(visitor.find("#message")).to_have_attribute("data-outcome", "win")
