"""Blackjack on the play page."""

import pytest
from playwright.sync_api import expect

from tests.support.play import sign_up
from tests.support.tables import Table
from tests.web.tables import SharedTable, sees_seats
from tests.web.test_access import page_width, tab_to
from tests.web.test_fair_play import check, forge
from tests.web.visitor import OUT_OF_SIGHT, SMALLEST


def sees_cards(visitor, group, *names):
    cards = visitor.page.get_by_role("group", name=group).get_by_role("img")
    expect(cards).to_have_count(len(names))
    assert cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)") == list(names)


def press(visitor, key):
    with visitor.page.expect_response(lambda response: response.request.method == "POST"):
        visitor.page.keyboard.press(key)
    expect(visitor.find(".busy")).to_have_count(0)


def test_a_split_round_is_played_by_keys_with_a_hint_on_request_and_no_motion(visitor):
    visitor.sit("blackjack", ["8H", "6D", "8S", "TC", "3H", "2S", "TH", "9D", "KD"])
    press(visitor, "n")
    sees_cards(visitor, "The dealer", "6 of diamonds", "A face-down card")
    visitor.sees(advice="", balance="$90")
    visitor.page.keyboard.press("t")
    visitor.sees(advice="The best move is to split.")

    press(visitor, "p")
    visitor.sees(advice="")
    expect(visitor.find(".hand[aria-current]")).to_have_attribute("aria-label", "Hand 1, $10")
    press(visitor, "d")
    sees_cards(visitor, "Hand 1, $20", "8 of hearts", "3 of hearts", "10 of hearts")
    expect(visitor.find(".hand[aria-current]")).to_have_attribute("aria-label", "Hand 2, $10")
    press(visitor, "h")
    press(visitor, "s")

    visitor.page.reload()
    sees_cards(visitor, "The dealer", "6 of diamonds", "10 of clubs", "King of diamonds")
    expect(visitor.find(".fate")).to_have_text(["+$20", "+$10"])
    visitor.sees(balance="$130")


def test_tab_and_enter_play_a_round_and_one_enter_too_many_plays_nothing(visitor):
    visitor.sit("blackjack", ["TH", "9D", "KS", "9C"])
    tab_to(visitor, visitor.field("Stake ($)"))
    visitor.page.keyboard.type("24")
    press(visitor, "Enter")
    visitor.page.keyboard.press("Enter")
    for _ in range(2):
        visitor.page.keyboard.press("Tab")
    expect(visitor.button("Stand")).to_be_focused()
    press(visitor, "Enter")

    visitor.is_told("You win $24.")
    assert (len(visitor.posts), visitor.page.evaluate("held.length")) == (2, 0)
    visitor.page.keyboard.press("Tab")
    expect(visitor.field("Stake ($)")).to_be_focused()


def test_nothing_gives_the_result_away_while_the_cards_are_dealt(visit):
    visitor = visit(motion=True)
    visitor.sit("blackjack", ["AH", "9D", "KS", "9C"])
    visitor.button("Deal").click()
    visitor.page.wait_for_function("() => held.length === 4")
    visitor.sees(message="The dealer deals…", balance="$100")
    expect(visitor.find(".fate")).to_be_hidden()

    visitor.finish_animations()
    expect(visitor.find(".hands .hand-total")).to_have_text("Blackjack")
    visitor.sees(balance="$115")


def test_a_double_that_is_too_dear_is_not_offered_and_quitting_asks_first(visitor):
    visitor.sit("blackjack", ["6H", "5D", "5S", "9C"], bankroll=12)
    visitor.play("Deal")
    visitor.button("Hint").click()
    visitor.sees(advice="The best move is to hit.")
    expect(visitor.button("Double")).to_be_disabled()
    visitor.button("Quit").click()
    expect(visitor.page.get_by_text("you lose the $10 on the table")).to_be_visible()


