"""The play page with a token: in a tab of its own, and in a site's frame."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.play import OPERATOR, OPERATOR_KEY, answer, bot
from tests.support.players import ME, token_for
from tests.support.server import Server
from tests.support.tables import Table

GROUPS = count()
LOOK_AGAIN = 'document.dispatchEvent(new Event("visibilitychange"))'
SITES_PAGE = b"""<!doctype html><link rel="icon" href="data:,">
<iframe width="1200" height="800"></iframe>
<script>
  const heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
  const hand = (token) => frames[0].postMessage({ type: "parlour:token", token }, "*");
</script>"""


class SitesPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(SITES_PAGE)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), SitesPage) as site:
        Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


@pytest.fixture(scope="module")
def parlour(chromium, site):
    with Server("sqlite://", operator_key=OPERATOR_KEY, public=False, frame_origins=site) as server:
        yield server


class User:
    def __init__(self, api, name="Ann", group=None):
        self.api, self.name, self.group = api, name, group or f"club{next(GROUPS)}"
        self.headers = bot(name, self.group)

    def token(self):
        return token_for(self.api, self.headers)["Authorization"].removeprefix("Bearer ")

    def stop_tokens(self):
        path = f"/v1/groups/{self.group}/players/{self.name}/tokens"
        assert self.api.delete(path, headers=OPERATOR).status_code == 204

    def get(self, path=""):
        return answer(self.api.get(ME + path, headers=self.headers))

    def give(self, amount):
        answer(self.api.post(f"{ME}/adjustments", json={"amount": amount}, headers=self.headers))


@pytest.fixture
def ann(parlour):
    return User(parlour.http)


@pytest.fixture
def arrive(visit, parlour):
    def arrive(address, **how):
        visitor = visit(parlour, **how)
        visitor.excuse_all(404)  # Each game is first asked for a session in progress.
        visitor.open(address)
        return visitor

    return arrive


def test_the_lobby_has_the_wallet_the_bonus_the_boards_and_the_groups_tables(arrive, ann):
    group = {"money": "{amount} gold", "bonus_chips": 50}
    answer(ann.api.patch(f"/v1/groups/{ann.group}", json=group, headers=OPERATOR))
    bo = User(ann.api, "<b>Bo", ann.group)
    bo.give(20)
    Table(ann.api, "craps", headers=bo.headers, name="<i>Hall").sit(bo.headers)
    Table(ann.api, "craps", headers=User(ann.api).headers, name="Elsewhere")
    token = ann.token()

    visitor = arrive(f"token={token}")

    assert visitor.page.url == f"{visitor.home}#"
    visitor.sees(balance="1,000 gold", group_tables="<i>HallCraps · 1 player")
    visitor.sees(board="1<b>Bo1,020 gold2Ann1,000 gold")
    visitor.play("Claim your bonus")
    visitor.sees(balance="1,050 gold", board="1Ann1,050 gold2<b>Bo1,020 gold")
    expect(visitor.button("Claim your bonus")).to_be_disabled()
    visitor.field("Board").select_option("Won this week")
    visitor.sees(board="Nobody is on it yet.")
    expect(visitor.page.get_by_role("link", name="Simulate")).to_have_count(0)

    visitor.page.reload()
    visitor.sees(who="Ann1,050 gold")
    assert token not in visitor.page.content() + visitor.page.evaluate(
        "JSON.stringify(localStorage)"
    )
    expect(arrive("").find(".lead")).to_contain_text("no sign-up")
    visitor.button("Sign out").click()
    expect(visitor.find(".lead")).to_contain_text("no sign-up")


def test_every_game_is_played_from_the_wallet_with_no_choice_of_rules(arrive, ann):
    visitor = arrive(f"token={ann.token()}")
    moves = {
        "simple-roulette": lambda: visitor.bet("odd"),
        "over-under": lambda: visitor.bet("seven"),
        "roulette": lambda: (visitor.spot("Red").click(), visitor.play("Spin")),
        "craps": lambda: visitor.play(visitor.spot("Field")),
        "slots": lambda: visitor.play(visitor.find(".felt .primary:visible")),
        "blackjack": lambda: visitor.play(visitor.find(".felt .primary:visible")),
        "hangman": lambda: visitor.play("e"),
    }

    for game, move in moves.items():
        visitor.open(game)
        expect(visitor.find("#view").locator("input, select, button")).to_have_text(["Play"])
        visitor.button("Play").click()
        move()
        visitor.sees(who=f"Ann${ann.get()['balance']:,}")

    played = {each["game"]: each["version"] for each in ann.get("/sessions")["items"]}
    assert played == dict.fromkeys(moves, 1)
    visitor.open("craps")
    visitor.button("Play").click()
    expect(visitor.find("#message")).to_contain_text("on the table")


def test_chips_from_elsewhere_are_no_winnings_and_no_sign_of_cheating(arrive, ann):
    visitor = arrive(f"simple-roulette?token={ann.token()}")
    visitor.button("Play").click()
    expect(visitor.find("#message")).to_be_visible()
    for _ in range(2):
        ann.give(500)
        visitor.page.evaluate(LOOK_AGAIN)
        visitor.sees(balance=f"${ann.get()['balance']:,}")
        visitor.bet("odd")
    visitor.play("Quit")

    net = ann.get()["balance"] - 2000
    sign = "+" if net > 0 else "\N{MINUS SIGN}" if net else ""
    expect(visitor.find("#summary dd").first).to_have_text(f"{sign}${abs(net)}")
    visitor.button("Was it fair?").click()
    expect(visitor.find("#verdict")).to_contain_text("✓")
    visitor.play("Play again")
    expect(visitor.find("#summary")).to_be_hidden()


def test_a_seat_is_found_on_another_device_and_never_by_the_next_user(arrive, ann):
    table = Table(ann.api, "roulette", headers=ann.headers)
    table.sit(ann.headers).bet("red", 10)

    visitor = arrive(f"table/{table.id}?token={ann.token()}")
    visitor.sees(balance="$990")
    expect(visitor.find(".join, .invite:visible")).to_have_count(0)

    bo = User(ann.api, "Bo", ann.group)
    visitor.page.goto(f"{visitor.home}#table/{table.id}?token={bo.token()}")
    visitor.sees(who="Bo$1,000")
    visitor.play("Sit down")
    visitor.sees(balance="$1,000", note="")


def test_a_player_who_signed_up_plays_and_joins_by_id(arrive, parlour):
    made = answer(parlour.http.post("/v1/players", json={"name": "Cy"}, headers=OPERATOR), 201)
    table = Table(parlour.http, "roulette", headers=OPERATOR)

    visitor = arrive(f"token={made['token']}")
    visitor.field("The table’s id").fill(table.id)
    visitor.button("Join").click()
    visitor.play("Sit down")

    expect(visitor.find("#seats")).to_contain_text("Cy")


@pytest.mark.parametrize("token", ["", "plr.cut", "h%C3%A9%E2%98%83"])
def test_a_token_that_is_no_good_never_plays_as_a_guest(visit, parlour, token):
    visitor = visit(parlour)
    visitor.excuse_all(401)

    visitor.open(f"roulette?token={token}")

    expect(visitor.find("h1")).to_have_text("You are no longer signed in")


@pytest.fixture
def framed(window, parlour, site):
    page, errors = window.new_page(), []
    page.emulate_media(reduced_motion="reduce")
    page.on("pageerror", lambda error: errors.append(error))

    def framed(address, at=site):
        page.goto(at)
        page.locator("iframe").evaluate("(it, src) => it.src = src", f"{parlour.url}/#{address}")
        return page, page.frame_locator("iframe")

    yield framed
    page.close()
    assert errors == []


def hears(page, **message):
    page.wait_for_function(
        "(it) => JSON.stringify(heard.at(-1)) === JSON.stringify(it)", arg=message
    )


def test_a_site_hears_the_balance_and_replaces_a_token_in_the_middle_of_a_move(framed, ann):
    page, games = framed(f"simple-roulette?token={ann.token()}")
    games.get_by_role("button", name="Play").click()
    expect(games.locator("#message")).to_be_visible()
    hears(page, type="parlour:balance", balance=1000)

    ann.stop_tokens()
    games.locator("[data-bet=odd]").click()
    hears(page, type="parlour:needs-token", reason="stopped")
    page.evaluate("hand", "no good")
    page.evaluate("hand", ann.token())

    expect(games.locator(".recent li")).to_have_count(1)
    hears(page, type="parlour:balance", balance=ann.get()["balance"])
    assert [each["kind"] for each in ann.get("/ledger")["items"]] == ["move", "opening"]


def test_a_site_may_hand_over_a_token_each_time_that_the_frame_loads(framed, ann):
    page, games = framed("nowhere")
    expect(games.locator("h1")).to_have_text("No such game")
    on_load = "(it, token) => (it.onload = () => (window.loads++, hand(token)), window.loads = 0)"
    page.locator("iframe").evaluate(on_load, token := ann.token())

    page.evaluate("hand", token)

    expect(games.locator("#who")).to_have_text("Ann$1,000")
    games.get_by_role("link", name="All games").click()
    expect(games.locator("#balance")).to_have_text("$1,000")
    assert page.evaluate("loads") == 1


def test_another_users_token_starts_the_page_afresh_and_plays_no_waiting_move(framed, ann):
    bo = User(ann.api, "Bo", ann.group)
    page, games = framed(f"token={ann.token()}")
    expect(games.locator("#balance")).to_be_visible()

    ann.stop_tokens()
    games.get_by_role("button", name="Claim your bonus").click()
    hears(page, type="parlour:needs-token", reason="stopped")
    page.evaluate("hand", bo.token())

    expect(games.locator("#who")).to_have_text("Bo$1,000")
    assert (ann.get()["balance"], bo.get()["balance"]) == (1000, 1000)


def test_only_the_named_site_frames_the_page_and_only_the_parent_hands_it_a_token(
    framed, ann, site
):
    page, games = framed(f"token={ann.token()}")
    expect(games.locator("#who")).to_contain_text("Ann")
    from_itself = "(token) => postMessage({ type: 'parlour:token', token }, '*')"
    sent, renewed = [], token_for(ann.api, ann.headers, seconds=999)["Authorization"]
    page.on("request", lambda request: sent.append(request.headers.get("authorization")))
    page.frames[1].evaluate(from_itself, bos := User(ann.api, "Bo").token())
    with page.expect_request(lambda request: request.headers.get("authorization") == renewed):
        page.evaluate("hand", renewed.removeprefix("Bearer "))
    assert f"Bearer {bos}" not in sent
    expect(games.locator("#who")).to_contain_text("Ann")

    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        framed("", at=site.replace("127.0.0.1", "localhost"))
    expect(games.locator(".masthead")).to_have_count(0)
