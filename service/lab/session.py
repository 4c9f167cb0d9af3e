"""The session that a system is called with."""

from collections.abc import Hashable
from marshal import dumps
from typing import Any, NoReturn

from service.client.connection import ParlourError, as_json
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.lab.run import MOST_MOVES, Move, RunInPlay
from service.lab.stopping import Stopper
from service.schemas.sessions import MoveRequest


class LabSession:
    """One run of a simulation. It is played as the client's `GameSession` is."""

    __slots__ = ("_has_quit", "_run", "_stopper")

    def __init__(self, run: RunInPlay, stopper: Stopper) -> None:
        self._run = run
        self._stopper = stopper
        self._has_quit = False

    @property
    def state(self) -> Any:
        """The game as the player sees it, with the attributes of its state's model."""
        run = self._run
        run.looks_left -= 1
        if run.looks_left < 0:
            self._stop()
        return run.position.shown or run.book.shown(run.position)

    @property
    def balance(self) -> int:
        """The chips in the wallet, leaving out any on the table."""
        run = self._run
        run.looks_left -= 1
        if run.looks_left < 0:
            self._stop()
        return run.balance

    @property
    def actions(self) -> list[str]:
        """The moves that may be posted now."""
        run = self._run
        run.looks_left -= 1
        if run.looks_left < 0:
            self._stop()
        if self._has_quit or run.is_broke:
            return []
        return [*run.book.game.actions(run.position.state), "quit"]

    def post(self, action: str, body: Json | None = None) -> Move:
        """Play a move, named by the last segment of its path. A refusal raises `ParlourError`."""
        run = self._run
        run.moves_left -= 1
        if run.moves_left < 0:
            self._refuse_move()
        key: Hashable
        try:
            # The quickest key that tells 1 from 1.0 and True. Version 2 depends on values alone.
            key = dumps((action, body), 2)
        except ValueError:
            key = action, as_json(body)
        position = run.position
        try:
            if play := position.drawing.get(key) or position.others.get(key):
                return run.play(play)
            move = run.play(run.book.posted(position, key, action, body, run.balance))
        except Refusal as refusal:
            raise ParlourError.of(refusal) from None
        if action == "quit":
            self._has_quit, run.moves_left = True, 0
        return move

    def play(self, request: MoveRequest) -> Move:
        return self.post(request.segment, request.understood())

    def quit(self) -> Move:
        return self.post("quit")

    def watch(self) -> Move:
        """Let a spin or a roll go by with no new bet."""
        run = self._run
        run.moves_left -= 1
        if run.moves_left < 0:
            self._refuse_move()
        position = run.position
        try:
            play = position.drawing.get("watch")
            return run.play(play or run.book.ruled(position, "watch", run.book.watch))
        except Refusal as refusal:
            raise ParlourError.of(refusal) from None

    def _refuse_move(self) -> NoReturn:
        if self._has_quit and not self._run.is_over and self._run.moves_left > -MOST_MOVES:
            detail = "This session has ended. Return from the function once it has quit."
            raise ParlourError.of(Refusal("session_ended", detail))
        self._stop()

    def _stop(self) -> NoReturn:
        self._run.moves_left = -MOST_MOVES
        self._stopper.stop()
