"""Events, by long poll and as a stream."""

import asyncio
import json
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock, Mock

import httpx
import pytest

from service.app import create_app
from service.settings import Settings
from service.usecases.core.held_tables import HeldTables
from service.usecases.tables import feeds
from tests.support.play import OPERATOR, OPERATOR_KEY, answer, refused
from tests.support.tables import Table


def frames(text):
    found = [
        dict(line.split(": ", 1) for line in frame.split("\n"))
        for frame in text.split("\n\n")
        if frame.startswith("id")
    ]
    assert all(int(frame["id"]) == json.loads(frame["data"])["number"] for frame in found)
    assert all(frame.keys() == {"id", "data"} for frame in found)
    return [json.loads(frame["data"]) for frame in found]


def test_events_come_oldest_first_up_to_a_limit(api):
    table = Table(api, "craps")
    for _ in range(3):
        table.draw()

    def numbers(query):
        page = answer(api.get(f"{table.path}/events?{query}"))
        return [event["number"] for event in page["items"]], page["version"]

    assert numbers("") == ([1, 2, 3, 4], 4)
    assert numbers("after=1&limit=2&wait=30") == ([2, 3], 4)
    assert numbers("after=4&wait=0.01") == ([], 4)
    refused(api.get(f"{table.path}/events?wait=31"), "invalid_request")


def test_an_event_that_has_not_happened_is_no_place_to_start_until_the_table_closes(parlour):
    table = Table(parlour, "craps")

    for rest, headers, fault in (
        ("events?after=2", {}, {"parameter": "after"}),
        ("stream?after=2", {}, {"parameter": "after"}),
        ("stream?after=0", {"Last-Event-ID": "2"}, {"header": "Last-Event-ID"}),
    ):
        problem = refused(parlour.get(f"{table.path}/{rest}", headers=headers), "invalid_request")
        assert problem["errors"][0].items() >= fault.items()
        assert problem["values"] == {"min": 0, "max": 1}
    table.close()
    assert table.events(after=99) == []
    assert parlour.get(f"{table.path}/stream?after=99").status_code == 204


@pytest.fixture
def small_slices(monkeypatch):
    """Every backlog is then a large one, and is read an event or two at a time."""
    monkeypatch.setattr("service.usecases.tables.watching.SMALL_BYTES", 0)
    monkeypatch.setattr("service.usecases.tables.feeds.SMALL_BYTES", 0)
    monkeypatch.setattr("service.usecases.tables.feeds._SLICE_BYTES", 700)


@pytest.mark.parametrize("kept_bytes", [0, 1000, 2000, 10**6])
def test_a_watcher_gets_every_event_from_any_place_however_few_are_kept_in_memory(
    parlour, small_slices, monkeypatch, kept_bytes
):
    monkeypatch.setattr("service.usecases.tables.feeds._KEPT_BYTES", kept_bytes)
    table = Table(parlour, "roulette")
    later = [*(table.draw() for _ in range(6)), table.close()]

    for after in (4, 3, 5, 2, 1, 6, 7):
        assert frames(parlour.get(f"{table.path}/stream?after={after}").text) == later[after - 1 :]
        page = answer(parlour.get(f"{table.path}/events?after={after}&limit=3"))
        assert page["items"] == later[after - 1 : after + 2]


def test_no_node_shows_a_removed_name_from_its_memory(open_api, small_slices):
    here, there = open_api(), open_api()
    table = Table(here, "roulette")
    table.sit("Rudename").bet("red", 1)
    table.draw(), table.close()
    routes = [f"{table.path}/{route}" for route in ("events", "stream")]
    assert all("Rudename" in there.get(route).text for route in routes)
    table.remove(1)

    assert not any("Rudename" in there.get(route).text for route in routes)
    assert table.get()["message"] == "Someone leaves the table."


def test_a_page_of_events_stops_once_it_is_full(parlour, monkeypatch):
    monkeypatch.setattr("service.usecases.tables.watching.PAGE_BYTES", 1000)
    table = Table(parlour, "roulette")
    for _ in range(9):
        table.draw()
    first = parlour.get(f"{table.path}/events")

    assert 600 < len(first.content) < 2000
    assert [event["number"] for event in table.events()] == list(range(1, 11))


