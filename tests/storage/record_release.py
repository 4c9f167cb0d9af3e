"""Record a database as this release writes it, and what the release answers when it goes on."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from service import __version__
from service.catalog import CATALOG
from service.settings import Settings
from service.testing import in_process
from service.usecases.core.context import Context
from service.usecases.sweeping import sweep
from tests.storage.releases import chuck_a_luck, high_card
from tests.support.play import OPERATOR, OPERATOR_KEY, Sitting, answer, bot, sign_up
from tests.support.players import token_for
from tests.support.tables import Table

RELEASES = Path(__file__).with_name("releases")
NOW = 1_800_000_000
OWN_GAMES = [chuck_a_luck.GAME, high_card.GAME]


def bets(*listed):
    fields = "type", "amount", "number", "working"
    return {"bets": [dict(zip(fields, bet, strict=False)) for bet in listed]}


def play_some_of_everything(api):
    """Gives the requests with which to go on, each as method, path, headers and body."""
    ann, bob = sign_up(api, "Änn"), bot("bob")
    upload = answer(api.post("/v1/word-lists?name=Pets", content="cat\nÉlan\nsea lion"), 201)["id"]
    craps = Sitting(api, "craps", [[2, 2], [3, 3], [2, 2], [3, 4]], options={"max_odds": 2})
    craps.play("rolls", **bets(("pass", 5), ("fire", 1), ("all_small", 1), ("place", 6, 8, True)))
    craps.play("rolls", **bets(("come", 5), ("pass_odds", 10)))
    craps.play("bets", bets=[{"type": "hop", "dice": [2, 2], "amount": 1}])
    american = {"wheel": "american", "la_partage": True}
    games = [
        (craps, "rolls", {}),
        (Sitting(api, "roulette", ["00", 1], options=american), "spins", bets(("red", 2))),
        (Sitting(api, "simple-roulette", headers=ann), "spins", {"bet": "e", "client_seed": "é"}),
        (Sitting(api, "over-under", headers=bob), "rolls", {"bet": "over", "amount": 7}),
        (Sitting(api, "craps", chance={"mode": "seeded", "seed": "a"}), "rolls", {}),
    ]
    requests = []
    for sitting, action, body in games:
        sitting.play(action, key="kept", **body)
        for key in ("kept", "new"):
            headers = sitting.headers | {"Idempotency-Key": key}
            requests.append(("POST", f"{sitting.path}/{action}", headers, body))
    gallows = Sitting(api, "hangman", options={"word_list": upload, "lives": 2})
    gallows.play("guesses", guess="z")
    requests += [("POST", f"{gallows.path}/guesses", {}, {"guess": "q"})]
    requests += [("POST", f"{gallows.path}/words", {}, {})]
    Sitting(api, "hangman", headers=bob).play("quit")
    payments = {
        "bonuses": {},
        "adjustments": {"amount": -3},
        "transfers": {"to": "cy", "amount": 9, "create": True},
    }
    for kind, body in payments.items():
        answer(api.post(f"/v1/players/me/{kind}", json=body, headers=bob))
    requests += [("POST", "/v1/players/me/bonuses", bob, {})]
    for sitting in (gallows, *(sitting for sitting, _, _ in games)):
        requests += [("GET", f"{sitting.path}/moves", sitting.headers, None)]
        requests += [("POST", f"{sitting.path}/quit", sitting.headers, {})]
    reads = "players/me", "players/me/ledger", "players/me/sessions", "leaderboards/net"
    return requests + [("GET", f"/v1/{path}", who, None) for path in reads for who in (ann, bob)]


def play_together(api):
    """Tables, a group and a list with clues. A new fair seed is random, so none is drawn later."""
    di, group = bot("di", "club"), "/v1/groups/club"
    settings = {"money": "{amount} gold", "options": {"craps": {"max_bet": 50}}}
    answer(api.patch(group, json=settings, headers=OPERATOR))
    Sitting(api, "over-under", headers=di).play("rolls", bet=1, amount=5)
    answer(api.post(f"{group}/resets", headers=OPERATOR | {"Idempotency-Key": "kept"}))
    Sitting(api, "over-under", headers=di).play("rolls", bet=1, amount=5)
    channel = "/v1/games/craps/sessions/current/{}?table=general"
    answer(api.post(channel.format("bets"), json=bets(("pass", 5)), headers=di))
    requests = [
        ("POST", f"{group}/resets", OPERATOR | {"Idempotency-Key": "kept"}, {}),
        ("POST", channel.format("bets"), di, bets(("field", 51))),
        ("POST", channel.format("quit"), di, {}),
        ("GET", "/v1/leaderboards/net?period=week", di, None),
    ]
    content = "word,clue\naño,Twelve months\naraña,It spins"
    clued = answer(api.post("/v1/word-lists?language=es", content=content), 201)["id"]
    options, seeded = (
        {"word_list": clued, "word_count": 2, "lives": 2},
        {"mode": "seeded", "seed": "a"},
    )
    tables = [
        (Table(api, "roulette", [3, 0]), "bets", bets(("red", 2), ("straight", 1, 0))),
        (Table(api, "over-under", chance=seeded), "bets", {"bet": 2, "amount": 3}),
        (Table(api, "craps", chance=seeded), "bets", bets(("place", 6, 6))),
        (Table(api, "hangman", options=options, chance=seeded), "guesses", {"guess": "n"}),
        (Table(api, "hangman", options=options, play="apart"), "guesses", {"guess": "x"}),
    ]
    for table, action, body in tables:
        table.sit("Gone").play("quit")
        seat = table.sit("Zoë")
        seat.play(action, **body)
        if action == "bets":
            kept = table.host | {"Idempotency-Key": "kept"}
            answer(table.post("draws", kept))
            seat.play(action, **body)
            requests += [("POST", f"{table.path}/draws", host, {}) for host in (kept, table.host)]
        else:
            requests += [("POST", f"{seat.path}/guesses", {}, {"guess": "z"})]
            requests += [("POST", f"{seat.path}/words", {}, {})]
        requests += [("GET", table.path, {}, None), ("POST", f"{table.path}/close", table.host, {})]
        requests += [
            ("GET", f"{table.path}/{part}", table.host, None) for part in ("events", "results")
        ]
        requests += [("GET", f"{seat.path}/moves", {}, None)]
    return [*requests, ("GET", f"{group}/players", OPERATOR, None)]


def play_the_newer_games(api):
    """A split hand, bets riding on slots, a table with rules, exact accents and a user's token."""
    cards = Sitting(api, "blackjack", ["8H", "6S", "8D", "TC", "3C", "TH", "9S", "5D"])
    cards.play("deals", amount=10)
    cards.play("splits")
    slots = Table(api, "slots", chance={"mode": "seeded", "seed": "a"}, unique_names=True)
    slots.sit("Zoë").bet("line", 5)
    lesson = Table(api, "over-under", [[1, 2], [6, 6]], play="apart", rounds=2, unique_names=True)
    pupil = lesson.sit("Ann")
    pupil.play("rolls", bet=1, amount=1)
    answer(api.patch(lesson.path, json={"locked": True}, headers=lesson.host))
    spelling = Sitting(api, "hangman", ["papá"], options={"language": "es", "accents": "exact"})
    spelling.play("guesses", guess="a")
    real = {"min_bet": 15, "min_side_bet": 1, "commission": "rounded"}
    craps = Sitting(api, "craps", [[3, 3], [2, 2]], options=real)
    craps.play("rolls", **bets(("buy", 25, 4)))
    eve = bot("eve", "site")
    answer(api.patch("/v1/groups/site", json={"timezone": "Asia/Tokyo"}, headers=OPERATOR))
    token = answer(api.post("/v1/players/me/tokens", headers=eve))["token"]
    bearer = {"Authorization": f"Bearer {token}"}
    Sitting(api, "slots", headers=bearer).play("spins", **bets(("line", 1)))
    return [
        ("POST", f"{cards.path}/doubles", {}, {}),
        ("POST", f"{cards.path}/stands", {}, {}),
        ("POST", f"{slots.path}/draws", slots.host, {}),
        ("POST", "/v1/games/slots/sessions", {}, {"table": slots.id, "name": "ZOË"}),
        ("POST", f"{pupil.path}/rolls", {}, {"bet": 2, "amount": 1}),
        ("POST", "/v1/games/over-under/sessions", {}, {"table": lesson.id, "name": "Bo"}),
        *(("GET", f"{lesson.path}/{part}", lesson.host, None) for part in ("standings", "moves")),
        ("POST", f"{spelling.path}/guesses", {}, {"guess": "á"}),
        ("POST", f"{craps.path}/rolls", {}, {}),
        ("GET", "/v1/leaderboards/net?period=day", bearer, None),
    ]


