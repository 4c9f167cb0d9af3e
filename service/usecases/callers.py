"""Who is asking, and which account is theirs."""

import hashlib
import json
import secrets
from collections.abc import Collection, Iterable
from typing import NamedTuple

from service.domain.refusal import Refusal
from service.storage import accounts
from service.storage.database import Connection
from service.storage.records import Account, LedgerLine
from service.usecases.house import House


class Seat(NamedTuple):
    """A bot's user."""

    group: str
    user: str


class Caller(NamedTuple):
    """What a request's headers claim. Whether a token is real is for the database to say."""

    credential: str | None = None
    seat: Seat | None = None
    is_operator: bool = False

    @classmethod
    def with_token(cls, token: bytes) -> "Caller":
        return cls(hashlib.sha256(b"token:" + token).hexdigest())

    @classmethod
    def in_seat(cls, seat: Seat) -> "Caller":
        return cls(hashlib.sha256(b"seat:" + json.dumps(seat).encode()).hexdigest(), seat, True)


GUEST = Caller()
OPERATOR = Caller(is_operator=True)


def check_open_to(house: House, caller: Caller) -> None:
    if not (house.settings.public or caller.is_operator):
        raise Refusal(
            "forbidden", "This service is private. Ask whoever runs it for a way to play."
        )


def check_is_player(caller: Caller) -> None:
    if caller.credential is None:
        raise Refusal(
            "unauthorized",
            "This is for players. Send `Authorization: Bearer <token>`, or the operator key "
            "with `Parlour-Player`. To get a token, post a name to /v1/players.",
        )


def no_such_player(caller: Caller) -> Refusal:
    if caller.seat:
        return Refusal("unavailable", "This player is being erased. Try again.", retry_after=1)
    return Refusal(
        "unauthorized",
        "The token is wrong, or its player has been erased. To be a guest, send no "
        "Authorization header.",
    )


def new_player(db: Connection, house: House, caller: Caller, name: str) -> Account:
    group, user = caller.seat or ("", None)
    chips = house.settings.starting_chips
    account = Account(
        balance=chips,
        entries=1,
        player_id=secrets.token_urlsafe(12),
        credential=caller.credential,
        name=name,
        group_name=group,
        user_name=user,
    )
    if accounts.add(db, account):
        opening = LedgerLine(account.id, 1, "opening", chips, chips, house.now())
        accounts.add_ledger_lines(db, [opening])
    return account


class Locked:
    """The accounts of some callers and sessions, locked until the transaction ends."""

    def __init__(
        self,
        db: Connection,
        house: House,
        callers: Iterable[Caller],
        session_ids: Collection[str] = (),
    ) -> None:
        players = {caller.credential: caller for caller in callers if caller.credential}
        if seated := {credential for credential, caller in players.items() if caller.seat}:
            # In one order and before any lock, so that two nodes cannot wait on each other.
            for caller in (players[new] for new in sorted(seated - accounts.known(db, seated))):
                new_player(db, house, caller, caller.seat.user if caller.seat else "")
        self.by_id = {account.id: account for account in accounts.lock(db, players, session_ids)}
        self._by_credential = {account.credential: account for account in self.by_id.values()}

    def player(self, caller: Caller) -> Account:
        check_is_player(caller)
        if account := self._by_credential.get(caller.credential):
            return account
        raise no_such_player(caller)

    def player_or_none(self, caller: Caller) -> Account | None:
        return self.player(caller) if caller.credential else None


def lock_player(db: Connection, house: House, caller: Caller) -> Account:
    return Locked(db, house, [caller]).player(caller)


async def identify(house: House, caller: Caller) -> Account | None:
    """The caller's account as it stands, for reading. A bot's user exists from this first use."""
    if caller.credential is None:
        return None
    if account := await house.database.read(accounts.find, caller.credential):
        return account
    if caller.seat is None:
        raise no_such_player(caller)
    return await house.database.write(lock_player, house, caller)


async def admit(house: House, caller: Caller) -> None:
    """For what anyone may do in public. A wrong token is refused before privacy is."""
    await identify(house, caller)
    check_open_to(house, caller)
