"""What every game has around its table."""

import hashlib
import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.play import Sitting
from tests.support.tools import required

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});"""
NO_STORAGE = 'Object.defineProperty(window, "localStorage", { value: null });'
FULL_STORAGE = """Storage.prototype.setItem = () => {
  throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
};"""


def chart_heights(visitor):
    points = visitor.find("#chart polyline").get_attribute("points").split()
    return [-float(point.split(",")[1]) for point in points]


def paste_curl(visitor, folder):
    required(shutil.which("curl"), "curl")
    command = visitor.find("#curl").text_content()
    bare = {"PATH": shutil.which("curl").removesuffix("curl")}
    shell = subprocess.run(
        ["/bin/sh", "-c", command], cwd=folder, env=bare, capture_output=True, timeout=30
    )
    return json.loads(shell.stdout)


def test_a_reload_goes_on_where_it_was_with_every_page_of_history(visitor):
    sitting = Sitting(visitor.api, "simple-roulette", [0] + [1, 2] * 251)
    for bet in ["zero"] + ["odd"] * 501:
        sitting.play("spins", bet=bet)
    visitor.open(f"simple-roulette/{sitting.opened['id']}")
    visitor.bet("odd")
    heights = chart_heights(visitor)

    visitor.page.reload()
    visitor.sees(balance="$150", wins="252", losses="251")
    visitor.sees(message=f"You bet on odd. {sitting.get()['message']}")
    visitor.sees(chart_range="Start $100 · low $100 · high $155")
    assert chart_heights(visitor) == heights
    assert len(heights) == 504
    assert heights[0] < heights[1] == heights[3] < heights[2]


def test_quitting_sums_up_and_shows_the_seed_and_one_can_play_again(visitor):
    sitting = visitor.sit("over-under", bankroll=70, options={"max_bet": 50})
    commitment = sitting.opened["chance"]["commitment"]
    visitor.sees(commitment=commitment)
    expect(visitor.find("#server-seed")).to_have_count(0)
    visitor.bet("over")
    visitor.play("Quit")

    won = ["$70", "$75", "+$5", "1", "0"]
    lost = ["$70", "$65", "−$5", "0", "1"]
    expect(visitor.find("#summary dd")).to_have_text(won if sitting.get()["wins"] else lost)
    visitor.is_told("Thank you for playing")
    seed = visitor.find("#server-seed").inner_text()
    assert hashlib.sha256(seed.encode()).hexdigest() == commitment

    visitor.button("Play again").click()
    visitor.sees(balance="$70")
    again = visitor.session()
    assert (again["status"], again["options"]["max_bet"]) == ("active", 50)


def test_an_unknown_session_or_game_gets_a_message_and_a_way_on(visitor):
    visitor.excuse(404)
    visitor.open("simple-roulette/no-such-id")
    expect(visitor.find("h1")).to_have_text("No such session")
    visitor.page.get_by_role("link", name="Start a new session").click()
    visitor.button("Play").click()
    visitor.sees(balance="$100")

    visitor.open("poker")
    expect(visitor.find("h1")).to_have_text("No such game")
    visitor.page.get_by_role("link", name="All games").click()
    visitor.find(".door").filter(has_text="Simple roulette").click()
    visitor.page.get_by_role("link", name="Back to your table").click()
    visitor.sees(balance="$100")


def test_a_refusal_shows_its_message(visitor):
    sitting = visitor.sit("over-under", [])
    problem = sitting.refuses("insufficient_funds", "rolls", bet="over", amount=101)
    visitor.field("Stake ($)").fill("101")
    visitor.excuse(409)
    visitor.bet("over")
    expect(visitor.page.get_by_role("alert")).to_have_text(problem["message"])
    visitor.sees(answer_status="409", balance="$100")
    visitor.page.keyboard.press("Escape")
    visitor.sees(error="")


def test_the_curl_works_when_pasted(visitor, tmp_path):
    sitting = visitor.sit("hangman", ["o'clock"])
    assert paste_curl(visitor, tmp_path) == sitting.opened

    visitor.field("The word, or any letter").fill("o'clock")
    visitor.play("Guess")
    shown = json.loads(visitor.find("#answer").text_content())
    assert shown["outcome"] == "win"
    assert paste_curl(visitor, tmp_path) == shown


def test_the_curl_of_an_upload_works_whatever_the_file_is_called(visitor, tmp_path):
    file = tmp_path / "Ann's $HOME & co.txt"
    file.write_text("otter\nseal\n")
    visitor.open("hangman")
    visitor.field("A text, CSV, Excel or JSON file").set_input_files(file)
    visitor.sees(answer_status="201")
    answer = paste_curl(visitor, tmp_path)
    assert (answer["name"], answer["size"]) == (file.name, 2)


def test_the_curl_can_be_copied(visitor):
    visitor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.open()
    visitor.button("Copy").click()
    visitor.sees(copy_curl="Copied")
    copied = visitor.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"curl '{visitor.home}v1/games'"


def test_nothing_gives_the_result_away_while_the_dice_roll(visit):
    visitor = visit(motion=True)
    visitor.sit("over-under", [[3, 4], [1, 1]])
    before = visitor.find("#answer").text_content()
    visitor.find("[data-bet=seven]").click()
    visitor.sees(message="No more bets…", balance="$100", wins="0", answer=before)
    assert len(chart_heights(visitor)) == 1
    expect(visitor.find(".recent li")).to_have_count(0)

    visitor.find("[data-bet=over]").click()
    visitor.sees(error="That press was not taken: the last one is still being played.")
    visitor.finish_animations()
    visitor.sees(balance="$120", wins="1")
    assert len(visitor.posts) == 1


def test_a_double_click_plays_once_and_each_move_has_its_own_key(visit):
    visitor = visit(script="delete Crypto.prototype.randomUUID")
    sitting = visitor.sit("simple-roulette", [1, 1, 1])
    visitor.find("[data-bet=odd]").hover()
    # The second click of the pair comes only once the first has been played in full.
    for count in (1, 2):
        visitor.page.mouse.down(click_count=count)
        visitor.page.mouse.up(click_count=count)
        visitor.sees(balance="$105")
    visitor.bet("even")
    assert [move["request"]["bet"] for move in sitting.moves()] == ["odd", "even"]
    assert len({post.headers["idempotency-key"] for post in visitor.posts}) == 2


def test_a_session_played_elsewhere_is_caught_up_with(visitor):
    sitting = visitor.sit("simple-roulette", [0, 1])
    sitting.play("spins", bet="zero")
    visitor.excuse(409)
    visitor.bet("odd")
    visitor.sees(balance="$150")
    expect(visitor.find("#error")).to_contain_text("has been played somewhere else")
    visitor.bet("odd")
    visitor.sees(balance="$155", error="")


@pytest.mark.parametrize(
    "lacks", ["AbortSignal.timeout", "Array.prototype.toSorted", "Intl.Segmenter"]
)
def test_a_browser_that_is_too_old_is_told_so(visit, lacks):
    visitor = visit(own_browser=True, script=f"delete {lacks};")
    visitor.page.goto(visitor.home)
    expect(visitor.find("#view")).to_contain_text("This browser is too old for this page.")


def test_a_page_that_loads_only_in_part_says_so(visit):
    visitor = visit(own_browser=True)
    visitor.excuse(404)
    visitor.page.route("**/common/words.js", lambda route: route.fulfill(status=404))
    visitor.page.goto(visitor.home)
    expect(visitor.find("#view")).to_contain_text("Part of this page could not be loaded.")


def test_a_full_storage_is_named_and_the_game_goes_on(visit):
    visitor = visit(script=FULL_STORAGE)
    visitor.sit("simple-roulette", [1])
    expect(visitor.find("#note")).to_contain_text("This browser’s storage is full")
    visitor.bet("odd")
    visitor.sees(balance="$105", note="")


@pytest.mark.parametrize("script", [BLOCK_STORAGE, NO_STORAGE], ids=["blocked", "missing"])
def test_the_page_plays_in_a_browser_that_has_no_storage(visit, script):
    visitor = visit(script=script)
    visitor.open("hangman")
    visitor.button("Give to a class").click()
    visitor.field("Your name").fill("Ann")
    visitor.button("Sit down").click()
    expect(visitor.find("#seats .mine")).to_be_visible()
    visitor.button("Start with 1 pupil").click()
    visitor.play("e")
    expect(visitor.button("Close the table")).to_be_visible()