def leave_chips_riding(api):
    """Fay has $10 on a hand, $30 on a card and $7 on dice. `1.2.0-riding` holds only this."""
    fay = bot("fay", "den")
    cards = Sitting(api, "blackjack", headers=fay)
    while "stands" not in cards.play("deals", amount=10)["session"]["actions"]:
        pass
    card = Sitting(api, "high-card", headers=fay)
    card.play("deals", amount=5)
    card.play("decisions", choice="stay")
    card.play("deals", key="kept", amount=30, client_seed="mine")
    dice = Table(api, "chuck-a-luck", headers=fay)
    seat = dice.sit(fay)
    seat.bet("triple", 1)
    dice.draw()
    seat.bet("six", 7)
    guest = Table(api, "high-card", [9, 4], play="apart", rounds=1).sit("Gus")
    guest.play("deals", amount=10)
    kept = fay | {"Idempotency-Key": "kept"}
    return [
        *(("GET", each.path, fay, None) for each in (cards, card, dice, seat)),
        ("GET", f"{dice.path}/events", {}, None),
        ("POST", f"{card.path}/deals", kept, {"amount": 30, "client_seed": "mine"}),
        ("POST", f"{cards.path}/stands", fay, {}),
        ("POST", f"{card.path}/decisions", fay, {"choice": "double"}),
        ("POST", f"{guest.path}/decisions", {}, {"choice": "double"}),
        *(("GET", f"{each.path}/moves", fay, None) for each in (cards, card)),
        *(("GET", f"/v1/{path}", fay, None) for path in ("players/me/ledger", "leaderboards/net")),
    ]


