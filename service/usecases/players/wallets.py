"""Chips that move outside the games: bonuses, adjustments and transfers."""

from collections.abc import Callable
from math import ceil

from pydantic_core import from_json, to_json

from service.domain.chips import MAX_AMOUNT, Share, share_of
from service.domain.refusal import Refusal, invalid
from service.shapes.players import Adjustment, Bonus, LedgerEntry, Transfer
from service.storage import accounts
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.core.callers import BotUser, Caller
from service.usecases.core.context import Context
from service.usecases.core.funds import check_can_pay, check_room
from service.usecases.core.idempotency import Key, Reply
from service.usecases.core.identity import identify, no_such_user, only_for_the_operator, player_of
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.players.views import entry_view, next_bonus_at


async def claim_bonus(context: Context, caller: Caller, body: Bonus, key: Key | None) -> Reply:
    if body.amount and not caller.is_operator:
        await identify(context, caller)
        raise only_for_the_operator("so leave out `amount`")

    def pay(tx: Transaction, account: Account) -> LedgerEntry:
        group = tx.group(caller.group)
        if ready_at := next_bonus_at(account, group, tx.now):
            wait = ready_at - tx.now
            detail = f"The next bonus is ready in {_spoken(wait)}."
            raise Refusal("bonus_not_ready", detail, values={"seconds": wait}, retry_after=wait)
        check_room(account)
        account.bonus_at = tx.now
        return entry_view(tx.pay(account, "bonus", body.amount or group.bonus_chips))

    return await _once(context, [caller], key, pay)


async def adjust(context: Context, caller: Caller, body: Adjustment, key: Key | None) -> Reply:
    _check_says_one_thing(body)

    def pay(tx: Transaction, account: Account) -> LedgerEntry:
        amount = body.amount or (body.balance or 0) - account.balance
        if amount > 0:
            check_room(account)
        check_can_pay(account, -amount)
        return entry_view(tx.pay(account, "adjustment", amount, body.reason))

    return await _once(context, [caller], key, pay)


async def transfer(context: Context, caller: Caller, body: Transfer, key: Key | None) -> Reply:
    recipient = Caller.acting_for(BotUser(caller.group, body.to))

    def pay(tx: Transaction, giver: Account) -> LedgerEntry:
        if recipient == caller:
            detail = "That is the sender. Name another user of the group."
            raise invalid("/to", detail, "not_allowed", "You cannot give chips to yourself.")
        taker = tx.player(recipient) if body.create else tx.known_player(recipient)
        if taker is None:
            raise no_such_user(body.to)
        amount = _chips(body.amount, giver)
        check_can_pay(giver, amount)
        check_room(taker)
        tx.pay(taker, "transfer", amount, counterparty=giver)
        # Without the recipient's name, since what is kept under a key would outlast its erasure.
        return entry_view(tx.pay(giver, "transfer", -amount, counterparty=taker))

    kept = await _once(context, [caller, recipient], key, pay)
    entry = from_json(kept.json)
    entry["counterparty"] = body.to
    if kept.replayed:
        entry["counterparty"] = await context.database.read(_recipient, caller, entry["number"])
    return Reply(to_json(entry), kept.replayed)


def _recipient(db: Connection, giver: Caller, number: int) -> str | None:
    """Of the transfer with this number, as the giver's ledger now shows it."""
    account = player_of(db, giver)
    lines = accounts.ledger_before(db, account.id, number + 1, 1) if account else []
    return next((user for _, user in lines), None)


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


def _check_says_one_thing(body: Adjustment) -> None:
    message = "Say either how much to give or take, or what the wallet is to hold."
    if body.amount is None and body.balance is None:
        raise invalid("/amount", "Send `amount`, or else `balance`.", "missing", message)
    if body.amount is not None and body.balance is not None:
        detail = "Send `amount` or `balance`, but not both."
        raise invalid("/balance", detail, "not_applicable", message)


def _chips(amount: int | Share, giver: Account) -> int:
    if isinstance(amount, int):
        return amount
    # The least of which such a share is a whole chip.
    check_can_pay(giver, 1 if amount == "all" else 2)
    return min(share_of(amount, giver.balance), MAX_AMOUNT)


def _spoken(seconds: int) -> str:
    hours, minutes = divmod(ceil(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
