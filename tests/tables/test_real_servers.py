"""Tables on real processes that are killed, stopped and not listened to."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Event

import httpx
import pytest

from tests.support.database import sql
from tests.support.play import OPERATOR_KEY, all_items, answer, bot
from tests.support.server import Server, eventually
from tests.support.tables import Table

USERS = [f"user{number}" for number in range(6)]


def events_of(stream):
    return (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))


def watch(server, table):
    """As a browser does: connect again after any break, from the last event seen."""
    seen = []

    def follow():
        resume = {"Last-Event-ID": str(seen[-1]["number"])} if seen else {}
        with (
            suppress(httpx.TransportError),
            server.http.stream("GET", f"{table.path}/stream", headers=resume) as stream,
        ):
            for event in events_of(stream):
                seen.append(event)
        return seen and seen[-1]["kind"] == "closed"

    eventually(follow, 240)
    return seen


@pytest.mark.parametrize("database_url", ["large-postgres"], indirect=True)
def test_two_nodes_under_sigkill_make_each_due_draw_once_and_tell_every_watcher(database_url):
    enough, answered = Event(), []

    def keep_betting(user, nodes):
        random = Random(user)
        while not enough.is_set():
            # The same players at every table, so that draws want the same accounts at once.
            path = f"/v1/games/roulette/sessions/current/bets?table={random.randrange(3)}"
            headers = bot(user) | {"Idempotency-Key": str(uuid.uuid4())}

            def bet(path=path, headers=headers):
                with suppress(httpx.TransportError):
                    body = {"bets": [{"type": "red", "amount": 1}]}
                    return answer(random.choice(nodes).http.post(path, json=body, headers=headers))

            answered.append(eventually(bet))
            enough.wait(0.2)

    def draws():
        return sql(database_url, "SELECT min(nonce) FROM tables WHERE group_name = 'guild'")[0][0]

    with (
        Server(database_url, operator_key=OPERATOR_KEY) as steady,
        Server(database_url, operator_key=OPERATOR_KEY) as doomed,
        ThreadPoolExecutor(12) as threads,
    ):
        tables = [
            Table(steady.http, "roulette", headers=bot("host"), name=str(n), seconds=1)
            for n in range(3)
        ]
        watchers = [
            (t, threads.submit(watch, node, t)) for t in tables for node in (steady, doomed)
        ]
        bettors = [threads.submit(keep_betting, user, [steady, doomed]) for user in USERS]
        try:
            eventually(lambda: draws() >= 2)
            doomed.kill()
            doomed.start()
            doomed.wait_until_up()
            eventually(lambda before=draws(): draws() >= before + 2)  # noqa: B008
        finally:
            enough.set()
            for bettor in bettors:
                bettor.exception()
            for table in tables:
                eventually(lambda table=table: table.get()["draws_at"] is None)
                table.close()

        assert [bettor.result() for bettor in bettors] == [None] * len(USERS)
        for table, watcher in watchers:
            assert watcher.result() == table.events()
        nets = dict.fromkeys(USERS, 0)
        for events in (table.events() for table in tables):
            drawn = [
                (events[at - 1], event)
                for at, event in enumerate(events)
                if event["kind"] == "drawn"
            ]
            assert [event["proof"]["nonce"] for _, event in drawn] == list(range(1, len(drawn) + 1))
            for before, event in drawn:
                assert before["draws_at"] <= event["created_at"]
                for result in event["results"]:
                    nets[result["user"]] += result["net"]
        for user in USERS:
            me = answer(steady.http.get("/v1/players/me", headers=bot(user)))
            ledger = all_items(steady.http, "/v1/players/me/ledger", bot(user))
            assert me["balance"] == sum(entry["amount"] for entry in ledger) == 1000 + nets[user]
        staked = sql(database_url, "SELECT sum(staked) FROM stats WHERE group_name = 'guild'")
        assert staked == [(len(answered),)]
        assert "ERROR" not in steady.log() + doomed.log()


def test_sigterm_ends_streams_and_long_polls_at_once():
    with Server("sqlite://") as server, ThreadPoolExecutor(1) as thread:
        table = Table(server.http, "craps")
        poll = thread.submit(server.http.get, f"{table.path}/events?after=1&wait=30")
        with server.http.stream("GET", f"{table.path}/stream") as stream:
            eventually(lambda: "parlour_watchers 2.0" in server.http.get("/metrics").text)
            server.process.terminate()

            # One that the server had to cut off would raise here.
            assert [event["kind"] for event in events_of(stream)] == ["opened"]
        assert answer(poll.result()) == {"items": [], "version": 1}
        assert server.stop() == 0
        assert "ERROR" not in server.log()


def test_a_watcher_that_leaves_frees_its_place(server):
    table = Table(server.http, "craps")
    with server.http.stream("GET", f"{table.path}/stream"):
        eventually(lambda: "parlour_watchers 1.0" in server.http.get("/metrics").text)

    eventually(lambda: "parlour_watchers 0.0" in server.http.get("/metrics").text, 10)


def test_a_stream_that_is_waiting_gets_what_a_later_reader_gets_until_the_table_closes(server):
    table = Table(server.http, "over-under", seconds=None)
    with server.http.stream("GET", f"{table.path}/stream") as stream:
        live = events_of(stream)
        seen = [next(live)]
        seats = [table.sit(f"Zoë {number}") for number in range(12)]
        with ThreadPoolExecutor(12) as threads:
            list(threads.map(lambda seat: seat.play("bets", bet="over", amount=5), seats))
        table.draw()
        table.close()
        seen += live

    kinds = ["opened", *["joined"] * 12, *["moved"] * 12, "drawn", "closed"]
    assert [event["kind"] for event in seen] == kinds
    assert seen == table.events()