def play_matches(api):
    """Two users and two guests each finish a match with stakes, and begin another."""
    answer(api.patch("/v1/groups/inn", json={"max_stake": 40}, headers=OPERATOR))
    users = [bot("hal", "inn"), bot("ida", "inn")]
    fair = Table(api, "pig", headers=users[0], options={"target": 10})
    wallets = [fair.sit(user) for user in users]
    start_match(fair, wallets, 5)
    finish_match(wallets)
    start_match(fair, wallets, 40)
    mover(wallets).play("rolls")
    scripted = Table(api, "pig", [6, 5, 3, 1, 4, 6], options={"target": 10})
    jo, kim = guests = [scripted.sit("Jo"), scripted.sit("Kim")]
    start_match(scripted, guests, 5)
    finish_match(guests)
    start_match(scripted, guests, 20)
    for seat in (jo, jo, kim):
        seat.play("rolls")
    waiting = Table(api, "pig").sit("Lu")
    waiting.play("entries", amount=9)
    return [
        ("POST", f"{mover(wallets).path}/rolls", mover(wallets).headers, {}),
        ("POST", f"{jo.path}/rolls", {}, {}),
        *(("POST", f"{kim.path}/{action}", {}, {}) for action in ("rolls", "holds")),
        ("POST", f"{waiting.path}/takedowns", {}, {}),
        *(("GET", f"{seat.path}/moves", seat.headers, None) for seat in wallets + guests),
        *(
            ("GET", f"{table.path}{part}", table.host, None)
            for table in (fair, scripted)
            for part in ("", "/events", "/results", "/moves")
        ),
        ("GET", "/v1/groups/inn", OPERATOR, None),
        ("GET", "/v1/leaderboards/net?period=day", users[0], None),
    ]


