"""A locked table in hand: its game, its seats' rows, its timer, its seed and its events."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from pydantic_core import from_json, to_json

from service.domain.chance import commitment
from service.domain.game import EndReason, Outcome
from service.domain.refusal import TRY_AGAIN, Refusal
from service.domain.together import TableGame
from service.domain.words.game import Recap, recap_of
from service.kit.spec import NO_RULES
from service.schemas.tables import EventKind
from service.storage.boards import capped
from service.storage.records import Round, Seat, SeatEndReason, SharedTable
from service.usecases.core.context import DAY
from service.usecases.core.draws import new_server_seed
from service.usecases.core.session_views import draws_at, draws_of
from service.usecases.core.sitting import Played, Sitting
from service.usecases.core.transaction import Transaction
from service.usecases.tables import events
from service.usecases.tables.events import DrawReport, ProofView, Sentence
from service.usecases.tables.views import commitment_of, state_of

# How many draws the timer makes by itself after the last move or host's draw. Then a draw that is
# due waits for a request to find it, so a table rests when nobody is there and never freezes.
MAX_UNASKED_DRAWS = 100


class Overdue(Refusal):
    """The table's draw is to be made first, in a transaction that a refusal cannot roll back."""

    def __init__(self, table_id: str) -> None:
        super().__init__(
            "unavailable", "The table is drawing. Try again.", TRY_AGAIN, retry_after=1
        )
        self.table_id = table_id


def is_overdue(table: SharedTable, now: int) -> bool:
    return table.stage == "open" and table.draws_at is not None and table.draws_at <= now


def check_on_time(table: SharedTable, now: int) -> None:
    if is_overdue(table, now):
        raise Overdue(table.id)


