"""Fetch an ended session, and check it against its seed."""

from pydantic import ValidationError

from service.cli.evidence import Evidence, History, Record
from service.cli.verdicts import Verdict, cannot, differs, words_from
from service.client import Parlour, ParlourError
from service.domain.chance import commitment
from service.domain.game import Json, counted
from service.kit.spec import AnySpec
from service.usecases.sessions.replay import first_difference

_ONLY_THE_HISTORY = (
    "The bets and the client seed are as the server tells them; "
    "give --record or --client-seed to check them against your own."
)


def verify_session(
    parlour: Parlour,
    spec: AnySpec,
    id: str,
    evidence: Evidence,
    token: str | None,
    player: str | None,
) -> Verdict:
    path, is_guest = parlour.table(spec, id).path, True
    try:
        session = parlour.connection.get(path).json()
    except ParlourError as error:
        # The token may be the operator key, so it is sent only if it is needed.
        if not token or error.code not in ("forbidden", "not_found"):
            raise
        parlour = _signed_in(parlour, token, player)
        session = parlour.connection.get(path).json()
        # A private service hides guests' sessions too, but only those can run out of money.
        is_guest = session.get("end_reason") == "out_of_money"
    _check_verifiable(session)
    if wrong := _wrong_seed(session["chance"], evidence.commitment):
        return Verdict(False, wrong)
    moves = list(parlour.connection.items(f"{path}/moves"))[::-1]
    own = _against(evidence, spec, session, moves, together=False)
    if not own.agrees:
        return own
    if difference := first_difference(spec, session, moves, words_from(parlour), is_guest):
        return differs(difference, spec, session.get("options", {}))
    replayed = _all_agree(session["chance"], evidence.commitment, len(moves))
    return Verdict(True, f"{replayed} {own.text}")


def verify_seat(parlour: Parlour, spec: AnySpec, id: str, record: Record) -> Verdict:
    """A seat that is played together has no seed of its own, so this only compares its moves."""
    path = parlour.table(spec, id).path
    session = parlour.connection.get(path).json()
    moves = list(parlour.connection.items(f"{path}/moves"))[::-1]
    return _against(Evidence(record=record), spec, session, moves, together=True)


def _against(
    evidence: Evidence, spec: AnySpec, session: Json, moves: list[Json], together: bool
) -> Verdict:
    if evidence.client_seed is None and not evidence.record:
        return Verdict(True, _ONLY_THE_HISTORY)
    try:
        history = History(spec, session, moves, together)
        difference = history.first_difference(evidence)
        return Verdict(not difference, difference or " ".join(history.agreement(evidence)))
    except (AttributeError, KeyError, TypeError, ValidationError):
        return Verdict(False, "The session differs: it is not in a form that this game has.")


def _check_verifiable(session: Json) -> None:
    try:
        mode, status = session["chance"]["mode"], session["status"]
    except (KeyError, TypeError):
        raise cannot("the answer is not a session") from None
    if mode == "scripted":
        raise cannot("it is scripted, so it has no seed")
    if status == "active":
        raise cannot("it is still active, so its seed is secret. Quit it first")
    if mode == "seeded" and session.get("table") and not session["chance"].get("server_seed"):
        raise cannot("every seat at its table has the same seed, which is secret until it closes")


def _signed_in(guest: Parlour, token: str, player: str | None) -> Parlour:
    parlour = Parlour(guest.connection.http, token)
    group, _, user = (player or "").rpartition("/")
    return parlour.as_user(user, group or "default") if user else parlour


def _wrong_seed(chance: Json, noted: str | None) -> str | None:
    actual = commitment(str(chance.get("server_seed")))
    if noted and noted != actual:
        return f"The seed does not match the commitment that you gave: its hash is {actual}."
    if chance["mode"] == "fair" and chance.get("commitment") != actual:
        return f"The seed does not match the session's commitment: its hash is {actual}."
    return None


def _all_agree(chance: Json, noted: str | None, moves: int) -> str:
    replayed = f"Verified: {counted(moves, 'move', 'moves')} replayed, and all agree."
    if noted:
        return f"{replayed} The seed matches the commitment that you gave."
    if chance["mode"] != "fair":
        return f"{replayed} The session was seeded, so it has no commitment."
    return (
        f"{replayed} The seed matches the commitment that the server shows now; "
        "give --commitment to check the one that it showed at the start."
    )