def test_four_hands_and_a_long_one_fit_the_smallest_phone(visit):
    visitor = visit(width=SMALLEST, height=568)
    sitting = visitor.sit(
        "blackjack", ["2H", "9D", "2S", "9C", "2D", "2C", "2H", "3S", "3D", "3C"] + ["AS"] * 9
    )
    visitor.play("Deal")
    for action in ["splits"] * 3 + ["stands"] * 3:
        sitting.play(action)
    for _ in range(5):
        sitting.play("hits")
    visitor.page.reload()
    visitor.play("Hit")

    assert page_width(visitor) == SMALLEST
    in_play = visitor.find(".hand[aria-current] .hand-total, .choices button")
    expect(in_play).to_have_count(6)
    assert in_play.evaluate_all(OUT_OF_SIGHT) == []


def test_a_seat_plays_its_own_cards_and_reaches_the_scoreboard(visitor):
    table = SharedTable(visitor.api, "blackjack", ["TH", "9D", "KS", "9C"], play="apart")
    table.welcome(visitor, "Ann")
    visitor.play("Deal")
    visitor.play("Stand")
    sees_seats(visitor, ("Ann", "+$10"))


def test_the_fairness_check_agrees_with_what_was_played_on_the_page(visitor):
    sitting = visitor.sit("blackjack")
    for _ in range(4):
        visitor.play("Deal")
        if sitting.get()["state"]["hint"]:
            visitor.play("Stand")
    visitor.play("Quit")
    expect(check(visitor)).to_have_text("✓ Everything that was checked agrees.")


def test_the_fairness_check_draws_every_card_again(visitor):
    sitting = visitor.sit("blackjack", bankroll=10_000)
    played = set()
    while not {"splits", "doubles", "hits", "stands"} <= played:
        legal = sitting.get()["actions"][:-1]
        action = next((each for each in reversed(legal) if each not in played), legal[0])
        sitting.play(action, **{"amount": 2} if action == "deals" else {})
        played.add(action)
    # The last round is given up, so that its face-down card is never turned over.
    while sitting.get()["state"]["playing"] is None:
        sitting.play("deals", amount=2)
    draws = sitting.play("quit")["session"]["chance"]["nonce"]
    visitor.page.reload()
    check(visitor)
    expect(visitor.find("#checked")).to_contain_text(f"The seeds give the {draws} draws")


def test_the_fairness_check_catches_a_face_down_card_that_was_changed(visitor):
    sitting = visitor.sit("blackjack", bankroll=10_000)
    while (deal := sitting.play("deals", amount=2))["outcome"]:
        pass
    stand = sitting.play("stands")
    sitting.play("quit")

    def change(page):
        [cards] = [
            move["result"]["dealer"]["cards"]
            for move in page["items"]
            if move["number"] == stand["number"]
        ]
        cards[1] = "AS" if cards[1] != "AS" else "KS"

    forge(visitor, "**/moves?*", change)
    visitor.page.reload()
    expect(check(visitor)).to_contain_text(f"✗ Move {deal['number']} differs: it drew")


@pytest.mark.parametrize("is_watching", [True, False])
def test_a_player_finishes_a_hand_after_the_table_is_deleted(visit, is_watching):
    visitor = visit(own_browser=True)
    table, ann = Table(visitor.api, "blackjack", play="apart"), sign_up(visitor.api)
    seat = table.sit(ann)
    while seat.play("deals", amount=10)["outcome"]:
        pass
    visitor.excuse_all(404)
    visitor.open(f"token={ann['Authorization'].removeprefix('Bearer ')}")
    if is_watching:
        visitor.open(f"table/{table.id}")
    table.erase()
    if not is_watching:
        visitor.open(f"table/{table.id}")

    visitor.is_told("The table has closed. You may still finish your round.")
    visitor.play("Stand")
    assert [move["action"] for move in seat.moves()[-2:]] == ["stands", "quit"]
    expect(visitor.button("Play again")).to_be_visible()
