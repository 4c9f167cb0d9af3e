"""The draws of a seed, worked out from docs/fairness.md and not by the service's code."""

import hmac
from itertools import count


def draws_below(bound, seed, nonce):
    for block in count():
        digest = hmac.digest(seed.encode(), f":{nonce}:{block}".encode(), "sha256")
        for at in range(0, 32, 4):
            product = int.from_bytes(digest[at : at + 4]) * bound
            if product % 2**32 >= 2**32 % bound:
                yield product >> 32


def pocket_of(seed, nonce):
    return next(draws_below(37, seed, nonce))


def dice_of(seed, nonce):
    draws = draws_below(6, seed, nonce)
    return [next(draws) + 1, next(draws) + 1]


def seed_that_rolls(*totals):
    seeds = map(str, count())
    return next(s for s in seeds if all(sum(dice_of(s, n)) == t for n, t in enumerate(totals, 1)))


def count_out_fair_seeds(monkeypatch):
    """So that a property test plays the same games every time."""
    seeds = count()
    for module in ("sessions.terms", "tables.croupier", "tables.apart"):
        monkeypatch.setattr(f"service.usecases.{module}.new_server_seed", lambda: str(next(seeds)))
