"""A proxy that cheats, and the player's own record, which catches it."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from service.cli.main import app
from tests.web.proxy import Proxy
from tests.web.tables import SharedTable

# What a page lacks when it comes over plain http from another machine.
PLAIN_HTTP = "delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;"
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
HOLD_THE_CONNECTION = """
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...how) {
  window.connection = this;
  return transaction.apply(this, how);
};"""


@pytest.fixture(scope="module")
def shared_proxy(server):
    with Proxy(server) as proxy:
        yield proxy


@pytest.fixture
def proxy(shared_proxy):
    yield shared_proxy
    shared_proxy.change_body = shared_proxy.change_answer = shared_proxy.fault = None


def in_bodies(change):
    def cheat(proxy):
        proxy.change_body = lambda body: "bet" in body and change(body)

    return cheat


def in_the_answer(change):
    def cheat(proxy):
        proxy.change_answer = lambda move: move.get("action") == "spins" and change(move)

    return cheat


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from objects_in(part)


def hidden(field, instead):
    """Changes a field of the body, and puts it back wherever the server repeats it."""

    def cheat(proxy):
        sent = {}

        def swap(body):
            for each in objects_in(body):
                if field in each:
                    sent[field], each[field] = each[field], instead

        def put_back(answer):
            for each in objects_in(answer) if sent and "paytable" not in answer else ():
                if each.get(field) == instead:
                    each[field] = sent[field]

        proxy.change_body, proxy.change_answer = swap, put_back

    return cheat


def another_number(holder, field):
    holder[field] = (holder[field] + 1) % 37


def everywhere_poorer(proxy):
    def change(answer):
        for each in [answer, answer.get("session", {}), *answer.get("items", [])]:
            if each.get("number", each.get("version", 0)) >= 2:
                each["balance"] -= 1

    proxy.change_answer = change


SEED = "“[0-9a-f]{16}”"
CHEATS = {
    "drops the seed": (
        in_bodies(lambda body: body.pop("client_seed")),
        f"Move 2 differs: you sent the client seed {SEED}, but .* has no client seed.",
    ),
    "replaces the seed": (
        in_bodies(lambda body: body.update(client_seed="theirs")),
        f"Move 2 differs: you sent the client seed {SEED}, but .* has the client seed “theirs”.",
    ),
    "pads the seed": (
        in_bodies(lambda body: body.update(client_seed=f" {body['client_seed']} \u200b")),
        r"Move 2 differs: you sent .* has the client seed “␣[0-9a-f]{16}␣\\u\{200b\}”.",
    ),
    "swaps the bet": (
        in_bodies(lambda body: body.update(bet="even")),
        'Move 2 differs: you sent spins {"bet":"odd"}, but .* has spins {"bet":"even"}.',
    ),
    "shows a false number": (
        in_the_answer(lambda move: another_number(move["result"], "number")),
        "Move 2 differs: you were shown the result .*, but the server’s history has",
    ),
    "stops the wheel at a false number": (
        in_the_answer(lambda move: another_number(move["session"]["state"], "last_number")),
        r'Move 2 differs: you were shown the result {"number":\d+}, but',
    ),
    "shows a false balance": (
        in_the_answer(lambda move: move["session"].update(balance=999)),
        r"Move 2 differs: you were shown the balance \$999, but the server’s history has \$",
    ),
    "shows a false balance in its history too": (
        everywhere_poorer,
        r"Move 2 differs: its balance is \$\d+, but its stake and payout leave",
    ),
}


def verdict(visitor):
    visitor.button("Was it fair?").click()
    return visitor.find("#verdict p")


def verify_the_record(visitor):
    """Gives the exit code of `parlour verify --record`, and what it said."""
    with visitor.page.expect_download() as saved:
        visitor.button("Download my record").click()
    arguments = ["verify", "--record", str(saved.value.path())]
    # In a thread, since the command runs an event loop and Playwright has one in this thread.
    with ThreadPoolExecutor() as thread:
        done = thread.submit(CliRunner().invoke, app, arguments, catch_exceptions=False).result()
    return done.exit_code, done.output


def is_caught(visitor, fault):
    expect(verdict(visitor)).to_have_text(re.compile(f"^✗ {fault}"))
    visitor.page.reload()
    expect(verdict(visitor)).to_have_text(re.compile(f"^✗ {fault}"))
    exit_code, said = verify_the_record(visitor)
    assert exit_code == 1
    assert re.match(fault.partition(":")[0], said)


@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_is_caught_before_and_after_a_reload(visit, proxy, name):
    cheat, fault = CHEATS[name]
    visitor = visit(proxy, script=PLAIN_HTTP)
    visitor.sit("simple-roulette")
    visitor.bet("zero")
    cheat(proxy)
    visitor.bet("odd")
    visitor.play("Quit")
    is_caught(visitor, fault)


def test_an_honest_proxy_gets_the_tick_before_and_after_a_reload(visit, proxy):
    visitor = visit(proxy, script=PLAIN_HTTP)
    visitor.sit("over-under")
    for bet in ["over", "seven", "under"]:
        visitor.bet(bet)
    visitor.play("Quit")
    for _ in range(2):
        expect(verdict(visitor)).to_have_text("✓ Everything that was checked agrees.")
        expect(visitor.find("#checked")).to_contain_text("Each bet was paid by the rules.")
        expect(visitor.find("#unchecked")).to_have_count(0)
        visitor.page.reload()
    exit_code, said = verify_the_record(visitor)
    assert exit_code == 0
    assert said.endswith("Your record agrees with the history in 4 moves.\n")


@pytest.mark.parametrize(
    ("cheat", "fault"),
    [
        (hidden("client_seed", "theirs"), r"Move \d differs: it drew \d+, but the seeds give"),
        (hidden("bet", "even"), r"Move \d differs: it came to .*, but by the rules your bets"),
    ],
)
def test_a_cheat_that_covers_its_tracks_is_caught(visit, proxy, cheat, fault):
    visitor = visit(proxy)
    visitor.sit("simple-roulette")
    cheat(proxy)
    # One spin in 37 comes out the same either way.
    for _ in range(5):
        visitor.bet("odd")
    visitor.play("Quit")
    is_caught(visitor, fault)


def bet_on_the_field(visitor):
    visitor.play(visitor.spot("Field"))
    visitor.play("Roll")


def bet_on_red(visitor):
    visitor.spot("Red").click()
    visitor.play("Spin")


@pytest.mark.parametrize(
    ("game", "instead", "play"),
    [("craps", "any_seven", bet_on_the_field), ("roulette", "black", bet_on_red)],
)
def test_a_swap_that_is_hidden_is_caught_by_what_it_pays(visit, proxy, game, instead, play):
    visitor = visit(proxy)
    sitting = visitor.sit(game, bankroll=10_000)
    hidden("type", instead)(proxy)
    # The two bets may come to the same until the swapped one has won.
    while not any(move["net"] > 0 for move in sitting.moves()):
        play(visitor)
    visitor.play("Quit")
    is_caught(visitor, r"Move \d+ differs: it came to .*, but by the rules your bets")


def test_a_swap_that_is_hidden_is_caught_at_a_shared_table(visit, proxy):
    visitor = visit(proxy)
    table = SharedTable(visitor.api, "roulette", seconds=None)
    table.welcome(visitor, "Ann")
    hidden("type", "black")(proxy)
    drawn = "green"
    while drawn == "green":
        visitor.play(visitor.spot("Red"))
        event = table.draw()
        drawn = event["result"]["color"]
        visitor.sees(balance=f"${100 + event['seats'][0]['net']}")
    visitor.button("Check every draw").click()
    expect(visitor.find("#verdict p")).to_contain_text("but by the rules your bets come to")


def test_a_bet_that_is_added_to_a_move_whose_answer_is_lost_is_caught(visit, proxy):
    visitor = visit(proxy)
    visitor.excuse_all("ERR_EMPTY_RESPONSE")
    sitting = visitor.sit("roulette")
    proxy.change_body = lambda body: body.get("bets", []).append({"type": "black", "amount": 5})
    proxy.fault = "drop"
    visitor.spot("Red").click()
    visitor.button("Spin").click()
    visitor.until(lambda: visitor.api.get(sitting.path).json()["version"])
    visitor.open("nowhere")
    proxy.fault = None
    visitor.open(f"roulette/{sitting.opened['id']}")
    expect(visitor.find("#note")).to_contain_text("was played")
    visitor.play("Quit")
    is_caught(visitor, "Move 1 differs: you sent spins .*, but .*black")


def takes_every_win(answer):
    """Each spin of $5 loses, and the server's own account of the rules agrees."""
    for each in objects_in(answer):
        if each.get("action") == "spins" and "payout" in each:
            each.update(payout=0, net=-5, balance=10_000 - 5 * each["number"])
        elif each.get("action") == "quit" and "payout" in each:
            each.update(balance=10_000 - 5 * (each["number"] - 1))
        elif "actions" in each:
            each.update(balance=10_000 - 5 * (each["version"] - (each["status"] == "ended")))
        elif each.get("nets"):
            each.update(nets=[-1] * len(each["nets"]))
        elif "covers" in each:
            each.update(chips=[[99]])


@pytest.mark.parametrize(
    ("game", "play"), [("slots", lambda visitor: visitor.play("Spin")), ("roulette", bet_on_red)]
)
def test_a_server_that_changes_the_rules_to_take_a_win_is_caught(visit, proxy, game, play):
    visitor = visit(proxy)
    proxy.change_answer = takes_every_win
    sitting = visitor.sit(game, bankroll=10_000)
    while not any(move["net"] > 0 for move in sitting.moves()):
        play(visitor)
    visitor.play("Quit")
    expect(verdict(visitor)).to_contain_text("it came to −$5, but by the rules your bets come to +")


def deal_a_hand_to_play(visitor, sitting):
    while sitting.get()["state"]["playing"] is None:
        visitor.play(visitor.find("[aria-keyshortcuts=N]"))


def other_first_card(table):
    cards = table["hands"][0]["cards"]
    cards[0] = cards[0][0] + ("H" if cards[0][1] == "S" else "S")


def test_false_cards_in_a_blackjack_state_never_reach_the_felt(visit, proxy):
    def falsify(answer):
        for each in objects_in(answer):
            if "hint" in each and each["hands"]:
                other_first_card(each)

    def felt():
        return visitor.find(".hands").inner_html()

    visitor = visit(proxy)
    deal_a_hand_to_play(visitor, visitor.sit("blackjack", bankroll=10_000))
    honest = felt()
    proxy.change_answer = falsify
    visitor.page.reload()
    assert felt() == honest


