"""What the health checks answer."""

from typing import Literal

from service.schemas.values import Answer


class Health(Answer):
    """All is well."""

    status: Literal["ok"]
    """Always `ok`."""
