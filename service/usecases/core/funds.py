"""Whether a wallet can pay or take some chips."""

from service.domain.chips import BALANCE_LIMIT, dollars
from service.domain.refusal import Refusal
from service.storage.records import Account


def check_funds(account: Account, stake: int) -> None:
    if stake:
        check_can_pay(account, stake)
        check_room(account)


def check_can_pay(account: Account, needed: int) -> None:
    if needed > account.balance:
        raise not_enough(needed, account.balance)


def not_enough(needed: int, balance: int) -> Refusal:
    advice = "Not enough money, try a smaller amount: this needs {}, and you have {}."
    return Refusal(
        "insufficient_funds",
        advice.format(needed, balance),
        advice.format(dollars(needed), dollars(balance)),
        values={"needed": needed, "balance": balance},
    )


def check_room(account: Account) -> None:
    if account.balance >= BALANCE_LIMIT:
        raise wallet_full()


def wallet_full() -> Refusal:
    return Refusal(
        "balance_limit",
        f"A wallet of {BALANCE_LIMIT} chips or more can only pay out.",
        "That wallet is full.",
        values={"limit": BALANCE_LIMIT},
    )
