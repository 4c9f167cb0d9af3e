"""Chips that move outside the games: bonuses, adjustments and transfers."""

from collections.abc import Callable
from math import ceil

from pydantic_core import to_json

from service.domain.game import Json
from service.domain.refusal import Refusal, invalid
from service.schemas.players import Adjustment, Transfer
from service.storage.database import Connection
from service.storage.records import Account, LedgerLine
from service.usecases.books import Books
from service.usecases.callers import Caller, Locked, Seat, check_is_player, identify
from service.usecases.house import HOUR, House, timestamp
from service.usecases.retries import Key, Reply, Retries
from service.usecases.sitting import check_room


async def claim_bonus(house: House, caller: Caller, key: Key | None) -> Reply:
    def pay(books: Books, locked: Locked) -> Json:
        account, pause = locked.player(caller), ceil(house.settings.bonus_hours * HOUR)
        if account.bonus_at is not None and (wait := account.bonus_at + pause - books.now) > 0:
            raise Refusal(
                "bonus_not_ready", f"The next bonus is ready in {_spoken(wait)}.", retry_after=wait
            )
        _check_can_take(account, house.settings.bonus_chips)
        account.bonus_at = books.now
        return entry_view(books.pay(account, "bonus", house.settings.bonus_chips))

    return await house.database.write(_once, house, [caller], key, pay)


async def adjust(house: House, caller: Caller, body: Adjustment, key: Key | None) -> Reply:
    await _operators_seat(house, caller)

    def pay(books: Books, locked: Locked) -> Json:
        account = locked.player(caller)
        _check_can_take(account, body.amount)
        return entry_view(books.pay(account, "adjustment", body.amount, reason=body.reason))

    return await house.database.write(_once, house, [caller], key, pay)


async def transfer(house: House, caller: Caller, body: Transfer, key: Key | None) -> Reply:
    seat = await _operators_seat(house, caller)
    recipient = Caller.in_seat(Seat(seat.group, body.to))

    def pay(books: Books, locked: Locked) -> Json:
        if recipient == caller:
            raise invalid("/to", "That is the sender. Name another user of the group.")
        giver, taker = locked.player(caller), locked.player(recipient)
        _check_can_take(giver, -body.amount)
        _check_can_take(taker, body.amount)
        books.pay(taker, "transfer", body.amount, counterparty_id=giver.id)
        given = books.pay(giver, "transfer", -body.amount, counterparty_id=taker.id)
        return entry_view(given, body.to)

    return await house.database.write(_once, house, [caller, recipient], key, pay)


def entry_view(line: LedgerLine, counterparty: str | None = None) -> Json:
    view = line._asdict() | {"counterparty": counterparty, "created_at": timestamp(line.created_at)}
    del view["account_id"], view["counterparty_id"]
    return view


def _once(
    db: Connection,
    house: House,
    callers: list[Caller],
    key: Key | None,
    pay: Callable[[Books, Locked], Json],
) -> Reply:
    """The key is the first caller's."""
    locked = Locked(db, house, callers)
    account = locked.player(callers[0])
    books = Books(db, house.now(), locked=())
    retries = Retries(books, [(account, key)])
    if replayed := retries.replay(account, key):
        # Locking may have made a recipient anew, who has been erased since the first answer.
        db.rollback()
        return replayed
    reply = retries.keep(account, key, to_json(pay(books, locked)))
    books.close()
    return reply


async def _operators_seat(house: House, caller: Caller) -> Seat:
    if caller.seat:
        return caller.seat
    check_is_player(caller)
    await identify(house, caller)
    raise Refusal("forbidden", "Only the operator may do this, with its key and `Parlour-Player`.")


def _check_can_take(account: Account, amount: int) -> None:
    if amount > 0:
        check_room(account)
    elif -amount > account.balance:
        raise Refusal(
            "insufficient_funds",
            f"Not enough money, try a smaller amount: the wallet holds {account.balance}.",
        )


def _spoken(seconds: int) -> str:
    hours, minutes = divmod(ceil(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