def start_match(table, seats, amount):
    for seat in seats:
        seat.play("entries", amount=amount)
    table.draw()


def mover(seats):
    return next((seat for seat in seats if "rolls" in seat.get()["actions"]), None)


def finish_match(seats):
    while seat := mover(seats):
        seat.play("holds" if seat.get()["state"]["points"] >= 10 else "rolls")


def play_in_class(api, clock):
    """An absent host, a class that waits, wrong guesses at a table and a stopped token."""
    clock.now = NOW - 20
    away = Table(api, "roulette", [3, 4], seconds=20, away_seconds=5)
    gambler = away.sit("Max")
    gambler.bet("red", 2)
    clock.now = NOW
    away.get()
    lesson = Table(api, "over-under", [[1, 2]], play="apart", rounds=1, started=False)
    pupil = lesson.sit("Nia")
    lesson.post("seats/1/readmit").raise_for_status()
    word = Table(api, "hangman", ["ox", "emu"])
    speller = word.sit("Oz")
    for guess in "zox":
        speller.play("guesses", guess=guess)
    speller.play("words")
    speller.play("guesses", guess="q")
    pat = bot("pat", "site")
    stopped = token_for(api, pat)
    api.delete("/v1/groups/site/players/pat/tokens", headers=OPERATOR).raise_for_status()
    return [
        ("POST", f"{gambler.path}/bets", {}, bets(("red", 2))),
        ("GET", away.path, {}, None),
        ("POST", f"{pupil.path}/rolls", {}, {"bet": 1, "amount": 1}),
        ("POST", "/v1/games/over-under/sessions", {}, {"table": lesson.id, "name": "Nia"}),
        ("PATCH", lesson.path, lesson.host, {"started": True}),
        ("POST", f"{pupil.path}/rolls", {}, {"bet": 1, "amount": 1}),
        ("GET", f"{lesson.path}/standings", lesson.host, None),
        ("POST", f"{speller.path}/guesses", {}, {"guess": "emu"}),
        ("GET", f"{word.path}/results", word.host, None),
        *(("GET", "/v1/players/me", token, None) for token in (stopped, token_for(api, pat))),
    ]


def sweep_without_own_games(database_url):
    """So that the database notes which games its sessions are waiting for."""
    context = Context(Settings(database_url=database_url), lambda: NOW, CATALOG)
    with closing(context.database):
        asyncio.run(sweep(context))


def record():
    clock = SimpleNamespace(now=NOW)
    with TemporaryDirectory() as folder:
        settings = {"database_url": f"sqlite:///{folder}/a.db", "operator_key": OPERATOR_KEY}
        with in_process(clock=lambda: clock.now, games=OWN_GAMES, **settings) as api:
            requests = play_in_class(api, clock) + play_some_of_everything(api) + play_together(api)
            requests += play_the_newer_games(api) + leave_chips_riding(api) + play_matches(api)
            sweep_without_own_games(settings["database_url"])
            with closing(sqlite3.connect(f"{folder}/a.db")) as db:
                dump = "".join(f"{statement}\n" for statement in db.iterdump())
            exchanges = [
                [
                    method,
                    path,
                    headers,
                    body,
                    api.request(method, path, headers=headers, json=body).json(),
                ]
                for method, path, headers, body in requests
            ]
    lines = "".join(f"{json.dumps(exchange)}\n" for exchange in exchanges)
    for suffix, content in ((".sql", dump), (".jsonl", lines)):
        with (RELEASES / f"{__version__}{suffix}").open("x", encoding="utf-8") as file:
            file.write(content)


if __name__ == "__main__":
    record()
