"""A move that someone asks for."""

from typing import NamedTuple

from service.domain.refusal import Refusal, invalid
from service.kit.spec import AnySpec
from service.schemas.sessions import MoveRequest
from service.storage.records import Session
from service.usecases.core.callers import Caller
from service.usecases.core.idempotency import Key


class MoveCommand(NamedTuple):
    caller: Caller
    spec: AnySpec
    session_id: str
    request: MoveRequest
    key: Key | None = None
    if_version: int | None = None

    def check_version(self, session: Session) -> None:
        if self.if_version not in (None, session.version):
            raise Refusal(
                "version_mismatch",
                f"The session is at version {session.version}, not {self.if_version}. "
                "Fetch it, and decide again.",
                "The game has moved on meanwhile. Look again, and then decide.",
                values={"version": session.version},
            )

    def check_sends_no_seed(self) -> None:
        """For a move that opens its session."""
        if self.request.new_client_seed() is not None:
            raise invalid(
                "/client_seed",
                "This move would open a session, and the server must commit to its seed first. "
                "Send `client_seed` with a later move.",
                "not_applicable",
                "Play once before you choose a seed of your own.",
            )
