"""Games that Parlour does not ship: with a module of their own, a broken one, or none."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from service.bundled import WEB
from tests.cli.test_own_games import PICKS, WAYS_TO_TYPE_LISTS
from tests.support.server import Server
from tests.web.tables import SharedTable, sees_seats
from tests.web.test_simulation import choice, run
from tests.web.visitor import SMALLEST

ROOT = Path(__file__).parents[2]
EXAMPLES = ["chuck_a_luck.py", "high_card.py", "horse_race.py"]
MARKUP = "<img src=x>"
HEAD = """
from fractions import Fraction
from pathlib import Path
from service.kit import betting_game
"""
GAMES = {
    "picks": PICKS,
    "broken": """
GAME = betting_game("broken", name="broken", instructions="Heads pays 1:1.",
    outcomes=["heads", "tails"], bets={"heads": lambda side: 1 if side == "heads" else -1},
    web=Path(__file__).with_suffix(""))
""",
    "fruit": f"""
GAME = betting_game("fruit", name="{MARKUP}", instructions="{MARKUP}",
    outcomes=["🍒", "{MARKUP}"], describe=lambda fruit: f"It is {{fruit}}.",
    bets={{"cherry": lambda fruit: Fraction(2, 3) if fruit == "🍒" else -1}})
""",
    "loaded": """
GAME = betting_game("loaded", name="Loaded coin", instructions="Tails pays 3:1.",
    outcomes={"heads": 3, "tails": 1}, bets={"tails": lambda side: 3 if side == "tails" else -1})
""",
    "lottery": """
GAME = betting_game("lottery", name="Lottery", instructions="Bet on the remainder.",
    outcomes=range(100_000),
    bets={f"rest_{n}": (lambda ball, n=n: 23 if ball % 25 == n else -1) for n in range(25)})
