"""A locked table in hand: its seats' rows, its seed and its events.

`Together`, `Apart` and `Against` are the three ways to play at one. All other code knows them only
as a `Croupier`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json

from service.domain.chance import commitment
from service.domain.game import EndReason, Json, Outcome, Step
from service.domain.refusal import TRY_AGAIN, Refusal
from service.domain.words.game import Recap, recap_of
from service.kit.spec import NO_RULES
from service.shapes.tables import EventKind
from service.storage.boards import capped
from service.storage.records import Round, Seat, SeatEndReason, SharedTable, TableMove
from service.usecases.core.context import News
from service.usecases.core.draws import NextDraw, Sources, new_server_seed
from service.usecases.core.lineup import match_view
from service.usecases.core.session_views import draws_at, draws_of
from service.usecases.core.sitting import Played, Sitting
from service.usecases.core.transaction import Transaction
from service.usecases.sessions.command import MoveCommand
from service.usecases.tables import events
from service.usecases.tables.events import DrawReport, ProofView, Sentence
from service.usecases.tables.views import commitment_of, state_of

# How many draws the timer makes by itself after the last move or host's draw. Then a draw that is
# due waits for a request to find it, so a table rests when nobody is there and never freezes.
MAX_UNASKED_DRAWS = 100

# Each seat's number, and what it has lost by leaving.
Forfeits = Sequence[tuple[int, int]]


class Overdue(Refusal):
    """The table's draw is to be made first, in a transaction that a refusal cannot roll back."""

    def __init__(self, table_id: str) -> None:
        super().__init__(
            "unavailable", "The table is drawing. Try again.", TRY_AGAIN, retry_after=1
        )
        self.table_id = table_id


class NeedsEverySeat(Refusal):
    """The work is done again with every seat's account locked, which is seldom needed."""

    def __init__(self, table_id: str) -> None:
        super().__init__("unavailable", "The table is busy. Try again.", TRY_AGAIN, retry_after=1)
        self.table_id = table_id


def is_overdue(table: SharedTable, now: int) -> bool:
    """A table that is rolling for its last bets is always due, and nobody waits for that."""
    is_in_play = table.stage == "open" or table.match_from is not None
    return is_in_play and table.draws_at is not None and table.draws_at <= now


def check_on_time(table: SharedTable, now: int) -> None:
    if is_overdue(table, now):
        raise Overdue(table.id)


