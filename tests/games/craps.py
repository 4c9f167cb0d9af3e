"""Craps over HTTP, written as it is called at the table."""

from tests.support.play import Sitting

BANKROLL = 1000


def bet(type, amount=None, on=None, working=None):
    place = "dice" if isinstance(on, list) else "number"
    fields = {"type": type, "amount": amount, place: on, "working": working}
    return {name: value for name, value in fields.items() if value is not None}


def faces(roll):
    """A total is rolled the easy way, where it has one. A list is those faces."""
    if isinstance(roll, list):
        return roll
    low = max(1, roll - 6)
    return [low, roll - low]


class Table(Sitting):
    """Plays each step in turn: a bet goes up, and anything else is a roll."""

    def __init__(self, api, *steps, bankroll=BANKROLL, **options):
        script = [faces(step) for step in steps if not isinstance(step, dict)]
        super().__init__(api, "craps", script, bankroll=bankroll, options=options)
        self.last = {"session": self.opened}
        for step in steps:
            self.last = self.place(step) if isinstance(step, dict) else self.play("rolls")

    @property
    def state(self):
        return self.last["session"]["state"]

    @property
    def up(self):
        """The amount of each bet on the table, by name."""
        return {_name(bet): bet["amount"] for bet in self.state["bets"]}

    @property
    def settled(self):
        """The net of each bet that the last roll decided, by name."""
        return {_name(bet): bet["net"] for bet in self.last["result"]["settlements"]}

    def allowed(self, type):
        entries = (entry for entry in self.state["allowed_bets"] if entry["type"] == type)
        return [(e["numbers"], e["min"], e["max"], e["unit"]) for e in entries]

    def place(self, *bets):
        self.last = self.play("bets", bets=bets)
        return self.last

    def take_down(self, *bets):
        self.last = self.play("takedowns", bets=bets)
        return self.last


def _name(bet):
    return f"{bet['type']} {bet['number']}" if "number" in bet else bet["type"]
