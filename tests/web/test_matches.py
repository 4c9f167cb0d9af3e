"""Matches, played by clicking: on the default page, and on Pig's own."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.play import OPERATOR, OPERATOR_KEY, answer
from tests.support.server import Server
from tests.web.tables import SharedTable, sees_seats, sit_down
from tests.web.test_wallet import User
from tests.web.visitor import NARROW, SMALLEST

EXAMPLES = Path(__file__).parents[2] / "examples"
RPS = "rock-paper-scissors"
HEAD = """
from typing import NamedTuple
from service.kit import *

class Seen(Answer):
    hand: list[str]
    piles: list[str | None]
    said: str

class State(NamedTuple):
    hand: tuple[str, ...] = ("7♣", "7♣", "<b>")
    piles: tuple[str | None, ...] = (None, "K♥", None)
    said: str = ""

class Lay(MoveRequest):
    segment = "lays"
    card: str = ItemOf("hand")
    pile: int = PlaceIn("piles")

class Bid(MoveRequest):
    segment = "bids"
    count: int
    face: int

class Say(MoveRequest):
    segment = "says"
    word: str

def offered(state):
    empty = [at for at, top in enumerate(state.piles) if top is None]
    lays = [Lay(card=card, pile=at) for card in sorted(set(state.hand)) for at in empty]
    return lays + [Bid(count=n, face=f) for n in range(1, 61) for f in range(1, 7) if n*4 + f > 8]

def moved(state, move):
    if not isinstance(move, Lay):
        return Step(state._replace(said=str(move)))
    hand, piles = list(state.hand), list(state.piles)
    piles[move.pile] = hand.pop(hand.index(move.card))
    return Step(State(tuple(hand), tuple(piles)))
"""
GAMES = {
    "patience": """
class Patience(Game[State, Lay | Bid]):
    has_chips = False
    def start(self): return State()
    def choices(self, state): return offered(state)
    def apply(self, state, action, chance): return moved(state, action)
    def view(self, state): return Seen(**state._asdict())
    def narrate(self, action, step, balance): return "Done."

GAME = define_game("patience", name="Patience", instructions="Lay cards.", rules=Patience,
    moves=[Lay, Bid], view=Seen)
""",
    "password": """
class Words(Match[State, Say]):
    def start(self, sides, chance): return State()
    def actions(self, state, side): return ["says"] if side == 0 else []
    def apply(self, state, side, action, chance): return finish(State(), winners=[side])
    def view(self, state, side): return Seen(**state._asdict())
    def narrate(self, side, action, step): return f"says {action.word}."
    def autoplay(self, seen, side, choices, chance): return Say(word="pass")

GAME = define_game("password", name="Say it", instructions="Say one.", rules=Words, moves=[Say],
    view=Seen)
