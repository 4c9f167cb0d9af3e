"""Where a real server listens, and whose word it takes for a client's address."""

import socket

import httpx
import pytest

from tests.support.server import Server, parlour


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
@pytest.mark.parametrize("workers", [1, 2])
def test_a_server_on_all_addresses_takes_both_kinds_and_believes_a_local_proxy(request, workers):
    database = request.getfixturevalue("postgres").new_database() if workers > 1 else "sqlite://"
    flags = "--host", "::", "--workers", str(workers)
    with Server(database, *flags, rate_limit="1/hour") as server:
        for number, loopback in enumerate(["127.0.0.1", "[::1]"]):
            # One connection, and so one worker's count.
            with httpx.Client(base_url=f"http://{loopback}:{server.port}", trust_env=False) as http:
                forwarded = {"X-Forwarded-For": f"203.0.113.{number}"}
                answers = [http.get("/v1/games", headers=forwarded) for _ in range(2)]
                answers.append(http.get("/v1/games"))

            assert [each.status_code for each in answers] == [200, 429, 200]


def test_a_port_that_is_taken_is_named_in_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = parlour("serve", "--port", port, database_url="sqlite://")

    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert f"Cannot listen on port {port} of 127.0.0.1" in line
