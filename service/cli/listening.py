"""Where the server listens, which proxies it believes, and how other devices find it."""

import errno
import io
import ipaddress
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno
import typer

from service.cli.failure import Failure
from service.cli.terminal import say

# `localhost` may name ::1 on a machine that has no IPv6.
_NO_SUCH_ADDRESS = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)

# Networks of containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lxc|lxd|podman|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|hyper-v|tailscale|vbox|virtualbox|vmnet|vmware|vpn|wireguard",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> list[socket.socket]:
    """A socket for each address of `host`. The one for `::` takes IPv4 as well."""
    sockets: list[socket.socket] = []
    try:
        found = socket.getaddrinfo(
            host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
        for family, *_, address in dict.fromkeys(found):
            both = address[0] == "::" and len(found) == 1 and socket.has_dualstack_ipv6()
            try:
                sockets.append(socket.create_server(address, family=family, dualstack_ipv6=both))
            except OSError as error:
                if error.errno not in _NO_SUCH_ADDRESS:
                    raise
    except (OSError, UnicodeError) as error:
        raise Failure(f"Cannot listen on port {port} of {host}: {error}") from None
    if not sockets:
        raise Failure(f"Cannot listen on {host}, which is not an address of this machine.")
    for each in sockets:
        # asyncio sets this only on the connections of sockets that it has made itself.
        each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def in_both_forms(proxies: str) -> str:
    """A socket that listens on `::` sees a proxy at 127.0.0.1 as ::ffff:127.0.0.1."""
    forms = [proxies]
    for proxy in proxies.split(","):
        with suppress(ValueError):
            network = ipaddress.IPv4Network(proxy.strip())
            forms.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return ",".join(forms)


def reachable_at(listening_on: str) -> list[str]:
    """This machine's addresses, the likeliest first. No packet is sent to find them."""
    if ip_address(listening_on).is_loopback:
        raise Failure(f"No other device can reach {listening_on}. Leave out --host to share.")
    if not ip_address(listening_on).is_unspecified:
        return [listening_on]
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    # A link-local address is one that the machine gave itself, for want of a network.
    found.sort(key=lambda each: (each[1].is_link_local, each[0], not each[1].is_private))
    if addresses := [str(address) for _, address in found if not address.is_loopback]:
        return addresses
    raise Failure("This machine is on no network. Connect it to one, or set PARLOUR_PUBLIC_URL.")


def announce(url: str, other_urls: list[str]) -> None:
    say(f"Open {url}/ on another device, or scan this code.")
    _draw_code(f"{url}/")
    if other_urls:
        say(f"This machine is also at {', '.join(other_urls)}.")
        say("If the address above does not open, set PARLOUR_PUBLIC_URL to one of those.")


def _draw_code(url: str) -> None:
    drawing = io.StringIO()
    has_half_blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(drawing, compact=has_half_blocks)
    for line in drawing.getvalue().splitlines():
        # The light squares are the ones drawn, so a light terminal would show a negative.
        typer.secho(line, fg="bright_white", bg="black", color=None if has_half_blocks else True)
