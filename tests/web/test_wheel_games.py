"""Simple roulette and roulette."""

import re

import pytest
from playwright.sync_api import expect

from service.games.roulette.rules.bets import layout_of
from service.games.roulette.rules.wheels import WHEELS, color_of
from tests.web.visitor import NARROW, WIDE

POCKET_UNDER_THE_BALL = """() => {
  const ball = document.querySelector(".ball").getBoundingClientRect();
  const under = document.elementsFromPoint(ball.x + ball.width / 2, ball.y + ball.height / 2);
  return under.find((element) => element.matches(".pocket path")).parentNode.textContent;
}"""

# Clicks whatever is on top at the middle of each spot, so one that is covered up is missed.
CLICK_EVERY_SPOT = """() => {
  const onTop = [...document.querySelectorAll(".spot")].map((spot) => {
    spot.scrollIntoView({ block: "center" });
    const { x, y, width, height } = spot.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2);
  });
  for (const element of onTop) element.click();
}"""


def test_simple_roulette_plays_the_classic_dialogue(visitor):
    visitor.sit("simple-roulette", [25, 22, 3, 5, 15])
    for bet, balance in [("even", 95), ("odd", 90), ("odd", 95), ("zero", 90), ("even", 85)]:
        visitor.bet(bet)
        visitor.sees(balance=f"${balance}")
    visitor.sees(wins="1", losses="4")
    expect(visitor.find(".recent li")).to_have_text(["15", "5", "3", "22", "25"])
    assert visitor.page.evaluate(POCKET_UNDER_THE_BALL) == "15"


@pytest.mark.parametrize(("wheel", "pocket"), [("european", 26), ("american", "00")])
def test_the_wheel_is_the_real_one_and_spins_to_the_number(visit, wheel, pocket):
    visitor = visit(motion=True)
    visitor.sit("roulette", [pocket], options={"wheel": wheel})
    order = WHEELS[wheel].clockwise
    expect(visitor.find(".pocket")).to_have_text([str(each) for each in order])
    expect(visitor.find(".pocket")).to_have_class([f"pocket {color_of(each)}" for each in order])

    visitor.spot(f"Straight {pocket}").click()
    visitor.button("Spin").click()
    visitor.is_told("No more bets")
    visitor.page.evaluate(
        "held.forEach((a) => (a.currentTime = a.effect.getTiming().duration - 1))"
    )
    assert visitor.page.evaluate(POCKET_UNDER_THE_BALL) == str(pocket)
    visitor.finish_animations()
    visitor.sees(balance="$275")
    assert visitor.page.evaluate(POCKET_UNDER_THE_BALL) == str(pocket)
    expect(visitor.find(".hit")).to_have_text(str(pocket))


@pytest.mark.parametrize("width", [WIDE, NARROW])
@pytest.mark.parametrize("wheel", ["european", "american"])
def test_the_spots_are_exactly_the_bets_that_the_api_takes(visit, wheel, width):
    visitor = visit(width=width)
    sitting = visitor.sit("roulette", [17], bankroll=10_000, options={"wheel": wheel})
    visitor.page.evaluate(CLICK_EVERY_SPOT)
    visitor.play("Spin")

    [move] = sitting.moves()
    placed = [
        (bet["type"], bet.get("number"), frozenset(bet["numbers"]) if "numbers" in bet else None)
        for bet in move["result"]["settlements"]
    ]
    assert set(placed) == set(layout_of(wheel, False).spots)
    assert len(placed) == visitor.find(".spot").count()
    visitor.button(f"and {len(placed) - 12} more…").click()
    expect(visitor.find(".settled li")).to_have_count(len(placed))


@pytest.mark.parametrize("width", [WIDE, NARROW])
def test_a_chip_between_numbers_bets_on_them_all(visit, width):
    visitor = visit(width=width)
    visitor.sit("roulette", [17])
    for numbers in [(17, 20), (16, 17), (17, 18, 20, 21)]:
        visitor.spot("Straight 17").evaluate("spot => spot.scrollIntoView({ block: 'center' })")
        boxes = [visitor.spot(f"Straight {number}").bounding_box() for number in numbers]
        x = sum(box["x"] + box["width"] / 2 for box in boxes) / len(boxes)
        y = sum(box["y"] + box["height"] / 2 for box in boxes) / len(boxes)
        visitor.page.mouse.click(x, y)
    visitor.play("Spin")
    expect(visitor.find(".settled li")).to_have_text(
        ["Split 17-20 +$85", "Split 16-17 +$85", "Corner 17-18-20-21 +$40"]
    )
    visitor.sees(balance="$310")


