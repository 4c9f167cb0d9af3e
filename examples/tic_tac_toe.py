"""A match on a board that can be clicked."""

from typing import NamedTuple

from service.kit import Answer, Chance, Match, MoveRequest, PlaceIn, Step, define_game, finish

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Mark(MoveRequest):
    """Mark an empty square."""

    segment = "marks"
    square: int = PlaceIn("board", columns=3)


class Grid(NamedTuple):
    board: tuple[str | None, ...] = (None,) * 9
    turn: int = 0


class Seen(Answer):
    board: list[str | None]
    your_mark: str | None


class TicTacToe(Match[Grid, Mark]):
    def start(self, sides: int, chance: Chance) -> Grid:
        return Grid()

    def choices(self, state: Grid, side: int) -> list[Mark]:
        empty = [square for square, mark in enumerate(state.board) if mark is None]
        return [Mark(square=square) for square in empty] if side == state.turn else []

    def apply(self, state: Grid, side: int, action: Mark, chance: Chance) -> Step[Grid]:
        mark, square = "XO"[side], action.square
        state = Grid((*state.board[:square], mark, *state.board[square + 1 :]), turn=1 - side)
        if any(all(state.board[each] == mark for each in line) for line in LINES):
            return finish(state, winners=[side])
        return Step(state) if None in state.board else finish(state, winners=[])

    def view(self, state: Grid, side: int | None) -> Seen:
        return Seen(board=list(state.board), your_mark=None if side is None else "XO"[side])

    def narrate(self, side: int, action: Mark, step: Step[Grid]) -> str:
        return f"marks row {action.square // 3 + 1}, column {action.square % 3 + 1}."


GAME = define_game(
    "tic-tac-toe",
    name="Tic-tac-toe",
    instructions="Take turns to mark a square. Three in a row win.",
    rules=TicTacToe,
    moves=[Mark],
    view=Seen,
)
