"""Chips that move outside the games: bonuses, adjustments and transfers."""

from collections.abc import Callable
from math import ceil

from pydantic_core import to_json

from service.domain.refusal import Refusal, invalid
from service.schemas.players import Adjustment, LedgerEntry, Transfer
from service.storage.records import Account, LedgerLine
from service.usecases.context import HOUR, Context
from service.usecases.idempotency import Key, Reply
from service.usecases.players.callers import BotUser, Caller, check_is_player
from service.usecases.players.identity import identify
from service.usecases.sessions.sitting import check_can_pay, check_room
from service.usecases.transaction import Needs, Transaction, transact


async def claim_bonus(context: Context, caller: Caller, key: Key | None) -> Reply:
    def pay(tx: Transaction, account: Account) -> LedgerEntry:
        pause = ceil(context.settings.bonus_hours * HOUR)
        if account.bonus_at is not None and (wait := account.bonus_at + pause - tx.now) > 0:
            detail = f"The next bonus is ready in {_spoken(wait)}."
            raise Refusal("bonus_not_ready", detail, values={"seconds": wait}, retry_after=wait)
        check_room(account)
        account.bonus_at = tx.now
        return entry_view(tx.pay(account, "bonus", context.settings.bonus_chips))

    return await _once(context, [caller], key, pay)


async def adjust(context: Context, caller: Caller, body: Adjustment, key: Key | None) -> Reply:
    await _check_is_bot(context, caller)

    def pay(tx: Transaction, account: Account) -> LedgerEntry:
        if body.amount > 0:
            check_room(account)
        check_can_pay(account, -body.amount)
        return entry_view(tx.pay(account, "adjustment", body.amount, body.reason))

    return await _once(context, [caller], key, pay)


async def transfer(context: Context, caller: Caller, body: Transfer, key: Key | None) -> Reply:
    await _check_is_bot(context, caller)
    recipient = Caller.acting_for(BotUser(caller.group, body.to))

    def pay(tx: Transaction, giver: Account) -> LedgerEntry:
        if recipient == caller:
            detail = "That is the sender. Name another user of the group."
            raise invalid("/to", detail, "not_allowed", "You cannot give chips to yourself.")
        taker = tx.player(recipient)
        check_can_pay(giver, body.amount)
        check_room(taker)
        tx.pay(taker, "transfer", body.amount, counterparty=giver)
        return entry_view(tx.pay(giver, "transfer", -body.amount, counterparty=taker), body.to)

    return await _once(context, [caller, recipient], key, pay)


def entry_view(line: LedgerLine, counterparty: str | None = None) -> LedgerEntry:
    return LedgerEntry(**line._asdict(), counterparty=counterparty)


async def _once(
    context: Context,
    callers: list[Caller],
    key: Key | None,
    pay: Callable[[Transaction, Account], LedgerEntry],
) -> Reply:
    """The key, and the account that `pay` is handed, are the first caller's."""

    def work(tx: Transaction) -> Reply:
        account = tx.player(callers[0])
        return tx.once(account.id, key, lambda: to_json(pay(tx, account)))

    return await transact(context, Needs(callers, key=key), work)


async def _check_is_bot(context: Context, caller: Caller) -> None:
    if caller.bot_user is None:
        check_is_player(caller)
        await identify(context, caller)
        raise Refusal(
            "forbidden",
            "Only the operator may do this, with its key and `Parlour-Player`.",
            "Only whoever runs this service may do that.",
        )


def _spoken(seconds: int) -> str:
    hours, minutes = divmod(ceil(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
