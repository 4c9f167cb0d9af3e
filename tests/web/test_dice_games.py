"""Over/under 7 and craps."""

from typing import get_args

from playwright.sync_api import expect

from service.games.craps.rules.bets import BetType

# Counts the pips of the side that is on top at the middle of each die.
PIPS_SHOWING = """() => [...document.querySelectorAll(".die")].map((die) => {
  const { x, y, width, height } = die.getBoundingClientRect();
  const side = document.elementFromPoint(x + width / 2, y + height / 2).closest(".side");
  return side.querySelectorAll("circle").length;
})"""


def test_over_under_opens_with_the_bankroll_chosen(visitor):
    visitor.open()
    visitor.find(".door").filter(has_text="Over/under 7").click()
    visitor.field("Bankroll").fill("40")
    visitor.button("Play").click()
    visitor.sees(balance="$40")
    assert visitor.session()["game"] == "over-under"


def test_over_under_pays_by_the_dice_until_the_money_is_gone(visitor):
    visitor.sit("over-under", [[3, 4], [6, 5], [1, 2]])
    visitor.field("Stake ($)").fill("10")
    visitor.bet("seven")
    visitor.sees(balance="$140")
    assert visitor.page.evaluate(PIPS_SHOWING) == [3, 4]
    visitor.button("Stake $25").click()
    visitor.bet("over")
    visitor.sees(balance="$165")
    assert visitor.page.evaluate(PIPS_SHOWING) == [6, 5]
    visitor.button("All in").click()
    visitor.bet("over")
    assert visitor.page.evaluate(PIPS_SHOWING) == [1, 2]
    visitor.is_told("Game over")
    expect(visitor.find("#summary h2")).to_have_text("You are out of money")
    expect(visitor.find("[data-bet=over]")).to_be_disabled()


def test_the_puck_follows_the_point_and_odds_open_behind_the_line(visitor):
    visitor.sit("craps", [[2, 3], [4, 1]])
    expect(visitor.find(".puck")).to_have_text("OFF")
    expect(visitor.spot("Pass odds")).to_be_disabled()
    expect(visitor.spot("Come")).to_be_disabled()
    visitor.play(visitor.spot("Pass"))
    visitor.play("Roll")
    expect(visitor.find("[data-point='5'] .puck")).to_have_text("ON")
    expect(visitor.spot("Pass")).to_be_disabled()
    expect(visitor.button("Locked: Pass")).to_be_disabled()

    visitor.pick_chip(100)
    visitor.play(visitor.spot("Pass odds"))
    expect(visitor.spot("Pass odds")).to_have_accessible_name("Pass odds, $20")
    expect(visitor.spot("Pass odds")).to_be_disabled()
    visitor.play("Roll")
    expect(visitor.find(".settled li")).to_have_text(["Pass odds +$30", "Pass +$5"])
    expect(visitor.find(".puck")).to_have_text("OFF")
    visitor.sees(balance="$135", wins="1", total_bet="$0")


def test_every_craps_bet_can_be_placed_and_only_when_allowed(visitor):
    sitting = visitor.sit("craps", [[2, 2], [4, 5]], bankroll=10_000)
    placed = set()
    for is_last in (False, False, True):
        for type in get_args(BetType):
            spots = visitor.find(f'.spot[data-type="{type}"][aria-disabled="false"]')
            if type not in placed and spots.count():
                if type == "hop":
                    visitor.find(".hops summary").click()
                visitor.play(spots.first)
                placed.add(type)
        allowed = sitting.get()["state"]["allowed_bets"]
        open_spots = sum(len(entry.get("dice") or entry["numbers"]) or 1 for entry in allowed)
        expect(visitor.find('.spot[aria-disabled="false"]')).to_have_count(open_spots)
        if not is_last:
            visitor.play("Roll")
    bets = [move["request"]["bets"][0] for move in sitting.moves() if move["action"] == "bets"]
    assert {bet["type"] for bet in bets} == set(get_args(BetType))
    expect(visitor.find(".spot .chip")).to_have_count(len(sitting.get()["state"]["bets"]))


def test_a_place_bet_is_fitted_switched_on_and_taken_down(visitor):
    visitor.sit("craps", [[3, 3]])
    visitor.play(visitor.spot("Place 6"))
    visitor.sees(balance="$94", total_bet="$6")
    expect(visitor.spot("Place 6")).to_contain_class("off")
    visitor.play(visitor.field("Place 6 works on come-outs"))
    expect(visitor.spot("Place 6")).not_to_contain_class("off")
    visitor.play("Roll")
    visitor.sees(balance="$101", total_bet="$6")
    visitor.play("Take down: Place 6")
    visitor.sees(balance="$107", total_bet="$0")
    expect(visitor.button("Roll")).to_be_focused()


