"""What a handler may ask for by the type of a parameter."""

import re
from typing import Annotated

from fastapi import Depends, Path, Request
from pydantic import AfterValidator

from service.api.arrival import arrival_of, caller_of
from service.api.call import Call
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.held_tables import read_table_id
from service.usecases.core.idempotency import Key

_COULD_BE_AN_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


async def _context(request: Request) -> Context:
    return arrival_of(request.scope).context


async def _caller(request: Request) -> Caller:
    return caller_of(arrival_of(request.scope))


async def _key(call: Call) -> Key | None:
    return call.key()


def plausible(id: str) -> str:
    """Anything else is just not found. PostgreSQL would refuse to look for a NUL."""
    return id if _COULD_BE_AN_ID.fullmatch(id) else "-"


ContextDep = Annotated[Context, Depends(_context)]
CallerDep = Annotated[Caller, Depends(_caller)]
KeyDep = Annotated[Key | None, Depends(_key)]

Id = Annotated[str, AfterValidator(plausible)]
SessionId = Annotated[
    Id, Path(description="The session's `id`. A player may also write `current`.")
]


TableId = Annotated[
    str, AfterValidator(read_table_id), Path(description="The table's `id`, in any case.")
]
