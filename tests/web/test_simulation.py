import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.server import Server

RED = {"bets": [{"type": "red", "amount": 1}]}


def choice(within, name):
    return within.get_by_role("combobox", name=name, exact=True)


def plan(visitor, number):
    return visitor.page.get_by_role("region", name=f"Plan {number}")


def fill(visitor, **values):
    for label, value in values.items():
        visitor.field(label).fill(str(value))


def retype(box, text):
    """As a person does it: the old text is rubbed out and the new typed, one key at a time."""
    box.press("End")
    for _ in box.input_value():
        box.press("Backspace")
    box.press_sequentially(text)


def open_craps(visitor, system=None):
    visitor.open("simulate")
    choice(visitor.page, "Game").select_option("craps")
    fill(visitor, Rounds=2, Runs=20)
    if system:
        choice(visitor.page, "System").select_option(system)
        expect(visitor.find(".about")).to_be_visible()


def finish(visitor):
    expect(visitor.find(".findings:not([aria-busy]) .copyable")).to_be_visible()


def run(visitor):
    """The plans that were sent to be sampled."""
    before = len(visitor.posts)
    visitor.play("Run")
    finish(visitor)
    return [post.post_data_json for post in visitor.posts[before:] if "exact" not in post.url]


def open_shared(visitor, strategy, **experiment):
    shared = {"game": "roulette", "seed": "a", "plans": [{"strategy": strategy}]} | experiment
    visitor.open(f"simulate?{urlencode({'plan': json.dumps(shared)})}")
    finish(visitor)


def figures(visitor, name):
    return visitor.find("#figures tr").filter(has_text=name).locator("td")


def test_a_plan_is_posted_and_its_findings_shown(visitor):
    visitor.open("simulate")
    choice(visitor.page, "Wheel").select_option("american")
    choice(visitor.page, "Bet").select_option("Top line")
    choice(visitor.page, "Progression").select_option("martingale")
    fill(visitor, Amount=2, Bankroll=200, Rounds=8, Runs=50, Seed="a")
    assert run(visitor) == [
        {
            "game": "roulette",
            "options": {"wheel": "american", "la_partage": False},
            "bankroll": 200,
            "rounds": 8,
            "runs": 50,
            "seed": "a",
            "strategy": {"bets": [{"type": "top_line", "amount": 2}], "progression": "martingale"},
        }
    ]
    answer = json.loads(visitor.find("#answer").text_content())
    expect(figures(visitor, "House edge").last).to_have_text("7.89% 3/38")
    expect(figures(visitor, "Ruined").first).to_have_text(f"{answer['ruin_rate']:.2%}")
    heights = visitor.find(".histogram li").evaluate_all(
        "bars => bars.map((bar) => bar.querySelector('span')?.offsetHeight ?? 0)"
    )
    runs = [bar["runs"] for bar in answer["histogram"]]
    assert [round(height / max(heights) * max(runs)) for height in heights] == runs
    medians = visitor.find(".bands polyline").get_attribute("points").split(",")[1::2]
    assert len(medians) == len(answer["bands"])


def test_the_exact_answer_stands_beside_the_sampled_one_to_the_cent(visitor):
    open_shared(visitor, RED, bankroll=100, rounds=14, runs=2000)
    sampled, exact = figures(visitor, "Average run").all_inner_texts()
    assert exact == "−$0.38"  # 14 chips, each losing 1/37.
    assert sampled.startswith("−$0.")
    assert visitor.find(".histogram i").count() > 0


def test_ruined_runs_are_never_coloured_as_near_the_bankroll(visitor):
    longshot = {"bets": [{"type": "straight", "number": 7, "amount": 100}]}
    open_shared(visitor, longshot, bankroll=100, rounds=1, runs=500)
    expect(figures(visitor, "Ruined").last).to_have_text(f"{36 / 37:.2%}")
    expect(visitor.find(".histogram li").first).to_have_attribute("data-outcome", "mixed")
    expect(visitor.find(".chart .tag[data-outcome=mixed]")).to_contain_text("Mixed: $0 to $")


