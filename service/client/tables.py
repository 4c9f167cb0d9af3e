"""The client's methods for shared tables."""

from collections.abc import Iterator
from types import EllipsisType

from service.catalog.models import table_models
from service.client.connection import Connection, Data, given, read
from service.client.game_session import GameSession
from service.client.shared_table import SharedTable
from service.domain.together import Play
from service.kit.spec import AnySpec, GameSpec, MoveT, PastMoveT, SessionT
from service.schemas.tables import ListedTable


class TableCalls:
    connection: Connection

    def open_table(
        self,
        game: AnySpec,
        *,
        play: Play | None = None,
        name: str | None = None,
        options: Data | None = None,
        chance: Data | None = None,
        bankroll: int | None = None,
        seconds: int | EllipsisType | None = ...,
        away_seconds: int | None = None,
        unique_names: bool = False,
        rounds: int | None = None,
        started: bool = True,
        computers: int | None = None,
    ) -> SharedTable:
        """With `seconds=None` only the host draws. Left out, it is the server's default."""
        body = given(
            game=game.id, play=play, name=name, options=options, chance=chance, bankroll=bankroll
        )
        body |= given(unique_names=unique_names or None, rounds=rounds, away_seconds=away_seconds)
        body |= given(started=started, computers=computers)
        if seconds is not ...:
            body["seconds"] = seconds
        answer = self.connection.send("POST", "/v1/tables", body)
        self.connection.games[game.id] = game
        opened = read(table_models(game).opened, answer)
        return SharedTable(self.connection, opened.id, opened.host_key, opened)

    def shared_table(self, id: str, host_key: str | None = None) -> SharedTable:
        """A table by its id. This sends nothing. The operator's client needs no `host_key`."""
        return SharedTable(self.connection, id, host_key)

    def sit(
        self, game: GameSpec[SessionT, MoveT, PastMoveT], table_id: str, name: str | None = None
    ) -> GameSession[SessionT, MoveT, PastMoveT]:
        """A guest gives a `name`, and a player none."""
        return GameSession.opened(self.connection, game, given(table=table_id, name=name))

    def tables(
        self,
        *,
        group: str | int | None = None,
        name: str | int | None = None,
        game: str | None = None,
        status: str | None = None,
    ) -> Iterator[ListedTable]:
        """For the operator. Leaves out any game that this client does not know."""
        filters = {"group": group, "name": name, "game": game, "status": status}
        for item in self.connection.items("/v1/tables", **filters):
            if spec := self.connection.games.get(item["game"]):
                yield read(table_models(spec).summary, item)
