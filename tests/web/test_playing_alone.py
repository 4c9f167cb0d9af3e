"""Coming back to a game, and what the page says and shows to someone who plays alone."""

import pytest
from playwright.sync_api import expect

from tests.web.proxy import Proxy
from tests.web.visitor import NARROW, OUT_OF_SIGHT

PHONE = {"width": NARROW, "height": 664}
PLAYED = "Your last move was played, once"
AN_HOUR_LATER = "{ const { now } = Date; Date.now = () => now() + 3_600_000; }"


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


def leave_a_bet_unanswered(visit, proxy, fault):
    visitor = visit(proxy)
    visitor.excuse_all(409, 502, 504)
    sitting = visitor.sit("simple-roulette", [1, 1])
    proxy.fault = fault
    visitor.find("[data-bet=odd]").click()
    visitor.until(lambda: proxy.failed)
    visitor.open("poker")
    proxy.fault = None
    return visitor, sitting


@pytest.mark.parametrize("fault", ["504", "502"])
def test_a_move_in_doubt_is_settled_in_the_lobby_and_told_once_in_its_game(visit, proxy, fault):
    visitor, sitting = leave_a_bet_unanswered(visit, proxy, fault)
    visitor.page.reload()
    visitor.open()
    expect(visitor.find("#in-progress")).to_contain_text(PLAYED)
    expect(visitor.find("#in-progress")).to_contain_text("$105")
    visitor.page.get_by_role("link", name="Back to Simple roulette").click()
    expect(visitor.find("#note")).to_contain_text(PLAYED)
    visitor.sees(balance="$105")
    visitor.open(f"simple-roulette/{sitting.opened['id']}?")
    visitor.sees(note="")
    assert len(sitting.moves()) == 1


@pytest.mark.parametrize("in_the_lobby", [False, True])
def test_a_move_that_is_still_on_its_way_stays_in_doubt(visit, proxy, in_the_lobby):
    visitor, sitting = leave_a_bet_unanswered(visit, proxy, "hang")
    held = []
    visitor.page.route("**/spins?*", lambda route: held.append(route))
    visitor.page.reload()
    visitor.open("" if in_the_lobby else f"simple-roulette/{sitting.opened['id']}")
    expect(visitor.find("#waiting")).to_contain_text("Your move may have been played")
    expect(visitor.find("body")).not_to_contain_text("not played")

    proxy.mend()
    visitor.until(sitting.moves)
    held[-1].continue_()
    expect(visitor.find("#in-progress" if in_the_lobby else "#note")).to_contain_text(PLAYED)
    expect(visitor.find("#in-progress" if in_the_lobby else "#balance")).to_contain_text("$105")
    assert len(sitting.moves()) == 1


def test_a_move_that_another_device_overtook_is_not_played(visit, proxy):
    visitor, sitting = leave_a_bet_unanswered(visit, proxy, "502")
    sitting.play("spins", bet="odd")
    visitor.open(f"simple-roulette/{sitting.opened['id']}")
    expect(visitor.find("#note")).to_contain_text("Your last move was not played.")
    assert len(sitting.moves()) == 1


@pytest.mark.parametrize(("fault", "fate"), [("504", PLAYED), ("502", "was not played")])
def test_a_move_from_an_hour_ago_is_looked_up_and_not_sent_again(visit, proxy, fault, fate):
    visitor, sitting = leave_a_bet_unanswered(visit, proxy, fault)
    visitor.page.evaluate(AN_HOUR_LATER)
    visitor.posts.clear()
    visitor.open(f"simple-roulette/{sitting.opened['id']}")
    expect(visitor.find("#note")).to_contain_text(fate)
    assert visitor.posts == []


def test_the_lobby_offers_each_game_that_is_still_in_progress(visitor):
    visitor.sit("craps", bankroll=70)
    visitor.sit("craps", bankroll=80).play("bets", bets=[{"type": "field", "amount": 5}])
    visitor.sit("roulette").play("quit")
    visitor.sit("hangman")
    visitor.open()
    offered = ["Back to Hangman ×", "Back to Craps $75×", "Back to Craps $70×"]
    expect(visitor.find("#in-progress li")).to_have_text(offered)
    visitor.find("#in-progress a").last.click()
    visitor.sees(balance="$70")


def test_the_lobby_has_every_game_in_progress_and_each_can_be_dismissed(visitor):
    for bankroll in range(11, 19):
        visitor.sit("over-under", bankroll=bankroll)
    visitor.open()
    chips = visitor.find("#in-progress span")
    visitor.button("Dismiss Over/under 7").first.click()
    expect(chips).to_have_text([f"${left}" for left in range(17, 11, -1)])
    visitor.page.reload()
    visitor.button("Show older games").click()
    expect(chips).to_have_text([f"${left}" for left in range(17, 10, -1)])
    expect(visitor.button("Show older games")).to_be_hidden()


def test_over_under_has_its_last_stake_after_a_reload(visitor):
    visitor.sit("over-under", [[1, 1]])
    visitor.field("Stake ($)").fill("17")
    visitor.bet("under")
    visitor.page.reload()
    expect(visitor.field("Stake ($)")).to_have_value("17")


def test_a_table_whose_files_fail_to_load_has_the_paytable_of_its_own_wheel(visit, proxy):
    visitor = visit(proxy)
    visitor.excuse_all(404)
    visitor.page.route("**/web/games/roulette/page.js", lambda route: route.fulfill(status=404))
    visitor.sit("roulette", options={"wheel": "american"})
    assert "The page module of roulette failed to load" in visitor.faults.pop()
    expect(visitor.find("#paytable")).to_contain_text("1/38")
    expect(visitor.find("#paytable")).not_to_contain_text("/37")


def test_a_refusal_names_a_field_only_if_it_is_on_the_page(visitor):
    visitor.excuse_all(422)
    visitor.open("hangman")
    visitor.field("Secret word").fill("12")
    visitor.play("Make a link")
    expect(visitor.find("#error")).not_to_be_empty()
    expect(visitor.find("#error")).not_to_contain_text("Outcomes")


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
