"""Shared tables over HTTP in few words."""

from tests.support.play import SOLO_GAMES, Sitting, all_items, answer, refused


class Table:
    """A table, held by its host. Keywords are the fields of the body that opens it."""

    def __init__(self, api, game, outcomes=None, headers=None, **body):
        if outcomes is not None:
            body["chance"] = {"mode": "scripted", "outcomes": outcomes}
        self.api, self.game = api, game
        self.opened = answer(
            api.post("/v1/tables", json={"game": game, **body}, headers=headers), 201
        )
        self.id = self.opened["id"]
        self.path = f"/v1/tables/{self.id}"
        self.host = {"Authorization": f"Bearer {self.opened['host_key']}"}

    def sit(self, who):
        """A guest by name, or a player by their headers."""
        if isinstance(who, str):
            return Seat(self.api, self.game, table=self.id, name=who)
        return Seat(self.api, self.game, headers=who, table=self.id)

    def try_to_sit(self, headers=None, **body):
        sessions = f"/v1/games/{self.game}/sessions"
        return self.api.post(sessions, json={"table": self.id, **body}, headers=headers)

    def post(self, action, headers=None):
        return self.api.post(
            f"{self.path}/{action}", headers=self.host if headers is None else headers
        )

    def draw(self):
        return answer(self.post("draws"))

    def close(self):
        return answer(self.post("close"))

    def lock(self, locked=True):
        return self.api.patch(self.path, json={"locked": locked}, headers=self.host)

    def remove(self, number):
        return self.api.delete(f"{self.path}/seats/{number}", headers=self.host)

    def erase(self):
        assert self.api.delete(self.path, headers=self.host).status_code == 204

    def refuses(self, code, request):
        """The problem that `request()` gets, once it is clear that the table has not changed."""
        before = self.get()
        problem = refused(request(), code)
        assert self.get() == before
        return problem

    def get(self):
        return answer(self.api.get(self.path))

    def events(self, after=0):
        found = []
        while items := answer(self.api.get(f"{self.path}/events", params={"after": after}))[
            "items"
        ]:
            found += items
            after = items[-1]["number"]
        return found

    def results(self):
        return all_items(self.api, f"{self.path}/results", self.host)

    def standings(self):
        return answer(self.api.get(f"{self.path}/standings"))["items"]


class Seat(Sitting):
    def bet(self, type, amount, **spot):
        return self.play("bets", bets=[{"type": type, "amount": amount, **spot}])

    @property
    def number(self):
        return self.opened["table"]["seat"]

    @property
    def balance(self):
        return self.get()["balance"]


def any_session(api, game, headers=None):
    """A session of any built-in game. A match is played only at a table, so there it is a seat."""
    if game in SOLO_GAMES:
        return Sitting(api, game, headers=headers)
    return Table(api, game, headers=headers).sit(headers or "Ann")


def ready_for_pig(api, action):
    """A seat that may make this move, however long it waits. No die shows a one."""
    table = Table(api, "pig", [2] * 99, computers=int(action != "takedowns"), seconds=None)
    seat = table.sit("Ann")
    if action == "takedowns":
        table.sit("Bob").play("entries")  # A lone entry would lapse.
    if action in ("takedowns", "rolls", "holds"):
        seat.play("entries")
    if action == "holds":
        seat.play("rolls")
    return seat


def with_events(table, events):
    """What a client makes of its copy of a table, and the events that came after it."""
    table = dict(table)
    seats = {seat["number"]: seat for seat in table["seats"]}
    for event in events:
        assert event["number"] == table["version"] + 1
        shared = "state", "draws", "draws_at", "commitment", "message"
        table |= {name: event[name] for name in shared}
        table["version"] = event["number"]
        table["started"] |= event["kind"] == "started"
        if event["kind"] == "closed":
            table["status"] = "closed"
        seats |= {seat["number"]: seat for seat in event["seats"]}
    gone = {"removed", "ended"} if table["play"] == "together" else {"removed"}
    return table | {"seats": [s for _, s in sorted(seats.items()) if s["status"] not in gone]}
