"""The limits on a group's user who has a token of their own, and so can send anything."""

from service.domain.refusal import Refusal
from service.shapes.sessions import AnyNewSession, Fair, MoveRequest
from service.usecases.core.callers import Caller
from service.usecases.core.funds import has_share, with_numbers
from service.usecases.core.sitting import Sitting
from service.usecases.core.transaction import Transaction
from service.usecases.sessions.access import CURRENT
from service.usecases.sessions.command import MoveCommand
from service.usecases.sessions.terms import is_at_rest, is_outdated, terms_for

MAX_SEATS = 10


def check_sends_no_options(caller: Caller, body: AnyNewSession) -> None:
    if caller.has_user_token and body.options is not None:
        detail = "A user's token plays under its group's options: leave out `options`."
        raise Refusal("forbidden", detail, "The rules are set for you here.")


def check_may_sit(tx: Transaction, caller: Caller, seat: Sitting) -> None:
    if caller.has_user_token and tx.count_active_seats(seat.account) >= MAX_SEATS:
        raise Refusal(
            "too_many_sessions",
            f"A user's token may have {MAX_SEATS} active seats. Quit one first.",
            f"You are already at {MAX_SEATS} tables. Leave one first.",
            values={"limit": MAX_SEATS},
        )
    # In some games, a seat that is played apart starts its first round as it is taken.
    starts_a_round = seat.game.opening is not None and not seat.shared
    if starts_a_round and _is_under_old_options(tx, caller, seat):
        raise _options_changed()


def check_may_move(tx: Transaction, command: MoveCommand, sitting: Sitting) -> None:
    """Under options that the group has since changed, a round may be finished but none begun."""
    if not (command.request.opens and _is_under_old_options(tx, command.caller, sitting)):
        return
    # A table that is reached by name is replaced as soon as nobody has anything riding on it.
    will_be_replaced = sitting.shared and command.session_id == CURRENT
    if not will_be_replaced and is_at_rest(sitting.game, sitting.state):
        raise _options_changed()
    _check_stake_is_still_allowed(tx, command, sitting)


def _is_under_old_options(tx: Transaction, caller: Caller, sitting: Sitting) -> bool:
    session = sitting.session
    return (
        caller.has_user_token
        and is_outdated(tx, caller.group, session.revision, session.game)
        and not (sitting.account.is_guest or session.end_reason)
    )


def _check_stake_is_still_allowed(tx: Transaction, command: MoveCommand, sitting: Sitting) -> None:
    """Or else a bet that was always left riding would keep the old limits alive for ever."""
    spec, game, state = command.spec, sitting.game, sitting.state
    request: MoveRequest = command.request
    if type(request) not in sitting.setup.requests or request.segment not in game.actions(state):
        return  # It is about to be refused for that.
    if has_share(request.understood()):
        request = with_numbers(request, sitting.account.balance, game, state)
    if game.stake(state, request.action()):
        options = terms_for(tx, spec, command.caller.group, None, Fair(mode="fair")).options
        try:
            spec.setup(options, sitting.shared is not None).game.stake(state, request.action())
        except Refusal:
            raise _options_changed() from None


def _options_changed() -> Refusal:
    return Refusal(
        "options_changed",
        "The group has changed this game's options. Finish any round that is in play, and then "
        "move on `current`, or open a new session.",
        "The rules have changed. Finish any round that is in play, and then start a new game.",
    )
