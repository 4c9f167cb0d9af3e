import asyncio
import json
import time

import pytest

from service.catalog import CATALOG
from service.settings import Settings
from service.usecases.core.context import Context
from service.usecases.sweeping import sweep
from tests.support.database import sql
from tests.support.play import OPERATOR_KEY, Sitting, answer, bot, sign_up

FIELD = [{"type": "field", "amount": 2}]
MOVES = {
    "simple-roulette": [("spins", {"bet": "e"}), ("spins", {"bet": "z", "client_seed": "me"})],
    "roulette": [("spins", {"bets": [{"type": "voisins"}, {"type": "split", "numbers": [4, 1]}]})],
    "hangman": [("guesses", {"guess": "É"})],
    "over-under": [("rolls", {"bet": 3, "amount": 7})],
    "craps": [("bets", {"bets": FIELD}), ("takedowns", {"bets": [{"type": "field"}]})]
    + [("rolls", {"bets": FIELD})] * 3,
}


@pytest.fixture
def ended(server):
    def ended(game="craps", **opening):
        sitting = Sitting(server.http, game, **opening)
        for action, body in MOVES[game]:
            sitting.play(action, **body)
        sitting.play("quit")
        sitting.url = server.url + sitting.path
        return sitting

    return ended


@pytest.mark.parametrize("game", MOVES)
def test_an_honest_session_verifies(run, ended, game):
    sitting = ended(game)
    said = run(
        "verify", sitting.url, "--commitment", sitting.opened["chance"]["commitment"].upper()
    )

    assert f"{len(MOVES[game]) + 1} moves" in said


def test_a_craps_session_verifies_at_a_table_that_rounds_its_commission(run, server):
    options = {"min_bet": 15, "min_side_bet": 1, "commission": "rounded"}
    table = Sitting(server.http, "craps", options=options, chance={"mode": "seeded", "seed": "a"})
    bets = [{"type": "lay", "number": 4, "amount": 22}, {"type": "eleven", "amount": 1}]
    table.play("bets", bets=bets)
    for _ in range(12):
        table.play("rolls")
    table.play("quit")

    assert "14 moves" in run("verify", server.url + table.path)


def test_a_history_of_several_pages_verifies_from_the_play_pages_address(run, server):
    table = Sitting(server.http, "craps", chance={"mode": "seeded", "seed": "long"})
    for _ in range(500):
        table.play("rolls")
    table.play("quit")

    assert "501 moves" in run("verify", f"{server.url}/#craps/{table.opened['id']}")


def test_a_session_that_ran_out_of_money_verifies(run, server):
    wheel = Sitting(server.http, "roulette", bankroll=37)
    while wheel.get()["status"] == "active":
        wheel.play(
            "spins", bets=[{"type": "straight", "number": 0, "amount": wheel.get()["balance"]}]
        )

    assert "Verified" in run("verify", server.url + wheel.path)


def test_a_players_session_verifies_though_their_wallet_changed_between_moves(run, server):
    ann = sign_up(server.http)
    table = Sitting(server.http, "craps", headers=ann)
    table.play("rolls", bets=FIELD)
    answer(server.http.post("/v1/players/me/bonuses", headers=ann))
    table.play("quit")
    token = ann["Authorization"].split()[1]

    assert "no such" in run("verify", server.url + table.path, exit_code=2)
    assert "Verified" in run("verify", server.url + table.path, PARLOUR_TOKEN=token)


def test_a_session_that_current_opened_and_a_sweep_ended_verifies(run, server):
    path = "/v1/games/hangman/sessions"
    id = answer(server.http.post(f"{path}/current/words", headers=bot("ann")))["session"]["id"]
    sql(server.database_url, "UPDATE sessions SET updated_at = 0 WHERE id = :id", id=id)
    context = Context(Settings(database_url=server.database_url), time.time, CATALOG)
    asyncio.run(sweep(context))
    context.database.close()

    said = run(
        "verify", f"{server.url}{path}/{id}", "--token", OPERATOR_KEY, "--player", "guild/ann"
    )
    assert "2 moves" in said


def tamper(server, sitting, number, change):
    where = "session_pk = (SELECT pk FROM sessions WHERE id = :id) AND number = :number"
    move = sitting.moves()[number - 1]
    changed = json.dumps(move | change(move))
    statement = f"UPDATE moves SET move = :move WHERE {where}"
    sql(server.database_url, statement, move=changed, id=sitting.opened["id"], number=number)


@pytest.mark.parametrize(
    "change",
    [
        lambda move: {"result": move["result"] | {"dice": [7, 0]}},
        lambda move: {"payout": move["payout"] + 1},
        lambda move: {"balance": move["balance"] - 1},
        lambda move: {"nonce": 9},
        lambda move: {"number": 5},
        lambda move: {"client_seed": "\x1b[2J"},
        lambda move: {"request": {"bets": [{"type": "field", "amount": 3}]}},
        lambda move: {"request": {"bets": [{"type": "field", "amount": 10**6}]}},
        lambda move: {"request": {"cheat": True}},
        lambda move: {"action": "fold"},
    ],
)
def test_the_first_move_that_was_tampered_with_is_named(run, server, ended, change):
    table = ended()
    tamper(server, table, 4, change)
    tamper(server, table, 5, change)

    assert run("verify", table.url, exit_code=1).startswith("Move 4 differs")


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ("DELETE FROM moves WHERE number = 3 AND session_pk = :pk", "Move 3"),
        ("DELETE FROM moves WHERE number > 3 AND session_pk = :pk", "The session"),
        ("UPDATE sessions SET wins = wins + 1 WHERE pk = :pk", "The session"),
    ],
)
def test_missing_moves_and_a_wrong_tally_are_found(run, server, ended, statement, named):
    table = ended()
    [(pk,)] = sql(server.database_url, "SELECT max(pk) FROM sessions")
    sql(server.database_url, statement, pk=pk)

    assert run("verify", table.url, exit_code=1).startswith(named)


def test_a_seed_that_is_not_the_one_committed_to_is_found(run, ended):
    another = ended().opened["chance"]["commitment"]

    assert "does not match" in run("verify", ended().url, "--commitment", another, exit_code=1)


def test_what_cannot_be_verified_is_said_so(run, server, ended):
    upload = answer(server.http.post("/v1/word-lists", content="zebra"), 201)["id"]
    urls = {
        "still active": server.url + Sitting(server.http, "craps").path,
        "scripted": ended("over-under", outcomes=[[1, 1]]).url,
        "uploaded list": ended("hangman", options={"word_list": upload}).url,
        "session's URL": server.url,
    }
    for cause, url in urls.items():
        assert cause in run("verify", url, exit_code=2)


def test_a_token_is_sent_only_if_it_is_needed_and_never_printed(run, ended):
    url = ended().url

    assert "Verified" in run("verify", url, "--token", "for-another-server\r")
    assert "sécret" not in run("verify", url, "--token", "sécret", exit_code=2)
