"""New players' accounts."""

import secrets
from collections.abc import Iterable

from service.settings import Settings
from service.storage import accounts
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import Caller
from service.usecases.core.group_settings import GroupSettings, settings_of


def add_account(db: Connection, caller: Caller, name: str, group: GroupSettings) -> Account:
    """Its id is 0 if another node has just added the same player."""
    account = Account(
        balance=group.starting_chips,
        entries=1,
        player_id=secrets.token_urlsafe(12),
        credential=caller.credential,
        name=name,
        group_name=caller.group,
        user_name=caller.bot_user.user if caller.bot_user else None,
        season=group.season,
    )
    accounts.add(db, account)
    return account


class Newcomers:
    """The bot's users in a batch who have no account yet.

    Their rows go in before any lock is taken, to hold back a node with the same idea. A row stays
    only if a write that was not refused has used it.
    """

    def __init__(self, db: Connection, settings: Settings, callers: Iterable[Caller]) -> None:
        self._db = db
        self._waiting: dict[int, Account] = {}
        # The ids that the write in hand has used.
        self.used: list[int] = []
        users = {
            caller.credential: (caller, caller.bot_user)
            for caller in callers
            if caller.credential and caller.bot_user and caller.may_be_new
        }
        if new := sorted(users.keys() - accounts.known(db, users)):
            groups = settings_of(db, settings, {caller.group for caller, _ in users.values()})
            for caller, (group, user) in map(users.__getitem__, new):
                if (account := add_account(db, caller, user, groups[group])).id:
                    self._waiting[account.id] = account

    def __contains__(self, account: Account) -> bool:
        return account.id in self._waiting

    def keep_used(self) -> list[Account]:
        """Gives the records that were added, whose balances are still the opening ones."""
        return [self._waiting.pop(id) for id in self.used if id in self._waiting]

    def withdraw_the_rest(self) -> None:
        accounts.withdraw(self._db, self._waiting)