def test_systems_are_compared_on_one_seed_and_back_and_sharing_bring_them_back(visit):
    visitor, friend = visit(), visit()
    systems = {
        each["id"]: each for each in visitor.api.get("/v1/games/craps/systems").json()["items"]
    }
    visitor.open("simulate")
    choice(visitor.page, "Game").select_option("craps")
    fill(visitor, Rounds=2, Runs=20)
    choice(visitor.page, "System").select_option("pass_line")
    run(visitor)
    alone = visitor.find("#figures").inner_text()

    visitor.button("Compare with another plan").click()
    choice(plan(visitor, 2), "System").select_option("iron_cross")
    plan(visitor, 2).get_by_label("Amount").nth(1).fill("1x")
    first, second = run(visitor)
    assert first["seed"] == second["seed"]
    assert first["strategy"] == systems["pass_line"]["strategy"]
    systems["iron_cross"]["strategy"]["bets"][1]["times"] = 1
    assert second["strategy"] == systems["iron_cross"]["strategy"]
    names = ["Plan 1: Pass line with odds", "Plan 2: Iron Cross, but with Pass odds 1x"]
    expect(visitor.find(".finding h2")).to_have_text(names)

    friend.page.goto(visitor.page.url)
    finish(friend)
    assert friend.find("#figures").inner_text() == visitor.find("#figures").inner_text()
    visitor.page.go_back()
    expect(visitor.find(".plan")).to_have_count(1)
    finish(visitor)
    assert visitor.find("#figures").inner_text() == alone


def test_a_name_has_every_change_and_plans_outlast_a_change_of_game(visitor):
    visitor.open("simulate")
    fill(visitor, Rounds=2, Runs=20)
    choice(visitor.page, "System").select_option("martingale")
    expect(visitor.find(".about")).to_be_visible()
    choice(visitor.page, "Progression").select_option("flat")
    fill(visitor, Amount=1)
    choice(visitor.page, "Wheel").select_option("american")

    choice(visitor.page, "Game").select_option("craps")
    choice(visitor.page, "System").select_option("iron_cross")
    choice(visitor.page, "Game").select_option("roulette")

    assert run(visitor)[0]["options"]["wheel"] == "american"
    name = "Plan 1: Martingale, but with Red $1, no progression"
    expect(visitor.find(".finding h2")).to_have_text(name)


def test_odds_beyond_the_tables_are_refused_or_noted(visitor):
    open_craps(visitor, "pass_line")
    odds = plan(visitor, 1).get_by_label("Amount").nth(1)

    odds.fill("10x")
    visitor.excuse(422)
    run(visitor)
    expect(visitor.find(".refusal")).to_contain_text("set the table's most odds to 10x")
    odds.fill("5x")
    run(visitor)
    expect(visitor.find(".skipped")).to_contain_text("cuts pass odds of 5x to 3x on the 4")


def test_a_plan_is_edited_by_its_fields_or_as_json_and_no_amount_changes_by_itself(visitor):
    visitor.open("simulate")
    choice(visitor.page, "Game").select_option("craps")
    fill(visitor, Rounds=1, Runs=5)
    choice(visitor.page, "Bet").select_option("Lay 4")
    expect(visitor.find(".bet-row .hint")).to_contain_text("in steps of $40")
    expect(visitor.field("Amount")).to_have_value("10")
    visitor.excuse(422)
    run(visitor)
    expect(visitor.find(".refusal")).to_contain_text("$40")

    visitor.page.get_by_text("Edit as JSON").click()
    visitor.field("Strategy").fill('{"bets": [{"type": "pass", "amount": 5}], "stop_win": 20}')
    expect(visitor.field("Stop when up")).to_have_value("20")
    visitor.button("Add a bet").click()
    choice(visitor.page, "Bet").last.select_option("Field")
    visitor.field("Amount").last.fill("$5, 10, 1,000")
    choice(visitor.page, "When").last.select_option("on")
    choice(visitor.page, "Progression").select_option("on_win")
    visitor.field("Multipliers").fill("1-2-3")
    [sent] = run(visitor)
    field = {"type": "field", "amounts": [5, 10, 1000], "when": {"point": "on"}}
    assert sent["strategy"] == {
        "bets": [{"type": "pass", "amount": 5}, field],
        "stop_win": 20,
        "progression": {"on_win": [1, 2, 3]},
    }


