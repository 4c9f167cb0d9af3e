"""Bringing a player into their group's new season.

A reset only raises the group's season. Whichever transaction next locks a player who is behind
renews them before it does anything else. So each is renewed exactly once, and whatever they do
after the reset has begun is kept, though it may be a while until everybody has been reached.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from service.domain.refusal import TRY_AGAIN, Refusal
from service.storage import accounts
from service.storage.records import Account
from service.usecases.core.group_settings import GroupSettings

if TYPE_CHECKING:
    from service.usecases.core.transaction import Transaction


def is_behind(account: Account, group: GroupSettings) -> bool:
    return account.season < group.season


def is_ready(account: Account, group: GroupSettings) -> bool:
    return group.job != "erasing" and not is_behind(account, group)


def check_ready(account: Account, group: GroupSettings) -> None:
    if group.job == "erasing":
        raise being_erased()
    if is_behind(account, group):
        detail = "This group is being reset, and its tables are still closing. Try again."
        raise Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)


def being_erased() -> Refusal:
    detail = "This group is being erased. Try again."
    return Refusal("unavailable", detail, TRY_AGAIN, retry_after=1)


def renew(tx: "Transaction", behind: Sequence[Account]) -> None:
    """Those who have a seat must wait, since its table may yet pay them the old season's chips."""
    if not behind:
        return
    seated = accounts.seated(tx.db, [account.id for account in behind])
    free = [account for account in behind if account.id not in seated]
    for account in free:
        group = tx.group(account.group_name or "")
        for session in tx.active_sessions(account):
            sitting = tx.sitting(session, account)
            tx.record(sitting, sitting.end("quit", tx.now, "A new season has begun. "))
        tx.pay(account, "reset", group.season_chips - account.balance)
        tx.scores.wipe(account)
        account.season = group.season
    accounts.save_seasons(tx.db, free)
