"""A plan played in a real session by following the manual, with none of the simulator's code."""

from collections import Counter
from fractions import Fraction

from service.domain.refusal import Refusal
from service.games.craps.rules.felt import Bet, Felt, Spot
from service.games.craps.rules.solo import Craps, Place
from service.schemas.craps import CrapsBet
from tests.support.play import Sitting

POINTS = [4, 5, 6, 8, 9, 10]
TRUE_ODDS = dict(zip(POINTS, map(Fraction, ["2", "3/2", "6/5", "6/5", "3/2", "2"]), strict=True))
FIBONACCI = [1, 1]
while len(FIBONACCI) < 99:
    FIBONACCI.append(sum(FIBONACCI[-2:]))


def multiplier_after(progression, wins):
    """From the start, through each round that won (True) or lost (False) money."""
    if progression == "paroli":
        progression = {"on_win": [1, 2, 4]}
    multiplier, step, series, line = 1, 0, 0, [1, 2, 3, 4]
    for won in wins:
        series += multiplier if won else -multiplier
        if progression == "martingale":
            multiplier = 1 if won else 2 * multiplier
        elif progression == "dalembert":
            multiplier = max(1, multiplier - 1) if won else multiplier + 1
        elif progression == "fibonacci":
            step = max(0, step - 2) if won else step + 1
            multiplier = FIBONACCI[step]
        elif progression == "labouchere":
            line = (line[1:-1] if won else [*line, line[0] + sum(line[1:][-1:])]) or [1, 2, 3, 4]
        elif progression == "oscars_grind" and won:
            multiplier, series = (min(multiplier + 1, 1 - series), series) if series < 1 else (1, 0)
        elif isinstance(progression, dict):
            step = step + 1 if won == ("on_win" in progression) else 0
    if isinstance(progression, dict):
        [listed] = progression.values()
        return listed[step % len(listed)]
    return line[0] + sum(line[1:][-1:]) if progression == "labouchere" else multiplier


