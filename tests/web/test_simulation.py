import json
from urllib.parse import urlencode

from playwright.sync_api import expect

RED = {"bets": [{"type": "red", "amount": 1}]}


def choice(within, name):
    return within.get_by_role("combobox", name=name, exact=True)


def plan(visitor, number):
    return visitor.page.get_by_role("region", name=f"Plan {number}")


def fill(visitor, **values):
    for label, value in values.items():
        visitor.field(label).fill(str(value))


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
    names = [systems["pass_line"]["name"], f"{systems['iron_cross']['name']}, changed"]
    expect(visitor.find(".finding h2")).to_have_text(names)

    friend.page.goto(visitor.page.url)
    finish(friend)
    assert friend.find("#figures").inner_text() == visitor.find("#figures").inner_text()
    visitor.page.go_back()
    expect(visitor.find(".plan")).to_have_count(1)
    finish(visitor)
    assert visitor.find("#figures").inner_text() == alone


def test_a_plan_is_edited_by_its_fields_or_as_json_and_no_amount_changes_by_itself(visitor):
    visitor.open("simulate")
    choice(visitor.page, "Game").select_option("craps")
    fill(visitor, Rounds=1, Runs=5)
    choice(visitor.page, "Bet").select_option("Lay 4")
    expect(visitor.find(".bet-row small")).to_contain_text("in steps of $40")
    expect(visitor.field("Amount")).to_have_value("10")
    visitor.excuse(422)
    run(visitor)
    expect(visitor.find(".finding p")).to_contain_text("$40")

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
