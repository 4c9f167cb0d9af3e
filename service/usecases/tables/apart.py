"""A table whose seats each play their own game, and share only the scoreboard."""

from service.domain.game import Tally
from service.domain.words.game import Recap
from service.storage.boards import capped
from service.storage.records import Seat
from service.usecases.core.context import DAY
from service.usecases.core.draws import Sources, new_server_seed
from service.usecases.core.sitting import Sitting
from service.usecases.sessions.command import MoveCommand
from service.usecases.tables.croupier import Croupier, Forfeits


class Apart(Croupier):
    lists_ended_seats = True

    def seed_for_a_seat(self) -> str | None:
        return new_server_seed() if self.table.mode == "fair" else self.table.server_seed

    def begin(self, sources: Sources) -> str:
        # This only shows that its seats will be able to draw.
        self.try_opening(sources)
        if self.table.mode == "fair":
            self.table.server_seed = None  # Each seat has its own.
        return ""

    def play(self, sitting: Sitting, command: MoveCommand) -> bytes:
        seat = self.seat_of(sitting)
        before = seat.name, seat.net, seat.played
        move = self.record(sitting, sitting.play(command.request, self.tx.sources, self.tx.now))
        if sitting.session.end_reason:
            self.tell_of_leaving(seat, ())
        elif before != (seat.name, seat.net, seat.played):
            # Only totals, since the others may be about to meet the same words and outcomes.
            self.announce("moved", [seat.number, f" has {Tally(seat.wins, seat.losses)}."], [seat])
        is_through = seat.finished and seat.status == "active"
        if is_through and not sitting.game.end(sitting.state).settled:
            self.leave(sitting, lead="You have played all your rounds. ")
        return move

    def remove(self, sitting: Sitting) -> Forfeits:
        if not self._lets_finish(sitting):
            return super().remove(sitting)
        self._release(self.seat_of(sitting), sitting, "The host has removed your seat.")
        return ()

    def send_away(self, sitting: Sitting, message: str) -> None:
        if self._lets_finish(sitting):
            self._release(self.seat_of(sitting), sitting, message)
        else:
            super().send_away(sitting, message)

    def _lets_finish(self, sitting: Sitting) -> bool:
        """A player may finish their round. A guest's chips are the table's own, and go with it."""
        idle_for = self.tx.now - sitting.session.updated_at
        is_recent = idle_for <= self.tx.context.settings.idle_days * DAY
        return is_recent and not sitting.account.is_guest and sitting.must_play_on

    def _release(self, seat: Seat, sitting: Sitting, lead: str) -> None:
        """Make a seat's session the player's own.

        The standings are not kept waiting: they charge the seat with the chips that are at risk.
        """
        session, at_risk = sitting.session, sitting.game.end(sitting.state).net
        seat.status, seat.end_reason = "ended", self.why_it_ends(seat, "quit", gave_up=False)
        seat.net, seat.round_net = capped(seat.net + at_risk), capped(seat.round_net + at_risk)
        if seat.round_net:
            self.add_result(seat, None, Recap())
        session.seat = session.play = None
        session.message = f"{lead} You may still finish your round. {session.message}"
        self.tx.save_session(session)
        self.tx.tables.save_seat(seat)