def test_pointing_at_a_spot_lights_the_numbers_that_it_covers(visitor):
    visitor.sit("roulette", [])
    spots = layout_of("european", False).spots
    for name, key in [
        ("Voisins", ("voisins", None, None)),
        ("Tiers", ("tiers", None, None)),
        ("Orphelins", ("orphelins", None, None)),
        ("Jeu zéro", ("jeu_zero", None, None)),
        ("Neighbours 0", ("neighbours", 0, None)),
        ("Column 2", ("column", 2, None)),
    ]:
        visitor.spot(name).hover()
        covered = sorted(frozenset().union(*spots[key].chips))
        expect(visitor.find(".layout .covered")).to_have_text([str(each) for each in covered])
    expect(visitor.find(".caption")).to_have_text("Column 2 pays 2:1")


def test_chips_can_be_stacked_undone_cleared_and_repeated(visitor):
    visitor.sit("roulette", [1, 2])
    expect(visitor.button("Spin")).to_be_disabled()
    visitor.spot("Red").click()
    visitor.pick_chip(25)
    visitor.spot("Red").click()
    visitor.spot("Dozen 3").click()
    expect(visitor.find(".spot .chip")).to_have_text(["25", "30"])
    visitor.button("Undo").click()
    visitor.sees(total_bet="$30")
    visitor.button("Clear").click()
    expect(visitor.find(".spot .chip")).to_have_count(0)
    visitor.button("Undo").click()
    visitor.play("Spin")
    visitor.sees(balance="$130", total_bet="$0")

    visitor.page.reload()
    visitor.button("Repeat").click()
    visitor.play("Spin")
    assert visitor.last_body() == {"bets": [{"type": "red", "amount": 30}]}
    visitor.sees(balance="$100")


def test_chips_are_fitted_to_the_unit_the_limits_and_the_wallet(visitor):
    options = {"la_partage": True, "min_bet": 3, "max_bet": 20}
    visitor.sit("roulette", [0], bankroll=40, options=options)
    visitor.pick_chip(1)
    visitor.spot("Red").click()
    visitor.spot("Voisins").click()
    visitor.pick_chip(100)
    visitor.spot("Straight 5").click()
    visitor.spot("Straight 5").click()
    visitor.sees(error="Straight 5 is at the table’s limit of $20.")
    visitor.spot("Straight 7").click()
    visitor.spot("Tiers").click()
    visitor.sees(error="Tiers takes $6, and you have $0 left to bet.")
    visitor.play("Spin")
    assert [bet["amount"] for bet in visitor.last_body()["bets"]] == [4, 9, 20, 7]
    expect(visitor.find(".settled")).to_contain_text("Red −$2")


def test_the_table_choices_reach_the_session_and_its_paytable(visitor):
    visitor.open("roulette")
    visitor.field("Bankroll").fill("250")
    visitor.field("Wheel").last.select_option("american")
    visitor.field("La partage").check()
    visitor.button("Play").click()
    options = visitor.session()["options"]
    assert (options["wheel"], options["la_partage"]) == ("american", True)
    visitor.sees(balance="$250")
    expect(visitor.find("#paytable tbody tr").first.locator("th, td")).to_have_text(
        ["Redunit $2", "1:1; half back on a zero", "47.37%9/19", "2.63%1/38"]
    )

    visitor.play("Quit")
    visitor.page.get_by_role("link", name="Change table").click()
    expect(visitor.field("Bankroll")).to_have_value("250")
    expect(visitor.field("Wheel").last).to_have_value("american")
    expect(visitor.field("La partage")).to_be_checked()
    expect(visitor.field("La partage")).to_have_accessible_name(re.compile("lose only half"))


def test_repeat_never_lays_out_more_than_the_balance(visitor):
    visitor.sit("roulette", [0], bankroll=130)
    visitor.pick_chip(100)
    visitor.spot("Red").click()
    visitor.play("Spin")
    visitor.button("Repeat").click()
    visitor.sees(error="Repeating takes $100, and you have $30.", total_bet="$0")
