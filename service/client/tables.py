"""The client's methods for shared tables."""

from collections.abc import Iterator
from types import EllipsisType

from service.catalog import AnySpec, GameSpec, MoveT, PastMoveT, SessionT
from service.client.connection import Connection, Data, given, read
from service.client.shared_table import SharedTable
from service.client.table import Table
from service.domain.together import Play
from service.table_models import TABLE_MODELS, AnyTableSummary


class TableCalls:
    connection: Connection

    def open_table(
        self,
        game: AnySpec,
        *,
        play: Play = "together",
        name: str | None = None,
        options: Data | None = None,
        chance: Data | None = None,
        bankroll: int | None = None,
        seconds: int | EllipsisType | None = ...,
    ) -> SharedTable:
        """With `seconds=None` only the host draws. Left out, it is the server's default."""
        body = given(
            game=game.id, play=play, name=name, options=options, chance=chance, bankroll=bankroll
        )
        if seconds is not ...:
            body["seconds"] = seconds
        answer = self.connection.send("POST", "/v1/tables", body)
        opened = read(TABLE_MODELS[game.id].opened, answer)
        return SharedTable(self.connection, opened.id, opened.host_key, opened)

    def shared_table(self, id: str, host_key: str | None = None) -> SharedTable:
        """A table by its id. This sends nothing. The operator's client needs no `host_key`."""
        return SharedTable(self.connection, id, host_key)

    def sit(
        self, game: GameSpec[SessionT, MoveT, PastMoveT], table_id: str, name: str | None = None
    ) -> Table[SessionT, MoveT, PastMoveT]:
        """A guest gives a `name`, and a player none."""
        return Table.opened(self.connection, game, given(table=table_id, name=name))

    def tables(
        self,
        *,
        group: str | int | None = None,
        name: str | int | None = None,
        game: str | None = None,
        status: str | None = None,
    ) -> Iterator[AnyTableSummary]:
        """For the operator. Leaves out any game that is newer than this client."""
        filters = {"group": group, "name": name, "game": game, "status": status}
        for item in self.connection.items("/v1/tables", **filters):
            if models := TABLE_MODELS.get(item["game"]):
                yield read(models.summary, item)
