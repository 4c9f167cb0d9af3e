"""Whether a wallet can pay or take some chips."""

from service.domain.chips import BALANCE_LIMIT, dollars
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.storage.records import Account


def chooses_its_stake(body: Json) -> bool:
    return "amount" in body or "bets" in body


def check_funds(account: Account, stake: int, is_chosen: bool) -> None:
    """`is_chosen` is false where the rules set the stake, so that no smaller one can be tried."""
    if stake > account.balance:
        raise not_enough(stake, account.balance, is_chosen)
    if stake:
        check_room(account)


def check_can_pay(account: Account, needed: int) -> None:
    if needed > account.balance:
        raise not_enough(needed, account.balance)


def not_enough(needed: int, balance: int, is_chosen: bool = True) -> Refusal:
    smaller = ", try a smaller amount" if is_chosen else ""
    advice = f"Not enough money{smaller}: this needs {{}}, and you have {{}}."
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
        f"A wallet of {BALANCE_LIMIT} chips or more cannot bet or receive.",
        "That wallet is full.",
        values={"limit": BALANCE_LIMIT},
    )
