"""A table whose seats play matches against each other."""

from collections.abc import Sequence
from math import ceil
from time import monotonic
from typing import Any

from pydantic_core import from_json

from service.domain.chips import dollars, share_of
from service.domain.game import Choice, EndReason, Json, Outcome, Step, verdict
from service.domain.match import AUTOPLAY, Contest, Ending, Match, SeededMatch, payouts
from service.domain.refusal import Refusal, invalid
from service.kit.spec import NO_RULES
from service.shapes.sessions import Entry, Quit, Withdrawal
from service.shapes.tables import EventKind
from service.storage.records import Lineup, Seat, SharedTable, TableMove
from service.usecases.core.draws import NextDraw
from service.usecases.core.funds import check_funds, not_enough
from service.usecases.core.lineup import load_lineup, set_lineup
from service.usecases.core.sitting import Played, Sitting, game_changed
from service.usecases.core.transaction import Transaction
from service.usecases.sessions.command import MoveCommand
from service.usecases.tables.croupier import Croupier, Forfeits
from service.usecases.tables.events import DrawReport, Sentence, fate_of

# How long entries wait for enough sides.
PATIENCE_SECONDS = 300
# The time for a move at a table with no timer, when there are stakes and when it is closing.
STAKED_SECONDS, CLOSING_SECONDS = 300, 30
MAX_BODY_BYTES = 1024
# Moves that are played for sides share a transaction for this long. Then others have their turn.
_AUTOPLAY_SECONDS = 0.005


