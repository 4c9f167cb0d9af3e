"""A seat's own moves, and what the others hear of them."""

from service.domain.chance import script_exhausted
from service.domain.game import EndReason, Tally
from service.domain.words.game import recap_of
from service.schemas.sessions import MoveRequest
from service.storage.records import SharedTable
from service.usecases.core.session_views import with_session
from service.usecases.core.sitting import Played, Sitting
from service.usecases.core.transaction import Transaction
from service.usecases.sessions.bearers import check_may_move
from service.usecases.sessions.command import MoveCommand
from service.usecases.tables.croupier import Croupier, check_on_time


def play_at_seat(
    tx: Transaction, command: MoveCommand, table: SharedTable, sitting: Sitting
) -> bytes:
    check_on_time(table, tx.now)
    command.check_conditions(sitting)
    check_may_move(tx, command, sitting)
    croupier = Croupier(tx, table)
    played = take_turn(croupier, sitting, command.request)
    return with_session(tell(croupier, sitting, played), sitting)


def take_turn(croupier: Croupier, sitting: Sitting, request: MoveRequest) -> Played:
    tx, table, game = croupier.tx, croupier.table, croupier.game
    if game and sitting.shared and type(request) in sitting.setup.requests:
        # A move that would open a session is one that bets, or that starts a word.
        if request.opens and game.draw is not None:
            croupier.check_open()
            if croupier.is_spent:
                raise script_exhausted()
        if game.draw is None and game.gives_way(
            sitting.state, request.action(), tx.now - table.played_at
        ):
            step = game.abandon(sitting.state)
            croupier.add_result(None, "lose", recap_of(game, step.state))
            croupier.announce("moved", [game.announce(step)], proof=croupier.move_on(step.state))
            sitting.state = step.state
    played = sitting.play(request, tx.sources, tx.now)
    croupier.note_someone_is_here()
    if sitting.shared and played.nonce is not None:
        table.draws += 1
    return played


def tell(croupier: Croupier, sitting: Sitting, played: Played) -> bytes:
    """Record a seat's move, and write the event that it causes. Gives the move's JSON."""
    seat, game, step = croupier.seat_of(sitting), croupier.game, played.step
    before = seat.name, seat.net, seat.played
    move = croupier.record(sitting, played)
    if sitting.session.end_reason:
        _tell_of_leaving(croupier, sitting, played)
    elif game:
        state, proof = croupier.state, None
        if (after := game.after_move(state, step)) != state:
            proof = croupier.move_on(after)
            if not step.outcome and not game.is_mid_round(after):
                croupier.add_result(None, "lose", recap_of(game, after))
        if played.stake:
            croupier.start_timer()
        said = game.tell(played.taken, step)
        croupier.announce("moved", [seat.number, f" {said}"], [seat], proof=proof)
    elif before != (seat.name, seat.net, seat.played):
        # Only totals, since the others may be about to meet the same words and outcomes.
        croupier.announce("moved", [seat.number, f" has {Tally(seat.wins, seat.losses)}."], [seat])
    if seat.finished and seat.status == "active" and not sitting.game.end(sitting.state).settled:
        leave(croupier, sitting, lead="You have played all your rounds. ")
    return move


def leave(croupier: Croupier, sitting: Sitting, reason: EndReason = "quit", lead: str = "") -> None:
    played = sitting.end(reason, croupier.tx.now, lead)
    croupier.record(sitting, played)
    _tell_of_leaving(croupier, sitting, played)


def _tell_of_leaving(croupier: Croupier, sitting: Sitting, played: Played) -> None:
    seat, step = croupier.seat_of(sitting), played.step
    forfeits = [(seat.number, step.net)] if croupier.game and step.settled else []
    said = " has finished." if seat.end_reason == "finished" else " leaves the table."
    if seat.end_reason == "out_of_money":
        said = " is out of chips."
    croupier.announce("left", [seat.number, said], [seat], forfeits)
