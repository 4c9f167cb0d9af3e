"""`parlour serve --share`. Nothing here is sent to any address but loopback."""

import ifaddr
import pytest
import segno
from pydantic import ValidationError

from service.cli import listening
from service.cli.failure import Failure
from service.settings import Settings
from tests.support.server import Server
from tests.support.tables import Table

# A laptop with Docker, a VPN, a cable that leads nowhere, and Wi-Fi.
LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tun0": "10.8.0.2",
    "eth0": "169.254.7.7",
    "wlan0": "192.168.1.23",
}
AS_THE_LAPTOP = f"""
import ifaddr
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in {LAPTOP}.items()
]
"""


def light_squares(output):
    """Each character is two squares, one above the other, and its ink is their light."""
    lines = [line for line in output.splitlines() if line.startswith(("█", "▀"))]
    return [[c in lit for c in line] for line in lines for lit in ("█▀", "█▄")]


def test_it_prints_the_address_on_the_network_and_gives_it_to_tables():
    with Server("sqlite://", "--share", prelude=AS_THE_LAPTOP, root_path="/play") as server:
        table, output = Table(server.http, "hangman"), server.log()

    address = f"http://192.168.1.23:{server.port}/play"
    code = [[not dark for dark in row] for row in segno.make_qr(f"{address}/").matrix_iter()]
    assert f"Open {address}/ on another device" in output
    assert light_squares(output)[: len(code)] == code
    assert f"also at http://172.17.0.1:{server.port}/play, " in output
    assert f"http://0.0.0.0:{server.port}" not in output
    assert table.opened["url"] == f"{address}/#table/{table.id}"


def test_a_public_url_is_taken_at_its_word():
    with Server("sqlite://", "--share", public_url="https://school.example") as server:
        assert "Open https://school.example/ on another device" in server.log()
        assert Table(server.http, "hangman").opened["url"].startswith("https://school.example/#")


def test_a_machine_on_no_network_is_told_so(monkeypatch):
    loopback = ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [loopback])

    with pytest.raises(Failure, match="no network"):
        listening.reachable_at("0.0.0.0")


def test_a_chosen_host_is_the_address_unless_no_other_device_could_reach_it():
    assert listening.reachable_at("192.168.1.23") == ["192.168.1.23"]
    with pytest.raises(Failure, match="Leave out --host"):
        listening.reachable_at("127.0.0.1")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (" HTTPS://School.Example:443/games/ ", "https://school.example/games"),
        ("http://192.168.1.23:8000", "http://192.168.1.23:8000"),
        ("https://école.example", "https://xn--cole-9oa.example"),
    ],
)
def test_a_public_url_is_read_as_a_browser_reads_it(written, read):
    assert Settings(public_url=written).public_url == read


@pytest.mark.parametrize(
    "written",
    ["school.example", "ftp://a.example", "https://a:b@a.example", "https://a.example/#table"],
)
def test_a_public_url_that_would_make_a_broken_link_is_refused(written):
    with pytest.raises(ValidationError, match="Write an address such as"):
        Settings(public_url=written)