@pytest.mark.parametrize("in_the_history_too", [False, True])
def test_false_cards_on_the_blackjack_felt_are_caught(visit, proxy, in_the_history_too):
    def falsify(answer):
        for each in objects_in(answer):
            if each.get("action") == "stands" and each.get("result"):
                other_first_card(each["result"])

    visitor = visit(proxy)
    deal_a_hand_to_play(visitor, visitor.sit("blackjack", bankroll=10_000))
    proxy.change_answer = falsify if in_the_history_too else None
    visitor.play(visitor.find("[aria-keyshortcuts=S]"))
    proxy.change_answer = falsify
    visitor.page.reload()
    visitor.play("Quit")
    proxy.change_answer = falsify if in_the_history_too else None
    fault = "but the rules give" if in_the_history_too else "you were shown the result"
    expect(verdict(visitor)).to_have_text(re.compile(f"^✗ Move .* {fault}"))


def test_a_move_that_never_arrived_is_not_held_against_an_honest_server(visit, proxy):
    visitor = visit(proxy)
    visitor.excuse_all(409, 502)
    sitting = visitor.sit("simple-roulette")
    proxy.failed.clear()
    proxy.fault = "502"
    visitor.find("[data-bet=odd]").click()
    visitor.until(lambda: proxy.failed)
    visitor.open("nowhere")
    proxy.fault = None
    sitting.play("spins", bet="even", client_seed="another device")
    visitor.open(f"simple-roulette/{sitting.opened['id']}")
    expect(visitor.find("#note")).to_contain_text("was not played")
    visitor.play("Quit")
    expect(verdict(visitor)).to_contain_text("? Only partly checked. This browser has no record")
    exit_code, said = verify_the_record(visitor)
    assert exit_code == 0, said


def test_the_record_outlasts_a_connection_that_the_browser_closes(visit, proxy):
    visitor = visit(proxy, script=HOLD_THE_CONNECTION)
    visitor.sit("simple-roulette")
    visitor.bet("odd")
    visitor.page.evaluate("connection.close()")
    visitor.bet("odd")
    visitor.play("Quit")
    expect(verdict(visitor)).to_contain_text("✓")
    visitor.page.reload()
    expect(verdict(visitor)).to_contain_text("✓")


def test_a_browser_that_stores_nothing_checks_until_a_reload_and_then_says_so(visit, proxy):
    visitor = visit(proxy, script=NO_STORAGE)
    visitor.sit("simple-roulette")
    proxy.change_body = lambda body: "bet" in body and body.update(bet="even")
    visitor.bet("odd")
    visitor.play("Quit")
    expect(verdict(visitor)).to_contain_text("✗ Move 1 differs")
    visitor.page.reload()
    expect(verdict(visitor)).to_contain_text("This browser has no record of moves 1 and 2,")


def test_a_false_number_and_a_swapped_bet_are_caught_at_a_shared_table(visit, proxy):
    def check():
        visitor.button("Check every draw").click()
        return visitor.find("#verdict p")

    visitor = visit(proxy)
    table = SharedTable(visitor.api, "roulette", seconds=None)
    table.welcome(visitor, "Ann")
    proxy.change_body = lambda body: body["bets"][0].update(type="black")
    visitor.play(visitor.spot("Red"))
    expect(check()).to_contain_text("✗ Move 1 differs: you sent bets")
    assert "Move 1 differs: you sent bets" in verify_the_record(visitor)[1]

    drawn = table.draw()
    false = {"last_number": (drawn["state"]["last_number"] + 1) % 37}
    proxy.change_answer = lambda answer: "actions" in answer and answer["state"].update(false)
    visitor.page.reload()
    expect(visitor.find(".hub")).to_have_text(str(false["last_number"]))
    proxy.change_answer = None
    visitor.page.reload()
    expect(check()).to_contain_text(f"✗ The table’s event {drawn['number']} differs: you were")


@pytest.mark.parametrize("game", ["craps", "hangman"])
def test_an_honest_table_gets_the_tick(visitor, game):
    table = SharedTable(visitor.api, game, **{"seconds": None} if game == "craps" else {})
    table.welcome(visitor, "Ann")
    if game == "craps":
        visitor.play(visitor.spot("Pass"))
        table.draw()
    else:
        visitor.guess("e")
    table.as_host("POST", "/close")
    expect(visitor.find("#summary")).to_be_visible()
    visitor.button("Check every draw").click()
    expect(visitor.find("#verdict p")).to_contain_text("✓ Everything that was checked agrees.")
    exit_code, said = verify_the_record(visitor)
    assert exit_code == 0, said
