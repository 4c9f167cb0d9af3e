"""Which sessions a caller may reach."""

from collections.abc import Sequence

from service.domain.refusal import Refusal
from service.kit.spec import AnySpec
from service.storage.records import Account, Session
from service.usecases.core.callers import Caller, check_open_to
from service.usecases.core.context import Context
from service.usecases.core.held_tables import table_of

CURRENT = "current"


def check_may_play(context: Context, caller: Caller) -> None:
    if caller.credential is None:
        check_open_to(context.settings, caller)


def reached(
    context: Context, caller: Caller, spec: AnySpec, id: str, found: tuple[Session, Account] | None
) -> tuple[Session, Account]:
    """A guest's session is for whoever has its id, and a player's for that player."""
    if found is None:
        raise no_such_session(spec, id)
    session, owner = found
    if session.game != spec.id or owner.credential not in (None, caller.credential):
        raise no_such_session(spec, id)
    if owner.is_guest:
        check_open_to(context.settings, caller)
    return found


def is_released(session: Session) -> bool:
    """Whether it was a seat, and has been left to finish its round away from the table."""
    return session.play is None and table_of(session.id) is not None


def current(active: Sequence[Session], spec: AnySpec) -> Session | None:
    """`active` is oldest first."""
    for each in reversed(active):
        if each.game == spec.id and not is_released(each):
            return each
    return None


def no_such_session(spec: AnySpec, id: str) -> Refusal:
    if id == CURRENT:
        detail = f"`current` is a player's newest active {spec.id} session, and there is none."
        message = f"You are not playing {spec.name.lower()} just now."
    else:
        detail = f"There is no such {spec.id} session, or it is another player's."
        message = "There is no such game. It may have been erased."
    advice = f"To open one, post to /v1/games/{spec.id}/sessions."
    return Refusal("not_found", f"{detail} {advice}", message)
