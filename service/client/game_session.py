"""One session, to play and to read. For a table that many share, see `SharedTable`."""

from collections.abc import Iterator
from typing import Any, Generic, Protocol, Self, TypeVar
from urllib.parse import quote

from service.client.connection import Connection, read
from service.kit.spec import GameSpec, MoveT, PastMoveT, SessionT
from service.shapes.sessions import MoveChoice, MoveRequest
from service.shapes.spreadsheets import ColumnSeparator

StateT_co = TypeVar("StateT_co", covariant=True)


class _HasState(Protocol[StateT_co]):
    @property
    def state(self) -> StateT_co: ...


class _HasSession(Protocol[StateT_co]):
    """It lets a type checker find the type of a game's state from that of its session."""

    @property
    def session(self) -> _HasState[StateT_co]: ...


class GameSession(Generic[SessionT, MoveT, PastMoveT]):
    def __init__(
        self,
        connection: Connection,
        game: GameSpec[SessionT, MoveT, PastMoveT],
        id: str,
        session: SessionT | None = None,
        channel: str | int | None = None,
    ) -> None:
        connection.games[game.id] = game
        self._channel = channel
        self._connection = connection
        self._game = game
        self._session = session
        self._sessions = f"/v1/games/{game.id}/sessions"
        self.path = f"{self._sessions}/{quote(id, safe='')}"

    @classmethod
    def opened(
        cls, connection: Connection, game: GameSpec[SessionT, MoveT, PastMoveT], body: object
    ) -> Self:
        session = read(game.session, connection.send("POST", f"/v1/games/{game.id}/sessions", body))
        return cls(connection, game, session.id, session)

    @property
    def session(self) -> SessionT:
        """As the last answer showed it."""
        return self._session or self.refresh()

    @property
    def state(self: _HasSession[StateT_co]) -> StateT_co:
        return self.session.state

    @property
    def balance(self) -> int | None:
        return self.session.balance

    @property
    def actions(self) -> list[str]:
        return self.session.actions

    @property
    def choices(self) -> list[MoveChoice]:
        """Every move that may be made now, in a game that can list them."""
        return getattr(self.session, "choices", [])

    @property
    def side(self) -> int | None:
        """The seat's side, while it is in a match."""
        return getattr(self.session, "side", None)

    def refresh(self) -> SessionT:
        answer = self._connection.get(self.path, table=self._channel)
        self._session = read(self._game.session, answer)
        return self._session

    def play(
        self,
        request: MoveRequest,
        *,
        key: str | None = None,
        if_version: int | None = None,
        if_draws: int | None = None,
    ) -> MoveT:
        action, body = request.segment, request.understood()
        return self.post(action, body, key=key, if_version=if_version, if_draws=if_draws)

    def post(
        self,
        action: str,
        body: dict[str, Any] | None = None,
        *,
        key: str | None = None,
        if_version: int | None = None,
        if_draws: int | None = None,
    ) -> MoveT:
        """Like `play`, for a body that only the server is to judge, such as a user's typing."""
        path = f"{self.path}/{action}"
        query = {"if_version": if_version, "if_draws": if_draws, "table": self._channel}
        move: Any = read(self._game.move, self._connection.post_once(path, body or {}, key, query))
        self._session = move.session
        played: MoveT = move
        return played

    def quit(self, *, key: str | None = None) -> MoveT:
        return self.post("quit", key=key)

    def moves(self) -> Iterator[PastMoveT]:
        """Those of `session`, newest first, even if it is no longer the current one."""
        for item in self._connection.items(f"{self._sessions}/{self.session.id}/moves"):
            yield read(self._game.past_move, item)

    def moves_csv(self, *, separator: ColumnSeparator | None = None) -> bytes:
        """The same moves, oldest first, as a file for a spreadsheet."""
        path = f"{self._sessions}/{self.session.id}/moves"
        return self._connection.get(path, format="csv", separator=separator).content

    def erase(self) -> None:
        self._connection.send("DELETE", self.path)
