"""What the gate has learnt of a request, left in its scope for all that comes after."""

from typing import NamedTuple

from starlette.types import Scope

from service.usecases.context import Context

Headers = dict[bytes, bytes]

ARRIVAL = "parlour.arrival"


class Arrival(NamedTuple):
    context: Context
    headers: Headers
    # Without any prefix.
    path: str
    is_operator: bool


def arrival_of(scope: Scope) -> Arrival:
    arrival: Arrival = scope[ARRIVAL]
    return arrival
