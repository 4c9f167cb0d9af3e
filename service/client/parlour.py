"""Everything that the API offers, as methods."""

from collections.abc import Iterable
from typing import Any, Self
from urllib.parse import quote

import httpx

from service.client.calls import GroupCalls, PlayerCalls, SimulationCalls, TableCalls, WordListCalls
from service.client.connection import Connection, Data, given, read
from service.client.game_session import GameSession
from service.kit.spec import AnySpec, GameSpec, MoveT, PastMoveT, SessionT
from service.schemas.roulette import RouletteLayout
from service.shapes.game_info import GameInfo, GameList, GameSummary

# Long enough for a simulation that has had to wait its turn.
_TIMEOUT = httpx.Timeout(300, connect=5)


class Parlour(PlayerCalls, GroupCalls, TableCalls, WordListCalls, SimulationCalls):
    """`server` is a URL, or an httpx client that has one. `token` may be the operator key.

    It knows the built-in games, those in `games`, and any other that a method has been given.
    """

    def __init__(
        self,
        server: str | httpx.Client = "http://127.0.0.1:8000",
        token: str | None = None,
        *,
        retries: int = 3,
        games: Iterable[AnySpec] = (),
    ) -> None:
        self._owns_http = isinstance(server, str)
        http = (
            httpx.Client(base_url=server, timeout=_TIMEOUT) if isinstance(server, str) else server
        )
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.connection = Connection(http, headers, retries)
        self.connection.games.update({game.id: game for game in games})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._owns_http:
            self.connection.http.close()

    def as_user(self, user: str | int, group: str | int = "default") -> "Parlour":
        """The operator's client, acting for a bot's user. It shares this one's connections."""
        other = Parlour(self.connection.http, retries=self.connection.retries)
        player = "/".join(quote(str(name), safe="") for name in (group, user))
        other.connection.games = self.connection.games
        other.connection.headers = {**self.connection.headers, "Parlour-Player": player}
        return other

    def games(self) -> list[GameSummary]:
        return read(GameList, self.connection.get("/v1/games")).items

    def rules(self, game: GameSpec[Any, Any, Any], **options: Any) -> GameInfo[dict[str, Any]]:
        answer = self.connection.get(f"/v1/games/{game.id}", **options)
        return read(GameInfo[dict[str, Any]], answer)

    def layout(self, wheel: str = "european") -> RouletteLayout:
        """Roulette's wheel, and every legal spot."""
        answer = self.connection.get("/v1/games/roulette", wheel=wheel)
        return read(RouletteLayout, answer.json()["layout"])

    def open(
        self,
        game: GameSpec[SessionT, MoveT, PastMoveT],
        *,
        bankroll: int | None = None,
        options: Data | None = None,
        chance: Data | None = None,
    ) -> GameSession[SessionT, MoveT, PastMoveT]:
        body = given(bankroll=bankroll, options=options, chance=chance)
        return GameSession.opened(self.connection, game, body)

    def table(
        self,
        game: GameSpec[SessionT, MoveT, PastMoveT],
        id: str = "current",
        *,
        channel: str | int | None = None,
    ) -> GameSession[SessionT, MoveT, PastMoveT]:
        """A session by its id, or a player's current one. This sends nothing.

        With `channel`, it is a bot's user's seat at their group's shared table of that name.
        """
        return GameSession(self.connection, game, id, channel=channel)
