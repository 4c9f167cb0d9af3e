"""A match with a secret move."""

from typing import Literal, NamedTuple

from service.kit import Answer, Chance, Match, MoveRequest, Step, define_game, finish

Shape = Literal["rock", "paper", "scissors"]
BEATS: dict[Shape, Shape] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class Throw(MoveRequest):
    """Choose in secret."""

    segment = "throws"
    hand: Shape


class Hands(NamedTuple):
    thrown: tuple[Shape | None, ...] = (None, None)


class Seen(Answer):
    hands: list[Shape | None]


class RockPaperScissors(Match[Hands, Throw]):
    def start(self, sides: int, chance: Chance) -> Hands:
        return Hands()

    def choices(self, state: Hands, side: int) -> list[Throw]:
        return [] if state.thrown[side] else [Throw(hand=hand) for hand in BEATS]

    def apply(self, state: Hands, side: int, action: Throw, chance: Chance) -> Step[Hands]:
        mine, theirs = action.hand, state.thrown[1 - side]
        state = Hands((theirs, mine) if side else (mine, theirs))
        if theirs is None:
            return Step(state)
        if mine == theirs:
            return finish(state, winners=[])
        return finish(state, winners=[side if BEATS[mine] == theirs else 1 - side])

    def view(self, state: Hands, side: int | None) -> Seen:
        is_over = None not in state.thrown
        return Seen(hands=[h if is_over or i == side else None for i, h in enumerate(state.thrown)])

    def narrate(self, side: int, action: Throw, step: Step[Hands]) -> str:
        return "has chosen."


GAME = define_game(
    "rock-paper-scissors",
    name="Rock, paper, scissors",
    instructions="Both choose in secret. Rock beats scissors, scissors beat paper, and paper "
    "beats rock.",
    rules=RockPaperScissors,
    moves=[Throw],
    view=Seen,
)
