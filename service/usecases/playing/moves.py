"""Playing a move, in a session of one's own or at a seat."""

from collections.abc import Awaitable
from functools import partial

from service.storage.records import Account
from service.usecases.core.context import Context
from service.usecases.core.idempotency import Reply
from service.usecases.core.session_views import with_session
from service.usecases.core.sitting import Sitting
from service.usecases.core.table_ids import table_of
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.sessions import access, bearers
from service.usecases.sessions.access import is_released
from service.usecases.sessions.command import MoveCommand
from service.usecases.sessions.open import players_sitting
from service.usecases.sessions.terms import is_at_rest, is_outdated
from service.usecases.tables.access import as_sitter
from service.usecases.tables.running import at_table, play_at_seat


def play(context: Context, command: MoveCommand) -> Awaitable[Reply]:
    if table_id := table_of(command.session_id):
        return _queue_at_table(context, command, table_id)
    return transact(context, _needs(context, command), partial(_play, command))


async def _queue_at_table(context: Context, command: MoveCommand, table_id: str) -> Reply:
    command = command._replace(caller=await as_sitter(context, command.caller, table_id))
    return await at_table(context, _needs(context, command), partial(_play, command))


def _needs(context: Context, command: MoveCommand) -> Needs:
    access.check_may_play(context, command.caller)
    is_current = command.session_id == access.CURRENT
    session_ids = () if is_current else (command.session_id,)
    return Needs((command.caller,), session_ids, is_current, command.key)


def _play(command: MoveCommand, tx: Transaction) -> Reply:
    caller, spec, id = command[:3]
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