""",
}


def printed(page, kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


def coin_with_its_module():
    """The README's game, changed in the manual's own words."""
    manual = (ROOT / "docs/page-modules.md").read_text("utf-8")
    imported, argument = (re.search(f"`({start}.*?)`", manual)[1] for start in ("from ", "web="))
    coin = printed("README.md", "py file=coin.py").rstrip().removesuffix(")")
    return f"{imported}\n{coin}{argument})"


@pytest.fixture(scope="module")
def others(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for game, module in [("coin", printed("docs/page-modules.md", "js")), ("broken", "export = ;")]:
        (folder / game).mkdir()
        (folder / game / "page.js").write_text(module, "utf-8")
    (folder / "coin.py").write_text(coin_with_its_module(), "utf-8")
    for game, source in GAMES.items():
        (folder / f"{game}.py").write_text(HEAD + source, "utf-8")
    files = [*folder.glob("*.py"), *(ROOT / "examples" / f for f in EXAMPLES)]
    with Server("sqlite://", extra_games=",".join(map(str, files))) as server:
        yield server


def forgive_the_broken_module(visitor):
    visitor.until(lambda: visitor.faults)
    assert "The page module of broken failed to load" in visitor.faults.pop()


def check_fairness(visitor):
    visitor.play("Quit")
    visitor.button("Was it fair?").click()
    return visitor.find("#verdict")


def test_the_module_in_the_manual_plays_its_game(visit, others):
    visitor = visit(others)
    visitor.sit("coin", ["heads"])
    visitor.sees(coin="Not flipped yet")
    visitor.play("Bet $5 on heads")
    visitor.sees(coin="heads", balance="$105")


def test_the_module_in_the_manual_plays_at_a_shared_table(visit, others):
    table = SharedTable(others.http, "coin", ["heads"], seconds=None)
    visitor = table.welcome(visit(others), "Ann")
    visitor.play("Bet $5 on heads")
    table.draw()
    visitor.sees(coin="heads", balance="$105")


def test_a_broken_module_leaves_the_lobby_whole_and_its_game_a_plain_table(visit, others):
    visitor = visit(others)
    visitor.open()
    forgive_the_broken_module(visitor)
    names = [game["name"] for game in others.http.get("/v1/games").json()["items"]]
    expect(visitor.find(".door h2")).to_have_text([*names, "Simulate"])
    expect(visitor.find("nav a")).to_have_text([*names, "Simulate"])
    visitor.find(".door").filter(has_text="broken").click()
    expect(visitor.find(".invitation")).to_contain_text("could not be loaded")
    visitor.button("Play").click()
    expect(visitor.spot("Heads")).to_be_visible()


def test_only_the_games_that_are_served_are_offered_and_have_files(visit):
    with Server("sqlite://", games="hangman") as server:
        visitor = visit(server)
        visitor.open()
        expect(visitor.find("nav a, .door h2")).to_have_text(["Hangman", "Hangman"])
        visitor.open("simulate")
        expect(visitor.find("h1")).to_have_text("No such game")
        for path in ["craps/page.js", "hangman/%2E%2E/%2E%2E/craps/web/page.js"]:
            assert server.http.get(f"/web/games/{path}").status_code == 404


def test_a_betting_game_is_played_by_keyboard_on_the_smallest_phone(visit, others):
    visitor = visit(others, width=SMALLEST)
    visitor.sit("chuck-a-luck", [[1, 6, 6]])
    visitor.spot("Six").focus()
    for key in ["Enter", "ArrowRight", "Space"]:
        visitor.page.keyboard.press(key)
    visitor.button("Roll").press("Enter")
    visitor.sees(drawn="166", balance="$105")
    expect(visitor.find(".settled li")).to_have_text(["Six +$10", "Triple −$5"])
    expect(visitor.find("#prizes tbody td:nth-child(2)")).to_have_text(["3:1", "2:1", "1:1"])
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == SMALLEST


def test_chips_fit_a_fractional_payout_and_a_games_words_stay_text(visit, others):
    visitor = visit(others)
    visitor.sit("fruit", ["🍒", MARKUP])
    visitor.spot("Cherry").click()
    visitor.play("Play")
    visitor.sees(drawn="🍒", balance="$104")
    visitor.button("Repeat").click()
    visitor.play("Play")
    visitor.sees(drawn=MARKUP, balance="$98")
    visitor.is_told(MARKUP)
    expect(visitor.find("h1")).to_have_text(MARKUP)
    expect(visitor.find("main img, nav img")).to_have_count(0)


def test_a_bet_is_found_among_many_and_a_draw_among_100000_is_checked(visit, others):
    visitor = visit(others)
    visitor.sit("lottery")
    visitor.field("Find a bet").fill("t 17")
    visitor.page.keyboard.press("Tab")
    visitor.page.keyboard.press("Enter")
    visitor.play("Play")
    assert visitor.last_body()["bets"] == [{"type": "rest_17", "amount": 5}]
    expect(check_fairness(visitor)).to_contain_text("The seeds give the 1 draw")
    expect(visitor.find("#verdict p")).to_contain_text("rules were taken from the server.")
    expect(visitor.find("#checked")).to_contain_text("paid as the server’s list of prizes says.")
    expect(visitor.find("#unchecked")).to_contain_text("are the game’s real rules")


def test_draws_with_weights_are_checked(visit, others):
    visitor = visit(others)
    visitor.sit("loaded")
    for _ in range(6):
        visitor.spot("Tails").click()
        visitor.play("Play")
    expect(check_fairness(visitor)).to_contain_text("The seeds give the 6 draws")


def test_a_game_with_rules_of_its_own_is_played_at_a_shared_table(visit, others):
    table = SharedTable(others.http, "horse-race", ["red"], seconds=None)
    visitor = table.welcome(visit(others), "Ann")
    visitor.field("Amount").fill("10")
    visitor.play("Red")
    visitor.sees(balance="$90")
    table.draw()
    visitor.sees(balance="$120")


def test_a_plan_is_simulated_for_a_game_without_a_paytable(visit, others):
    visitor = visit(others)
    visitor.open("simulate")
    forgive_the_broken_module(visitor)
    choice(visitor.page, "Game").select_option("horse-race")
    expect(choice(visitor.page, "Bet").locator("option")).to_have_text(["Red", "Blue", "Grey"])
    choice(visitor.page, "Bet").select_option("Grey")
    [sent] = run(visitor)
    assert sent["strategy"] == {"bets": [{"type": "grey", "amount": 10}]}


def test_a_payout_that_differs_in_an_added_game_may_come_from_edited_rules(visit, others):
    def double_the_prizes(route):
        prizes = route.fetch().json()
        route.fulfill(json=prizes | {"nets": [2 * net for net in prizes["nets"]]})

    visitor = visit(others)
    visitor.sit("chuck-a-luck")
    visitor.spot("Six").click()
    visitor.play("Roll")
    visitor.page.route(re.compile(r"/outcomes\?bet="), double_the_prizes)
    expect(check_fairness(visitor)).to_have_text(
        re.compile("^✗ Move 1 differs: .* The rules may have changed since this was played.")
    )


def test_a_game_with_a_choice_and_a_hidden_card_is_played_and_checked(visit, others):
    visitor = visit(others)
    sitting = visitor.sit("high-card")
    visitor.field("Amount").fill("half")
    visitor.page.keyboard.press("Enter")
    visitor.is_told("Stay or double?")
    expect(visitor.find("#state")).to_contain_text("Dealers card—")
    visitor.play("Stay")
    seen = sitting.get()["state"]
    visitor.sees(balance="$150" if seen["your_card"] >= seen["dealers_card"] else "$50")
    expect(check_fairness(visitor)).to_contain_text(
        "✓ Everything that was checked agrees. The outcomes"
    )
    expect(visitor.find("#unchecked")).to_contain_text("does not know the game’s rules")


def test_the_plain_table_says_what_was_won_and_asks_before_a_stake_is_lost(visit, others):
    visitor = visit(others)
    visitor.sit("high-card", [9, 4, 1, 12])
    visitor.field("Amount").fill("10")
    visitor.field("Amount").press("Enter")
    visitor.play("Double")
    visitor.sees(winnings="You won $20.")
    visitor.field("Amount").press("Enter")
    visitor.sees(winnings="", balance="$110")
    visitor.button("Quit").click()
    visitor.sees(question="If you quit now, you may lose the $10 on the table.")
    visitor.button("Keep playing").click()
    visitor.play("Stay")
    visitor.sees(winnings="You lost $10.")
    visitor.play("Quit")


@pytest.mark.parametrize(("numbers", "squares"), WAYS_TO_TYPE_LISTS)
def test_a_list_is_typed_as_in_the_terminal_and_the_rules_stay(visit, others, numbers, squares):
    visitor = visit(others)
    visitor.sit("picks")
    visitor.field("Numbers").fill(numbers)
    visitor.field("Squares").fill(squares)
    visitor.page.keyboard.press("Enter")
    visitor.sees(message="[1, 2] on ['7', 'b']")
    expect(visitor.find("#rules").get_by_text("Pick some.")).to_be_visible()


def test_a_friend_reads_the_rules_before_sitting_down(visit, others):
    visitor = visit(others)
    visitor.open(SharedTable(others.http, "high-card", play="apart").address)
    expect(visitor.find("#rules").get_by_text("Your card is from 1 to 10")).to_be_visible()


def test_a_betting_game_is_played_together(visit, others):
    table = SharedTable(others.http, "chuck-a-luck", [[6, 6, 6]], seconds=None)
    table.seat("Bo")("bets", bets=[{"type": "triple", "amount": 2}])
    visitor = table.welcome(visit(others), "Ann")
    expect(visitor.spot("Triple").locator(".others")).to_have_text("2")
    visitor.play(visitor.spot("Six"))
    table.draw()
    visitor.sees(drawn="666", balance="$115")
    sees_seats(visitor, ("Bo", "+$60"), ("Ann", "+$15"))


def test_a_betting_game_is_simulated_and_solved(visit, others):
    visitor = visit(others)
    visitor.open("simulate")
    forgive_the_broken_module(visitor)
    visitor.page.get_by_role("combobox", name="Game").select_option("chuck-a-luck")
    visitor.field("Rounds").fill("5")
    visitor.field("Runs").fill("20")
    visitor.play("Run")
    expect(visitor.find("#figures")).to_contain_text("17/216")
    expect(visitor.find(".histogram i").first).to_be_attached()


def test_shared_code_names_no_game_and_a_game_imports_only_the_kit_and_itself():
    games = re.compile("roulette|craps|hangman|over.under", re.I)
    assert [f.name for f in WEB.rglob("*.*") if games.search(f.read_text("utf-8"))] == []
    modules = WEB.parent.glob("games/*/web/*.js")
    paths = {path for f in modules for path in re.findall('from "(.*)"', f.read_text("utf-8"))}
    assert {path for path in paths if not re.fullmatch(r"\./[\w-]+\.js", path)} == {"../../kit.js"}