class Croupier:
    def __init__(self, tx: Transaction, table: SharedTable) -> None:
        self.tx = tx
        self.table = table
        self.setup = tx.context.catalog.setup_of_table(table)
        game = self.setup.game
        # None at a table that is played apart.
        self.game: TableGame[Any, Any, Any] | None = game if isinstance(game, TableGame) else None

    @property
    def state(self) -> Any:
        return self.setup.load_state(self.table.state)

    @property
    def is_spent(self) -> bool:
        length = self.table.script_length
        return length is not None and self.table.outcomes_used >= length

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

    def forget_rules(self) -> None:
        self.setup, self.game = NO_RULES, None

    def active_seats(self) -> list[Seat]:
        return [seat for seat in self.tx.tables.listed_seats(self.table) if seat.status == "active"]

    def seat_of(self, sitting: Sitting) -> Seat:
        seat = self.tx.tables.seat(self.table, sitting.session.seat or 0)
        assert seat, "A seat's row lasts as long as its table."
        return seat

    def sitting_at(self, seat: Seat) -> Sitting:
        found = self.tx.session(seat.session_id or "")
        assert found, "The write did not say that it needs this seat."
        sitting = self.tx.sitting(*found)
        if self.setup is NO_RULES:
            sitting.forget_rules()
        return sitting

    def record(self, sitting: Sitting, played: Played) -> bytes:
        """Pay for a seat's move, and bring its row and the results up to date."""
        move = self.tx.record(sitting, played)
        seat, session, step = self.seat_of(sitting), sitting.session, played.step
        # Rolls after a seat's last round are only there to settle its locked bets.
        outcome = None if seat.finished else step.outcome
        seat.finished = sitting.has_played_its_rounds
        self.rename(seat, sitting.account.name or seat.name)
        seat.played_at = self.table.played_at = self.table.updated_at = self.tx.now
        seat.wins += outcome == "win"
        seat.losses += outcome == "lose"
        seat.played += outcome is not None
        seat.readmitted = False
        seat.net = capped(seat.net + step.net)
        seat.round_net = capped(seat.round_net + step.net)
        if self.game:
            seat.bets = to_json(self.game.bets(sitting.state)).decode()
        if session.end_reason:
            gave_up = outcome is not None and session.end_reason != "out_of_money"
            seat.end_reason = self._why_it_ends(seat, session.end_reason, gave_up)
            seat.status, seat.listed, seat.bets = "ended", self.table.play == "apart", "[]"
        elif self.game:
            self._note_wrong_guess(seat, sitting.state)
        if outcome or (seat.round_net and not session.riding):
            self.add_result(seat, outcome, recap_of(sitting.game, sitting.state))
        self.tx.tables.add_move(self.table, seat, session.version)
        self.tx.tables.save_seat(seat)
        self.tx.tables.save(self.table)
        return move

    def _why_it_ends(self, seat: Seat, reason: EndReason, gave_up: bool) -> SeatEndReason:
        table = self.table
        if table.play == "apart" and seat.played == table.length and not gave_up:
            return "finished"
        return "closed" if table.is_closed else reason

    def _note_wrong_guess(self, seat: Seat, state: object) -> None:
        """The table has not yet moved on to the `state` that the seat's move has led to."""
        game = self.setup.game
        if (wrong := recap_of(game, state).wrong) is None:
            return
        earlier = recap_of(game, self.state).wrong or ()
        seat_of: dict[str, int] = from_json(self.table.wrong_by or "{}") if wrong else {}
        seat_of |= {guess: seat.number for guess in wrong if guess not in earlier}
        self.table.wrong_by = to_json(seat_of).decode()

    def lets_finish(self, sitting: Sitting) -> bool:
        """Whether a seat that has to go should be released, and not ended.

        A guest's chips are the table's own, and go with it.
        """
        idle_for = self.tx.now - sitting.session.updated_at
        return (
            self.table.play == "apart"
            and not sitting.account.is_guest
            and idle_for <= self.tx.context.settings.idle_days * DAY
            and sitting.must_play_on
        )

    def release(self, sitting: Sitting, lead: str) -> None:
        """Make a seat's session the player's own, for them to finish its round.

        The standings are not kept waiting: they charge the seat with the chips that are at risk.
        """
        seat, session = self.seat_of(sitting), sitting.session
        at_risk = sitting.game.end(sitting.state).net
        seat.status, seat.end_reason = "ended", self._why_it_ends(seat, "quit", gave_up=False)
        seat.net, seat.round_net = capped(seat.net + at_risk), capped(seat.round_net + at_risk)
        if seat.round_net:
            self.add_result(seat, None, Recap())
        session.seat = session.play = None
        session.message = f"{lead} You may still finish your round. {session.message}"
        self.tx.save_session(session)
        self.tx.tables.save_seat(seat)

    def end_every_seat(self, message: str = "The table has closed.") -> None:
        table, game = self.table, self.game
        if game and (step := game.abandon(self.state)).state != self.state:
            table.state = self.setup.dump_state(step.state)
            message += f" {game.announce(step)}"
        table.stage, table.draws_at = "closed", None
        seats = self.active_seats()
        for seat in seats:
            sitting = self.sitting_at(seat)
            if self.lets_finish(sitting):
                self.release(sitting, message)
            else:
                self.record(sitting, sitting.end("quit", self.tx.now, f"{message} ", True))
        self.announce("closed", [message], seats, proof=self.retire_seed())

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

    def move_on(self, state: object) -> ProofView | None:
        """Give the table its next state. If that retires the seed, gives the proof."""
        self.table.state = self.setup.dump_state(state)
        return self.retire_seed() if self.game and self.game.retires_seed(state) else None

    def retire_seed(self) -> ProofView | None:
        table, seed = self.table, self.table.server_seed
        if table.mode != "fair" or seed is None:
            return None
        table.server_seed = None if table.is_closed else new_server_seed()
        return {"commitment": commitment(seed), "server_seed": seed, "nonce": table.nonce}

    def note_someone_is_here(self) -> None:
        self.table.unasked_draws_left = MAX_UNASKED_DRAWS

    def start_timer(self) -> None:
        table = self.table
        seconds = (table.host_is_away and table.away_seconds) or table.seconds
        if seconds and table.draws_at is None and not self.is_spent:
            table.draws_at = ceil(self.tx.context.clock() + seconds)

    def announce(
        self,
        kind: EventKind,
        sentence: Sentence,
        seats: Sequence[Seat] = (),
        results: Sequence[tuple[int, int]] = (),
        proof: ProofView | None = None,
        draw: DrawReport | None = None,
    ) -> None:
        """Write the next event. `seats` are those that changed, and any that `sentence` names."""
        tx, table = self.tx, self.table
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
        tx.tables.add_event(kind, events.stored(table, tx.now, happening))
        tx.tables.save(table)
