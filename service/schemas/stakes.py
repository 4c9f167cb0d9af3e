"""A bet's amount, which may be a number of chips or a share of the wallet."""

from typing import Annotated

from pydantic import Discriminator, Tag

from service.domain.chips import Share
from service.domain.refusal import invalid
from service.schemas.values import Amount, any_case


def _form(value: object) -> str:
    """Anything but a share is judged as a number, so that its fault is a number's."""
    is_share = isinstance(value, str) and value.strip().lower() in ("all", "half")
    return "a share" if is_share else "a number"


Stake = Annotated[
    Annotated[Amount, Tag("a number")] | Annotated[Share, any_case(), Tag("a share")],
    Discriminator(_form),
]


def chips(stake: Stake) -> int:
    """A move's shares have become numbers before the rules see it, but a plan has no wallet."""
    if isinstance(stake, str):
        raise invalid(
            "/amount",
            f'Only a move takes "{stake}". Send a number.',
            "wrong_type",
            "Use a whole number.",
        )
    return stake
