"""Pig's requests and answers."""

from pydantic import Field

from service.kit.models import Answer, MoveRequest, TableLimits, examples

MAX_TARGET = 1000


class PigOptions(TableLimits):
    """The score that wins, and the limits on a stake."""

    target: int = Field(default=100, ge=1, le=MAX_TARGET)
    """The first side to bank this many points wins."""


class PigRoll(MoveRequest):
    """Throw the die. A 1 loses the turn's points and ends the turn. The body is empty."""

    model_config = examples({})
    segment = "rolls"
    summary = "Roll"


class PigHold(MoveRequest):
    """Bank the turn's points, and end the turn. The body is empty."""

    model_config = examples({})
    segment = "holds"
    summary = "Hold"


class PigState(Answer):
    """The match. Nothing in it is hidden."""

    scores: list[int]
    """The points that each side has banked."""
    turn: int
    """The side whose turn it is."""
    points: int
    """The points of this turn, which are not banked yet."""
    last_roll: int | None
    """The face that was thrown last. It is null before the first roll."""