def test_a_closed_tables_stream_ends_and_asking_past_it_gets_204(api):
    table = Table(api, "roulette")
    for _ in range(120):
        table.draw()
    table.close()
    stream = api.get(f"{table.path}/stream")

    assert stream.headers["content-type"].startswith("text/event-stream")
    assert frames(stream.text) == table.events()
    resumed = api.get(f"{table.path}/stream?after=1", headers={"Last-Event-ID": "121"})
    assert [event["kind"] for event in frames(resumed.text)] == ["closed"]
    assert api.get(f"{table.path}/stream?after=122").status_code == 204
    assert answer(api.get(f"{table.path}/events?after=122&wait=30"))["items"] == []
    refused(api.get(f"{table.path}/stream", headers={"Last-Event-ID": "x"}), "invalid_request")


@asynccontextmanager
async def node(database_url, **settings):
    """An app with no lifespan. The address is a label: no socket is opened."""
    app = create_app(Settings(database_url=database_url, operator_key=OPERATOR_KEY, **settings))
    transport = httpx.ASGITransport(app, client=("192.0.2.1", 1))
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(transport=transport, base_url="http://t") as http,
    ):
        http.app = app
        yield http


async def open_table(http):
    table = answer(await http.post("/v1/tables", json={"game": "roulette"}), 201)
    return f"/v1/tables/{table['id']}", {"Authorization": f"Bearer {table['host_key']}"}


async def watching(http, count):
    async with asyncio.timeout(30):
        while (
            f"parlour_watchers {count}.0" not in (await http.get("/metrics", headers=OPERATOR)).text
        ):
            await asyncio.sleep(0.01)


@pytest.mark.anyio
async def test_watchers_on_any_node_get_every_event_once_and_in_order(database_url):
    async with node(database_url) as here, node(database_url) as there:
        path, host = await open_table(here)
        streams = [asyncio.create_task(http.get(f"{path}/stream")) for http in (here, there)]
        poll = asyncio.create_task(there.get(f"{path}/events?after=1&wait=30&limit=1"))
        await watching(there, 2)
        await asyncio.gather(
            *(http.post(f"{path}/draws", headers=host) for http in (here, there) * 10)
        )
        await here.post(f"{path}/close", headers=host)

        events = answer(await here.get(f"{path}/events"))["items"]
        assert len(events) == 22
        assert [frames((await stream).text) for stream in streams] == [events, events]
        assert answer(await poll)["items"] == events[1:2]
        metrics = (await there.get("/metrics", headers=OPERATOR)).text
        assert 'parlour_watches_total{operation="stream_table_events",status="200"} 1.0' in metrics
        assert 'count{operation="stream_table_events"' not in metrics


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("limit", "code"), [("watchers", "unavailable"), ("watchers_per_address", "rate_limited")]
)
async def test_a_process_and_an_address_have_only_so_many_watchers(limit, code):
    async with node("sqlite://", **{limit: 1}) as http:
        path, host = await open_table(http)
        first = asyncio.create_task(http.get(f"{path}/events?after=1&wait=30"))
        await watching(http, 1)

        refused(await http.get(f"{path}/stream"), code)
        refused(await http.get(f"{path}/events?after=1&wait=1"), code)
        await http.post(f"{path}/draws", headers=host)
        answer(await first)
        answer(await http.get(f"{path}/events?after=2&wait=0.01"))


@pytest.mark.anyio
async def test_watchers_who_catch_up_together_share_one_reading(small_slices, monkeypatch):
    read, events_past = [], feeds.events_past

    def noted(*arguments):
        read.extend(event.number for event in events_past(*arguments))
        return events_past(*arguments)

    monkeypatch.setattr(feeds, "events_past", noted)
    async with node("sqlite://") as http:
        path, host = await open_table(http)
        for action in (*["draws"] * 8, "close"):
            await http.post(f"{path}/{action}", headers=host)
        asked = (http.get(f"{path}/{route}") for route in ("stream", "events") * 10)
        answers = await asyncio.gather(*asked)

    assert all('"number":10' in each.text for each in answers)
    assert read == list(range(1, 11))


@pytest.mark.anyio
@pytest.mark.parametrize("route", ["stream", "events", "events?wait=30"])
async def test_catching_up_counts_in_the_rate_limit(route, small_slices, monkeypatch):
    async with node("sqlite://", rate_limit="150/hour") as http:
        path, host = await open_table(http)
        for action in (*["draws"] * 20, "close"):
            await http.post(f"{path}/{action}", headers=host)
        # 121 are spent. Each of the 22 events has over 200 bytes, and so counts as 2 or more.
        monkeypatch.setattr("service.api.rate_limit.ANSWER_BYTES", 100)

        assert (await http.get(f"{path}/{route}")).status_code == 200
        refused(await http.get(path), "rate_limited")


