"""What the gate has learnt of a request, left in its scope for all that comes after."""

from typing import NamedTuple

from starlette.types import Scope

from service.api.rate_limit import Bill
from service.usecases.core.context import Context

Headers = dict[bytes, bytes]

ARRIVAL = "parlour.arrival"
# Set in the scope of a request that waits for events, and so is not timed with the others.
WATCHING = "parlour.watching"


class Arrival(NamedTuple):
    context: Context
    headers: Headers
    # Without any prefix.
    path: str
    is_operator: bool
    # What the rate limit counts the client as. None for one that is exempt.
    client: str | None
    bill: Bill | None


def arrival_of(scope: Scope) -> Arrival:
    arrival: Arrival = scope[ARRIVAL]
    return arrival


def prefix_of(scope: Scope) -> str:
    """The proxy's, or else that of the mount in another app."""
    prefix: str = scope["app"].state.context.settings.root_path or scope.get("root_path", "")
    return prefix
