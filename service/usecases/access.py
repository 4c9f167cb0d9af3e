"""Which sessions a caller may reach."""

from collections.abc import Iterable

from service.catalog import AnyEntry
from service.domain.refusal import Refusal
from service.storage.records import Account, Session
from service.usecases.callers import Caller, check_open_to
from service.usecases.house import House

CURRENT = "current"


def check_may_play(house: House, caller: Caller) -> None:
    if caller.credential is None:
        check_open_to(house, caller)


def check_reach(
    house: House, caller: Caller, entry: AnyEntry, session: Session, owner: Account
) -> None:
    """A guest's session is for whoever has its id, and a player's for that player."""
    if session.game != entry.id or owner.credential not in (None, caller.credential):
        raise no_such_session(entry)
    if owner.is_guest:
        check_open_to(house, caller)


def current(active: Iterable[Session], entry: AnyEntry) -> Session | None:
    theirs = [each for each in active if each.game == entry.id and not each.end_reason]
    return max(theirs, key=lambda session: session.pk, default=None)


def no_such_session(entry: AnyEntry, session_id: str = "") -> Refusal:
    if session_id == CURRENT:
        detail = f"`current` is a player's newest active {entry.id} session, and there is none."
    else:
        detail = f"There is no such {entry.id} session, or it is another player's."
    return Refusal("not_found", f"{detail} To open one, post to /v1/games/{entry.id}/sessions.")
