"""The limit on each client, counted in this process. A request counts by the work that it makes."""

import socket
from collections import OrderedDict
from dataclasses import dataclass
from math import ceil
from time import monotonic

import limits

from service.domain.refusal import Refusal

HEALTH_CHECKS = ("/healthz", "/readyz")
HEAVY_COST = 100
UPLOADS = "/v1/word-lists"
HEAVY_POSTS = (UPLOADS, "/v1/players", "/v1/simulations", "/v1/simulations/exact", "/v1/tables")
# The play page is about 90 files, and a whole school may load it from one address.
PAGE_FILE_COST = 1 / 8

# So many bytes count as one more request. JSON is parsed on the loop, and an upload by a worker.
BODY_BYTES = 512
UPLOAD_BYTES = 16 * 1024
ANSWER_BYTES = 64 * 1024

# Past this, the client whose window began first is forgotten.
MAX_CLIENTS = 100_000

_LOOPBACK = socket.inet_pton(socket.AF_INET6, "::1")
# IPv4 addresses as a dual-stack socket shows them, and as a NAT64 gateway does.
_IPV4_INSIDE = [socket.inet_pton(socket.AF_INET6, p)[:12] for p in ("::ffff:0:0", "64:ff9b::")]


def counted_as(address: str) -> str | None:
    """An IPv6 address counts as its /64, since one home has them all. None for loopback."""
    if ":" in address:
        try:
            packed = socket.inet_pton(socket.AF_INET6, address.partition("%")[0])
        except (OSError, ValueError):
            return address
        if packed[:12] not in _IPV4_INSIDE:
            return None if packed == _LOOPBACK else f"{packed[:8].hex(':', 2)}::/64"
        address = socket.inet_ntoa(packed[12:])
    return None if address.startswith("127.") else address


@dataclass(slots=True)
class _Window:
    ends_at: float
    used: float = 0


class RateLimit:
    """Fixed windows. The stores in `limits` look at every client many times a second."""

    def __init__(self, rate: str) -> None:
        self._rate = limits.parse(rate)
        self._seconds = self._rate.get_expiry()
        self.allowance = self._rate.amount
        # Oldest first, since they are all as long.
        self._windows: OrderedDict[str, _Window] = OrderedDict()

    def __len__(self) -> int:
        return len(self._windows)

    def spend(self, client: str, cost: float) -> None:
        """A refusal uses up nothing."""
        window = self._window_of(client)
        if window.used + cost > self.allowance:
            wait = max(1, ceil(window.ends_at - monotonic()))
            raise Refusal(
                "rate_limited",
                f"The limit is {self._rate}, and a large request counts as several. "
                f"Try again in {wait} s.",
                f"That was too quick. Try again in {wait} s.",
                values={"seconds": wait},
                retry_after=wait,
            )
        window.used += cost

    def owe(self, client: str, cost: int) -> None:
        """For work that is done already."""
        self._window_of(client).used += cost

    def _window_of(self, client: str) -> _Window:
        now, windows = monotonic(), self._windows
        window = windows.get(client)
        if window is None or window.ends_at <= now:
            windows.pop(client, None)
            window = windows[client] = _Window(now + self._seconds)
            # Two for each one added, so that they dwindle and no request has many to drop.
            for _ in range(2):
                if len(windows) > MAX_CLIENTS or next(iter(windows.values())).ends_at <= now:
                    windows.popitem(last=False)
        return window


class Bill:
    """What one request counts as, which grows as its sizes become known."""

    def __init__(self, limit: RateLimit, client: str, method: str, path: str) -> None:
        self._limit = limit
        self._client = client
        self._base = _base_cost(method, path)
        self._unit = UPLOAD_BYTES if path == UPLOADS else BODY_BYTES
        self._paid = 0.0
        self._size = self._unpaid_bytes = 0
        self.count_body(0)

    def count_body(self, size: int) -> None:
        """`size` is that of the whole body, as far as it is known."""
        # Under a limit below its cost, a request takes all of it rather than never passing.
        cost = min(self._base + size // self._unit, self._limit.allowance)
        if cost > self._paid:
            self._limit.spend(self._client, cost - self._paid)
            self._paid = cost
        self._size = size

    def count_as_heavy(self) -> None:
        """For a move that turns out to open a table."""
        self._base = HEAVY_COST
        self.count_body(self._size)

    def count_answer(self, size: int) -> None:
        """An answer may be sent in many parts, and `size` is that of one more."""
        self._unpaid_bytes += size
        if self._unpaid_bytes >= ANSWER_BYTES:
            cost, self._unpaid_bytes = divmod(self._unpaid_bytes, ANSWER_BYTES)
            self._limit.owe(self._client, cost)


def _base_cost(method: str, path: str) -> float:
    if method == "POST":
        return HEAVY_COST if path in HEAVY_POSTS else 1
    return PAGE_FILE_COST if path.startswith("/web/") else 1
