"""No press is lost without a word, and none lands where it was not aimed."""

from playwright.sync_api import expect

from tests.web.visitor import NARROW, SMALLEST, WIDE

# Stands a chip on each spot in turn, and names the other spots whose middle is then under it.
COVERED = """(spots) => spots.flatMap((spot) => {
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const chip = spot.appendChild(Object.assign(document.createElement("b"), { className: "chip" }));
  const box = chip.getBoundingClientRect(), [x, y] = middle(box);
  chip.remove();
  return spots.filter((other) => {
    const [otherX, otherY] = middle(other.getBoundingClientRect());
    return other !== spot && Math.hypot(otherX - x, otherY - y) < box.width / 2;
  }).map((other) => `${spot.ariaLabel} covers ${other.ariaLabel}`);
})"""


def test_four_quick_clicks_place_four_chips(visitor):
    visitor.sit("craps", [])
    visitor.spot("Field").click(click_count=4)
    visitor.sees(total_bet="$20", balance="$80")


def test_a_chip_pressed_during_a_roll_goes_down_after_it_or_is_refused_with_a_reason(visit):
    visitor = visit(motion=True)
    visitor.sit("craps", [[2, 2]])
    visitor.button("Roll").click()
    visitor.is_told("No more bets")
    for name in ["Pass", "Come"]:
        visitor.spot(name).dispatch_event("click")
    visitor.finish_animations()
    expect(visitor.spot("Come")).to_have_accessible_name("Come, $5")
    visitor.sees(total_bet="$5", error="Pass can be bet only on a come-out, while the puck is off.")


def test_a_chip_and_quit_pressed_during_a_spin_take_their_turns(visit):
    visitor = visit(motion=True)
    sitting = visitor.sit("roulette", [1, 2])
    visitor.spot("Red").click()
    visitor.button("Spin").click()
    visitor.is_told("No more bets")
    visitor.spot("Black").click()
    visitor.finish_animations()
    visitor.sees(balance="$105", total_bet="$5")

    visitor.button("Spin").click()
    visitor.is_told("No more bets")
    visitor.button("Quit").click()
    expect(visitor.button("Quitting…")).to_be_visible()
    visitor.finish_animations()
    expect(visitor.find("#summary")).to_be_visible()
    assert [move["balance"] for move in sitting.moves()] == [105, 110, 110]


def test_the_second_click_on_play_does_not_land_on_the_table(visitor):
    visitor.open("roulette")
    visitor.button("Play").click()
    visitor.spot("Straight 17").hover()
    visitor.page.mouse.down(click_count=2)
    visitor.page.mouse.up(click_count=2)
    visitor.spot("Red").click()
    visitor.sees(total_bet="$5")
    expect(visitor.find(".spot:has(.chip)")).to_have_accessible_name("Red, $5")


def test_a_held_enter_stops_at_the_summary(visitor):
    visitor.sit("simple-roulette", [2], bankroll=5)
    visitor.find("[data-bet=odd]").focus()
    visitor.page.keyboard.down("Enter")
    expect(visitor.find("#summary")).to_be_focused()
    visitor.page.keyboard.down("Enter")
    visitor.page.keyboard.up("Enter")
    visitor.page.keyboard.press("Enter")
    visitor.page.keyboard.press("Tab")
    expect(visitor.button("Play again")).to_be_focused()
    assert len(visitor.posts) == 1


def test_a_press_on_the_rim_of_a_chip_adds_to_that_chip(visit):
    visitor = visit(width=NARROW)
    visitor.sit("roulette", [], options={"wheel": "american"})
    corner = visitor.spot("Corner 17-18-20-21")
    corner.click()
    chip = corner.locator(".chip").bounding_box()
    visitor.page.mouse.click(chip["x"] + 2, chip["y"] + chip["height"] / 2)
    expect(corner).to_have_accessible_name("Corner 17-18-20-21, $10")

    # Playwright refuses to click a spot whose middle is under another's chip.
    for name in ["Street 00-2-3", "Split 00-2", "Street 0-00-2", "Split 0-2", "Split 17-18"]:
        visitor.spot(name).click()
    visitor.sees(total_bet="$35")


def test_no_chip_covers_the_middle_of_another_spot(visitor):
    visitor.sit("roulette", [], options={"wheel": "american"})
    for width in [SMALLEST, NARROW, 700, 900, WIDE]:
        visitor.page.set_viewport_size({"width": width, "height": 900})
        assert visitor.find(".layout .spot").evaluate_all(COVERED) == [], width
