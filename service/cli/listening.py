"""The sockets that the server listens on, and the proxies that it believes."""

import errno
import ipaddress
import socket
from contextlib import suppress

from service.cli.failure import Failure

# `localhost` may name ::1 on a machine that has no IPv6.
_NO_SUCH_ADDRESS = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)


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