class Croupier(ABC):
    # Whether a seat that has ended stays among the table's `seats`.
    lists_ended_seats = False

    def __init__(self, tx: Transaction, table: SharedTable) -> None:
        self.tx = tx
        self.table = table
        self.setup = tx.context.catalog.setup_of_table(table)

    # What differs between the ways to play.

    def begin(self, sources: Sources) -> str:
        """Get a new table ready. Gives what to add to its first message."""
        return ""

    def seed_for_a_seat(self) -> str | None:
        return None

    @abstractmethod
    def play(self, sitting: Sitting, command: MoveCommand) -> bytes:
        """Make a seat's move, record it and tell the others. Gives the move's JSON."""

    def bets_of(self, sitting: Sitting) -> list[Json]:
        return []

    def host_draws(self) -> None:
        raise Refusal("nothing_to_draw", "This table has no wheel or dice of its own.")

    def time_is_up(self) -> None:
        """Do what the timer was set for, or the next part of it."""
        self.table.draws_at = None

    def leave(self, sitting: Sitting, reason: EndReason = "quit", lead: str = "") -> bytes:
        seat, played = self.seat_of(sitting), sitting.end(reason, self.tx.now, lead)
        move = self.record(sitting, played)
        self.tell_of_leaving(seat, self.forfeits(seat, played.step))
        return move

    def remove(self, sitting: Sitting) -> Forfeits:
        """End a seat for the host, who tells the others. Refuses if that would be unfair."""
        self.record(sitting, played := sitting.end("quit", self.tx.now))
        return self.forfeits(self.seat_of(sitting), played.step)

    def send_away(self, sitting: Sitting, message: str) -> None:
        """End a seat as the table closes."""
        self.record(sitting, sitting.end("quit", self.tx.now, f"{message} ", cut_short=True))

    def forfeits(self, seat: Seat, last: Step[Any]) -> Forfeits:
        return ()

    def may_expire(self, sitting: Sitting) -> bool:
        return True

    def is_idle(self, seat: Seat) -> bool:
        """Whether a bot's table that is full may give this seat to someone else."""
        return not (seat.has_bets or self.lists_ended_seats)

    def is_at_rest(self) -> bool:
        """Whether a bot's table could be replaced now, without anyone noticing."""
        return False

    def is_played_out(self) -> bool:
        return False

    def close_further(self, at_once: bool = False) -> bool:
        """False if it is to be called again, in another transaction."""
        self.end_every_seat()
        return True

    def void(self) -> None:
        """The rules have failed, so return all that is at stake without them."""
        self.setup = NO_RULES
        self.end_every_seat("The game cannot go on, so the table closes and returns all bets.")

    def erase(self) -> bool:
        """False if that has to wait until the table has closed."""
        self.tx.tables.erase(self.table)
        return True

    def give_a_new_seed(self, message: str) -> None:
        self.announce("moved", [message], proof=self.retire_seed())

    # What they have in common.

    @property
    def state(self) -> Any:
        return self.setup.load_state(self.table.state)

    def check_on_time(self) -> None:
        """For work that must go on when the game is not served. The timer then waits for it."""
        if self.table.game in self.tx.context.catalog:
            check_on_time(self.table, self.tx.now)

    def check_open(self) -> None:
        if self.table.stage != "open":
            raise Refusal("table_closed", "This table has closed.")
        if self.setup is NO_RULES:
            detail = "The game has changed since this table was opened. Open another."
            raise Refusal("game_changed", detail)

    def active_seats(self) -> list[Seat]:
        return [seat for seat in self.tx.tables.listed_seats(self.table) if seat.status == "active"]

    def seat_of(self, sitting: Sitting) -> Seat:
        seat = self.tx.tables.seat(self.table, sitting.session.seat or 0)
        assert seat, "A seat's row lasts as long as its table."
        return seat

    def need(self, seats: Sequence[Seat]) -> None:
        ids = (seat.session_id or "" for seat in seats if seat.status == "active")
        if not all(map(self.tx.session, ids)):
            raise NeedsEverySeat(self.table.id)

    def sitting_at(self, seat: Seat) -> Sitting:
        if (found := self.tx.session(seat.session_id or "")) is None:
            raise NeedsEverySeat(self.table.id)
        sitting = self.tx.sitting(*found)
        if self.setup is NO_RULES:
            sitting.forget_rules()
        return sitting

    def try_opening(self, sources: Sources) -> tuple[Step[Any], NextDraw] | None:
        if (game := self.setup.game).opening is None:
            return None
        draw = NextDraw(self.table, sources)
        step = game.apply(self.state, game.opening, draw.chance)
        if (to_come := recap_of(game, step.state).to_come) is not None:
            self.table.length = to_come + 1
        return step, draw

    def end_every_seat(self, message: str = "The table has closed.") -> None:
        self.table.stage, self.table.draws_at = "closed", None
        for seat in (seats := self.active_seats()):
            self.send_away(self.sitting_at(seat), message)
        self.announce("closed", [message], seats, proof=self.retire_seed())

    def tell_of_leaving(self, seat: Seat, forfeits: Forfeits) -> None:
        said = {"finished": " has finished.", "out_of_money": " is out of chips."}
        sentence: Sentence = [seat.number, said.get(seat.end_reason or "", " leaves the table.")]
        self.announce("left", sentence, [seat], forfeits)

    def record(self, sitting: Sitting, played: Played, is_listed: bool = True) -> bytes:
        """Pay for a seat's move, and bring its row and the results up to date.

        A move that is not listed still gets its number among the table's, and is added later.
        """
        move = self.tx.record(sitting, played)
        table, seat, session, step = self.table, self.seat_of(sitting), sitting.session, played.step
        # Rolls after a seat's last round are only there to settle its locked bets.
        outcome = None if seat.finished else step.outcome
        seat.finished = sitting.has_played_its_rounds
        if name := sitting.account.name:
            self.rename(seat, name)
        seat.played_at = table.played_at = table.updated_at = self.tx.now
        seat.readmitted = False
        if outcome:
            seat.wins += outcome == "win"
            seat.losses += outcome == "lose"
            seat.played += 1
        if step.net:
            seat.net = capped(seat.net + step.net)
            seat.round_net = capped(seat.round_net + step.net)
        seat.bets = self.setup.to_json(bets).decode() if (bets := self.bets_of(sitting)) else "[]"
        if session.end_reason:
            gave_up = outcome is not None and session.end_reason != "out_of_money"
            seat.end_reason = self.why_it_ends(seat, session.end_reason, gave_up)
            seat.status, seat.listed, seat.bets = "ended", self.lists_ended_seats, "[]"
        if outcome or (seat.round_net and not session.riding):
            self.add_result(seat, outcome, recap_of(sitting.game, sitting.state))
        table.moves += 1
        if is_listed:
            self.tx.tables.add_move(TableMove(table.id, table.moves, seat.number, session.version))
        self.tx.tables.save_seat(seat)
        self.tx.tables.save(table)
        return move

    def why_it_ends(self, seat: Seat, reason: EndReason, gave_up: bool) -> SeatEndReason:
        table = self.table
        if self.lists_ended_seats and seat.played == table.length and not gave_up:
            return "finished"
        return "closed" if table.is_closed else reason

    def rename(self, seat: Seat, name: str | None) -> None:
        if name != seat.name:
            seat.name = name
            self.table.names_version += 1
            self.tx.tables.save(self.table)

    def add_result(self, seat: Seat | None, outcome: Outcome | None, recap: Recap) -> None:
        table, number, net = self.table, None, 0
        if seat:
            number, net, seat.round_net = seat.number, seat.round_net, 0
        table.rounds += 1
        wrong = None if recap.wrong is None else to_json(recap.wrong).decode()
        ending = outcome, net, recap.word, wrong, self.tx.now, table.wrong_by
        self.tx.tables.add_round(Round(table.id, table.rounds, number, *ending))

    def retire_seed(self) -> ProofView | None:
        table, seed = self.table, self.table.server_seed
        if table.mode != "fair" or seed is None:
            return None
        table.server_seed = None if table.is_closed else new_server_seed()
        return {"commitment": commitment(seed), "server_seed": seed, "nonce": table.nonce}

    def note_someone_is_here(self) -> None:
        self.table.unasked_draws_left = MAX_UNASKED_DRAWS

    def announce(
        self,
        kind: EventKind,
        sentence: Sentence,
        seats: Sequence[Seat] = (),
        results: Sequence[tuple[int, int]] = (),
        proof: ProofView | None = None,
        draw: DrawReport | None = None,
        secret: Json | None = None,
    ) -> None:
        """Write the next event. `seats` are those that changed, and any that `sentence` names.

        `secret` is stored with the event, and never shown as part of it.
        """
        tx, table, write = self.tx, self.table, self.setup.to_json
        worded = tx.group(table.group_name or "").worded if self.setup.game.has_chips else str
        tx.changes += 1
        table.version += 1
        table.updated_at = tx.now
        happening: events.Happening = {
            "kind": kind,
            "message": [worded(part) if isinstance(part, str) else part for part in sentence],
            "state": state_of(self.setup, table),
            "draws": draws_of(table),
            "draws_at": draws_at(table),
            "commitment": commitment_of(table),
            "seats": list(map(events.figures_of, seats)),
            "results": results,
            "proof": proof,
        }
        if draw:
            happening["result"], happening["outcome"] = draw.result, draw.outcome
            happening["fates"] = [(seat, worded(fate)) for seat, fate in draw.fates]
            if draw.replay:
                happening["replay"] = draw.replay
        if table.lineup is not None:
            happening["match"] = match_view(table)
        if secret:
            happening["secret"] = secret
        row = events.stored(table, tx.now, happening, write)
        is_watched = table.id in tx.context.watched
        shown = events.shown_at_once(table, row, happening, seats, write) if is_watched else None
        tx.tables.add_event(row, News(table, kind, shown, table.names_version))
        tx.tables.save(table)
