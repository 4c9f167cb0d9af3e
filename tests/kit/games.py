"""Games unlike the examples."""

from fractions import Fraction
from typing import NamedTuple

from service.kit import (
    Answer,
    BetRequest,
    DrawRequest,
    Game,
    ItemOf,
    MoveRequest,
    Options,
    Refusal,
    Step,
    betting_game,
    define_game,
    settle,
)

COIN = betting_game(
    "coin",
    name="A bent coin",
    instructions="It shows heads two times in three.",
    outcomes=["heads", "heads", "<b>tails</b>"],
    bets={
        "Heads": lambda side: Fraction(2, 5) if side == "heads" else -1,
        "half back": lambda side: Fraction(-1, 2) if side == "heads" else 0,
    },
)

LOTTERY = betting_game(
    "lottery",
    name="Lottery",
    instructions="One ball of 100,000 is drawn.",
    outcomes=range(100_000),
    bets={
        "top": lambda ball: 3 if ball >= 80_000 else -1,
        "jackpot": lambda ball: 90_000 if ball == 99_999 else -1,
        "share": lambda ball: Fraction(ball - 50_000, 50_000),
    },
)


class Hide(DrawRequest):
    segment = "secrets"


class Guess(MoveRequest):
    segment = "guesses"
    refusals = ("too_high",)
    number: int


class Secret(NamedTuple):
    first: int
    second: int


class Seen(Answer):
    hidden: bool


class Found(Answer):
    total: int


class Highest(Options):
    highest: int = 5


class Sums(Game[Secret | None, Hide | Guess, Found]):
    """No chips, an option, two draws in a move, a code of its own, and a bug on 13."""

    has_chips = False

    def __init__(self, highest):
        self.highest = highest

    def start(self):
        return None

    def actions(self, state):
        return ("guesses",) if state else ("secrets",)

    def stake(self, state, action):
        if isinstance(action, Guess) and action.number > 20:
            raise Refusal("too_high", "Guess 20 or less.", values={"most": 20})
        return 0

    def apply(self, state, action, chance):
        if isinstance(action, Hide):
            return Step(Secret(chance.below(self.highest + 1), chance.below(self.highest + 1)))
        outcome = "win" if action.number == sum(state) else "lose"
        return Step(None, Found(total=sum(state)), outcome)

    def view(self, state):
        return Seen(hidden=state is not None)

    def narrate(self, action, step, balance):
        if isinstance(action, Guess) and action.number == 13:
            raise ZeroDivisionError
        return "Done."


def sums(rules=Sums, **changes):
    given = {"name": "Sums", "instructions": "Guess the sum.", "moves": [Hide, Guess], "view": Seen}
    return define_game("sums", rules=rules, result=Found, options=Highest, **given | changes)


SUMS = sums()


class Buy(BetRequest):
    segment = "buys"


class Lift(MoveRequest):
    segment = "lifts"
    cup: str = ItemOf("cups")


class Staked(NamedTuple):
    chips: int = 0


class Cups(Answer):
    cups: list[str]


class FindThePea(Game[Staked, Buy | Lift]):
    def start(self):
        return Staked()

    def choices(self, state):
        if state.chips:
            return [Lift(cup=cup) for cup in self.view(state).cups]
        return [Buy(amount=amount) for amount in (5, 50)]

    def on_table(self, state):
        return state.chips

    def stake(self, state, action):
        return action.chips if isinstance(action, Buy) else 0

    def apply(self, state, action, chance):
        if isinstance(action, Buy):
            return Step(Staked(action.chips))
        is_found = chance.choice(["left", "right"]) == action.cup
        return settle(Staked(), None, state.chips, state.chips if is_found else -state.chips)

    def view(self, state):
        return Cups(cups=["left", "right"] if state.chips else [])

    def narrate(self, action, step, balance):
        return f"You have ${balance}."


PEA = define_game(
    "pea", name="Pea", instructions="Lift a cup.", rules=FindThePea, moves=[Buy, Lift], view=Cups
)
