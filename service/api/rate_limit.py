"""The limit on each client address, counted in this process."""

import time
from functools import lru_cache
from ipaddress import ip_address
from math import ceil

import limits

from service.domain.refusal import Refusal

HEALTH_CHECKS = ("/healthz", "/readyz")
HEAVY_COST = 100
HEAVY_POSTS = (
    "/v1/players",
    "/v1/word-lists",
    "/v1/simulations",
    "/v1/simulations/exact",
    "/v1/tables",
)


class RateLimit:
    def __init__(self, rate: str) -> None:
        self._rate = limits.parse(rate)
        self._counter = limits.strategies.FixedWindowRateLimiter(limits.storage.MemoryStorage())

    def covers(self, address: str) -> bool:
        return not _is_loopback(address)

    def count(self, address: str, method: str, path: str) -> None:
        if path in HEALTH_CHECKS:
            return
        heavy = method == "POST" and path in HEAVY_POSTS
        # Under a limit below the cost, a heavy request takes all of it rather than never passing.
        cost = min(HEAVY_COST, self._rate.amount) if heavy else 1
        if not self._counter.test(self._rate, address, cost=cost):
            reset = self._counter.get_window_stats(self._rate, address).reset_time
            wait = max(1, ceil(reset - time.time()))
            detail = f"The limit is {self._rate}. Try again in {wait} s."
            raise Refusal(
                "rate_limited",
                detail,
                f"That was too quick. Try again in {wait} s.",
                values={"seconds": wait},
                retry_after=wait,
            )
        self._counter.hit(self._rate, address, cost=cost)


@lru_cache(maxsize=4096)
def _is_loopback(address: str) -> bool:
    try:
        parsed = ip_address(address)
    except ValueError:
        return False
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback
