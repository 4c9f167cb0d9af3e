"""Amounts and bets, as people type them."""

import re
from decimal import Decimal

from .calls import Json, Refused

_AMOUNT = re.compile(r"\$?(\d{1,3}(?:,\d{3}){1,4}|\d{1,15}(?:\.\d{1,6}(?=[km]))?)([km]?)")
_MULTIPLES = {"": 1, "k": 1000, "m": 1_000_000}


def chips(text: str) -> int:
    """Such as 100, $100, 1,000 or 1.5k. Not 1.000, which may be one or a thousand."""
    if parts := _AMOUNT.fullmatch(text.strip().lower()):
        amount = Decimal(parts[1].replace(",", "")) * _MULTIPLES[parts[2]]
        if amount == int(amount):
            return int(amount)
    raise Refused("Write a whole amount, such as 100, 1,000 or 1k.")


def stake(text: str) -> int | str:
    share = text.strip().lower()
    return share if share in ("all", "half") else chips(text)


def roulette_bet(on: str, amount: str) -> Json:
    """A kind of bet and its numbers, such as `red` or `split 17 20`. A number alone is straight."""
    words = re.findall(r"[^\s,/]+", on)
    if not words or words[0].isdecimal():
        words = ["straight", *words]
    # The pocket 00 stays text, or it would be 0.
    numbers = [int(word) if re.fullmatch(r"0|[1-9]\d?", word) else word for word in words[1:]]
    bet: Json = {"type": words[0], "amount": stake(amount)}
    if len(numbers) == 1:
        bet["number"] = numbers[0]
    elif numbers:
        bet["numbers"] = numbers
    return bet