""",
}
# All that a tab is sent about the game, in answers and in the stream.
KEEP_ALL_RECEIVED = """
window.received = [];
const json = Response.prototype.json;
Response.prototype.json = async function () {
  const body = await json.call(this);
  if (/\\/(tables|sessions)\\//.test(this.url)) received.push(JSON.stringify(body));
  return body;
};
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => received.push(data));
  }
};
"""
KEEP_MESSAGES = """() => {
  window.told = [];
  const message = document.getElementById("message");
  new MutationObserver(() => told.push(message.textContent)).observe(message, { childList: true });
}"""


@pytest.fixture(scope="module")
def parlour(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for game, source in GAMES.items():
        (folder / f"{game}.py").write_text(HEAD + source, "utf-8")
    files = [*folder.glob("*.py"), EXAMPLES / "rock_paper_scissors.py", EXAMPLES / "tic_tac_toe.py"]
    games = ",".join(map(str, files))
    with Server("sqlite://", extra_games=games, operator_key=OPERATOR_KEY) as server:
        yield server


def fits(visitor, width):
    return visitor.page.evaluate("document.documentElement.scrollWidth") == width


def test_two_play_for_a_pot_and_again_while_a_third_is_sent_no_hidden_throw(visit, parlour):
    ann = visit(parlour)
    ann.open(f"{RPS}/friends")
    ann.button("Open a table for friends").click()
    ann.field("Your name, to play as well").click()
    sit_down(ann, "Ann")
    address = ann.page.url.partition("#")[2]
    bo = visit(parlour, own_browser=True, width=NARROW)
    bo.open(address)
    sit_down(bo, "Bo")
    watcher = visit(parlour, own_browser=True, script=KEEP_ALL_RECEIVED)
    watcher.open(address)

    ann.field("Stake").fill("30")
    ann.play("Enter the match for $30")
    ann.sees(turn="You have entered. The match needs 1 more player.", balance="$70")
    expect(bo.field("Stake")).to_have_value("30")
    bo.play("Enter the match for $30")
    ann.play("Paper")
    ann.sees(turn="Waiting for Bo.", pot="Pot $60, at $30 each")
    expect(ann.find("#state")).to_contain_text("paper")
    watcher.sees(message="Ann has chosen.", turn="Waiting for Bo.")
    bo.sees(message="Ann has chosen.", turn="Your turn.")
    expect(bo.find("#countdown")).to_contain_text("s left to move")
    assert fits(bo, NARROW)
    received = " ".join(watcher.page.evaluate("received"))
    assert "Ann has chosen." in received
    assert '"paper"' not in received
    expect(watcher.button("Rock")).to_have_count(0)

    bo.play("Rock")
    ann.sees(balance="$130", turn=re.compile("^You win the match."))
    bo.sees(balance="$70", turn=re.compile("^You lose the match."))
    expect(watcher.find("#state")).to_contain_text("paper")
    sees_seats(watcher, ("Ann", "+$30"), ("Bo", "−$30"))
    watcher.button("Check the seeds").click()
    watcher.sees(verdict=re.compile("^✓.* The matches themselves were not replayed."))

    bo.play("Rematch for $30")
    ann.play("Rematch for $30")
    bo.sees(turn="Your turn.")
    bo.button("Quit").click()
    bo.sees(question="If you quit now, you lose this match and your stake of $30.")
    bo.play("Quit anyway")
    ann.sees(balance="$160")
    expect(bo.find("#summary")).to_contain_text("Left with$40")


def test_a_turn_that_times_out_is_played_for_the_side(visit, parlour):
    table = SharedTable(parlour.http, "tic-tac-toe", [], seconds=1)
    ann = table.welcome(visit(parlour), "Ann")
    table.seat("Bo")("entries")
    ann.play("Enter the match")
    expect(ann.find("#rounds")).to_contain_text("Ann marks row")
    expect(ann.find(".cell").filter(has_text="O").first).to_be_visible()


def test_squares_are_clicked_and_reached_by_keyboard(visit, parlour):
    table = SharedTable(parlour.http, "tic-tac-toe", [], seconds=None)
    ann, bo = table.welcome(visit(parlour, width=SMALLEST), "Ann"), table.seat("Bo")
    ann.play("Enter the match")
    ann.play("Withdraw")
    ann.play("Enter the match")
    bo("entries")
    expect(ann.find("#sides li")).to_have_text(["Ann you, side 0", "Bo side 1"])
    expect(ann.button("Row 1, column 1: empty")).to_be_focused()
    ann.page.keyboard.press("Enter")
    ann.sees(turn="Waiting for Bo.")
    expect(ann.button("Row 2, column 2: empty")).to_be_disabled()
    bo("marks", square=1)
    ann.sees(turn="Your turn.")
    expect(ann.button("Row 1, column 2: O")).to_be_disabled()
    for key in ["ArrowDown", "Enter"]:
        ann.page.keyboard.press(key)
    ann.sees(turn="Waiting for Bo.")
    bo("marks", square=4)
    ann.play("Row 3, column 1: empty")
    ann.sees(turn="You win the match.")
    expect(ann.find(".cell")).to_have_text(["X", "O", "", "X", "O", "", "X", "", ""])
    sees_seats(ann, ("Ann", "1 win"), ("Bo", "0 wins"))
    assert fits(ann, SMALLEST)


def test_a_newcomer_presses_pig_and_is_playing_the_computer(visitor):
    visitor.open()
    visitor.find(".door").filter(has_text="Pig").click()
    expect(visitor.find("#scores")).to_contain_text("The computer")
    address = visitor.page.url
    visitor.play("Roll")
    expect(visitor.find("#rounds")).to_contain_text("Guest rolls a")
    visitor.page.go_back()
    visitor.find(".door").filter(has_text="Pig").click()
    expect(visitor.page).to_have_url(address)
    visitor.page.get_by_role("link", name="Play with friends").click()
    expect(visitor.button("Open a table for friends")).to_be_visible()


def test_a_computers_rolls_are_shown_one_at_a_time_from_the_events_alone(visitor):
    table = SharedTable(visitor.api, "pig", [4, 2, 3, 1, 6], computers=1, options={"target": 10})
    table.welcome(visitor, "Ann").play("Enter the match")
    visitor.page.keyboard.press("r")
    visitor.sees(points="4")
    visitor.page.evaluate(KEEP_MESSAGES)
    visitor.page.evaluate("performance.clearResourceTimings()")
    visitor.play("Hold")
    visitor.sees(message="The computer rolls a 1, and loses the turn.", turn="Your turn.")
    assert visitor.page.evaluate("told") == [
        "Ann holds, and has 4 points.",
        "The computer rolls a 2, for 2 this turn.",
        "The computer rolls a 3, for 5 this turn.",
        "The computer rolls a 1, and loses the turn.",
    ]
    fetched = visitor.page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert len([url for url in fetched if re.search(r"/sessions/[\w-]+$", url)]) == 1
    visitor.play("Roll")
    visitor.play("Hold")
    visitor.sees(turn="You win the match.")
    expect(visitor.find("#scores b")).to_have_text(["10", "0"])


def test_the_host_starts_a_match_that_is_not_full(visitor):
    table = SharedTable(visitor.api, "pig", [3], seconds=None)
    visitor.open(table.hosts_address)
    table.seat("Ann")("entries")
    visitor.sees(turn="Ann has entered. The match needs 1 more player.")
    expect(visitor.button("Start now")).to_be_hidden()
    table.seat("Bo")("entries")
    visitor.play("Start now")
    visitor.sees(turn="Waiting for Ann.")
    expect(visitor.button("Roll")).to_be_hidden()


def test_a_move_that_cannot_be_listed_is_typed(visit, parlour):
    table = SharedTable(parlour.http, "password", [], computers=1)
    ann = table.welcome(visit(parlour), "Ann")
    ann.play("Enter the match")
    expect(ann.field("Word")).to_be_focused()
    ann.page.keyboard.type("hello\n")
    expect(ann.find("#rounds")).to_contain_text("Ann says hello.")


def test_a_solo_game_has_cards_to_click_and_menus_for_hundreds_of_choices(visit, parlour):
    visitor = visit(parlour, width=NARROW)
    visitor.sit("patience")
    hand, piles = (visitor.find(f"[aria-label={name}] .cell") for name in ["Hand", "Piles"])
    expect(piles.first).to_be_disabled()
    hand.last.click()
    hand.last.click()
    hand.nth(1).click()
    expect(piles.nth(1)).to_be_disabled()
    visitor.play(piles.last)
    expect(hand).to_have_text(["7♣", "<b>"])
    expect(piles).to_have_text(["", "K♥", "7♣"])

    count, face = visitor.find(".move select").all()
    expect(face.locator("option")).to_have_text(["5", "6"])
    count.select_option("40")
    face.select_option("2")
    visitor.play("Bid")
    expect(visitor.find("#state")).to_contain_text("count=40 face=2")


def test_a_groups_users_are_offered_only_the_stakes_that_their_tokens_may_make(visit, parlour):
    users = [User(parlour.http, name, "duellists") for name in ["Ann", "Bo"]]
    ann, bo = (visit(parlour, own_browser=True) for _ in users)
    ann.open(f"{RPS}?token={users[0].token()}")
    ann.button("Wait for an opponent").click()
    ann.play("Withdraw")
    expect(ann.button("Enter the match")).to_be_visible()
    expect(ann.field("Stake")).to_be_hidden()

    answer(parlour.http.patch("/v1/groups/duellists", json={"max_stake": 20}, headers=OPERATOR))
    ann.page.reload()
    expect(ann.field("Stake")).to_have_attribute("max", "20")
    ann.field("Stake").fill("20")
    ann.play("Enter the match for $20")
    bo.open(f"{RPS}?token={users[1].token()}")
    bo.page.get_by_role("link", name="1 player").click()
    bo.button("Sit down").click()
    bo.play("Enter the match for $20")
    bo.play("Rock")
    ann.play("Scissors")
    bo.sees(who="Bo$1,020")
    ann.sees(who="Ann$980")


def test_someone_who_signed_up_plays_the_computer(visit, parlour):
    token = answer(parlour.http.post("/v1/players", json={"name": "Cy"}), 201)["token"]
    cy = visit(parlour, own_browser=True)
    cy.open(f"{RPS}?token={token}")
    cy.play("Rock")
    cy.play("Rematch")
    cy.sees(turn="Your turn.")