def request_for(path, query=b""):
    return {"type": "http", "method": "GET", "path": path, "headers": [], "query_string": query}


@pytest.mark.anyio
async def test_a_long_poll_whose_client_has_gone_frees_its_place():
    async with node("sqlite://") as http:
        path, _ = await open_table(http)
        heard, sent = asyncio.Queue(), asyncio.Queue()
        scope = request_for(f"{path}/events", b"after=1&wait=30")
        poll = asyncio.create_task(http.app(scope, heard.get, sent.put))
        await watching(http, 1)
        await heard.put({"type": "http.disconnect"})

        await asyncio.wait_for(poll, 20)
        await watching(http, 0)


@pytest.mark.anyio
async def test_a_heartbeat_is_a_comment_and_drops_a_watcher_that_is_stuck_in_sending():
    async with node("sqlite://") as http:
        path, host = await open_table(http)
        reading = asyncio.create_task(http.get(f"{path}/stream?after=1"))

        async def never(*_):
            await asyncio.Event().wait()

        stuck = asyncio.create_task(http.app(request_for(f"{path}/stream"), never, never))
        await watching(http, 2)
        for _ in range(2):
            await http.app.state.feeds.beat()
            await http.get("/readyz")
        await asyncio.wait_for(stuck, 30)

        await watching(http, 1)
        await http.delete(path, headers=host)
        assert (await reading).text.startswith(":\n\n" * 3)


@pytest.mark.anyio
async def test_head_on_a_stream_gives_its_headers_and_ends():
    async with node("sqlite://") as http:
        path, _ = await open_table(http)

        assert (await http.head(f"{path}/stream")).headers["x-accel-buffering"] == "no"


@pytest.mark.anyio
async def test_a_node_finds_news_of_every_table_that_it_watches(tmp_path, monkeypatch):
    monkeypatch.setattr("service.usecases.tables.feeds._TABLES_AT_ONCE", 2)
    url = f"sqlite:///{tmp_path}/parlour.db"
    async with node(url) as here, node(url) as there:
        tables, polls = [await open_table(there) for _ in range(3)], []
        for path, _ in tables:
            polls.append(asyncio.create_task(here.get(f"{path}/events?after=1&wait=20")))
            await watching(here, len(polls))

        for (path, host), poll in zip(tables, polls, strict=True):
            await there.post(f"{path}/draws", headers=host)
            assert answer(await poll)["version"] == 2


@pytest.mark.anyio
async def test_a_stream_gets_its_backlog_at_once_and_then_nothing_is_read(monkeypatch):
    async with node("sqlite://") as http:
        path, _ = await open_table(http)
        feeds, heard, sent = http.app.state.feeds, asyncio.Queue(), asyncio.Queue()
        read = AsyncMock(wraps=feeds.events.read)
        monkeypatch.setattr(feeds.events, "read", read)
        stream = asyncio.create_task(http.app(request_for(f"{path}/stream"), heard.get, sent.put))

        await sent.get()
        # Less than the time between heartbeats, which would wake it in any case.
        assert (await asyncio.wait_for(sent.get(), 10))["body"].startswith(b"id: 1\n")
        for _ in range(5):
            await http.get(path)
        assert read.call_count == 1
        await heard.put({"type": "http.disconnect"})
        await stream


@pytest.mark.anyio
async def test_a_live_event_is_sent_unread_and_only_once_it_is_stored(monkeypatch):
    async with node("sqlite://") as http:
        path, _ = await open_table(http)
        poll = asyncio.create_task(http.get(f"{path}/events?after=1&wait=20"))
        await watching(http, 1)
        seat = {"table": path.rpartition("/")[2]}

        async def sit(name):
            return await http.post("/v1/games/roulette/sessions", json=seat | {"name": name})

        with monkeypatch.context() as patched:
            patched.setattr(HeldTables, "flush", Mock(side_effect=ZeroDivisionError))
            refused(await sit("Lost"), "internal_error")
        events = http.app.state.feeds.events
        while http.app.state.feeds._feeds[seat["table"]].reader:
            await asyncio.sleep(0)
        monkeypatch.setattr(events, "read", read := AsyncMock(wraps=events.read))
        answer(await sit("Ann"), 201)

        live = await poll
        assert [event["message"] for event in answer(live)["items"]] == ["Ann sits down."]
        assert read.call_count == 0
        assert live.content == (await http.get(f"{path}/events?after=1")).content
