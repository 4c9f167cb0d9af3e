"""The page's fairness check works out payments by itself, so it must agree with honest play."""

from itertools import product
from random import Random

import pytest

from tests.domain.moves import MOVES
from tests.support.play import Sitting, answer
from tests.web.tables import SharedTable

CHECK = """async ([id, options, history, events]) => {
  const { findGame } = await import("./web/catalog/games.js");
  const { asTheTableDrew, checkPayments } = await import("./web/fair/payments.js");
  const game = await findGame(id);
  const seat = { ...(await game.describe(options)), options, isShared: Boolean(events) };
  const moves = events ? asTheTableDrew(game, history, events) : history;
  return checkPayments(game, seat, moves, { moves: [] });
}"""
RICH = 10**7
SEEDED = {"mode": "seeded", "seed": "referees"}


@pytest.fixture
def visitor(visit):
    visitor = visit()
    visitor.open()
    return visitor


def agrees(visitor, sitting, events=None):
    """And it notices a chip too few in the last move."""
    session, history = sitting.get(), sitting.moves()

    def check():
        return visitor.page.evaluate(CHECK, [session["game"], session["options"], history, events])

    assert check() == {"faults": [], "knowsPayouts": True}
    history[-1]["payout"] -= 1
    assert [fault["at"] for fault in check()["faults"]] == [len(history)]


def random_move(random, session):
    """A craps bet may be refused, since it is not always one that can come down or be off."""
    bodies = MOVES[session["game"]](random, session["state"])
    if session["game"] == "roulette":
        bodies["spins"]["bets"] = [{"amount": 2} | bet for bet in bodies["spins"]["bets"]]
    if session["game"] == "craps" and random.random() < 0.2:
        bodies["bets"]["bets"][0]["working"] = random.random() < 0.5
    if session["table"] and session["game"] != "craps":
        bodies = {"bets": bodies.popitem()[1], "takedowns": {}}
    legal = [action for action in bodies if action in session["actions"]]
    weights = [{"takedowns": 1, "bets": 8, "splits": 50}.get(action, 4) for action in legal]
    [action] = random.choices(legal, weights)
    return action, bodies[action]


def play_at_random(sitting, random, count):
    session = sitting.get()
    for _ in range(count):
        action, body = random_move(random, session)
        session = sitting.post(action, **body).json().get("session", session)


@pytest.mark.parametrize(
    ("game", "options", "count"),
    [
        ("simple-roulette", {}, 15),
        ("over-under", {}, 40),
        ("slots", {}, 40),
        ("craps", {}, 600),
        ("craps", {"commission": "rounded", "field_twelve": 3, "max_odds": 10}, 600),
        ("blackjack", {}, 300),
        ("blackjack", {"dealer_hits_soft_17": True}, 300),
    ],
)
def test_random_play_is_paid_as_the_page_expects(visitor, game, options, count):
    chips = {} if game == "simple-roulette" else {"bankroll": RICH}
    sitting = Sitting(visitor.api, game, chance=SEEDED, options=options, **chips)
    play_at_random(sitting, Random(str(options)), count)
    sitting.play("quit")
    agrees(visitor, sitting)


@pytest.mark.parametrize("wheel", ["european", "american"])
def test_every_roulette_spot_on_every_pocket(visitor, wheel):
    options = {"wheel": wheel, "la_partage": True}
    layout = visitor.api.get("/v1/games/roulette", params=options).json()["layout"]
    pockets = [pocket["number"] for pocket in layout["wheel"]]
    bets = [
        {name: spot[name] for name in spot.keys() - {"covers", "chips"}} | {"amount": 180}
        for spot in layout["spots"]
    ]
    sitting = Sitting(visitor.api, "roulette", pockets, bankroll=RICH, options=options)
    for _ in pockets:
        sitting.play("spins", bets=bets)
    agrees(visitor, sitting)


def test_every_line_of_the_slots(visitor):
    lines = list(product("🍒🍋🔔🍇⭐💎", repeat=3))
    sitting = Sitting(visitor.api, "slots", lines, bankroll=RICH)
    for _ in lines:
        sitting.play("spins", bets=[{"type": "line", "amount": 3}])
    agrees(visitor, sitting)


def test_the_pages_reels_stop_where_the_servers_do(visitor):
    drawn = visitor.page.evaluate("""async () => {
      const { chance } = await import("./web/games/slots/page.js");
      return Array.from({ length: 12 ** 3 }, (_, number) => chance.draw(() => number));
    }""")
    assert drawn == answer(visitor.api.get("/v1/games/slots/outcomes"))["items"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda result: result.update(playing=None), "with the round over, but the rules give"),
        (lambda result: result["hands"][0].update(total=20), "it shows 5S 4H 2C (20) for $10"),
        (lambda result: result["dealer"].update(cards=["6D"]), "against 6D (9)"),
    ],
)
def test_a_blackjack_round_that_breaks_the_rules_is_named(visitor, change, fault):
    sitting = Sitting(visitor.api, "blackjack", ["5S", "9D", "4H", "7C", "2C"])
    sitting.play("deals", amount=10)
    sitting.play("hits")
    history = sitting.moves()
    change(history[1]["result"])
    found = visitor.page.evaluate(CHECK, ["blackjack", sitting.get()["options"], history, None])
    assert fault in found["faults"][0]["text"]


@pytest.mark.parametrize("points", [4, 5, 6])
def test_the_craps_bets_that_seldom_win(visitor, points):
    made = [[2, 2], [2, 3], [3, 3], [4, 4], [4, 5], [5, 5]][:points]
    dice = [[1, 1], [1, 2], [5, 6], [6, 6], *(pair for pair in made for _ in "12"), [2, 2], [3, 4]]
    sitting = Sitting(visitor.api, "craps", dice)
    rare = ["fire", "all_small", "all_tall", "all_numbers"]
    sitting.play("bets", bets=[{"type": type, "amount": 2} for type in rare])
    for _ in dice:
        sitting.play("rolls")
    agrees(visitor, sitting)


@pytest.mark.parametrize(
    ("cards", "options", "moves"),
    [
        ("AS 9D KH 7C", {"blackjack_pays": "6:5"}, []),
        ("AS 9D KH 7C", {}, []),
        ("AS AD KH TC", {}, []),
        ("AS 6D AH AC KH 9S", {}, ["splits"]),
        ("TS 6D 8H AC 3H", {"dealer_hits_soft_17": True}, ["stands"]),
    ],
)
def test_the_blackjack_hands_that_seldom_come(visitor, cards, options, moves):
    sitting = Sitting(visitor.api, "blackjack", cards.split(), options=options)
    sitting.play("deals", amount=7)
    for move in moves:
        sitting.play(move)
    assert sitting.get()["state"]["playing"] is None
    agrees(visitor, sitting)


@pytest.mark.parametrize("game", ["roulette", "over-under", "slots", "craps"])
def test_seats_that_come_and_go_are_paid_as_the_page_expects(visitor, game):
    random, api = Random(game), visitor.api
    table = SharedTable(api, game, seconds=None, bankroll=RICH, chance=SEEDED)
    seats = []
    for name in ["Ann", "Bo", "Cy"]:
        seats.append(Sitting(api, game, table=table.id, name=name))
        for _ in range(15 if game == "craps" else 3):
            table.draw()
            for seat in seats:
                play_at_random(seat, random, random.randrange(4))
    seats[0].play("quit")
    table.as_host("POST", "/close")
    events = answer(api.get(f"/v1/tables/{table.id}/events?limit=500"))["items"]
    assert events[-1]["kind"] == "closed"
    for seat in seats:
        agrees(visitor, seat, events)
