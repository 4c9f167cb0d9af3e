"""Who may look at a table, sit at it and host it."""

import hmac

from service.domain.refusal import Refusal
from service.storage import accounts, tables
from service.storage.database import Connection
from service.storage.records import SharedTable
from service.usecases.core.callers import GUEST, Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import player_of

_ONLY_THE_HOST = "Only the table's host may do that."


def existing(table: SharedTable | None) -> SharedTable:
    if table is None:
        raise Refusal("not_found", "There is no such table. It may have been erased.")
    return table


def served(context: Context, table: SharedTable | None) -> SharedTable:
    table = existing(table)
    if table.game not in context.catalog:
        detail = f"That table plays {table.game}, which this server does not offer at present."
        raise Refusal("not_found", detail)
    return table


def watched(db: Connection, context: Context, caller: Caller, id: str) -> SharedTable:
    """Whoever has its id may watch, but a bot cannot stray into another of its groups."""
    if caller.has_user_token:
        player_of(db, caller)  # It refuses the token of a player who has been erased.
    table = served(context, tables.find(db, id))
    if caller.bot_user and table.group_name not in (None, caller.group):
        raise another_groups()
    return table


async def hosted(context: Context, caller: Caller, id: str) -> SharedTable:
    def work(db: Connection) -> SharedTable:
        table = watched(db, context, caller, id)
        if caller.bot_user and table.group_name != caller.group:
            raise another_groups()
        if hosts(caller, table):
            return table
        detail = "This is for the host. Send `Authorization: Bearer <host_key>`."
        raise Refusal(
            "forbidden" if _is_a_player(db, caller) else "unauthorized", detail, _ONLY_THE_HOST
        )

    return await context.database.read(work)


def hosts(caller: Caller, table: SharedTable) -> bool:
    if caller.bot_user:
        return caller.is_operator and table.group_name == caller.group
    return caller.is_operator or _has_the_key(caller, table)


def may_be_a_host(caller: Caller) -> bool:
    """A host's key cannot be told from a player's token without reading the table."""
    return caller.credential is not None and not caller.bot_user


async def as_sitter(context: Context, caller: Caller, id: str | None) -> Caller:
    """A host who sits or plays at their own table with its key, as /docs would, is a guest."""
    if id is None or not may_be_a_host(caller):
        return caller
    table = await context.database.read(tables.find, id)
    return GUEST if table and _has_the_key(caller, table) else caller


def check_may_sit(caller: Caller, table: SharedTable) -> None:
    if caller.group != (table.group_name or ""):
        raise another_groups()
    if caller.credential and table.mode != "fair":
        raise Refusal(
            "forbidden",
            f"A player sits only at fair tables, and this one is {table.mode}. Sit as a guest.",
        )


def another_groups() -> Refusal:
    return Refusal(
        "forbidden",
        "A group's tables are for its own users, who sit nowhere else.",
        "That table is not one of yours.",
    )


def _has_the_key(caller: Caller, table: SharedTable) -> bool:
    return hmac.compare_digest(caller.credential or "", table.host_key_hash)


def _is_a_player(db: Connection, caller: Caller) -> bool:
    return caller.credential is not None and accounts.find(db, caller.credential) is not None
