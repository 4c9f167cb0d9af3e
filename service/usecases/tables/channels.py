"""A bot's user at their group's table of some name: one call opens it, seats them and plays."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from service.catalog.models import table_models
from service.domain.refusal import TRY_AGAIN, Fault, Refusal
from service.kit.spec import NO_RULES, AnySpec
from service.shapes.faults import refusal_of
from service.shapes.sessions import Quit
from service.storage.records import Account
from service.storage.tables import Channel
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.idempotency import Reply
from service.usecases.core.session_views import with_session
from service.usecases.core.sitting import check_place
from service.usecases.core.transaction import Needs, Transaction
from service.usecases.sessions.access import CURRENT
from service.usecases.sessions.bearers import check_may_move
from service.usecases.sessions.command import MoveCommand
from service.usecases.sessions.terms import is_outdated
from service.usecases.tables import seats
from service.usecases.tables.croupier import Croupier, check_on_time
from service.usecases.tables.open import add_table
from service.usecases.tables.running import at_table, croupier_of, play_at_seat
from service.usecases.tables.seats import check_admits


class _NeedsPaying(Refusal):
    """Only the transaction knows that the move opens a table, and the rate limit is outside it."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The table is busy. Try again.", TRY_AGAIN, retry_after=1)


def channel_of(caller: Caller, spec: AnySpec, session_id: str, name: str | None) -> Channel | None:
    """What `?table=` means, which is nothing beside a session's own id."""
    if name is None or session_id != CURRENT:
        return None
    if caller.bot_user is None:
        detail = (
            "This is for a group's user. Anyone else sits by posting the table's id to sessions."
        )
        fault = Fault("parameter", "table", detail, "not_applicable")
        raise refusal_of([fault], "Sit down at the table first.")
    return Channel(caller.group, name, spec.id)


def no_seat(channel: Channel) -> Refusal:
    return Refusal(
        "not_found",
        f"This user has no seat at an open {channel.game} table of that name. `bets`, `words` "
        "and `entries` open one, and seat them.",
        "No such game is being played here just now.",
    )


async def play_in_channel(
    context: Context,
    command: MoveCommand,
    channel: Channel,
    pay_for_table: Callable[[], None] | None,
) -> Reply:
    """`pay_for_table` is called before a table is opened, and may refuse. None if that is free."""
    key = command.key and command.key.also_for(channel.name)

    def work(may_open: bool, tx: Transaction) -> Reply:
        player = tx.player(command.caller)
        return tx.once(player.id, key, _Visit(tx, command, channel, player, may_open).play)

    needs = Needs([command.caller], key=key, channel=channel)
    try:
        return await at_table(context, needs, partial(work, pay_for_table is None))
    except _NeedsPaying:
        if pay_for_table:
            pay_for_table()
        return await at_table(context, needs, partial(work, True))


class _Visit(NamedTuple):
    tx: Transaction
    command: MoveCommand
    channel: Channel
    player: Account
    may_open: bool

    def play(self) -> bytes:
        tx, command = self.tx, self.command
        if table := tx.tables.named(self.channel):
            check_on_time(table, tx.now)
        if table is None or self._closes_to_be_replaced(croupier_of(tx, table)):
            return self._sit_and_play(self._open(), is_new=True)
        if sitting := seats.seat_held(tx, table, self.player):
            return play_at_seat(tx, command, table, sitting)
        return self._sit_and_play(croupier_of(tx, table), is_new=False)

    def _open(self) -> Croupier:
        spec, request = self.command.spec, self.command.request
        if not (request.opens and (spec.together or spec.is_match)):
            raise no_seat(self.channel)
        check_place(request, (spec.together or spec).requests, together=True)
        if not self.may_open:
            raise _NeedsPaying
        body = table_models(spec).new(game=spec.id, name=self.channel.name)
        # It has no host but the operator.
        return add_table(self.tx, self.channel.group, body, host_key_hash="-")[0]

    def _sit_and_play(self, croupier: Croupier, is_new: bool) -> bytes:
        command, request = self.command, self.command.request
        if type(request) is Quit or (command.spec.is_match and not request.opens):
            raise no_seat(self.channel)
        command.check_sends_no_seed()
        check_admits(croupier, self.player)
        if seats.is_full(croupier):
            self._make_room(croupier)
        sitting = seats.new_seat(croupier, command.caller, self.player)
        command.check_conditions(sitting)
        check_may_move(self.tx, command, sitting)
        opening = sitting.game.opening
        # A word has just been drawn for this very move.
        if opening is not None and (is_new or not sitting.shared) and request.opens:
            played = sitting.opening_move(request, self.tx.now)
            seats.add_seat(croupier, sitting)
            return with_session(croupier.record(sitting, played), sitting)
        seats.add_seat(croupier, sitting)
        return with_session(croupier.play(sitting, command), sitting)

    def _make_room(self, croupier: Croupier) -> None:
        if idle := list(filter(croupier.is_idle, croupier.active_seats())):
            longest = croupier.sitting_at(min(idle, key=attrgetter("played_at")))
            croupier.leave(longest, lead="The table was full, and your seat was idle. ")
        seats.check_has_room(croupier)

    def _closes_to_be_replaced(self, croupier: Croupier) -> bool:
        """Once its group's settings have changed or are played out, and nothing is at stake."""
        table, group = croupier.table, self.channel.group
        if not self.command.request.opens:
            return False
        has_timer = (
            self.command.spec.is_match or getattr(croupier.setup.game, "draw", None) is not None
        )
        timed = ("table_seconds",) if has_timer else ()
        is_stale = is_outdated(self.tx, group, table.revision, table.game, *timed)
        is_done = (is_stale or croupier.is_played_out()) and croupier.is_at_rest()
        if not (is_done or croupier.setup is NO_RULES):
            return False
        croupier.need(croupier.active_seats())
        return croupier.close_further()
