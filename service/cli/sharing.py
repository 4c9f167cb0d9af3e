"""`parlour serve --share`: the address by which other devices on the network reach this one."""

import io
import re
import sys
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno
import typer

from service.cli.failure import Failure
from service.cli.terminal import say

# Networks of containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lxc|lxd|podman|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|hyper-v|tailscale|vbox|virtualbox|vmnet|vmware|vpn|wireguard",
    re.IGNORECASE,
)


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
