"""What one connection may cost a real server: its head, its body, and its silence."""

import json
import re
import socket
import sys
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import httpx
import pytest

from service.api.cors import headers_for
from tests.support.play import OPERATOR, OPERATOR_KEY, Sitting, answer, refused
from tests.support.processes import resident_bytes
from tests.support.server import Server, eventually
from tests.support.tables import Table

KIB, MIB = 2**10, 2**20
PATIENCE = 3
LARGE_FILE = b"GET /web/docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: t\r\n\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: t\r\n\r\n"

_PRELUDE = f"""
import resource
from service.api import protocol
protocol.PATIENCE_SECONDS = {PATIENCE}
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="These go by Linux's sockets and limits."
)


@pytest.fixture(scope="module")
def server():
    """A private one, which waits for 3 s in place of 30 and starts with room for few files."""
    with Server("sqlite://", prelude=_PRELUDE, public=False, operator_key=OPERATOR_KEY) as server:
        # So short a patience could drop a kept connection just as it is used again.
        server.http.headers["Connection"] = "close"
        yield server
        assert "Traceback" not in server.log()


@pytest.fixture
def connect(server):
    with ExitStack() as stack:

        def connect(sending=b""):
            peer = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            peer.sendall(sending)
            return peer

        yield connect


def reply(peer):
    with HTTPResponse(peer) as response:
        response.begin()
        return response.status, json.loads(response.read()).get("code")


def read_to_the_end(peer):
    received = bytearray()
    with suppress(ConnectionResetError):
        while data := peer.recv(MIB):
            received += data
    return bytes(received)


def head_of(size):
    return b"GET /healthz HTTP/1.1\r\nHost: t\r\nX: ".ljust(size - 4, b"x") + b"\r\n\r\n"


def post(path, *headers):
    return "\r\n".join([f"POST {path} HTTP/1.1", "Host: t", *headers, "\r\n"]).encode()


AS_OPERATOR = f"Authorization: Bearer {OPERATOR_KEY}"
CRAPS = "/v1/games/craps/sessions"


def test_each_request_of_a_connection_may_have_a_head_of_64_kib(connect):
    peer = connect()
    for size, expected in [(64 * KIB, 200), (64 * KIB, 200), (64 * KIB + 1, 431)]:
        peer.sendall(head_of(size))
        assert reply(peer)[0] == expected


@pytest.mark.parametrize(
    ("start", "filling"),
    [
        (b"GET / HTTP/1.1\r\nX: ", b"xxxxxxxx"),
        (b"GET / HTTP/1.1\r\n", b"X: xxx\r\n"),
        (b"GET /", b"xxxxxxxx"),
        (post(CRAPS, "Transfer-Encoding: chunked") + b"0\r\nX: ", b"xxxxxxxx"),
    ],
    ids=["one header", "many headers", "the path", "a trailer"],
)
def test_an_endless_head_gets_431_and_takes_no_memory(server, connect, start, filling):
    before = resident_bytes(server.process.pid)
    peer = connect(start + filling * (4 * MIB))

    assert reply(peer) == (431, "headers_too_large")
    assert resident_bytes(server.process.pid) < before + 8 * MIB


@pytest.mark.parametrize("connection", ["keep-alive", "close"])
@pytest.mark.parametrize(
    ("path", "credentials", "expected"),
    [
        (CRAPS, [AS_OPERATOR], (413, "body_too_large")),
        ("/v1/word-lists", [AS_OPERATOR], (413, "body_too_large")),
        ("/v1/word-lists", [], (403, "forbidden")),
        ("/nope", [], (404, "not_found")),
    ],
)
def test_a_refusal_reaches_a_client_that_sends_all_of_its_body_first(
    connect, connection, path, credentials, expected
):
    head = post(path, *credentials, f"Connection: {connection}", f"Content-Length: {20 * MIB}")

    assert reply(connect(head + b" " * (20 * MIB))) == expected


def test_a_private_server_refuses_an_upload_before_any_of_it_is_sent(connect):
    peer = connect(post("/v1/word-lists", f"Content-Length: {MIB}"))

    assert reply(peer) == (403, "forbidden")


def test_a_connection_goes_on_after_a_refused_body(connect):
    peer = connect(post(CRAPS, f"Content-Length: {MIB}"))
    assert reply(peer)[0] == 413
    peer.sendall(b" " * MIB + HEALTH)

    assert reply(peer) == (200, None)


def test_only_so_many_requests_may_be_sent_ahead_and_those_are_answered(server, connect):
    before = resident_bytes(server.process.pid)
    answers = read_to_the_end(connect(HEALTH * 100_000))

    assert 32 < answers.count(b"200 OK") == answers.count(b'{"status":"ok"}') < 100
    assert answers.count(b"connection: close") == 1
    assert resident_bytes(server.process.pid) < before + 8 * MIB


def test_a_client_that_neither_sends_nor_reads_is_dropped(connect):
    silent = [
        connect(),
        connect(b"GET / HTTP/1.1\r\nHo"),
        connect(post(CRAPS, "Content-Length: 9") + b"{"),
    ]
    deaf = connect(LARGE_FILE * 30)
    time.sleep(PATIENCE * 2)

    assert [read_to_the_end(peer) for peer in silent] == [b""] * 3
    assert read_to_the_end(deaf).count(b"200 OK") < 30


def test_a_watcher_that_never_reads_is_dropped_and_takes_no_memory(server):
    def watchers():
        return re.findall(r"^parlour_watchers (\d+)", server.http.get("/metrics").text, re.M)

    table = Table(server.http, "roulette", headers=OPERATOR, bankroll=10**6)
    seat = Sitting(server.http, "roulette", headers=OPERATOR, table=table.id, name="Ann")
    seat.play("bets", bets=[{"type": "straight", "number": n, "amount": 1} for n in range(37)])
    before = resident_bytes(server.process.pid)
    with socket.socket() as peer:
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        peer.connect(("127.0.0.1", server.port))
        peer.sendall(f"GET {table.path}/stream HTTP/1.1\r\nHost: t\r\n\r\n".encode())
        eventually(lambda: watchers() == ["1"])
        for _ in range(30):
            seat.play("bets", bets=[{"type": "red", "amount": 1}])

        eventually(lambda: watchers() == ["0"], PATIENCE * 6)
    assert resident_bytes(server.process.pid) < before + 8 * MIB


def test_a_head_or_a_refused_body_cannot_be_dripped_for_ever(connect):
    peers = {connect(b"GET /"), connect(post(CRAPS, f"Content-Length: {MIB}"))}

    def all_have_been_dropped():
        for peer in list(peers):
            try:
                peer.sendall(b"x")
            except ConnectionError:
                peers.remove(peer)
        return not peers

    eventually(all_have_been_dropped, PATIENCE * 6)


def test_a_slow_client_and_a_long_wait_are_left_alone(server, connect):
    table = answer(server.http.post("/v1/tables", json={"game": "craps"}, headers=OPERATOR), 201)
    events = f"/v1/tables/{table['id']}/events?after={table['version']}&wait={PATIENCE + 2}"
    waiting = connect(f"GET {events} HTTP/1.1\r\nHost: t\r\n\r\n".encode())
    sending = connect(post(CRAPS, AS_OPERATOR, "Content-Length: 10"))
    reading, read = connect(LARGE_FILE * 29 + LARGE_FILE[:-2] + b"Connection: close\r\n\r\n"), b""
    for _ in range(10):
        time.sleep(PATIENCE / 5)
        sending.sendall(b" ")
        read += b"".join(reading.recv(256 * KIB) for _ in range(8))

    assert reply(sending) == (201, None)
    assert reply(waiting) == (200, None)
    assert (read + read_to_the_end(reading)).count(b"HTTP/1.1 200 OK") == 30


def test_the_server_makes_room_for_all_of_its_watchers(server):
    import resource

    soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)

    assert soft > 10_000 or soft == hard


def test_a_connection_is_kept_for_longer_than_httpx_would_use_it_again():
    with (
        Server("sqlite://") as server,
        socket.create_connection(("127.0.0.1", server.port)) as peer,
    ):
        peer.sendall(HEALTH)
        assert reply(peer) == (200, None)
        time.sleep(httpx.Limits().keepalive_expiry + 1)
        peer.sendall(HEALTH)
        assert reply(peer) == (200, None)


def test_an_answer_in_the_apps_place_may_be_read_by_a_page_of_another_origin(server):
    headers = {"Origin": "https://example.org", "X-Long": "x" * 64 * KIB}
    response = server.http.get("/healthz", headers=headers)

    refused(response, "headers_too_large")
    assert response.headers["access-control-allow-origin"] == "*"


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [("https://a.example", "https://a.example"), ("https://b.example", None), ("", None)],
)
def test_only_a_listed_origin_may_read_such_an_answer(origin, allowed):
    headers = headers_for(origin, ["https://a.example"])

    assert headers.get("Access-Control-Allow-Origin") == allowed


# What Java's HttpClient adds by default, and so does `curl --http2`.
H2C = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAEAAEAAAAIAAAAB")
BANKROLL = b'{"bankroll": 777}'


@pytest.mark.parametrize("is_split", [False, True])
@pytest.mark.parametrize(
    ("framing", "body"),
    [
        ("Content-Length: 17", BANKROLL),
        ("Transfer-Encoding: chunked", b"11\r\n%s\r\n0\r\n\r\n" % BANKROLL),
    ],
)
def test_a_request_to_change_protocol_is_answered_with_its_body_read(
    connect, framing, body, is_split
):
    peer, request = connect(), post(CRAPS, AS_OPERATOR, *H2C, framing) + body
    peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for _ in range(2):
        for piece in [bytes([byte]) for byte in request] if is_split else [request]:
            peer.sendall(piece)
        with HTTPResponse(peer) as response:
            response.begin()
            assert json.loads(response.read())["balance"] == 777


def test_requests_to_change_protocol_may_be_sent_ahead_and_may_be_the_last(connect):
    first = post(CRAPS, AS_OPERATOR, *H2C, "Content-Length: 17")
    last = first.replace(b"Connection: ", b"Connection: close, ")

    answers = read_to_the_end(connect(first + BANKROLL + HEALTH + last + BANKROLL))

    assert re.findall(rb"HTTP/1.1 (\d+)", answers) == [b"201", b"200", b"201"]
    assert answers.count(b'"balance":777') == 2


def test_a_refusal_in_place_of_100_continue_closes_the_connection(connect):
    peer = connect(post(CRAPS, "Expect: 100-continue", f"Content-Length: {MIB}"))
    refusal = read_to_the_end(peer)

    assert refusal.startswith(b"HTTP/1.1 413")
    assert b"connection: close" in refusal


def test_a_connection_goes_on_after_100_continue(connect):
    peer = connect(post(CRAPS, AS_OPERATOR, "Expect: 100-continue", "Content-Length: 17"))
    assert peer.recv(KIB) == b"HTTP/1.1 100 Continue\r\n\r\n"
    peer.sendall(BANKROLL)
    assert reply(peer) == (201, None)
    peer.sendall(HEALTH)

    assert reply(peer) == (200, None)


@pytest.mark.parametrize("url", ["/v1/word-lists?name=Café", "/v1/groups/Ω", "/v1/tables?name=a b"])
def test_an_unencoded_url_gets_a_problem_that_says_to_encode_it(connect, url):
    with HTTPResponse(connect(post(url, "Content-Length: 5") + b"otter")) as response:
        response.begin()
        problem = json.loads(response.read())

    assert (response.status, problem["code"]) == (400, "malformed_request")
    assert "percent-encode" in problem["detail"]


def test_a_request_is_answered_even_if_the_one_behind_it_is_not_http(connect):
    answers = read_to_the_end(connect(HEALTH + b"Hello?\r\n\r\n"))

    assert answers.startswith(b"HTTP/1.1 200")
    assert b'{"status":"ok"}' in answers