def test_bets_that_travel_or_make_progress_show_where_they_stand(visitor):
    visitor.sit("craps", [[2, 2], [4, 5]])
    visitor.play(visitor.spot("All tall"))
    visitor.play("Roll")
    visitor.play(visitor.spot("Come"))
    visitor.play(visitor.spot("Don’t come"))
    visitor.play("Roll")
    expect(visitor.find("[data-point='9'] .chip")).to_have_count(2)
    expect(visitor.find(".bet-list .what")).to_have_text(
        ["All tall $5 has hit 9", "Come 9 $5", "Don’t come 9 $5"]
    )
    visitor.play("Take down: Don’t come 9")
    visitor.sees(balance="$90")


def test_a_craps_chip_is_cut_to_what_the_wallet_holds(visitor):
    visitor.sit("craps", [], bankroll=15)
    visitor.pick_chip(100)
    visitor.play(visitor.spot("Place 8"))
    visitor.sees(balance="$3", total_bet="$12")
    visitor.excuse(409)
    visitor.play(visitor.spot("Buy 4"))
    expect(visitor.find("#error")).to_contain_text("Not enough money")


def test_the_craps_choices_reach_the_session_and_the_cloth(visitor):
    visitor.open("craps")
    visitor.field("Most odds").select_option("10")
    visitor.field("12 in the field").select_option("3")
    visitor.field("Table minimum").fill("15")
    visitor.field("Side bet minimum").fill("1")
    visitor.field("commission").select_option("rounded")
    visitor.button("Play").click()
    options = visitor.session()["options"]
    assert (options["max_odds"], options["field_twelve"]) == (10, 3)
    assert (options["min_bet"], options["min_side_bet"]) == (15, 1)
    expect(visitor.spot("Field")).to_contain_text("12 3:1")
    expect(visitor.find("#paytable")).to_contain_text("2:1 less 5% of the bet")
    visitor.pick_chip(25)
    visitor.play(visitor.spot("Buy 4"))
    visitor.pick_chip(1)
    visitor.play(visitor.spot("Eleven"))
    assert [bet["amount"] for bet in visitor.session()["state"]["bets"]] == [25, 1]


def test_quitting_craps_asks_first_if_locked_bets_would_be_lost(visitor):
    sitting = visitor.sit("craps", [[2, 2]])
    visitor.play(visitor.spot("Pass"))
    visitor.play("Roll")
    visitor.button("Quit").click()
    visitor.sees(question="Quitting now forfeits $5 that is locked on the table: Pass $5.")
    visitor.page.keyboard.press("Enter")
    expect(visitor.button("Quit")).to_be_enabled()
    assert sitting.get()["status"] == "active"
    visitor.button("Quit").click()
    visitor.play("Quit anyway")
    expect(visitor.find("#summary")).to_contain_text("Left with$95")


def test_a_roll_is_announced_by_what_it_did_to_the_money(visitor):
    visitor.sit("craps", [[2, 2], [3, 4], [5, 6], [1, 1]])
    for bet, rolls, said, outcome in [
        ("Don’t pass", 2, "3 and 4 for 7. Seven out. Your bets won $5. You now have $105.", "win"),
        (
            "Don’t pass",
            1,
            "5 and 6 for 11. A natural. Your bets lost $5. You now have $100.",
            "lose",
        ),
        ("Place 5", 1, "1 and 1 for 2. Craps. Your bets stand.", ""),
    ]:
        visitor.play(visitor.spot(bet))
        for _ in range(rolls):
            visitor.play("Roll")
        visitor.sees(message=f"You rolled {said}")
        expect(visitor.find("#message")).to_have_attribute("data-outcome", outcome)


def test_the_caption_says_what_is_easy_to_miss_at_craps(visitor):
    visitor.sit("craps", [[2, 2], [4, 5]], options={"max_bet": 40})
    caption = visitor.find(".caption")
    visitor.play(visitor.spot("Pass"))
    visitor.play("Roll")
    expect(caption).to_have_text("You can now add pass odds: no house edge.")
    visitor.play(visitor.spot("Come"))
    visitor.play("Roll")
    expect(caption).to_have_text(
        "Your come bet has moved to the 9. You can now add come odds 9: no house edge."
    )
    visitor.pick_chip(1)
    visitor.play(visitor.spot("Lay 4"))
    expect(caption).to_have_text("Lay 4 goes in steps of $40, so your $1 chip became $40.")

    for name, why in [
        ("Pass", "only on a come-out"),
        ("Fire", "only before a new shooter’s first roll"),
        ("Come odds 5", "a come bet that is on the 5"),
        ("Don’t pass odds", "a don’t pass bet once it has a point"),
        ("Don’t come 6", "it moves here if the next roll is 6"),
        ("Lay 4", "no room for more"),
    ]:
        visitor.spot(name).hover()
        expect(caption).to_contain_text(why)
