"""Reading a session and its history."""

import json
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from service.kit.spec import AnySpec
from service.schemas.spreadsheets import ColumnSeparator, Row
from service.storage import seats, sessions, tables
from service.storage.database import Connection
from service.storage.records import Account, Session
from service.storage.tables import Channel
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.identity import enrol, player_of
from service.usecases.core.move_columns import columns_of
from service.usecases.core.paging import Paging
from service.usecases.core.session_views import SessionView, session_view
from service.usecases.core.sitting import Sitting
from service.usecases.core.spreadsheets import csv_file
from service.usecases.core.table_ids import table_of
from service.usecases.sessions import access
from service.usecases.tables.access import as_sitter
from service.usecases.tables.channels import channel_of, no_seat
from service.usecases.tables.croupier import check_on_time
from service.usecases.tables.running import after_due_draws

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
