"""Query parameters."""

from typing import Annotated, Literal

from pydantic import Field

from service.schemas.values import Body, Line

Limit = Annotated[int, Field(ge=1, le=500)]


class MoveQuery(Body):
    if_version: Annotated[int, Field(ge=0, le=2**53)] | None = None
    """Refuse the move unless the session is at this version."""


class PageQuery(Body):
    limit: Limit = 50
    """The most items on the page."""
    cursor: Annotated[str, Field(pattern=r"^[0-9]{1,18}$")] | None = None
    """The `next` of the page before."""


class SessionsQuery(PageQuery):
    status: Literal["active", "ended"] | None = None
    """Only sessions with this status."""


class BoardQuery(Body):
    limit: Limit = 50
    """The most rows."""


class UploadQuery(Body):
    name: Line = "Untitled"
    """What to call the list."""
