"""Players, games, tables, retries, transfers and erasure over HTTP, against a plain model.

The model takes only the wheel and the dice from the answers. What they pay is worked out here.
"""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run

from tests.support.play import all_items, answer, bot, refused
from tests.support.seeds import count_out_fair_seeds
from tests.support.tables import Table

ME = "/v1/players/me"
users = st.sampled_from(["ann", "bob", "cy"])
amounts = st.one_of(st.integers(1, 60), st.integers(900, 1200))
numbers = count()


class Money(RuleBasedStateMachine):
    def __init__(self, api, clock):
        super().__init__()
        self.api, self.clock, self.group = api, clock, f"group{next(numbers)}"
        self.table, self.point, self.line = None, None, {}
        self.chips, self.field, self.bonus_at, self.sent = {}, {}, {}, []

    def held(self, user):
        return self.chips.setdefault(user, 1000)

    def post(self, user, path, costs=0, **body):
        """The answer, or None once it is clear that the user cannot afford it."""
        headers = bot(user, self.group) | {"Idempotency-Key": str(next(numbers))}
        response = self.api.post(path, json=body, headers=headers)
        if costs > self.held(user):
            refused(response, "insufficient_funds")
            return None
        self.sent.append((user, response))
        self.chips[user] -= costs
        return answer(response)

    def move(self, user, game, action, costs=0, **body):
        return self.post(user, f"/v1/games/{game}/sessions/current/{action}", costs, **body)

    @rule(user=users, bet=st.sampled_from(["even", "odd", "zero"]))
    def spin(self, user, bet):
        if move := self.move(user, "simple-roulette", "spins", 5, bet=bet):
            number = move["result"]["number"]
            winner = "zero" if number == 0 else ["even", "odd"][number % 2]
            self.chips[user] += (bet == winner) * (55 if bet == "zero" else 10)

    @rule(user=users, amount=amounts)
    def bet_on_a_dozen(self, user, amount):
        bets = [{"type": "dozen", "number": 1, "amount": amount}]
        if move := self.move(user, "roulette", "spins", amount, bets=bets):
            self.chips[user] += 3 * amount * (1 <= move["result"]["number"] <= 12)

    @rule(user=users, amount=amounts)
    def roll_over(self, user, amount):
        if move := self.move(user, "over-under", "rolls", amount, bet="over", amount=amount):
            self.chips[user] += 2 * amount * (sum(move["result"]["dice"]) > 7)

    @rule(user=users, amount=amounts)
    def bet_the_field(self, user, amount):
        if self.move(user, "craps", "bets", amount, bets=[{"type": "field", "amount": amount}]):
            self.field[user] = self.field.get(user, 0) + amount

    @rule(user=users)
    def roll_the_dice(self, user):
        total = sum(self.move(user, "craps", "rolls")["result"]["dice"])
        back = 3 if total in (2, 12) else 2 if total in (3, 4, 9, 10, 11) else 0
        self.chips[user] += back * self.field.pop(user, 0)

    @rule(user=users)
    def leave_the_craps_table(self, user):
        if user in self.field:
            self.move(user, "craps", "quit")
            self.chips[user] += self.field.pop(user)

    @precondition(lambda self: self.table is None)
    @rule(user=users)
    def open_a_shared_table(self, user):
        self.table = Table(self.api, "craps", headers=bot(user, self.group), name="t", seconds=None)
        self.held(user)

    @precondition(lambda self: self.table and self.point is None)
    @rule(user=users, amount=amounts)
    def sit_and_bet_the_line(self, user, amount):
        bets = [{"type": "pass", "amount": amount}]
        if self.move(user, "craps", "bets?table=t", amount, bets=bets):
            self.line[user] = self.line.get(user, 0) + amount

    @precondition(lambda self: self.table)
    @rule()
    def draw(self):
        self.follow_the_dice(self.table.draw())

    def follow_the_dice(self, event):
        total = sum(event["state"]["last_dice"])
        if self.point is None and total in (4, 5, 6, 8, 9, 10):
            self.point = total
        elif self.point is None or total in (7, self.point):
            self.clear_the_line(2 * (total == self.point if self.point else total in (7, 11)))

    def clear_the_line(self, times):
        for user, amount in self.line.items():
            self.chips[user] += times * amount
        self.point, self.line = None, {}

    @precondition(lambda self: self.line)
    @rule(which=st.integers(0, 2))
    def quit_the_shared_table(self, which):
        user = sorted(self.line)[which % len(self.line)]
        self.move(user, "craps", "quit?table=t")
        self.chips[user] += self.line.pop(user) * (self.point is None)

    @precondition(lambda self: self.table)
    @rule(erased=st.booleans())
    def close_the_shared_table(self, erased):
        version = self.table.get()["version"]
        self.table.close()
        rolls = [event for event in self.table.events(version) if event["kind"] == "drawn"]
        assert bool(rolls) == bool(self.point and self.line)
        for roll in rolls:
            self.follow_the_dice(roll)
        self.clear_the_line(1)
        if erased:
            self.table.erase()
        self.table = None

    @rule(user=users, hours=st.sampled_from([0, 12, 24]))
    def claim_the_bonus(self, user, hours):
        self.clock.advance(hours=hours)
        if self.clock() < self.bonus_at.get(user, 0) + 24 * 3600:
            refused(
                self.api.post(f"{ME}/bonuses", headers=bot(user, self.group)), "bonus_not_ready"
            )
        else:
            self.post(user, f"{ME}/bonuses", -100)
            self.bonus_at[user] = self.clock()

    @rule(user=users, amount=amounts, sign=st.sampled_from([1, -1]))
    def adjust(self, user, amount, sign):
        self.post(user, f"{ME}/adjustments", -sign * amount, amount=sign * amount)

    @rule(user=users, to=users, amount=amounts)
    def transfer(self, user, to, amount):
        gift = {"to": to, "amount": amount, "create": True}
        if user != to and self.post(user, f"{ME}/transfers", amount, **gift):
            self.chips[to] = self.held(to) + amount

    @precondition(lambda self: self.sent)
    @rule(which=st.integers(0, 100))
    def retry(self, which):
        _, first = self.sent[which % len(self.sent)]
        assert self.api.send(first.request).content == first.content

    @rule(user=users)
    def erase(self, user):
        assert self.api.delete(ME, headers=bot(user, self.group)).status_code == 204
        for record in (self.chips, self.field, self.line, self.bonus_at):
            record.pop(user, None)
        self.sent = [each for each in self.sent if each[0] != user]

    @invariant()
    def every_wallet_holds_what_the_model_says(self):
        self.held("ann")
        board = answer(self.api.get("/v1/leaderboards/balance", headers=bot("ann", self.group)))
        shown = {row["user"]: row["value"] for row in board["items"]}
        # A user who has only been refused is no player yet.
        assert dict.fromkeys(self.chips, 1000) | shown == self.chips

    def teardown(self):
        for user, chips in self.chips.items():
            running = 0
            for entry in all_items(self.api, f"{ME}/ledger", bot(user, self.group)):
                running += entry["amount"]
                assert entry["balance"] == running
            assert running == chips


def test_money_follows_the_model(api, clock, monkeypatch):
    # Fair seeds would make each replay of an example another game.
    class Seeded(Money):
        def __init__(self):
            super().__init__(api, clock)
            count_out_fair_seeds(monkeypatch)

    run(Seeded, settings=settings(max_examples=10, stateful_step_count=50))
