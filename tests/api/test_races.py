"""Simultaneous requests, spread over two apps that share one database."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.large_database import also_when_large
from tests.support.play import Sitting, all_items, answer, bot

ME = "/v1/players/me"

pytestmark = also_when_large


@pytest.fixture
def at_once(open_api):
    nodes = open_api(), open_api()

    def at_once(count, request):
        barrier = Barrier(count)

        def send(number):
            barrier.wait()
            return request(nodes[number % 2], number)

        with ThreadPoolExecutor(count) as threads:
            return list(threads.map(send, range(count)))

    return at_once


def codes(responses):
    return Counter(each.json()["code"] if each.is_error else "ok" for each in responses)


def balance(api, headers):
    """A player's balance, once it is clear that their ledger adds up to it."""
    ledger = all_items(api, f"{ME}/ledger", headers)
    held = answer(api.get(ME, headers=headers))["balance"]
    assert [entry["number"] for entry in ledger] == list(range(1, len(ledger) + 1))
    assert sum(entry["amount"] for entry in ledger) == held
    return held


def test_32_copies_of_one_keyed_move_play_once(api, at_once):
    wheel = Sitting(api, "simple-roulette")
    spin = {"json": {"bet": "odd"}, "headers": {"Idempotency-Key": "k"}}
    answers = at_once(32, lambda node, _: node.post(f"{wheel.path}/spins", **spin))

    assert codes(answers) == {"ok": 32}
    assert len({each.content for each in answers}) == 1
    assert sum("idempotent-replayed" in each.headers for each in answers) == 31
    assert wheel.get()["version"] == 1


def test_simultaneous_moves_each_get_a_number_and_a_nonce_of_their_own(api, at_once):
    table = Sitting(api, "craps")
    moves = at_once(32, lambda node, _: answer(node.post(f"{table.path}/rolls")))

    assert sorted((move["number"], move["nonce"]) for move in moves) == [
        (n, n) for n in range(1, 33)
    ]


def test_only_one_move_is_made_at_a_version(api, at_once):
    table = Sitting(api, "craps")
    answers = at_once(16, lambda node, _: node.post(f"{table.path}/rolls?if_version=0"))

    assert codes(answers) == {"ok": 1, "version_mismatch": 15}


def test_a_wallet_is_never_spent_twice(api, at_once):
    ann = bot("ann")
    tables = [Sitting(api, "craps", headers=ann) for _ in range(8)]

    def spend(node, number):
        if number % 3 == 0:
            return node.post(
                f"{ME}/transfers", json={"to": "bob", "amount": 300, "create": True}, headers=ann
            )
        bets = [{"type": "pass", "amount": 300}]
        return node.post(f"{tables[number % 8].path}/bets", json={"bets": bets}, headers=ann)

    assert codes(at_once(24, spend)) == {"ok": 3, "insufficient_funds": 21}
    assert balance(api, ann) == 100


def test_current_opens_once_for_a_player_who_is_new(api, at_once):
    path, ann = "/v1/games/craps/sessions/current/rolls", bot("ann")
    moves = at_once(24, lambda node, _: answer(node.post(path, headers=ann)))

    assert sorted(move["number"] for move in moves) == list(range(1, 25))
    assert len(all_items(api, f"{ME}/sessions", ann)) == 1
    assert balance(api, ann) == 1000


def test_a_bonus_pays_once(api, at_once):
    answers = at_once(16, lambda node, _: node.post(f"{ME}/bonuses", headers=bot("ann")))

    assert codes(answers) == {"ok": 1, "bonus_not_ready": 15}
    assert balance(api, bot("ann")) == 1100


def test_crossing_transfers_neither_deadlock_nor_change_the_total(api, at_once):
    users = ["ann", "bob", "cy"]

    def give(node, number):
        giver, taker = users[number % 3], users[(number + 1 + number % 2) % 3]
        body = {"to": taker, "amount": 1 + number, "create": True}
        return node.post(f"{ME}/transfers", json=body, headers=bot(giver))

    assert codes(at_once(36, give)) == {"ok": 36}
    assert sum(balance(api, bot(user)) for user in users) == 3000


def test_the_limit_on_active_sessions_holds(api, at_once):
    for _ in range(95):
        Sitting(api, "simple-roulette", headers=bot("ann"))
    answers = at_once(12, lambda node, _: node.post("/v1/games/craps/sessions", headers=bot("ann")))

    assert codes(answers) == {"ok": 5, "too_many_sessions": 7}


def test_erasing_a_session_in_play_fails_no_move(api, at_once):
    table = Sitting(api, "craps")

    def send(node, number):
        return node.delete(table.path) if number % 8 == 7 else node.post(f"{table.path}/rolls")

    statuses = Counter(each.status_code for each in at_once(24, send))
    assert statuses[204] == 1
    assert statuses.keys() <= {200, 204, 404}
