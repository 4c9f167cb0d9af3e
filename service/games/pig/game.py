"""Roll for points, and hold before a 1 takes them away."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from service.games.pig.models import PigHold, PigOptions, PigRoll, PigState
from service.kit import Chance, Match, Step, define_game, finish
from service.kit.rules import Json, counted

HOLD_AT = 20
ROLL, HOLD = PigRoll(), PigHold()


class Scores(NamedTuple):
    scores: tuple[int, ...]
    turn: int = 0
    points: int = 0
    last_roll: int | None = None


class Pig(Match[Scores, PigRoll | PigHold]):
    max_sides = 6

    def __init__(self, target: int, min_bet: int, max_bet: int) -> None:
        super().__init__(min_bet, max_bet)
        self._target = target

    def start(self, sides: int, chance: Chance) -> Scores:
        return Scores((0,) * sides)

    def choices(self, state: Scores, side: int) -> list[PigRoll | PigHold]:
        if side != state.turn:
            return []
        return [ROLL, HOLD] if state.points else [ROLL]

    def apply(
        self, state: Scores, side: int, action: PigRoll | PigHold, chance: Chance
    ) -> Step[Scores]:
        scores, following = state.scores, (side + 1) % len(state.scores)
        if isinstance(action, PigRoll):
            if (face := chance.choice(range(1, 7))) == 1:
                return Step(Scores(scores, following, 0, face))
            return Step(Scores(scores, side, state.points + face, face))
        scores = (*scores[:side], scores[side] + state.points, *scores[side + 1 :])
        if scores[side] >= self._target:
            return finish(Scores(scores, side, 0, state.last_roll), winners=[side])
        return Step(Scores(scores, following, 0, state.last_roll))

    def view(self, state: Scores, side: int | None) -> Json:
        return state._asdict()

    def narrate(self, side: int, action: PigRoll | PigHold, step: Step[Scores]) -> str:
        state = step.state
        if isinstance(action, PigHold):
            return f"holds, and has {counted(state.scores[side], 'point', 'points')}."
        if state.last_roll == 1:
            return "rolls a 1, and loses the turn."
        return f"rolls a {state.last_roll}, for {state.points} this turn."

    def autoplay(
        self, seen: Json, side: int, choices: Sequence[PigRoll | PigHold], chance: Chance
    ) -> PigRoll | PigHold:
        would_win = seen["scores"][side] + seen["points"] >= self._target
        return HOLD if seen["points"] >= HOLD_AT or would_win else ROLL


PIG = define_game(
    "pig",
    name="Pig",
    instructions="On your turn, roll the die as often as you dare. Each roll adds to the turn's "
    "points, but a 1 loses them and ends the turn. Hold to bank them. The first to bank the "
    "target, which is usually 100, wins.",
    rules=Pig,
    moves=[PigRoll, PigHold],
    view=PigState,
    options=PigOptions,
    outcome=Annotated[int, Field(ge=1, le=6)],
    web=Path(__file__).with_name("web"),
)
