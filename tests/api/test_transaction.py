"""What the unit of work promises, each shown without a race."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from service.catalog import CATALOG
from service.settings import Settings
from service.usecases.core.context import Context
from service.usecases.sweeping import sweep
from tests.support.database import everything, sql, tables_in_use
from tests.support.play import Sitting, all_items, answer, bot, refused, sign_up
from tests.support.seeds import pocket_of
from tests.support.server import eventually

ME = "/v1/players/me"


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/v1/games/over-under/sessions/current/rolls", {"bet": 1, "amount": 1001}),
        ("POST", "/v1/games/craps/sessions/current/quit", {}),
        ("POST", "/v1/games/craps/sessions", {"bankroll": 5}),
        ("GET", "/v1/games/craps/sessions/current", None),
        ("DELETE", "/v1/games/craps/sessions/nope", None),
        ("GET", "/v1/word-lists/nope", None),
        ("POST", "/v1/word-lists", 1234),
        ("POST", f"{ME}/transfers", {"to": "bo", "amount": 1001, "create": True}),
    ],
)
def test_a_refused_request_creates_no_player(api, database_url, method, path, body):
    assert api.request(method, path, json=body, headers=bot("ann")).is_client_error
    assert tables_in_use(database_url) == set()


def test_expiry_spares_a_session_that_was_played_after_it_was_found_idle(api, clock, database_url):
    guest, player = Sitting(api, "craps"), Sitting(api, "craps", headers=bot("ann"))
    context = Context(Settings(database_url=database_url), clock, CATALOG)
    submit, played = context.database.writer.submit, []

    def play_first(*job):
        if not played:
            played.extend(each.play("rolls") for each in (guest, player))
        return submit(*job)

    context.database.writer.submit = play_first
    clock.advance(days=31)
    asyncio.run(sweep(context))
    context.database.close()

    assert [guest.get(), player.get()] == [move["session"] for move in played]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_accounts_are_locked_in_the_order_of_their_ids(api, open_api, database_url):
    for user in ("ann", "bo"):
        answer(api.get(ME, headers=bot(user)))
    # Now neither the rows as they lie nor the request has them in that order.
    sql(database_url, "UPDATE accounts SET name = 'Ann' WHERE user_name = 'ann'")
    in_order = f"{database_url}?options=-cenable_indexscan%3Doff%20-cenable_nestloop%3Doff"
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"

    with psycopg.connect(database_url) as other_node, ThreadPoolExecutor(1) as thread:
        other_node.execute("SELECT FROM accounts WHERE user_name = 'ann' FOR UPDATE")
        body = {"to": "ann", "amount": 1, "create": True}
        transfer = thread.submit(
            open_api(database_url=in_order).post, f"{ME}/transfers", json=body, headers=bot("bo")
        )
        eventually(lambda: sql(database_url, waiting))
        other_node.execute("SELECT FROM accounts WHERE user_name = 'bo' FOR UPDATE NOWAIT")
        other_node.commit()
        answer(transfer.result())


def test_an_erased_player_loses_name_and_credential_before_the_rest_is_deleted(
    api, database_url, monkeypatch
):
    async def cut_short(*_):
        pass

    monkeypatch.setattr("service.storage.database.Database.write_in_chunks", cut_short)
    for headers in (sign_up(api, "Annabel"), bot("Annabel")):
        assert api.delete(ME, headers=headers).status_code == 204

    personal = "SELECT name, credential, group_name, user_name FROM accounts"
    assert sql(database_url, personal) == [(None, None, None, None)] * 2


def test_a_transfer_to_a_full_wallet_moves_nothing(api, database_url):
    for user in ("ann", "bo"):
        answer(api.get(ME, headers=bot(user)))
    sql(database_url, "UPDATE accounts SET balance = :full WHERE user_name = 'bo'", full=10**15)
    before = everything(database_url)

    refused(
        api.post(
            f"{ME}/transfers", json={"to": "bo", "amount": 1, "create": True}, headers=bot("ann")
        ),
        "balance_limit",
    )
    assert everything(database_url) == before


def test_a_move_that_breaks_even_has_its_ledger_line(api, monkeypatch):
    seed = next(seed for seed in "abc" if pocket_of(seed, 1) != 0)
    monkeypatch.setattr("service.usecases.sessions.terms.new_server_seed", lambda: seed)
    wheel = Sitting(api, "roulette", headers=bot("ann"))
    assert wheel.play("spins", bets=[{"type": "red"}, {"type": "black"}])["outcome"] == "push"

    last = all_items(api, f"{ME}/ledger", bot("ann"))[-1]
    assert (last["kind"], last["amount"], last["move"]) == ("move", 0, 1)


def test_a_players_key_covers_opening_apart_from_moves_and_other_games(api):
    ann = bot("ann") | {"Idempotency-Key": "k"}
    first, again = (api.post("/v1/games/craps/sessions", headers=ann) for _ in range(2))

    assert (again.status_code, again.content) == (201, first.content)
    assert again.headers["location"] == first.headers["location"]
    assert answer(api.post(f"{first.headers['location']}/rolls", headers=ann))["number"] == 1
    answer(api.post("/v1/games/hangman/sessions", headers=ann), 201)
    other = {"options": {"min_bet": 2}}
    refused(api.post("/v1/games/craps/sessions", json=other, headers=ann), "idempotency_key_reused")
    guests = [
        api.post("/v1/games/craps/sessions", headers={"Idempotency-Key": "k"}) for _ in range(2)
    ]
    assert len({answer(each, 201)["id"] for each in guests}) == 2
