"""What a session's routes do: play a move, read the session and its history, or erase it."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from service.domain.refusal import Refusal
from service.kit.spec import AnySpec
from service.shapes.spreadsheets import ColumnSeparator, Row
from service.storage import seats, sessions, tables
from service.storage.database import Connection
from service.storage.records import Account, Session
from service.storage.tables import Channel
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.held_tables import table_of
from service.usecases.core.idempotency import Reply
from service.usecases.core.identity import enrol, player_of
from service.usecases.core.paging import Paging, columns_of, csv_file
from service.usecases.core.purging import purge
from service.usecases.core.session_views import SessionView, session_view, with_session
from service.usecases.core.sitting import Sitting
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.sessions import access, bearers
from service.usecases.sessions.access import is_released
from service.usecases.sessions.command import MoveCommand
from service.usecases.sessions.open import players_sitting
from service.usecases.sessions.terms import is_at_rest, is_outdated
from service.usecases.tables.access import as_sitter, may_be_a_host
from service.usecases.tables.channels import channel_of, no_seat
from service.usecases.tables.croupier import check_on_time
from service.usecases.tables.running import after_due_draws, at_table, play_at_seat


def play(context: Context, command: MoveCommand) -> Awaitable[Reply]:
    if (table_id := table_of(command.session_id)) is None:
        return transact(context, _needs(context, command), partial(_play, command))
    if may_be_a_host(command.caller):
        return _play_as_sitter(context, command, table_id)
    return at_table(context, _needs(context, command), partial(_play, command))


async def _play_as_sitter(context: Context, command: MoveCommand, table_id: str) -> Reply:
    command = replace(command, caller=await as_sitter(context, command.caller, table_id))
    return await at_table(context, _needs(context, command), partial(_play, command))


def _needs(context: Context, command: MoveCommand) -> Needs:
    access.check_may_play(context, command.caller)
    is_current = command.session_id == access.CURRENT
    session_ids = () if is_current else (command.session_id,)
    return Needs((command.caller,), session_ids, is_current, command.key)


def _play(command: MoveCommand, tx: Transaction) -> Reply:
    caller, spec, id = command.caller, command.spec, command.session_id
    player = tx.player(caller) if caller.credential else None
    if player and id == access.CURRENT:
        return tx.once(player.id, command.key, partial(_play_current, tx, command, player))
    session, account = access.reached(tx.context, caller, spec, id, tx.session(id))
    return tx.once(
        account.id, command.key, lambda: _move(tx, command, tx.sitting(session, account))
    )


def _move(tx: Transaction, command: MoveCommand, sitting: Sitting) -> bytes:
    if sitting.table:
        return play_at_seat(tx, command, sitting.table, sitting)
    command.check_conditions(sitting)
    bearers.check_may_move(tx, command, sitting)
    played = sitting.play(command.request, tx.sources, tx.now)
    move = tx.record(sitting, played)
    if is_released(sitting.session) and not (sitting.session.end_reason or sitting.must_play_on):
        tx.record(sitting, sitting.end("quit", tx.now, "That was your last round at that table. "))
    return with_session(move, sitting)


def _play_current(tx: Transaction, command: MoveCommand, player: Account) -> bytes:
    spec, request = command.spec, command.request
    if session := access.current(tx.active_sessions(player), spec):
        sitting = tx.sitting(session, player)
        if not (request.opens and _is_to_be_replaced(tx, sitting)):
            return _move(tx, command, sitting)
        command.check_conditions(sitting)
        tx.record(sitting, sitting.end("quit", tx.now, "The rules have changed. "))
    elif not request.opens:
        raise access.no_such_session(spec, access.CURRENT)
    command.check_sends_no_seed()
    sitting = players_sitting(tx, spec, player, spec.new_session())
    if session is None:
        command.check_conditions(sitting)
    if sitting.game.opening is None:
        played = sitting.play(request, tx.sources, tx.now)
    else:
        played = sitting.opening_move(request, tx.now)
    tx.add_session(sitting)
    return with_session(tx.record(sitting, played), sitting)


def _is_to_be_replaced(tx: Transaction, sitting: Sitting) -> bool:
    session, group = sitting.session, sitting.account.group_name or ""
    return is_outdated(tx, group, session.revision, session.game) and is_at_rest(
        sitting.game, sitting.state
    )


T = TypeVar("T")


async def get_session(
    context: Context, caller: Caller, spec: AnySpec, id: str, table_name: str | None
) -> SessionView:
    return await _read(context, caller, spec, id, table_name, lambda db, found: session_view(found))


async def list_moves(
    context: Context, caller: Caller, spec: AnySpec, id: str, table_name: str | None, paging: Paging
) -> bytes:
    def work(db: Connection, sitting: Sitting) -> bytes:
        def fetch(before: int, limit: int) -> list[tuple[int, str]]:
            moves = sessions.moves_before(db, sitting.session, before, limit)
            return [(move.number, move.move) for move in moves]

        items, cursor = paging.cut(paging.in_pieces(fetch))
        # Moves are stored as JSON, and a page of them can be large: so join, not parse.
        return f'{{"items":[{",".join(items)}],"next":{json.dumps(cursor)}}}'.encode()

    return await _read(context, caller, spec, id, table_name, work)


async def moves_as_csv(
    context: Context,
    caller: Caller,
    spec: AnySpec,
    id: str,
    table_name: str | None,
    separator: ColumnSeparator,
) -> AsyncIterator[str]:
    session = await _read(context, caller, spec, id, table_name, lambda db, found: found.session)
    columns = columns_of(spec)

    def rows_within(db: Connection, after: int, last: int) -> Iterable[Row]:
        return map(columns.cells, sessions.moves_within(db, session.id, after, last))

    return csv_file(context, columns.names, rows_within, session.version, separator)


async def _read(
    context: Context,
    caller: Caller,
    spec: AnySpec,
    id: str,
    table_name: str | None,
    work: Callable[[Connection, Sitting], T],
) -> T:
    """The check and the work share a snapshot, since an erased session's pk may be used again."""

    def run(db: Connection) -> tuple[Account | None, T]:
        player = player_of(db, caller)
        if channel:
            found = _seat_in(db, channel, player)
        elif player and id == access.CURRENT:
            newest = access.current(sessions.active_of(db, [player.id]), spec)
            found = (newest, player) if newest else None
        else:
            found = sessions.with_account(db, id)
        session, account = access.reached(context, caller, spec, id, found)
        [sitting] = sittings_of(db, context, account, [session])
        if sitting.table:
            check_on_time(sitting.table, context.now())
        return player, work(db, sitting)

    caller = await as_sitter(context, caller, table_of(id))
    access.check_may_play(context, caller)
    channel = channel_of(caller, spec, id, table_name)
    player, answer = await after_due_draws(context, partial(context.database.read, run))
    if player is None:
        await enrol(context, caller)
    return answer


