"""A table whose seats share one wheel, pair of dice or word."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import Any

from pydantic_core import from_json, to_json

from service.domain.chance import script_exhausted
from service.domain.chips import dollars
from service.domain.game import Json, Step, rearranged
from service.domain.refusal import Refusal
from service.domain.together import SameOutcomes, TableGame
from service.domain.words.game import recap_of
from service.kit.spec import NO_RULES
from service.shapes.sessions import MoveRequest
from service.storage.records import Seat
from service.usecases.core.draws import NextDraw, Sources
from service.usecases.core.sitting import Played, Sitting
from service.usecases.sessions.command import MoveCommand
from service.usecases.sessions.terms import is_at_rest
from service.usecases.tables.croupier import Croupier, Forfeits
from service.usecases.tables.events import DrawReport, ProofView, fate_of

MAX_CLOSING_ROLLS = 200


class Together(Croupier):
    @property
    def game(self) -> TableGame[Any, Any, Any] | None:
        """None if the rules cannot be had."""
        return game if isinstance(game := self.setup.game, TableGame) else None

    @property
    def is_spent(self) -> bool:
        length = self.table.script_length
        return length is not None and self.table.outcomes_used >= length

    def begin(self, sources: Sources) -> str:
        if not (self.game and (opened := self.try_opening(sources))):
            return ""
        step, draw = opened
        draw.keep()
        self.table.draws += 1
        self._move_on(step.state)
        return f" {self.game.announce(step)}"

    def play(self, sitting: Sitting, command: MoveCommand) -> bytes:
        tx, table, game, request = self.tx, self.table, self.game, command.request
        if game and sitting.shared and type(request) in sitting.setup.requests:
            self._make_way_for(game, sitting, request)
        played = sitting.play(request, tx.sources, tx.now)
        self.note_someone_is_here()
        table.draws += played.nonce is not None
        seat, step = self.seat_of(sitting), played.step
        if not sitting.session.end_reason:
            self._note_wrong_guess(seat, sitting.state)
        move = self.record(sitting, played)
        if sitting.session.end_reason or not game:
            self.tell_of_leaving(seat, self.forfeits(seat, step))
            return move
        state, proof = self.state, None
        if (after := game.after_move(state, step)) != state:
            proof = self._move_on(after)
            if not step.outcome and not game.is_mid_round(after):
                self.add_result(None, "lose", recap_of(game, after))
        if played.stake:
            self._start_timer()
        said = game.tell(played.taken, step)
        self.announce("moved", [seat.number, f" {said}"], [seat], proof=proof)
        return move

    def host_draws(self) -> None:
        if self.setup is NO_RULES:
            self.check_open()
        if self.game is None or self.game.draw is None:
            return super().host_draws()
        self.check_open()
        if self.is_spent:
            raise script_exhausted()
        self.note_someone_is_here()
        self.table.host_is_away = False
        return self._draw(self.game)

    def time_is_up(self) -> None:
        table = self.table
        if table.stage == "closing":
            self.close_further()
        elif self.game:
            table.unasked_draws_left = max(table.unasked_draws_left - 1, 0)
            table.host_is_away = True
            self._draw(self.game)
        else:
            self.void()

    def close_further(self, at_once: bool = False) -> bool:
        """Each roll for the bets that ride on is a transaction of its own."""
        table, game = self.table, self.game
        if game and game.draw is not None:
            # The timer stays due, so that another node carries on if this one is killed.
            table.stage, table.draws_at = "closing", self.tx.now
            self.note_someone_is_here()
            is_last = table.mode == "scripted" or table.closing_rolls >= MAX_CLOSING_ROLLS
            self._hand_back(game, everything=is_last)
            if any(seat.has_bets for seat in self.active_seats()):
                table.closing_rolls += 1
                self._draw(game)
                return False
        self.end_every_seat(f"The table has closed.{self._abandon()}")
        return True

    def give_a_new_seed(self, message: str) -> None:
        """Bets ride on. A word in play is given up, since the old seed tells what it is."""
        super().give_a_new_seed(message + self._abandon())

    def is_at_rest(self) -> bool:
        is_bare = not any(seat.has_bets for seat in self.active_seats())
        return is_bare and (self.game is None or is_at_rest(self.game, self.state))

    def is_played_out(self) -> bool:
        """A group's `word_count` would otherwise leave its channel with no way to play again."""
        return bool(self.game and self.table.ranked and not self.game.actions(self.state))

    def may_expire(self, sitting: Sitting) -> bool:
        """A bet that waits for the table's draw is not the player's to settle."""
        return not sitting.must_play_on

    def remove(self, sitting: Sitting) -> Forfeits:
        if not sitting.account.is_guest and sitting.must_play_on:
            raise Refusal(
                "bet_locked",
                "This player has a bet that must ride on. Remove the seat once that is settled.",
                values={"amount": -sitting.game.end(sitting.state).net or sitting.session.riding},
            )
        return super().remove(sitting)

    def forfeits(self, seat: Seat, last: Step[Any]) -> Forfeits:
        return [(seat.number, last.net)] if last.settled else ()

    def bets_of(self, sitting: Sitting) -> list[Json]:
        return self.game.bets(sitting.state) if self.game else []

    def _make_way_for(
        self, game: TableGame[Any, Any, Any], sitting: Sitting, request: MoveRequest
    ) -> None:
        if game.draw is not None:
            # A move that would open a session is one that bets.
            if request.opens:
                self.check_open()
                if self.is_spent:
                    raise script_exhausted()
        elif game.gives_way(sitting.state, request.action(), self.tx.now - self.table.played_at):
            step = game.abandon(sitting.state)
            self.add_result(None, "lose", recap_of(game, step.state))
            self.announce("moved", [game.announce(step)], proof=self._move_on(step.state))
            sitting.state = step.state

    def _note_wrong_guess(self, seat: Seat, state: object) -> None:
        """The table has not yet moved on to the `state` that the seat's move has led to."""
        game = self.setup.game
        if (wrong := recap_of(game, state).wrong) is None:
            return
        earlier = recap_of(game, self.state).wrong or ()
        seat_of: dict[str, int] = from_json(self.table.wrong_by or "{}") if wrong else {}
        seat_of |= {guess: seat.number for guess in wrong if guess not in earlier}
        self.table.wrong_by = to_json(seat_of).decode()

    def _draw(self, game: TableGame[Any, Any, Any]) -> None:
        tx, table = self.tx, self.table
        draw = NextDraw(table, tx.sources)
        outcomes = SameOutcomes(draw.chance)
        own_step = game.apply(self.state, game.draw, outcomes)
        nonce = draw.keep()
        table.draws += 1
        riding, results, returned = [], [], []
        for seat, sitting in self._with_bets():
            step = game.apply(sitting.state, game.draw, outcomes.again())
            sitting.take(step, 0, partial(game.narrate, game.draw, step), tx.now)
            self.record(sitting, Played(game.draw_name, {}, step, nonce=nonce))
            riding.append(seat)
            if step.settled:
                results.append((seat.number, step.net))
            elif step.payout:
                returned.append((seat.number, f" gets {dollars(step.payout)} back."))
        proof = self._move_on(own_step.state)
        if table.stage == "open":
            table.draws_at = None
            if game.is_mid_round(own_step.state) or any(seat.has_bets for seat in riding):
                self._start_timer()
        fates = [(seat, fate_of(net)) for seat, net in sorted(results, key=lambda each: -each[1])]
        report = DrawReport(game.table_result(own_step), own_step.outcome, fates + returned)
        self.announce("drawn", [game.announce(own_step)], riding, results, proof, report)

    def _hand_back(self, game: TableGame[Any, Any, Any], everything: bool) -> None:
        paid = []
        for seat, sitting in self._with_bets():
            step = game.hand_back(sitting.state, everything)
            if step.payout:
                narrate = partial(rearranged, step.payout, game.on_table(step.state))
                sitting.take(step, 0, narrate, self.tx.now)
                self.record(sitting, Played("takedowns", {}, step))
                paid.append(seat)
        if paid:
            self.announce("moved", ["The table is closing, and returns bets."], paid)

    def _with_bets(self) -> Iterator[tuple[Seat, Sitting]]:
        """A seat that the game can no longer read leaves, with its chips."""
        for seat in [each for each in self.active_seats() if each.has_bets]:
            if (sitting := self.sitting_at(seat)).setup is NO_RULES:
                self.leave(sitting, lead="The game has changed. ")
            else:
                yield seat, sitting

    def _abandon(self) -> str:
        """Gives what to add to the event's message."""
        if self.game and (step := self.game.abandon(self.state)).state != self.state:
            self.table.state = self.setup.dump_state(step.state)
            return f" {self.game.announce(step)}"
        return ""

    def _move_on(self, state: object) -> ProofView | None:
        """Give the table its next state. If that retires the seed, gives the proof."""
        self.table.state = self.setup.dump_state(state)
        return self.retire_seed() if self.game and self.game.retires_seed(state) else None

    def _start_timer(self) -> None:
        table = self.table
        seconds = (table.host_is_away and table.away_seconds) or table.seconds
        if seconds and table.draws_at is None and not self.is_spent:
            table.draws_at = ceil(self.tx.context.clock() + seconds)