class Player:
    def __init__(self, api, body, outcomes):
        self.game, self.strategy, self.outcomes = body["game"], body["strategy"], outcomes
        table = {"bankroll": body["bankroll"], "options": body["options"]}
        self.sitting = Sitting(api, self.game, outcomes, **table)
        self.session = self.sitting.opened
        self.was_short = False
        # How many bets the table refused, and how many the balance could not cover.
        self.refused = self.uncovered = 0

    def balances(self):
        """The wallet and the chips on the table together, after each draw."""
        start, balances, wins = self.session["balance"], [], []
        at_round, stop_win = start, self.strategy.get("stop_win", 10**9)
        while len(balances) < len(self.outcomes) and self.session["status"] == "active":
            move = self.draw(multiplier_after(self.strategy["progression"], wins))
            if move is None:
                break
            self.session = move["session"]
            riding = sum(bet["amount"] for bet in self.session["state"].get("bets", []))
            balances.append(balance := self.session["balance"] + riding)
            if move["outcome"] and balance != at_round:
                wins, at_round = [*wins, balance > at_round], balance
            if not -self.strategy.get("stop_loss", 10**9) < balance - start < stop_win:
                break
        return balances

    def draw(self, multiplier):
        """The move, or None if the player is ruined."""
        # Tiers, with no amount, is 6.
        bets = [{"amount": 6} | bet for bet in self.strategy["bets"]]
        self.was_short |= sum(b["amount"] for b in bets) * multiplier > self.session["balance"]
        for times in range(min(multiplier, self.session["balance"] // bets[0]["amount"]), 0, -1):
            more = [bet | {"amount": bet["amount"] * times} for bet in bets]
            if self.game in ("roulette", "slots"):
                response = self.sitting.post("spins", bets=more)
            else:
                response = self.sitting.post("rolls", bet=more[0]["type"], amount=more[0]["amount"])
            if response.is_success:
                return response.json()
        return None


def spot_of(bet):
    dice = bet.get("dice")
    return Spot(
        "come" if bet["type"] == "put" else bet["type"], bet.get("number"), dice and (*dice,)
    )


class CrapsPlayer(Player):
    def __init__(self, api, body, outcomes):
        super().__init__(api, body, outcomes)
        # The rules are used only to try out bets before they are sent.
        self.rules = Craps(**body["options"])
        self.entries = [
            (index, entry | {"number": number})
            for index, entry in enumerate(self.strategy["bets"])
            for number in (
                POINTS
                if "come_odds" in entry["type"] and "number" not in entry
                else [entry.get("number")]
            )
        ]
        self.hits, self.rungs, self.new_shooter = 0, Counter(), True
        # For each spot with chips: what wanted it when it went up, and the entries in it.
        self.standing, self.owners = {}, {}

    def draw(self, multiplier):
        self.take_down()
        due, refused = self.due()
        balance, bets = self.session["balance"], []
        for times in range(min(multiplier, balance + 1), 0, -1) if due else ():
            if (bets := self.sized(due, times)) and sum(bet["amount"] for bet in bets) <= balance:
                break
            self.was_short |= bool(bets)
            bets = []
        if due and not bets and not self.session["state"]["bets"]:
            return None
        self.refused += len(refused)
        self.uncovered += 0 if bets else len({(e["type"], spot_of(e)) for _, e in due})
        for spot in {spot_of(entry) for _, entry in due if bets}:
            self.standing[spot] = self.wanting(spot)
            self.owners[spot] = {index for index, entry in due if spot_of(entry) == spot}
        point = self.session["state"]["point"]
        move = self.sitting.play("rolls", bets=bets)
        self.note(move["result"], point)
        return move

    def is_wanted(self, entry):
        when, point = entry.get("when", {}), self.session["state"]["point"]
        points = when.get("point", [None, *POINTS])
        points = POINTS if points == "on" else [None] if points == "off" else points
        return point in points and when.get("min_hits", 0) <= self.hits <= when.get("max_hits", 999)

    def wanting(self, spot):
        return [
            (i, self.rungs[i]) for i, e in self.entries if spot_of(e) == spot and self.is_wanted(e)
        ]

    def take_down(self):
        spots = [
            {name: bet[name] for name in ("type", "number", "dice") if name in bet}
            for bet in self.session["state"]["bets"]
            if not (bet["locked"] or bet["type"] in ("dont_pass", "dont_come"))
            and self.standing[spot_of(bet)] != self.wanting(spot_of(bet))
        ]
        if spots:
            self.session = self.sitting.play("takedowns", bets=spots)["session"]

    def due(self):
        held, due = {spot_of(bet) for bet in self.session["state"]["bets"]}, []
        refused = set()
        for index, entry in self.entries:
            spot, up = spot_of(entry), held | {spot_of(entry) for _, entry in due}
            others = sum(other.type == spot.type for other in up - {spot})
            has_room = others < entry.get("when", {}).get("fewer_than", 99)
            if spot not in held and has_room and self.is_wanted(entry):
                if self.sized([*due, (index, entry)], 1):
                    due.append((index, entry))
                elif self.refusal.code != "bet_not_allowed":
                    refused.add(spot)
        return due, refused

    def sized(self, due, multiplier):
        """The bets to send, or None if the rules would refuse them."""
        state, bets = self.session["state"], []
        up = tuple(Bet(spot_of(bet), bet["amount"]) for bet in state["bets"])
        table = Felt(state["point"], up, state["last_dice"], self.new_shooter)
        for index, entry in due:
            bet = {name: entry.get(name) for name in ("type", "number", "dice", "working")}
            if "times" in entry:
                bet["amount"] = self.odds(table, entry) or 10**9
            else:
                bet["amount"] = entry.get("amounts", [entry.get("amount")])[self.rungs[index]]
                bet["amount"] *= multiplier
            try:
                table = self.rules.apply(table, Place((CrapsBet(**bet).wager(),)), None).state
            except Refusal as refusal:
                self.refusal = refusal
                return None
            bets.append(bet)
        return bets

    def odds(self, table, entry):
        room = self.rules.dealer.room(table, spot_of(entry))
        if isinstance(room, str) or room.max < room.min:
            return 0
        if entry["times"] == "max":
            return room.max
        flat = table.bet_on(Spot(entry["type"].removesuffix("_odds"), entry["number"]))
        rate = TRUE_ODDS[entry["number"] or table.point] if "dont" in entry["type"] else 1
        return min(flat.amount * entry["times"] * rate // room.unit * room.unit, room.max)

    def note(self, result, point):
        def owners(outcome):
            settled = (each for each in result["settlements"] if each["outcome"] == outcome)
            return {index for each in settled for index in self.owners[spot_of(each)]}

        for index in owners("win"):
            entry = self.strategy["bets"][index]
            rungs, rung = len(entry.get("amounts", [0])), self.rungs[index] + 1
            self.rungs[index] = rung % rungs if entry.get("repeat") else min(rung, rungs - 1)
        for index in owners("lose"):
            self.rungs[index] = 0
        for type in ("come", "dont_come"):
            if (owned := self.owners.pop(Spot(type), None)) and result["total"] in POINTS:
                self.owners[Spot(type, result["total"])] = owned
        hit = any(e["type"] in ("place", "buy") and e["stays"] for e in result["settlements"])
        self.new_shooter = bool(point) and result["total"] == 7
        self.hits = 0 if self.new_shooter else self.hits + hit
