"""A shared table, to watch and to host. A seat at one is a session, and so a `GameSession`."""

from collections.abc import Iterator
from itertools import count
from time import monotonic, sleep
from urllib.parse import quote

import httpx

from service.catalog.models import table_models
from service.client.connection import Connection, ParlourError, pause_after, read
from service.domain.game import Json
from service.kit.spec import AnySpec
from service.shapes.spreadsheets import ColumnSeparator
from service.shapes.tables import Event, RoundResult, SeatMove, Table, TableStanding

_WAIT_SECONDS = 25
_TIMEOUT = httpx.Timeout(_WAIT_SECONDS + 15, connect=5)


class SharedTable:
    def __init__(
        self,
        connection: Connection,
        id: str,
        host_key: str | None = None,
        view: Table | None = None,
    ) -> None:
        self.id = id
        self.host_key = host_key
        self.path = f"/v1/tables/{quote(id, safe='')}"
        self._connection = connection
        self._host = connection.bearing(host_key) if host_key else connection
        self._view = view

    @property
    def view(self) -> Table:
        """As it was when it was opened or last fetched."""
        return self._view or self.refresh()

    def refresh(self) -> Table:
        return self._keep(self._connection.get(self.path))

    def standings(self) -> Iterator[TableStanding]:
        """A row for each person, best first."""
        return (
            read(TableStanding, row) for row in self._connection.items(f"{self.path}/standings")
        )

    def history(self, after: int | None = None) -> Iterator[Event]:
        """The events so far, oldest first. It never waits."""
        while events := self._events_past(after, wait=0):
            yield from events
            after = events[-1].number

    def events(self, after: int | None = None, *, patience: float = 300) -> Iterator[Event]:
        """Each event past `after`, once and in order, as it happens, until the table closes.

        It carries on where it was after an outage of up to `patience` seconds.
        """
        while (events := self._await_events(after, patience)) is not None:
            for event in events:
                yield event
                if event.kind == "closed":
                    return
                after = event.number

    def draw(self, *, key: str | None = None) -> Event:
        return self._event(self._host.post_once(f"{self.path}/draws", {}, key).json())

    def close(self) -> Event:
        return self._event(self._host.send("POST", f"{self.path}/close").json())

    def results(self) -> Iterator[RoundResult]:
        """Newest first."""
        return (read(RoundResult, item) for item in self._host.items(f"{self.path}/results"))

    def results_csv(self, *, separator: ColumnSeparator | None = None) -> bytes:
        """A file for a spreadsheet."""
        return self._host.get(f"{self.path}/results", format="csv", separator=separator).content

    def moves(self) -> Iterator[SeatMove]:
        """Every seat's, newest first."""
        model = table_models(self._game(self.view.game)).move
        return (read(model, item) for item in self._host.items(f"{self.path}/moves"))

    def moves_csv(self, *, separator: ColumnSeparator | None = None) -> bytes:
        """The same moves, oldest first, as a file for a spreadsheet."""
        return self._host.get(f"{self.path}/moves", format="csv", separator=separator).content

    def lock(self) -> Table:
        """Refuse new seats. Those who are seated play on."""
        return self._keep(self._host.send("PATCH", self.path, {"locked": True}))

    def unlock(self) -> Table:
        return self._keep(self._host.send("PATCH", self.path, {"locked": False}))

    def start(self, *, lock: bool = True) -> Table:
        """For a table that was opened with `started=False`."""
        return self._keep(self._host.send("PATCH", self.path, {"started": True, "locked": lock}))

    def readmit(self, number: int) -> None:
        """The next guest who sits down under this seat's name gets the seat back."""
        self._host.send("POST", f"{self.path}/seats/{number}/readmit")

    def remove_seat(self, number: int) -> None:
        self._host.send("DELETE", f"{self.path}/seats/{number}")

    def erase(self) -> None:
        self._host.send("DELETE", self.path)

    def _keep(self, answer: httpx.Response) -> Table:
        self._view = read(table_models(self._game(answer.json()["game"])).table, answer)
        return self._view

    def _await_events(self, after: int | None, patience: float) -> list[Event] | None:
        """None if there will be no more."""
        deadline, attempts = None, count()
        while True:
            try:
                if events := self._events_past(after, _WAIT_SECONDS):
                    return events
                table = self.refresh()
                has_more = after is not None and table.version > after
                return None if table.status == "closed" and not has_more else []
            except (httpx.TransportError, ParlourError) as error:
                deadline = deadline or monotonic() + patience
                if monotonic() >= deadline or not _may_pass(error):
                    raise
                sleep(pause_after(next(attempts)))

    def _events_past(self, after: int | None, wait: int) -> list[Event]:
        query = {"after": after, "limit": 500, "wait": wait}
        answer = self._connection.send("GET", f"{self.path}/events", query=query, timeout=_TIMEOUT)
        return [self._event(item) for item in answer.json()["items"]]

    def _event(self, item: Json) -> Event:
        models = self._connection.models
        event: Event = read(models.event_of.get(item["game"], models.event), item)
        return event

    def _game(self, id: str) -> AnySpec:
        if id not in self._connection.games:
            raise LookupError(f"This table plays {id}. Make the client with `games=[GAME]`.")
        return self._connection.games[id]


def _may_pass(error: httpx.TransportError | ParlourError) -> bool:
    return not isinstance(error, ParlourError) or error.status == 429 or error.status >= 500
