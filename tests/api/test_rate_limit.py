import json

import pytest

from service.api import rate_limit
from service.api.rate_limit import RateLimit, counted_as
from service.domain.refusal import Refusal
from tests.api.test_operations import CRAPS, clients
from tests.support.play import answer, refused

pytestmark = pytest.mark.anyio


async def requests_left(http):
    left = 0
    while (await http.get("/v1/games/nope")).status_code != 429:
        left += 1
    return left


async def in_chunks(content):
    for first in range(0, len(content), 700):
        yield content[first : first + 700]


@pytest.mark.parametrize(
    ("one", "other", "shared"),
    [
        ("2001:db8:1:2::1", "2001:DB8:1:2:ffff:ffff:ffff:ffff", True),
        ("2001:db8:1:2::1", "2001:db8:1:3::1", False),
        ("fe80::1%eth0", "fe80::2", True),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("64:ff9b::192.0.2.1", "64:ff9b::192.0.2.2", False),
        ("no:address", "unknown", False),
    ],
)
def test_an_ipv6_client_is_its_64_and_an_ipv4_one_its_address(one, other, shared):
    assert None not in (counted_as(one), counted_as(other))
    assert (counted_as(one) == counted_as(other)) == shared


async def test_addresses_in_one_64_share_an_allowance():
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::1"
    async with clients(*addresses, rate_limit="3/hour") as (one, neighbour, stranger, local):
        for http in (one, local, local, local, local):
            answer(await http.get("/v1/games"))

        assert [await requests_left(neighbour), await requests_left(stranger)] == [2, 3]


@pytest.mark.parametrize("sent", [bytes, in_chunks])
async def test_every_512_bytes_of_a_body_count_as_one_more_request(sent):
    async with clients("192.0.2.1", rate_limit="30/hour") as (http,):
        answer(await http.post(CRAPS, content=sent(b"{}".ljust(511))), 201)
        answer(await http.post(CRAPS, content=sent(b"{}".ljust(5120))), 201)
        refused(await http.post(CRAPS, content=sent(b"[0.5]".ljust(1024))), "invalid_request")

        assert await requests_left(http) == 30 - 1 - 11 - 3


async def test_long_scripts_run_out_of_allowance_and_are_then_refused_unread():
    script = json.dumps({"chance": {"mode": "scripted", "outcomes": [[1, 1]] * 10_000}}).encode()

    async def never_read():
        raise AssertionError
        yield

    async with clients("192.0.2.1", rate_limit="400/hour") as (http,):
        statuses = [(await http.post(CRAPS, content=script)).status_code for _ in range(3)]
        declared = {"Content-Length": str(len(script))}

        assert statuses == [201, 201, 429]
        refused(await http.post(CRAPS, content=never_read(), headers=declared), "rate_limited")


async def test_an_upload_counts_100_and_one_more_for_every_16_kib():
    async with clients("192.0.2.1", rate_limit="110/hour") as (http,):
        answer(await http.post("/v1/word-lists", content=b"cat\n".ljust(3 * 16384, b"\n")), 201)

        assert await requests_left(http) == 7


async def test_a_body_that_costs_more_than_the_whole_limit_takes_all_of_it():
    async with clients("192.0.2.1", rate_limit="5/hour") as (http,):
        answer(await http.post(CRAPS, content=b"{}".ljust(100_000)), 201)

        assert await requests_left(http) == 0


async def test_every_64_kib_of_an_answer_count_as_one_more_request():
    async with clients("192.0.2.1", rate_limit="60/hour") as (http,):
        size = len((await http.get("/openapi.json")).content)

        assert await requests_left(http) == 59 - size // 65536 < 59


async def test_eight_files_of_the_play_page_count_as_one_request():
    async with clients("192.0.2.1", rate_limit="5/hour") as (http,):
        for _ in range(16):
            assert (await http.get("/web/icon.svg")).status_code == 200

        assert await requests_left(http) == 3


def test_an_allowance_comes_back_and_old_clients_are_forgotten(monkeypatch, clock):
    monkeypatch.setattr(rate_limit, "monotonic", clock)
    limit = RateLimit("1/minute")
    for client in range(100):
        limit.spend(f"old {client}", 1)
    clock.advance(seconds=59)
    with pytest.raises(Refusal) as refusal:
        limit.spend("old 0", 1)
    clock.advance(seconds=1)
    for client in ["old 0", *(f"new {client}" for client in range(50))]:
        limit.spend(client, 1)

    assert refusal.value.retry_after == 1
    assert len(limit) == 51


def test_only_so_many_clients_are_remembered():
    limit = RateLimit("1/day")
    for client in range(100_500):
        limit.spend(str(client), 1)

    assert len(limit) == 100_000
