"""How a session's outcomes are chosen, and what it shows of that."""

from typing import Generic, Literal, TypeVar

from pydantic import Field

from service.schemas.values import Answer, Body, Seed

OutcomeT = TypeVar("OutcomeT")

MAX_SCRIPT = 10_000


class Fair(Body):
    """Random outcomes, from a secret seed. You get its hash now and the seed when the session ends,
    so you can check every outcome."""

    mode: Literal["fair"] = "fair"
    """Always `fair`."""


class Seeded(Body):
    """Repeatable outcomes, for lessons and tests."""

    mode: Literal["seeded"] = "seeded"
    """Always `seeded`."""
    seed: Seed
    """Any text. It serves as the server seed."""


class Scripted(Body, Generic[OutcomeT]):
    mode: Literal["scripted"] = "scripted"
    """Always `scripted`."""
    outcomes: list[OutcomeT] = Field(max_length=MAX_SCRIPT, fail_fast=True)
    """The outcomes, in the order in which they are drawn."""


class ChanceState(Answer):
    """Where a session's outcomes come from, and what you need to check that they were fair."""

    mode: Literal["fair", "seeded", "scripted"]
    """Where the outcomes come from."""
    commitment: str | None
    """In `fair` mode, the SHA-256 of the server seed, in hex."""
    client_seed: str
    """The player's own text, which is mixed into each draw. Any move that draws may change it."""
    nonce: int
    """How many moves have drawn something, such as a spin, some cards or a word."""
    server_seed: str | None
    """The seed, once a `fair` or `seeded` session has ended."""
