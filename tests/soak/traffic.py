"""Random play by many clients, who share a few wallets so that they often collide."""

from collections import Counter, deque
from dataclasses import dataclass, field
from functools import partial
from random import Random
from threading import Lock
from uuid import uuid4

from tests.soak.nodes import Nodes
from tests.support.play import OPERATOR, bot

GROUP = "soak"
STARTING_CHIPS = 1000
BANKROLL = 500

_USERS = [f"user{number}" for number in range(60)]
_GUESTS = 30
_TABLES = 4
_SEATS = 6
_CHANNELS = 2
_SIDES = 40
_ME = "/players/me"

_BETS = {
    "roulette": ["red", "black", "odd", "even"],
    "craps": ["pass", "dont_pass", "come", "field"],
    "over-under": ["over", "under", "seven"],
    "simple-roulette": ["odd", "even"],
}
_SHORT_MATCHES = {"target": 8}
_SHARED_GAMES = ["roulette", "craps", "over-under"]


@dataclass
class Books:
    """What the clients were told, which the database must bear out."""

    # (session, number, stake, payout)
    moves: list = field(default_factory=list)
    # (user, number, kind, amount, balance, counterparty)
    entries: list = field(default_factory=list)
    # Answers that no client should get.
    faults: list = field(default_factory=list)
    # How many operations were done, and how many were refused with each code.
    outcomes: Counter = field(default_factory=Counter)
    operations: int = 0
    lock: Lock = field(default_factory=Lock)


@dataclass
class Casino:
    """The guests' sessions and tables that are in use. A new one takes an old one's place."""

    guests: dict = field(default_factory=dict)
    tables: dict = field(default_factory=dict)
    match_tables: dict = field(default_factory=dict)
    # The seats that have entered a match lately, each with its user.
    sides: deque = field(default_factory=partial(deque, maxlen=_SIDES))


