"""Slots on the play page."""

from playwright.sync_api import expect

from tests.web.tables import SharedTable
from tests.web.test_access import page_width, tab_to
from tests.web.test_fair_play import check
from tests.web.visitor import SMALLEST

CHERRIES, NOTHING = ["🍒", "🔔", "🍒"], ["⭐", "⭐", "🍋"]


def sees_reels(visitor, symbols):
    expect(visitor.find(".slots .strip > :nth-child(2)")).to_have_text(symbols)


def test_keys_spin_at_once_for_less_motion_and_the_prize_is_marked(visit):
    visitor = visit(width=SMALLEST)
    visitor.sit("slots", [CHERRIES, NOTHING])
    expect(visitor.find("#prizes tbody tr")).to_have_count(8)
    tab_to(visitor, visitor.field("Stake ($)"))
    visitor.page.keyboard.type("7")
    visitor.page.keyboard.press("Enter")
    visitor.sees(meter="Win $7", balance="$107")
    sees_reels(visitor, CHERRIES)
    expect(visitor.find("#prizes [aria-current] > *")).to_have_text(["🍒🍒", "1:1", "1 in 7"])
    assert (visitor.page.evaluate("held.length"), page_width(visitor)) == (0, SMALLEST)

    visitor.page.reload()
    visitor.sees(meter="Win $7")
    visitor.page.keyboard.press("s")
    visitor.sees(meter="No prize", balance="$100")
    expect(visitor.find("#prizes [aria-current]")).to_have_count(0)


def test_the_reels_spin_before_anything_is_paid(visit):
    visitor = visit(motion=True)
    visitor.sit("slots", [["💎"] * 3])
    visitor.button("Spin").click()
    visitor.page.wait_for_function("() => held.length === 3")
    visitor.sees(message="The reels are spinning…", balance="$100")

    visitor.finish_animations()
    visitor.sees(meter="Win $1,000", balance="$1,100")


def test_at_a_shared_table_a_bet_waits_for_the_spin(visitor):
    table = SharedTable(visitor.api, "slots", [CHERRIES, NOTHING], seconds=None)
    table.welcome(visitor, "Ann")
    visitor.play("Bet")
    visitor.play("Take back")
    visitor.sees(meter="Place your bet")
    visitor.play("Bet")
    bo = table.seat("Bo")
    bo("bets", bets=[{"type": "line", "amount": 9}])
    expect(visitor.find(".slots .others")).to_have_text("9")
    visitor.sees(meter="Your bet is $5")
    table.draw()
    visitor.sees(meter="Win $5", balance="$105")

    bo("bets", bets=[{"type": "line", "amount": 9}])
    table.draw()
    sees_reels(visitor, NOTHING)
    visitor.sees(meter="Place your bet")


def test_the_fairness_check_spins_the_reels_again(visitor):
    visitor.sit("slots")
    for control in ("Spin", "Spin", "Quit"):
        visitor.play(control)
    expect(check(visitor)).to_have_text("✓ Everything that was checked agrees.")
    expect(visitor.find("#checked")).to_contain_text("The seeds give the 2 draws")