def test_the_games_of_one_bet_can_be_simulated(visitor):
    visitor.open("simulate")
    fill(visitor, Rounds=5, Runs=5)
    for game, bet, edge in [
        ("over-under", "Seven", "16.67% 1/6"),
        ("simple-roulette", "Zero", "70.27% 26/37"),
    ]:
        choice(visitor.page, "Game").select_option(game)
        choice(visitor.page, "Bet").select_option(bet)
        run(visitor)
        expect(figures(visitor, "House edge").last).to_have_text(edge)
        expect(visitor.button("Add a bet")).to_have_count(0)
    expect(choice(visitor.page, "Progression")).to_be_disabled()


def test_a_link_that_was_cut_short_says_so_and_leaves_a_form_to_use(visitor):
    visitor.open("simulate?plan=%7B%22game%22%3A%22cra")
    expect(visitor.find("#error")).to_contain_text("The link may have been cut short.")
    expect(choice(visitor.page, "Bet")).to_have_value("Red")


def test_a_retyped_ladder_still_repeats_until_its_box_is_unticked(visitor):
    open_craps(visitor, "press_and_regress")
    amount, repeats = visitor.field("Amount").first, visitor.field("Repeat the ladder").first
    expect(visitor.find(".forms")).to_contain_text("A ladder such as 12, 24, 48")

    retype(amount, "60,120")
    expect(repeats).to_be_checked()
    expect(visitor.find(".reading").first).to_contain_text("ladder: $60 → $120")
    expect(visitor.find(".about")).to_contain_text("with Place 6 $60 → $120 repeating.")
    [sent] = run(visitor)
    six = {"type": "place", "number": 6, "amounts": [60, 120], "when": {"point": "on"}}
    assert sent["strategy"]["bets"][0] == six | {"repeat": True}

    repeats.uncheck()
    [sent] = run(visitor)
    assert sent["strategy"]["bets"][0] == six
    visitor.button("Undo the changes").click()
    expect(amount).to_have_value("12, 24")
    expect(visitor.find(".about")).to_contain_text("Use its bankroll")


def test_each_form_of_an_amount_is_read_back_under_the_field(visitor):
    open_craps(visitor)
    amount, reading = visitor.field("Amount"), visitor.find(".reading")
    for typed, read, is_valid in [
        ("$1,000", "one bet of $1,000", True),
        ("1,500", "$1 → $500. After a win on the last step, it stays there. If you meant", True),
        ("5 10,20", "$5 → $10 → $20", True),
        ("2X", "odds of 2 times", True),
        ("max", "the most odds", True),
        ("5,1,000", "no comma inside a number", False),
        ("7.5", "Type a whole amount", False),
        ("0", "The smallest amount is 1", False),
    ]:
        retype(amount, typed)
        expect(reading).to_contain_text(read)
        assert amount.evaluate("box => box.validity.valid") == is_valid

    choice(visitor.page, "Game").select_option("roulette")
    expect(choice(visitor.page, "Bet")).to_have_value("Red")
    retype(amount, "60,120")
    expect(reading).to_contain_text("no ladder. If you meant $60,120, type 60120.")