class Client:
    def __init__(self, ports, books, casino, seed):
        self._random = Random(seed)
        self._books, self._casino = books, casino
        self.nodes = Nodes(ports, self._random)

    def act(self):
        weights = {
            self._guest_plays: 22,
            self._user_plays: 22,
            self._user_bets_in_a_channel: 16,
            self._guest_bets_at_a_table: 12,
            self._user_enters_in_a_channel: 4,
            self._guest_enters_at_a_table: 4,
            self._side_moves: 16,
            self._host_draws: 3,
            self._transfer: 12,
            self._top_up: 3,
            self._look: 9,
            self._guest_quits: 0.5,
            self._host_closes: 0.3,
        }
        self._random.choices(list(weights), list(weights.values()))[0]()

    def set_up_the_group(self):
        settings = {"starting_chips": STARTING_CHIPS, "table_seconds": 1, "bonus_hours": 0.001}
        settings["options"] = {"pig": _SHORT_MATCHES}
        self._send("PATCH", f"/groups/{GROUP}", OPERATOR, settings)

    def close(self, table):
        self._send("POST", f"/tables/{table}/close", OPERATOR)

    def quit(self, game, session, user=None):
        self._move(game, session, "quit", {}, user)

    def _guest_plays(self):
        place = self._random.randrange(_GUESTS)
        if place not in self._casino.guests:
            game = self._random.choice(list(_BETS))
            opened = self._send("POST", f"/games/{game}/sessions", {}, {"bankroll": BANKROLL})
            self._casino.guests[place] = game, opened["id"]
        if guest := self._casino.guests.get(place):
            self._play_alone(*guest)

    def _guest_quits(self):
        if guest := self._casino.guests.pop(self._random.randrange(_GUESTS), None):
            self.quit(*guest)

    def _user_plays(self):
        self._play_alone(self._random.choice(list(_BETS)), "current", self._user())

    def _play_alone(self, game, session, user=None):
        action = "spins" if "roulette" in game else "rolls"
        self._move(game, session, action, self._bet(game), user)

    def _user_bets_in_a_channel(self):
        game = self._random.choice(_SHARED_GAMES)
        action = f"bets?table={self._random.randrange(_CHANNELS)}"
        self._move(game, "current", action, self._bet(game), self._user())

    def _guest_bets_at_a_table(self):
        place = self._random.randrange(_TABLES)
        if not (table := self._casino.tables.get(place)):
            table = self._open_a_table(self._random.choice(_SHARED_GAMES))
            self._casino.tables[place] = table
        game, _, seats = table
        if self._random.random() < 0.1:
            self._move(game, self._random.choice(seats), "takedowns", self._takedown(game))
        else:
            self._move(game, self._random.choice(seats), "bets", self._bet(game))

    def _user_enters_in_a_channel(self):
        self._enter("current", f"entries?table={self._random.randrange(_CHANNELS)}", self._user())

    def _guest_enters_at_a_table(self):
        place = self._random.randrange(_TABLES)
        if not (table := self._casino.match_tables.get(place)):
            table = self._open_a_table("pig", options=_SHORT_MATCHES)
            self._casino.match_tables[place] = table
        self._enter(self._random.choice(table[2]), "entries")

    def _enter(self, session, action, user=None):
        # The odd amount is refused unless it is the first, and leaves odd chips in a shared pot.
        body = {"amount": self._random.choice([10, 10, 10, 7])}
        if move := self._move("pig", session, action, body, user):
            self._casino.sides.append((move["session"]["id"], user))

    def _side_moves(self):
        if sides := self._casino.sides.copy():
            session, user = self._random.choice(sides)
            [action] = self._random.choices(["rolls", "holds", "takedowns", "quit"], [60, 30, 8, 2])
            self._move("pig", session, action, {}, user)

    def _open_a_table(self, game, **more):
        body = {"game": game, "bankroll": BANKROLL, "seconds": 1, **more}
        id = self._send("POST", "/tables", {}, body)["id"]
        seats = [
            self._send("POST", f"/games/{game}/sessions", {}, {"table": id, "name": "Guest"})["id"]
            for _ in range(_SEATS)
        ]
        return game, id, seats

    def _host_draws(self):
        if table := self._some_tables().get(self._random.randrange(_TABLES)):
            self._once(f"/tables/{table[1]}/draws", OPERATOR, {})

    def _host_closes(self):
        if table := self._some_tables().pop(self._random.randrange(_TABLES), None):
            self.close(table[1])

    def _some_tables(self):
        return self._random.choice([self._casino.tables, self._casino.match_tables])

    def _transfer(self):
        giver, taker = self._random.sample(_USERS, 2)
        amount = self._random.choice([1, 7, 50, 300, "half", "all"])
        self._pay(giver, "transfers", {"to": taker, "amount": amount, "create": True})

    def _top_up(self):
        self._pay(self._user(), "bonuses", {})
        self._pay(self._user(), "adjustments", {"amount": self._random.choice([-40, 25, 200])})

    def _look(self):
        path = self._random.choice([_ME, f"{_ME}/ledger?limit=5", "/leaderboards/net?period=day"])
        self._send("GET", path, bot(self._user(), GROUP))

    def _user(self):
        return self._random.choice(_USERS)

    def _bet(self, game):
        kind, amount = self._random.choice(_BETS[game]), self._random.randint(1, 20)
        if game in ("roulette", "craps"):
            return {"bets": [{"type": kind, "amount": amount}]}
        return {"bet": kind, "amount": amount} if game == "over-under" else {"bet": kind}

    def _takedown(self, game):
        return {"bets": [{"type": self._random.choice(_BETS[game])}]} if game == "craps" else {}

    def _move(self, game, session, action, body, user=None):
        headers = bot(user, GROUP) if user else {}
        if move := self._once(f"/games/{game}/sessions/{session}/{action}", headers, body):
            told = move["session"]["id"], move["number"], move["stake"], move["payout"]
            self._books.moves.append(told)
        return move

    def _pay(self, user, kind, body):
        if entry := self._once(f"{_ME}/{kind}", bot(user, GROUP), body):
            told = (entry[name] for name in ("number", "kind", "amount", "balance", "counterparty"))
            self._books.entries.append((user, *told))

    def _once(self, path, headers, body):
        """With a key, so that asking again after a kill is safe. Some are repeated anyway."""
        request = "POST", path, headers | {"Idempotency-Key": uuid4().hex}, body
        first = self._send(*request)
        if first and self._random.random() < 0.03 and self._send(*request) != first:
            self._books.faults.append(f"A repeat of {path} got another answer.")
        return first

    def _send(self, method, path, headers, body=None):
        """Gives None for a refusal. Only the rules may refuse, which they do with 409."""
        status, answer = self.nodes.ask(method, path, headers, body)
        outcome = "done" if status < 300 else answer["code"]
        with self._books.lock:
            self._books.outcomes[outcome] += 1
            self._books.operations += 1
        if status >= 300 and status != 409:
            self._books.faults.append(f"{method} {path} got {status}: {answer['detail']}")
        return answer if status < 300 else None
