import json

from playwright.sync_api import expect


def choice(visitor, name):
    return visitor.page.get_by_role("combobox", name=name, exact=True)


def run(visitor):
    visitor.play("Run")
    expect(visitor.find("#histogram")).to_be_visible()
    return json.loads(visitor.find("#answer").text_content())


def test_a_plan_is_posted_and_its_findings_shown(visitor):
    visitor.open("simulate")
    choice(visitor, "Wheel").select_option("american")
    choice(visitor, "Bet").select_option("Top line")
    choice(visitor, "Progression").select_option("martingale")
    for label, value in [("Amount", 2), ("Bankroll", 200), ("Rounds", 20), ("Runs", 50)]:
        visitor.field(label).fill(str(value))
    answer = run(visitor)

    assert visitor.last_body() == {
        "game": "roulette",
        "options": {"wheel": "american", "la_partage": False},
        "bankroll": 200,
        "rounds": 20,
        "runs": 50,
        "strategy": {"bets": [{"type": "top_line", "amount": 2}], "progression": "martingale"},
    }
    observed = visitor.find("#observed-edge").inner_text().replace("−", "-").partition("%")[0]
    assert abs(float(observed) - 100 * answer["observed_edge"]) < 0.0051
    visitor.sees(exact_edge="7.89% 3/38", ruin_rate=f"{answer['ruin_rate']:.1%} ran out of chips")
    heights = visitor.find("#histogram li").evaluate_all(
        "bars => bars.map((bar) => bar.firstChild?.offsetHeight / bar.offsetHeight || 0)"
    )
    runs = [bar["runs"] for bar in answer["histogram"]]
    assert [round(height * max(runs)) for height in heights] == runs


def test_each_game_can_be_simulated_with_an_amount_that_fits_the_bet(visitor):
    visitor.open("simulate")
    visitor.field("Rounds").fill("5")
    visitor.field("Runs").fill("5")
    for game, bet, amount, edge in [
        ("craps", "Place 6", 12, "1.52% 1/66"),
        ("craps", "Hop (a pair)", 12, "13.89% 5/36"),
        ("roulette", "Voisins", 18, "2.70% 1/37"),
        ("roulette", "Corner", 18, "2.70% 1/37"),
        ("over-under", "Seven", 18, "16.67% 1/6"),
        ("simple-roulette", "Zero", 5, "70.27% 26/37"),
    ]:
        choice(visitor, "Game").select_option(game)
        choice(visitor, "Bet").select_option(bet)
        assert run(visitor)["runs"] == 5
        assert visitor.last_body()["strategy"]["bets"][0]["amount"] == amount
        visitor.sees(exact_edge=edge)
    expect(choice(visitor, "Progression")).to_be_disabled()


def test_a_plan_that_is_refused_shows_why(visitor):
    visitor.open("simulate")
    visitor.field("Bankroll").fill("3")
    visitor.excuse(422)
    visitor.play("Run")
    expect(visitor.find("#error")).to_contain_text("These bets need 10 chips")
    expect(visitor.find("#histogram")).to_have_count(0)
