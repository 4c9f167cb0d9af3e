"""Moves that share a transaction. The app runs as users' tests run it, with no lifespan."""

import asyncio
from contextlib import asynccontextmanager
from threading import Event

import httpx
import psycopg
import pytest
from sqlalchemy import event

from service.app import create_app
from service.settings import Settings
from tests.support.database import sql
from tests.support.play import OPERATOR_KEY, answer, bot, refused

pytestmark = pytest.mark.anyio

CRAPS = "/v1/games/craps/sessions"
FIELD = {"bets": [{"type": "field", "amount": 1}]}


@pytest.fixture
async def app(database_url):
    app = create_app(Settings(database_url=database_url, operator_key=OPERATOR_KEY, write_queue=5))
    yield app
    app.state.context.database.close()


@pytest.fixture
async def http(app):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://t") as http:
        yield http


@asynccontextmanager
async def one_batch(app):
    """Holds the writer. What is queued meanwhile is written together, in that order."""
    database, held, released = app.state.context.database, Event(), Event()
    hold = asyncio.create_task(database.write(lambda db: held.set() or released.wait()))
    await asyncio.to_thread(held.wait)

    async def queue(request):
        before, task = database.writer.waiting, asyncio.create_task(request)
        while database.writer.waiting == before and not task.done():
            await asyncio.sleep(0)
        return task

    try:
        yield queue
    finally:
        released.set()
        await hold


async def new_table(http):
    return answer(await http.post(CRAPS), 201)["id"]


async def test_a_failing_move_leaves_the_rest_of_its_batch_alone(app, http, database_url, caplog):
    good, broken = await new_table(http), await new_table(http)
    sql(database_url, "UPDATE sessions SET state = 'a secret' WHERE id = :id", id=broken)
    too_much = {"bets": [{"type": "field", "amount": 101}]}

    async with one_batch(app) as queue:
        first = await queue(http.post(f"{CRAPS}/{good}/rolls"))
        failing = await queue(http.post(f"{CRAPS}/{broken}/rolls", headers={"Origin": "http://a"}))
        short = await queue(http.post(f"{CRAPS}/{good}/rolls", json=too_much))
        last = await queue(http.post(f"{CRAPS}/{good}/rolls"))

    assert [answer(await move)["number"] for move in (first, last)] == [1, 2]
    refused(await short, "insufficient_funds")
    refused(await failing, "internal_error")
    assert (await failing).headers["access-control-allow-origin"] == "*"
    assert "craps_rolls raised ValidationError" in caplog.text
    assert "a secret" not in caplog.text


async def test_a_client_that_goes_away_touches_no_other_move(app, http):
    table = await new_table(http)

    async with one_batch(app) as queue:
        gone = await queue(http.post(f"{CRAPS}/{table}/rolls"))
        staying = await queue(http.post(f"{CRAPS}/{table}/rolls"))
        gone.cancel()

    assert answer(await staying)["number"] == 2


async def test_current_follows_each_move_of_the_batch(app, http):
    ann = bot("ann")
    older, newer = [answer(await http.post(CRAPS, headers=ann), 201)["id"] for _ in range(2)]

    async with one_batch(app) as queue:
        paths = (f"{newer}/rolls", "current/quit", "current/quit", "current/rolls", "current/rolls")
        tasks = [await queue(http.post(f"{CRAPS}/{path}", headers=ann)) for path in paths]

    moves = [answer(await task) for task in tasks]
    third = moves[-1]["session"]["id"]
    assert third not in (older, newer)
    assert [(move["session"]["id"], move["number"]) for move in moves] == [
        *[(newer, 1), (newer, 2), (older, 1), (third, 1), (third, 2)]
    ]


async def test_a_full_queue_gives_503_and_plays_the_rest(app, http):
    table = await new_table(http)

    async with one_batch(app) as queue:
        waiting = [await queue(http.post(f"{CRAPS}/{table}/rolls")) for _ in range(5)]
        turned_away = await http.post(f"{CRAPS}/{table}/rolls")

    refused(turned_away, "unavailable")
    assert turned_away.headers["retry-after"] == "1"
    assert [answer(await move)["number"] for move in waiting] == [1, 2, 3, 4, 5]
    assert answer(await http.get(f"{CRAPS}/{table}"))["version"] == 5


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_an_account_that_a_hung_node_holds_fails_only_its_own_moves(app, http, database_url):
    held, free = await new_table(http), await new_table(http)

    with psycopg.connect(database_url) as hung_node:
        hung_node.execute("SELECT FROM accounts ORDER BY id LIMIT 1 FOR UPDATE")
        async with one_batch(app) as queue:
            moves = [await queue(http.post(f"{CRAPS}/{id}/rolls")) for id in (held, held, free)]
        assert [(await move).status_code for move in moves] == [503, 503, 200]
    assert answer(await http.post(f"{CRAPS}/{held}/rolls"))["number"] == 1


async def test_all_kinds_of_small_write_share_a_commit_and_keep_their_order(app, http):
    ann, commits = bot("ann"), []
    event.listen(app.state.context.database.writer._engine, "commit", commits.append)

    async with one_batch(app) as queue:
        asked = [
            await queue(http.post(CRAPS, headers=ann)),
            await queue(
                http.post("/v1/players/me/adjustments", json={"amount": -1000}, headers=ann)
            ),
            await queue(http.post(f"{CRAPS}/current/bets", json=FIELD, headers=ann)),
            await queue(http.post("/v1/players/me/bonuses", headers=ann)),
            await queue(http.post(f"{CRAPS}/current/bets", json=FIELD, headers=ann)),
        ]

    assert [(await each).status_code for each in asked] == [201, 200, 409, 200, 200]
    assert answer(await asked[-1])["session"]["id"] == answer(await asked[0], 201)["id"]
    assert len(commits) == 2, "One is that of the write that held the others back."


async def test_a_write_that_is_refused_half_way_leaves_no_trace_and_spoils_no_other(
    app, http, database_url
):
    too_much = {"bets": [{"type": "field", "amount": 1001}]}

    async with one_batch(app) as queue:
        asked = [
            await queue(
                http.post(f"{CRAPS}/current/bets?table={table}", json=body, headers=bot(user))
            )
            for table, user, body in (
                ("a", "ann", FIELD),
                ("b", "bo", too_much),
                ("a", "cy", FIELD),
            )
        ]

    assert [(await each).status_code for each in asked] == [200, 409, 200]
    assert sql(database_url, "SELECT name, seats_taken FROM tables") == [("a", 2)]
    assert sql(database_url, "SELECT name FROM accounts ORDER BY id") == [("ann",), ("cy",)]
