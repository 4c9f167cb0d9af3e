"""A move that someone asks for."""

from msgspec import Struct

from service.domain.refusal import Fault, Refusal, invalid
from service.kit.spec import AnySpec
from service.shapes.faults import refusal_of
from service.shapes.sessions import MoveRequest
from service.usecases.core.callers import Caller
from service.usecases.core.idempotency import Key
from service.usecases.core.sitting import Sitting


class MoveCommand(Struct):
    caller: Caller
    spec: AnySpec
    session_id: str
    request: MoveRequest
    key: Key | None = None
    if_version: int | None = None
    if_draws: int | None = None

    def check_conditions(self, sitting: Sitting) -> None:
        """Refuse a move that was decided on in some other state of the game."""
        session = sitting.session
        if self.if_draws is not None:
            _check_draws(sitting, self.if_draws)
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


def _check_draws(sitting: Sitting, expected: int) -> None:
    if sitting.session.play in (None, "apart"):
        detail = "This is for a seat at a table that is played together. Leave it out."
        fault = Fault("parameter", "if_draws", detail, "not_applicable")
        raise refusal_of([fault], "This game does not wait for a table's draws.")
    # A seat that has ended shares nothing, and is about to be refused for that.
    if (table := sitting.shared) and table.draws != expected:
        raise Refusal(
            "too_late",
            f"The table's `draws` is {table.draws}, not {expected}. Look at it, and decide again.",
            "That came too late: the table has moved on. It was not played.",
            values={"draws": table.draws},
        )