def sittings_of(
    db: Connection, context: Context, account: Account, found: Sequence[Session]
) -> list[Sitting]:
    """For reading. A seat comes with its table."""
    table_ids = {each.id: table_of(each.id) or "" for each in found if each.play}
    at = tables.find_all(db, set(table_ids.values()))
    return [
        Sitting(context.catalog, session, account, at.get(table_ids.get(session.id, "")))
        for session in found
    ]


def _seat_in(
    db: Connection, channel: Channel, player: Account | None
) -> tuple[Session, Account] | None:
    table_id = tables.named(db, channel)
    if player and table_id and (id := seats.active_session(db, table_id, player.id)):
        return sessions.with_account(db, id)
    raise no_seat(channel)


async def erase_session(context: Context, caller: Caller, spec: AnySpec, id: str) -> None:
    def hide(tx: Transaction) -> int:
        found = tx.session(id)
        if caller.credential and (player := tx.player(caller)) and id == access.CURRENT:
            newest = access.current(tx.active_sessions(player), spec)
            found = (newest, player) if newest else None
        session, owner = access.reached(context, caller, spec, id, found)
        if not owner.is_guest:
            raise Refusal(
                "forbidden",
                "A player's session is part of their ledger. Quit it, or erase the whole player.",
            )
        if session.play:
            raise Refusal("forbidden", "Only the table's host erases a seat. You may quit it.")
        tx.erase(owner)
        return owner.id

    access.check_may_play(context, caller)
    needs = Needs([caller], [id], active_sessions=id == access.CURRENT)
    await purge(context, await transact(context, needs, hide))
