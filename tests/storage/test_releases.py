"""A database written by any release opens whole, and play goes on as it would have then."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import NullPool, create_engine

from service.catalog import CATALOG
from service.catalog.loading import load_catalog
from service.cli.evidence import Evidence
from service.cli.verifying import verify_session, verify_table
from service.client import Parlour
from service.storage.backup import copy
from service.storage.engines import parse_url, sqlite_file
from tests.kit.editing import edited
from tests.storage.record_release import NOW, OWN_GAMES, RELEASES
from tests.support.database import sql
from tests.support.play import OPERATOR, OPERATOR_KEY, Sitting, all_items, answer, bot
from tests.support.players import ME, board, checked_ledger


def restore(dump, database_url, scratch):
    file = sqlite_file(database_url)
    with closing(sqlite3.connect(file or scratch)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    if file is None:
        copy_to_postgres(scratch, database_url)


def copy_to_postgres(file, database_url):
    """The same rows, in the tables of the same revision."""
    source = create_engine(f"sqlite:///{file}", poolclass=NullPool)
    target = create_engine(parse_url(database_url), poolclass=NullPool)
    with source.connect() as old, target.begin() as new:
        copy(old, new, progress=lambda *_: None)


def as_then(now, then):
    """An answer without what a release may change: new fields, and the wording of its sentences."""
    if isinstance(now, dict) and isinstance(then, dict):
        worded = {name: then[name] for name in ("message", "detail", "title") if name in then}
        if now.get("word_list") == "uploaded":  # Since 1.3.0, only a table's host is told which.
            now = now | {"word_list": then["word_list"]}
        return {name: as_then(now.get(name), value) for name, value in then.items()} | worded
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def check_play_goes_on(dump, open_api, clock):
    clock.now = NOW
    api = open_api(games=OWN_GAMES)

    for line in dump.with_suffix(".jsonl").read_text().splitlines():
        method, path, headers, body, then = json.loads(line)
        now = api.request(method, path, headers=headers, json=body).json()
        assert as_then(now, then) == then, (method, path)
    assert Sitting(api, "craps").play("rolls")["number"] == 1


@pytest.mark.parametrize("dump", sorted(RELEASES.glob("*.sql")), ids=lambda dump: dump.stem)
def test_a_released_database_opens_and_play_goes_on(dump, database_url, open_api, clock, tmp_path):
    restore(dump, database_url, tmp_path / "scratch.db")

    check_play_goes_on(dump, open_api, clock)
    balances = "SELECT id, balance FROM accounts WHERE player_id IS NOT NULL ORDER BY 1"
    ledgers = "SELECT account_id, sum(amount) FROM ledger GROUP BY 1 ORDER BY 1"
    assert sql(database_url, balances) == sql(database_url, ledgers) != []


def test_a_table_from_1_1_0_has_its_draws_standings_and_moves(
    database_url, open_api, clock, tmp_path
):
    restore(RELEASES / "1.1.0.sql", database_url, tmp_path / "scratch.db")
    clock.now = NOW
    api, path = open_api(), "/v1/tables/AZ8M4TVW8R"

    assert answer(api.post(f"{path}/draws", headers=OPERATOR))["draws"] == 2
    rows = answer(api.get(f"{path}/standings"))["items"]
    assert [(row["name"], row["net"]) for row in rows] == [("Zoë", 1 + 33), ("Gone", 0)]
    moves = all_items(api, f"{path}/moves", OPERATOR)
    assert [(move["seat"], move["action"]) for move in moves] == [
        (1, "quit"),
        *[(2, "bets"), (2, "spins")] * 2,
    ]


def test_a_class_from_1_2_0_knows_how_far_each_seat_got(database_url, open_api, clock, tmp_path):
    restore(RELEASES / "1.2.0.sql", database_url, tmp_path / "scratch.db")
    clock.now = NOW
    api = open_api()

    def progress(id):
        table = answer(api.get(f"/v1/tables/{id}"))
        seats = [(seat["played"], seat["end_reason"]) for seat in table["seats"]]
        return table["started"], table["length"], seats

    assert progress("WJY886ZWAP") == (True, 2, [(1, None)])
    assert progress("6AG0HRNFWW") == (True, None, [(0, "quit"), (0, None)])


def test_chips_that_rode_in_1_2_0_are_paid_and_their_games_verify(
    database_url, open_api, clock, tmp_path
):
    restore(RELEASES / "1.2.0-riding.sql", database_url, tmp_path / "scratch.db")
    clock.now = NOW
    api, fay, table = open_api(games=OWN_GAMES), bot("fay", "den"), "SJBYY5GQV8"
    catalog, parlour = load_catalog(OWN_GAMES, (), ()), Parlour(api, games=OWN_GAMES)
    sessions = {each["game"]: each for each in all_items(api, f"{ME}/sessions", fay)}

    def play(game, action, **body):
        path = f"/v1/games/{game}/sessions/{sessions[game]['id']}/{action}"
        return answer(api.post(path, json=body, headers=fay))

    def chips():
        player = answer(api.get(ME, headers=fay))
        return player["balance"], player["on_table"]

    assert chips() == (947, 10 + 30 + 7)

    hand = play("blackjack", "stands")
    assert hand["result"]["hands"][0]["cards"] == ["2D", "9D"]
    assert hand["result"]["dealer"] == {"cards": ["9S", "6C", "QS"], "total": 25}
    assert (hand["payout"], hand["net"]) == (20, 10)

    card = play("high-card", "decisions", choice="double")
    assert card["session"]["state"] == {"your_card": 9, "dealers_card": 8, "bet": 0}
    assert (card["stake"], card["payout"], card["net"]) == (30, 120, 60)

    dice = answer(api.post(f"/v1/tables/{table}/draws", headers=OPERATOR))
    assert (dice["result"]["drawn"], dice["results"][0]["net"]) == ([6, 5, 5], 7)

    assert chips() == (947 + 20 - 30 + 120 + 14, 0)
    assert [entry["amount"] for entry in checked_ledger(api, fay)[-3:]] == [20, 120 - 30, 14]
    for name in ("net", "net?period=day", "net?period=month"):
        assert board(api, name, fay)["me"]["value"] == chips()[0] - 1000

    for game in ("blackjack", "high-card"):
        play(game, "quit")
        id, noted = sessions[game]["id"], Evidence(sessions[game]["chance"]["commitment"])
        verdict = verify_session(parlour, catalog[game], id, noted, OPERATOR_KEY, "den/fay")
        assert verdict.agrees, verdict.text
    noted = Evidence(sessions["chuck-a-luck"]["chance"]["commitment"])
    assert "Verified: 2 " in verify_table(catalog, parlour, table, noted).text


def test_a_users_game_that_had_the_id_pig_goes_on_as_own_pig(
    database_url, open_api, clock, tmp_path
):
    rows = (RELEASES / "1.2.0-riding.sql").read_text("utf-8").replace("'high-card'", "'pig'")
    rows += """INSERT INTO groups (name, options, revision, changed, season, season_chips)
        VALUES ('den', '{"pig": {"max_bet": 50}}', 1, '{"pig": 1}', 0, 0);"""
    (dump := tmp_path / "pig.sql").write_text(rows, "utf-8")
    restore(dump, database_url, tmp_path / "scratch.db")
    clock.now = NOW
    source = (RELEASES / "high_card.py").read_text()
    api = open_api(games=[edited(tmp_path, ('"high-card"', '"own-pig"'), source=source)])
    fay, path = bot("fay", "den"), "/v1/games/own-pig/sessions/c37b30239c48997a314f403a2c3f2738"

    assert answer(api.post(f"{path}/decisions", json={"choice": "stay"}, headers=fay))["net"] == 30
    for period in ("", "&period=day"):
        assert board(api, f"net?game=own-pig{period}", fay)["me"]["value"] == -5 + 30
    assert "pig" not in {entry["game"] for entry in checked_ledger(api, fay)}
    assert answer(api.get("/v1/tables/TF4YBKXNJY"))["game"] == "own-pig"
    assert Sitting(api, "own-pig", headers=fay).opened["options"]["max_bet"] == 50


def test_a_match_from_1_3_0_pays_its_pot_and_verifies(database_url, open_api, clock, tmp_path):
    restore(RELEASES / "1.3.0.sql", database_url, tmp_path / "scratch.db")
    clock.now = NOW
    api, users = open_api(), [bot("hal", "inn"), bot("ida", "inn")]
    before = [answer(api.get(ME, headers=user))["balance"] for user in users]

    def seat_of(user):
        [seat] = all_items(api, f"{ME}/sessions", user)
        return seat

    table, noted = seat_of(users[0])["table"]["id"], seat_of(users[0])["chance"]["commitment"]
    while mover := next((user for user in users if "rolls" in seat_of(user)["actions"]), None):
        seat, winner = seat_of(mover), mover
        action = "holds" if seat["state"]["points"] >= 10 else "rolls"
        answer(api.post(f"/v1/games/pig/sessions/{seat['id']}/{action}", headers=mover))

    for user, balance in zip(users, before, strict=True):
        assert checked_ledger(api, user)[-1]["balance"] == balance + 2 * 40 * (user is winner)
    assert "Verified: 2 " in verify_table(CATALOG, Parlour(api), table, Evidence(noted)).text
