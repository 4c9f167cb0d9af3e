"""A bot's user at their group's table of some name: one call opens it, seats them and plays."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from service.catalog.models import table_models
from service.domain.refusal import TRY_AGAIN, Fault, Refusal
from service.kit.spec import NO_RULES, AnySpec
from service.schemas.faults import refusal_of
from service.schemas.sessions import Quit
from service.storage.records import Account
from service.storage.tables import Channel
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.idempotency import Reply
from service.usecases.core.session_views import with_session
from service.usecases.core.sitting import check_place
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.sessions.access import CURRENT
from service.usecases.sessions.bearers import check_may_move
from service.usecases.sessions.command import MoveCommand
from service.usecases.sessions.terms import is_at_rest, is_outdated
from service.usecases.tables import seats
from service.usecases.tables.closing import close_further
from service.usecases.tables.croupier import Croupier, check_on_time
from service.usecases.tables.draw import after_due_draws
from service.usecases.tables.moves import leave, play_at_seat, take_turn, tell
from service.usecases.tables.open import add_table
from service.usecases.tables.people import check_admits


class _NeedsMore(Refusal):
    """The move is made again, once it has what it needs."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The table is busy. Try again.", TRY_AGAIN, retry_after=1)


class _NeedsEverySeat(_NeedsMore):
    """Seldom so, and locking 200 accounts for each bet would be a waste."""


class _NeedsPaying(_NeedsMore):
    """Only the transaction knows that the move opens a table, and the rate limit is outside it."""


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
        f"This user has no seat at an open {channel.game} table of that name. `bets` and `words` "
        "open one, and seat them.",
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

    async def attempt(every_seat: bool, may_open: bool) -> Reply:
        def work(tx: Transaction) -> Reply:
            player = tx.player(command.caller)
            visit = _Visit(tx, command, channel, player, every_seat, may_open)
            return tx.once(player.id, key, visit.play)

        needs = Needs([command.caller], key=key, channel=channel, every_seat=every_seat)
        try:
            return await transact(context, needs, work)
        except _NeedsEverySeat:
            return await attempt(True, may_open)
        except _NeedsPaying:
            if pay_for_table:
                pay_for_table()
            return await attempt(every_seat, True)

    return await after_due_draws(context, partial(attempt, False, pay_for_table is None))


class _Visit(NamedTuple):
    tx: Transaction
    command: MoveCommand
    channel: Channel
    player: Account
    has_every_seat: bool
    may_open: bool

    def play(self) -> bytes:
        tx, command = self.tx, self.command
        if table := tx.tables.named(self.channel):
            check_on_time(table, tx.now)
        if table is None or self._closes_to_be_replaced(Croupier(tx, table)):
            return self._sit_and_play(self._open(), is_new=True)
        if sitting := seats.seat_held(tx, table, self.player):
            return play_at_seat(tx, command, table, sitting)
        return self._sit_and_play(Croupier(tx, table), is_new=False)

    def _open(self) -> Croupier:
        spec, request = self.command.spec, self.command.request
        if spec.together is None or not request.opens:
            raise no_seat(self.channel)
        check_place(request, spec.together.requests, together=True)
        if not self.may_open:
            raise _NeedsPaying
        body = table_models(spec).new(game=spec.id, name=self.channel.name)
        # It has no host but the operator.
        return add_table(self.tx, self.channel.group, body, host_key_hash="-")[0]

    def _sit_and_play(self, croupier: Croupier, is_new: bool) -> bytes:
        command, request = self.command, self.command.request
        if type(request) is Quit:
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
        played = take_turn(croupier, sitting, request)
        seats.add_seat(croupier, sitting)
        return with_session(tell(croupier, sitting, played), sitting)

    def _make_room(self, croupier: Croupier) -> None:
        idle = [seat for seat in croupier.active_seats() if not seat.has_bets]
        if idle and croupier.game:
            self._need_every_seat()
            longest = croupier.sitting_at(min(idle, key=attrgetter("played_at")))
            leave(croupier, longest, lead="The table was full, and your seat was idle. ")
        seats.check_has_room(croupier)

    def _closes_to_be_replaced(self, croupier: Croupier) -> bool:
        """Once its group's settings have changed or are played out, and nothing is at stake."""
        table, game = croupier.table, croupier.game
        if croupier.setup is NO_RULES and self.command.request.opens:
            self._need_every_seat()
            return close_further(croupier)
        if not (game and self.command.request.opens):
            return False
        timed = () if game.draw is None else ("table_seconds",)
        is_stale = is_outdated(self.tx, self.channel.group, table.revision, table.game, *timed)
        # The group's `word_count` would otherwise leave its channel with no way to play again.
        is_played_out = table.ranked and not game.actions(croupier.state)
        if not (
            (is_stale or is_played_out)
            and is_at_rest(game, croupier.state)
            and not any(seat.has_bets for seat in croupier.active_seats())
        ):
            return False
        self._need_every_seat()
        return close_further(croupier)

    def _need_every_seat(self) -> None:
        if not self.has_every_seat:
            raise _NeedsEverySeat