class Against(Croupier):
    """Its `lineup` is a copy, which reaches the table's row only when it is saved."""

    def __init__(self, tx: Transaction, table: SharedTable) -> None:
        super().__init__(tx, table)
        self.lineup = load_lineup(table)

    @property
    def rules(self) -> Match[Any, Any]:
        if self.setup.match is None:
            raise game_changed()
        return self.setup.match

    def play(self, sitting: Sitting, command: MoveCommand) -> bytes:
        request = command.request
        sitting.check_is_active()
        if type(request) is Quit:
            return self.leave(sitting)
        if isinstance(request, Entry):
            return self._enter(sitting, request, command.caller.has_user_token)
        if isinstance(request, Withdrawal):
            if self.table.match_from or sitting.session.seat not in self.lineup.sides:
                raise _not_now("You have no entry that can be withdrawn.")
            return self._withdraw(sitting, "withdraws.")
        sitting.client_seed_for(request)  # It refuses one, since all sides share the table's seed.
        if (side := self._side_of(self.seat_of(sitting))) is None:
            raise _not_now("You are not in a match just now.")
        if len(self.setup.to_json(request.understood())) > MAX_BODY_BYTES:
            detail = f"A move in a match may take {MAX_BODY_BYTES} bytes. Send less."
            raise invalid("", detail, "wrong_length", "That move is too long.", max=MAX_BODY_BYTES)
        contest = self._contest()
        contest.check(side, request)
        return self._move(contest, side, request, sitting)

    def leave(self, sitting: Sitting, reason: EndReason = "quit", lead: str = "") -> bytes:
        seat, lineup, contest = self.seat_of(sitting), self.lineup, None
        if self.setup is NO_RULES and self._side_of(seat) is not None:
            self._settle(Ending(void="the game cannot go on"))
        side, riding, lineup = self._side_of(seat), sitting.session.riding or 0, self.lineup
        step: Step[None] = Step(None, payout=riding)
        if side is not None:
            step, contest = Step(None, None, "lose", 0, -riding, riding), self._contest()
            contest.forfeit(side)
            lineup.left.append(side)
            if all(seat is None or each in lineup.left for each, seat in enumerate(lineup.sides)):
                contest.end(contest.ending or Ending(void="only computers are left"))
            self._need_seats_for(contest)
            self._set_clocks()
        elif not self.table.match_from:
            lineup.sides = [each for each in lineup.sides if each != seat.number]
        move = self.record(sitting, sitting.end_with(step, reason, self.tx.now, lead))
        if not self.table.match_from:
            self._set_waiting_time()
        secret = None if side is None else {"side": side, "action": "quit", "body": {}}
        self._tell([seat.number, " leaves the table."], [seat], secret, "left")
        if contest and contest.ending:
            self._settle(contest.ending)
        self._close_if_it_was_asked_to()
        return move

    def host_draws(self) -> None:
        self.check_open()
        if self.table.match_from:
            raise _not_now("A match is being played already.")
        if not self._has_enough_sides():
            raise _not_now(f"A match needs {self.rules.min_sides} sides, and too few have entered.")
        self._start()

    def time_is_up(self) -> None:
        if self.setup is NO_RULES:
            self.void()
        elif self.table.match_from:
            self._play_for_those_who_are_due()
        elif not self._has_enough_sides():
            self._return_entries("is taken out, since too few have entered.")
        else:
            try:
                self._start()
            except Refusal:
                self.void()

    def void(self) -> None:
        if self.table.match_from:
            self._finish(Ending(void="the game cannot go on"))
        else:
            self._return_entries("is taken out, since the match cannot start.")

    def close_further(self, at_once: bool = False) -> bool:
        table = self.table
        if not table.match_from:
            self._return_entries("is taken out, since the table is closing.")
            self.end_every_seat()
        elif at_once or self.setup is NO_RULES:
            table.stage = "closing"
            self._finish(Ending(void="the table has had to close"))
        elif table.stage == "open":
            table.stage = "closing"
            self._set_clocks()
            self._tell(["The table will close when this match ends."])
        return True

    def erase(self) -> bool:
        if not self.table.match_from:
            return super().erase()
        self.lineup.is_to_be_erased = True
        self._save()
        return False

    def give_a_new_seed(self, message: str) -> None:
        if self.table.match_from:
            self._finish(Ending(void="the server has gone back to a backup"))
        else:
            super().give_a_new_seed(message)

    def is_idle(self, seat: Seat) -> bool:
        return seat.number not in self.lineup.sides

    def is_at_rest(self) -> bool:
        return not self.lineup.sides

    def may_expire(self, sitting: Sitting) -> bool:
        return self._side_of(self.seat_of(sitting)) is None

    def remove(self, sitting: Sitting) -> Forfeits:
        if self._side_of(self.seat_of(sitting)) is not None:
            detail = "This seat is a side in the match. Remove it once the match has ended."
            raise Refusal("bet_locked", detail, values={"amount": sitting.session.riding})
        if sitting.session.seat in self.lineup.sides:
            self._withdraw(sitting, "is taken out.")
        forfeits = super().remove(sitting)
        if not self.table.match_from:
            self._set_waiting_time()  # Computers may have been waiting only for this seat.
            self._save()
        return forfeits

    def bets_of(self, sitting: Sitting) -> list[Json]:
        chips = sitting.session.riding
        return [{"type": "entry", "amount": chips}] if chips else []

    # Before a match.

    def _enter(self, sitting: Sitting, entry: Entry, has_user_token: bool) -> bytes:
        seat, lineup, rules = self.seat_of(sitting), self.lineup, self.rules
        self.check_open()
        amount = self._amount_of(sitting, entry, has_user_token)
        if self.table.match_from:
            raise _not_now("A match is being played. Enter the next one when it has ended.")
        if seat.number in lineup.sides:
            raise _not_now("You have entered already.")
        if lineup.sides and amount != lineup.amount:
            stake = dollars(lineup.amount) if lineup.amount else "nothing"
            detail = f"This match is played for {stake}. Enter for the same."
            raise Refusal("bet_not_allowed", detail, values={"amount": lineup.amount})
        if amount:
            sitting.game.within_limits(amount, "a match")
            check_funds(sitting.account, amount, is_chosen=not lineup.sides)
        lineup.amount = amount
        lineup.sides.append(seat.number)
        stake = f" for {dollars(amount)}" if amount else ""
        body = {"amount": amount} if amount else {}
        played = Played(Entry.segment, body, Step(None), amount or 0)
        move = self.record(sitting, sitting.note(played, f"You are in{stake}.", self.tx.now))
        self._set_waiting_time()
        self._tell([seat.number, f" enters{stake}."], [seat])
        if len(lineup.sides) + lineup.computers >= rules.max_sides or self._all_have_entered():
            self._start()
        return move

    def _amount_of(self, sitting: Sitting, entry: Entry, has_user_token: bool) -> int | None:
        """A pot must not be a way to pass chips to another wallet."""
        account, amount = sitting.account, entry.amount
        if amount is None:
            return None
        if not (account.is_guest or account.group_name):
            detail = "A player who signed up plays matches for nothing. Leave out `amount`."
            raise Refusal("forbidden", detail, "Matches are played for nothing here.")
        if self.lineup.computers:
            free = "A match with computers is played for nothing."
            raise invalid("/amount", f"{free} Leave out `amount`.", "not_applicable", free)
        if isinstance(amount, str):
            amount = min(share_of(amount, account.balance), self.rules.largest_stake)
            if not amount:
                raise not_enough(account.balance + 1, account.balance)
        if has_user_token and amount > (most := self.tx.group(account.group_name or "").max_stake):
            detail = f"A user's token may stake up to the group's `max_stake`, which is {most}."
            message = f"Stake {dollars(most)} at most." if most else "Play for nothing here."
            raise Refusal("forbidden", detail, message, values={"max": most})
        return amount

    def _withdraw(self, sitting: Sitting, said: str) -> bytes:
        seat, chips = self.seat_of(sitting), sitting.session.riding or 0
        self.lineup.sides.remove(seat.number)
        played = Played(Withdrawal.segment, {}, Step(None, payout=chips))
        message = f"Your entry is withdrawn{f', and you get {dollars(chips)} back' * bool(chips)}."
        move = self.record(sitting, sitting.note(played, message, self.tx.now))
        self._set_waiting_time()
        self._tell([seat.number, f" {said}"], [seat])
        return move

    def _return_entries(self, said: str) -> None:
        for sitting in [self.sitting_at(seat) for seat in self._seats(self.lineup.sides)]:
            self._withdraw(sitting, said)
        self._set_waiting_time()
        self._save()

    def _has_enough_sides(self) -> bool:
        sides, rules = self.lineup.sides, self.setup.match
        return bool(sides and rules and len(sides) + self.lineup.computers >= rules.min_sides)

    def _all_have_entered(self) -> bool:
        """With computers, there is then nobody to wait for."""
        lineup = self.lineup
        is_ready = bool(lineup.computers) and self._has_enough_sides()
        return is_ready and all(seat.number in lineup.sides for seat in self.active_seats())

    def _set_waiting_time(self) -> None:
        lineup = self.lineup
        if not lineup.sides:
            lineup.amount = lineup.starts_at = lineup.lapses_at = None
        elif not self._has_enough_sides():
            lineup.starts_at = None
            lineup.lapses_at = lineup.lapses_at or self._in(PATIENCE_SECONDS)
        else:
            lineup.lapses_at = None
            is_due = self._all_have_entered()
            lineup.starts_at = self.tx.now if is_due else lineup.starts_at
            lineup.starts_at = lineup.starts_at or self._in(self.table.seconds)

    def _start(self) -> None:
        table, lineup = self.table, self.lineup
        sides = [*lineup.sides, *[None] * lineup.computers]
        seeded, draw = self._luck()
        contest = Contest.begun(self.rules, len(sides), draw.chance if draw else seeded.for_start())
        state = self._checked_state(contest)
        self._need_seats_for(contest)
        lineup.entries = list(filter(None, lineup.sides))
        lineup.sides = sides if draw else seeded.order(sides)
        lineup.starts_at = lineup.lapses_at = None
        lineup.progress, lineup.clocks = contest.progress, [None] * len(sides)
        lineup.moves_before, table.match_from = table.moves, table.version + 1
        self._keep(state, draw)
        self._set_clocks()
        self._tell(["The match begins."])
        if contest.ending:
            self._finish(contest.ending)

    # During a match.

    def _contest(self) -> Contest:
        return Contest(self.rules, self.state, self.lineup.progress)

    def _side_of(self, seat: Seat) -> int | None:
        sides = self.lineup.sides
        return sides.index(seat.number) if self.table.match_from and seat.number in sides else None

    def _move(self, contest: Contest, side: int, move: Choice, mover: Sitting | None) -> bytes:
        """Gives the move's JSON, if the side has a seat. With no `mover`, it is played for."""
        lineup, moves_before, is_autoplay = self.lineup, contest.progress.moves, mover is None
        if side in contest.progress.out and not is_autoplay:
            raise _not_now("You have forfeited this match.")
        seeded, draw = self._luck()
        step, said = contest.play(
            side, move, draw.chance if draw else seeded.for_move(moves_before)
        )
        state = self._checked_state(contest)
        self._need_seats_for(contest)
        self._keep(state, draw)
        if not is_autoplay:
            lineup.clocks[side] = None
        self._set_clocks()
        seats, body, answer = self._seats([lineup.sides[side]]), move.understood(), b""
        secret = {"side": side, "action": move.segment, "body": body, "autoplay": is_autoplay}
        for seat in seats if side not in lineup.left else ():
            sitting = mover or self.sitting_at(seat)
            played = Played(move.segment, body, Step(None, step.result))
            message = f"{sitting.account.name or seat.name} {said}"
            noted = sitting.note(played, message, self.tx.now)
            answer = self.record(sitting, noted, is_listed=False)
            secret["place"] = self.table.moves, seat.number, sitting.session.version
        self._tell([self._name_of(side), f" {said}"], seats, secret)
        if contest.ending:
            self._finish(contest.ending)
        return answer

    def _play_for_those_who_are_due(self) -> None:
        contest, clocks, until = (
            self._contest(),
            self.lineup.clocks,
            monotonic() + _AUTOPLAY_SECONDS,
        )
        while due := [s for s, at in enumerate(clocks) if at is not None and at <= self.tx.now]:
            # The side after the last to move, so that one with endless moves holds nobody up.
            side = min(due, key=lambda s: (s - contest.progress.last_mover - 1) % len(clocks))
            chance = self._luck()[0].for_move(contest.progress.moves, AUTOPLAY)
            try:
                self._move(contest, side, contest.chosen_for(side, chance), None)
            except Refusal:
                self.void()
            if not self.table.match_from or monotonic() > until:
                return

    def _luck(self) -> tuple[SeededMatch, NextDraw | None]:
        """A scripted table has a `NextDraw`, and its seed serves only to play for sides."""
        table, sources = self.table, self.tx.sources
        draw = NextDraw(table, sources) if table.server_seed is None else None
        return SeededMatch(table.server_seed or "", table.nonce, sources.words), draw

    def _checked_state(self, contest: Contest) -> str:
        """A state that some side could not be shown must fail the move that led to it."""
        if self.setup.is_guarded:
            for side in (None, *range(contest.progress.sides)):
                self.setup.check_view(contest.rules.view(contest.state, side))
            for side in contest.progress.to_move:
                self.setup.check_offer(contest.choices(side) or (), contest.actions(side))
        return self.setup.dump_state(contest.state)

    def _need_seats_for(self, contest: Contest) -> None:
        """It asks before anything has changed, so that no other write has to be done again."""
        if contest.ending:
            is_closing = self.table.stage == "closing"
            self.need(self.active_seats() if is_closing else self._seats(self.lineup.sides))

    def _keep(self, state: str, draw: NextDraw | None) -> None:
        table = self.table
        table.state, table.played_at, nonce = state, self.tx.now, table.nonce
        if draw:
            draw.keep()
            table.nonce = nonce  # Or it would show that a secret move drew.

    def _set_clocks(self) -> None:
        lineup, table = self.lineup, self.table
        untimed = CLOSING_SECONDS if table.stage == "closing" else lineup.amount and STAKED_SECONDS
        deadline = self._in(table.seconds or untimed)
        to_move, out = set(lineup.progress.to_move), lineup.progress.out
        for side, running in enumerate(lineup.clocks):
            if side not in to_move:
                lineup.clocks[side] = None
            elif lineup.sides[side] is None or side in out:
                lineup.clocks[side] = 0
            elif deadline:
                lineup.clocks[side] = min(running or deadline, deadline)

    def _in(self, seconds: int | None) -> int | None:
        return ceil(self.tx.context.clock() + seconds) if seconds else None

    # The end of a match.

    def _finish(self, ending: Ending) -> None:
        self._settle(ending)
        self._close_if_it_was_asked_to()

    def _close_if_it_was_asked_to(self) -> None:
        if self.table.stage == "closing" and not self.table.match_from:
            self.end_every_seat()
            if self.lineup.is_to_be_erased:
                self.erase()

    def _settle(self, ending: Ending) -> None:
        table, lineup, seats = self.table, self.lineup, self._seats(self.lineup.sides)
        self.need(seats)
        amount, progress = lineup.amount or 0, lineup.progress
        fares = payouts(len(lineup.sides), amount, ending.winners, progress.out)
        results, fates = [], []
        for seat in seats:
            side = lineup.sides.index(seat.number)
            outcome, payout = fares[side]
            results.append((seat.number, net := payout - amount))
            if net or outcome == "win":
                fates.append((seat.number, fate_of(net) if net else " wins."))
            if side not in lineup.left:
                sitting = self.sitting_at(seat)
                played = Played(
                    "finish", {}, Step(None, ending.result, outcome, payout, net, amount)
                )
                message = _told(outcome, net, ending, amount and sitting.account.balance + payout)
                self.record(sitting, sitting.note(played, message, self.tx.now))
        said = f"The match is void, because {ending.void}." if ending.void else "The match is over."
        if not (ending.winners or ending.void):
            said += " Nobody wins."
        for side in (side for side in ending.winners if lineup.sides[side] is None):
            said += f" {self._name_of(side)} wins."
        fates.sort(key=lambda fate: not fate[1].startswith(" wins"))
        report = DrawReport(ending.result, None, fates, self._replay(ending, self._reveal_moves()))
        table.draws += 1
        table.nonce, table.match_from = self._luck()[0].nonce_after(progress.moves), None
        self.lineup = Lineup(
            lineup.computers, last=lineup.sides, is_to_be_erased=lineup.is_to_be_erased
        )
        self._save()
        self.announce("drawn", [said], seats, results, self.retire_seed(), report)

    def _replay(self, ending: Ending, moves: list[Json]) -> Json:
        lineup = self.lineup
        return {
            "amount": lineup.amount,
            "entries": lineup.entries,
            "sides": lineup.sides,
            "first_event": self.table.match_from,
            "nonce": self.table.nonce,
            "moves": moves,
            "winners": ending.winners,
            "void": ending.void,
        }

    def _reveal_moves(self) -> list[Json]:
        """Gives the match's moves, and adds them to the table's list of moves.

        Nobody may read them sooner, and adding each as it was made would write a page each time.
        """
        held, table, moves = self.tx.tables, self.table, []
        for event in held.events_from(table, table.match_from or 0):
            if secret := from_json(event.event).get("secret"):
                if place := secret.pop("place", None):
                    held.add_move(TableMove(table.id, *place))
                moves.append({"event": event.number, "autoplay": False} | secret)
        return moves

    def _seats(self, numbers: Sequence[int | None]) -> list[Seat]:
        held, table = self.tx.tables, self.table
        return [seat for number in numbers if number and (seat := held.seat(table, number))]

    def _name_of(self, side: int) -> str | int:
        sides = self.lineup.sides
        if self.lineup.computers == 1:
            return sides[side] or "The computer"
        return sides[side] or f"Computer {sides[: side + 1].count(None)}"

    def _save(self) -> None:
        table, lineup = self.table, self.lineup
        times = (*lineup.clocks, lineup.starts_at, lineup.lapses_at)
        due = [at or self.tx.now for at in times if at is not None]
        table.draws_at = min(due) if due else None
        set_lineup(table, lineup)
        self.note_someone_is_here()
        self.tx.changes += 1
        self.tx.tables.save(table)

    def _tell(
        self,
        sentence: Sentence,
        seats: Sequence[Seat] = (),
        secret: Json | None = None,
        kind: EventKind = "moved",
    ) -> None:
        self._save()
        self.announce(kind, sentence, seats, secret=secret)


def _told(outcome: Outcome, net: int, ending: Ending, balance: int) -> str:
    said = {"win": "You win the match.", "lose": "You lose the match."}.get(outcome, "Nobody wins.")
    if ending.void:
        said = f"The match is void, because {ending.void}."
    return f"{said} {verdict(net)} You now have {dollars(balance)}." if net or balance else said


def _not_now(detail: str) -> Refusal:
    return Refusal("move_not_allowed", detail, values={"actions": ()})