def test_skipped_bets_are_shown_with_their_reason(visitor):
    bets = [{"type": "pass", "amount": 10}, {"type": "pass_odds", "amount": 25}]
    open_shared(visitor, {"bets": bets}, game="craps", rounds=2, runs=50)

    [skipped] = json.loads(visitor.find("#answer").text_content())["skipped"]
    expect(visitor.find(".skipped")).to_contain_text(f"{skipped['count']} bets were skipped.")
    expect(visitor.find(".skipped")).to_contain_text("pass odds on the 5 (in steps of $2)")
    expect(figures(visitor, "Bets skipped").last).to_have_text("1.6")  # 2 * 8/36 * 3.6 rolls.


def test_old_results_are_marked_and_an_edit_is_run_on_the_same_luck(visitor):
    visitor.open("simulate")
    fill(visitor, Rounds=2, Runs=20)
    [first] = run(visitor)
    outdated = visitor.find(".outdated")
    expect(visitor.field("Seed")).to_have_value(first["seed"])
    expect(outdated).to_be_empty()

    for text, is_changed in [("11", True), ("10", False), ("10!", True), ("20", True)]:
        retype(visitor.field("Amount"), text)
        assert ("The form has changed" in outdated.text_content()) == is_changed
    [second] = run(visitor)
    assert second["seed"] == first["seed"]
    expect(outdated).to_be_empty()
    visitor.button("Compare with another plan").click()
    expect(outdated).not_to_be_empty()


def test_a_refusal_names_the_plan_and_the_field_and_leads_to_it(visitor):
    open_craps(visitor, "press_and_regress")
    visitor.button("Compare with another plan").click()
    eight = plan(visitor, 2).get_by_label("Amount").last
    retype(eight, "12, 25")
    visitor.excuse(422)
    run(visitor)

    expect(visitor.find(".refusal")).to_contain_text("Plan 2, bet 2 (Place 8), amount: ")
    expect(visitor.find(".refusal")).to_contain_text("Bet $24 or $30")
    expect(visitor.find("#figures")).to_contain_text("Plan 1: Press and regress")
    visitor.button("Go to the field").click()
    expect(eight).to_be_focused()
    expect(eight).to_have_attribute("aria-invalid", "true")


def test_a_system_is_scaled_to_the_tables_minimum(visitor):
    open_craps(visitor, "place_inside")
    retype(visitor.field("Table minimum"), "15")
    visitor.excuse(422)
    run(visitor)
    expect(visitor.find(".refusal")).to_contain_text("set its unit to $15")

    retype(visitor.field("Unit"), "15")
    [sent] = run(visitor)
    assert [bet["amount"] for bet in sent["strategy"]["bets"]] == [15, 18, 18, 15]
    expect(visitor.find(".finding h2")).to_have_text("Plan 1: Place the inside, in units of $15")


def test_the_link_can_be_copied_before_any_answer_has_come(visitor):
    visitor.open("simulate")
    fill(visitor, Rounds=1, Runs=5)
    held = []
    visitor.page.route("**/v1/simulations", lambda route: held.append(route), times=1)
    visitor.button("Run").click()
    visitor.until(lambda: held)

    expect(visitor.button("Copy the link")).to_be_visible()
    expect(visitor.find(".findings .copyable a")).to_have_text(visitor.page.url)
    held[0].continue_()
    finish(visitor)


@pytest.fixture(scope="module")
def with_a_users_game(chromium):
    game = Path(__file__).parents[2] / "examples" / "chuck_a_luck.py"
    with Server("sqlite://", "--game", str(game)) as server:
        yield server


def test_a_users_betting_game_is_simulated_under_its_limits(visit, with_a_users_game):
    visitor = visit(at=with_a_users_game)
    visitor.open("simulate")
    choice(visitor.page, "Game").select_option("chuck-a-luck")
    expect(choice(visitor.page, "Bet")).to_have_value("Six")
    fill(visitor, Rounds=3, Runs=20)
    retype(visitor.field("Table maximum"), "40")
    choice(visitor.page, "Progression").select_option("martingale")

    [sent] = run(visitor)

    assert (sent["game"], sent["options"]) == ("chuck-a-luck", {"max_bet": 40})
    expect(figures(visitor, "House edge").last).to_have_text("7.87% 17/216")
