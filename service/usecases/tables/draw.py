"""The table's own spin or roll: the host's, the timer's, or one that a request finds overdue."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from service.domain.chance import script_exhausted
from service.domain.chips import dollars
from service.domain.mistakes import Mistake
from service.domain.refusal import Refusal
from service.domain.together import SameOutcomes, TableGame
from service.kit.spec import NO_RULES
from service.logs import log_bug
from service.storage import tables
from service.storage.database import Connection
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.draws import NextDraw
from service.usecases.core.idempotency import Key, Reply
from service.usecases.core.sitting import Played
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.tables import access
from service.usecases.tables.croupier import Croupier, Overdue, is_overdue
from service.usecases.tables.events import DrawReport, events_past
from service.usecases.tables.moves import leave

T = TypeVar("T")

_TRIES = 3
_VOID = "The game cannot go on, so the table has closed and all bets are returned."


async def host_draws(context: Context, caller: Caller, id: str, key: Key | None) -> Reply:
    def draw(tx: Transaction) -> bytes:
        croupier = Croupier(tx, access.existing(tx.tables.get(id)))
        if croupier.setup is NO_RULES:
            croupier.check_open()
        if croupier.game is None or croupier.game.draw is None:
            raise Refusal("nothing_to_draw", "This table has no wheel or dice of its own.")
        croupier.check_open()
        if croupier.is_spent:
            raise script_exhausted()
        croupier.note_someone_is_here()
        croupier.table.host_is_away = False
        make_draw(croupier, croupier.game)
        # Only its number is kept under the key, since the event holds names that may be erased.
        return b"%d" % croupier.table.version

    await access.hosted(context, caller, id)
    needs = Needs(tables=[id], every_seat=True)
    made = await transact(
        context, needs, lambda tx: tx.once(tables.key_owner(id), key, partial(draw, tx))
    )
    return Reply(await one_event(context, id, int(made.json)), made.replayed)


async def one_event(context: Context, id: str, number: int) -> bytes:
    def work(db: Connection) -> bytes:
        return events_past(db, access.existing(tables.find(db, id)), number - 1, 1)[0].json

    return await context.database.read(work)


async def after_due_draws(context: Context, attempt: Callable[[], Awaitable[T]]) -> T:
    for _ in range(_TRIES):
        try:
            return await attempt()
        except Overdue as overdue:
            await draw_if_due(context, overdue.table_id)
    return await attempt()


async def draw_if_due(context: Context, id: str) -> None:
    """Every node may try. The table's lock lets one draw, and the others find nothing due."""

    def work(tx: Transaction) -> bool:
        if (table := tx.tables.get(id)) and is_overdue(table, tx.now):
            croupier = Croupier(tx, table)
            table.unasked_draws_left = max(table.unasked_draws_left - 1, 0)
            table.host_is_away = True
            if croupier.game:
                make_draw(croupier, croupier.game)
            else:
                croupier.end_every_seat(_VOID)
        return True

    await unless_void(context, id, work)


async def unless_void(context: Context, id: str, work: Callable[[Transaction], bool]) -> bool:
    """For what a table does by itself. If its rules fail, it closes and returns every bet."""

    def void(tx: Transaction) -> bool:
        if (table := tx.tables.get(id)) and not table.is_closed:
            (croupier := Croupier(tx, table)).forget_rules()
            croupier.end_every_seat(_VOID)
        return True

    needs = Needs(tables=[id], every_seat=True)
    try:
        return await transact(context, needs, work)
    except Mistake as mistake:
        log_bug("A table", mistake)
        return await transact(context, needs, void)


def make_draw(croupier: Croupier, game: TableGame[Any, Any, Any]) -> None:
    tx, table = croupier.tx, croupier.table
    draw = NextDraw(table, tx.sources)
    outcomes = SameOutcomes(draw.chance)
    own_step = game.apply(croupier.state, game.draw, outcomes)
    nonce = draw.keep()
    table.draws += 1
    riding = [seat for seat in croupier.active_seats() if seat.has_bets]
    results, returned = [], []
    for seat in riding:
        sitting = croupier.sitting_at(seat)
        if sitting.setup is NO_RULES:
            leave(croupier, sitting, lead="The game has changed. ")
            continue
        step = game.apply(sitting.state, game.draw, outcomes.again())
        sitting.take(step, 0, partial(game.narrate, game.draw, step), tx.now)
        croupier.record(sitting, Played(game.draw_name, {}, step, nonce=nonce))
        if step.settled:
            results.append((seat.number, step.net))
        elif step.payout:
            returned.append((seat.number, f" gets {dollars(step.payout)} back."))
    proof = croupier.move_on(own_step.state)
    if table.stage == "open":
        table.draws_at = None
        if game.is_mid_round(own_step.state) or any(seat.has_bets for seat in riding):
            croupier.start_timer()
    fates = [(seat, _fate(net)) for seat, net in sorted(results, key=lambda result: -result[1])]
    report = DrawReport(game.table_result(own_step), own_step.outcome, fates + returned)
    croupier.announce("drawn", [game.announce(own_step)], riding, results, proof, report)


def _fate(net: int) -> str:
    if net == 0:
        return " breaks even."
    return f" {'wins' if net > 0 else 'loses'} {dollars(abs(net))}."
