"""Matches unlike the examples, and a table for them in few words."""

from typing import Literal, NamedTuple

from service.kit import Answer, Match, MoveRequest, Refusal, Step, define_game, finish
from tests.support.play import answer
from tests.support.tables import Table

RPS = "rock-paper-scissors"


class Say(MoveRequest):
    segment = "says"
    what: Literal["pass", "again", "stall", "crash", "nobody", "first two", "side 0"]


class Turn(NamedTuple):
    sides: int
    turn: int | None = 0


class Whose(Answer):
    turn: int | None


class Crowd(Match[Turn, Say]):
    """Whoever's turn it is says what happens. A side that is played for passes."""

    min_sides, max_sides = 3, 4

    def start(self, sides, chance):
        return Turn(sides)

    def choices(self, state, side):
        words = Say.model_json_schema()["properties"]["what"]["enum"]
        return [Say(what=word) for word in words] if side == state.turn else []

    def apply(self, state, side, action, chance):
        endings = {"nobody": [], "first two": [1, 0], "side 0": [0]}
        if action.what in endings:
            return finish(state, winners=endings[action.what])
        turns = {"pass": (side + 1) % state.sides, "again": side, "stall": None}
        return Step(state._replace(turn=turns[action.what]))

    def view(self, state, side):
        return Whose(turn=state.turn)

    def narrate(self, side, action, step):
        return f"says {action.what}."

    def autoplay(self, seen, side, choices, chance):
        return Say(what="pass")


def crowd(rules=Crowd):
    return define_game(
        "crowd", name="Crowd", instructions="Say.", rules=rules, moves=[Say], view=Whose
    )


class Word(MoveRequest):
    segment = "words"
    refusals = ("too_short",)
    word: str
    dice: tuple[int, ...] = ()


class Words(Match[Turn, Word]):
    """Its moves cannot be listed. The first long word wins."""

    def start(self, sides, chance):
        return Turn(sides)

    def actions(self, state, side):
        return ("words",) if side == state.turn else ()

    def apply(self, state, side, action, chance):
        if len(action.word) < 3:
            raise Refusal("too_short", "Use three letters or more.")
        return finish(state, winners=[side])

    def view(self, state, side):
        return Whose(turn=state.turn)

    def narrate(self, side, action, step):
        return "has a word."

    def autoplay(self, seen, side, choices, chance):
        return Word(word="pass")


CROWD = crowd()
WORDS = define_game(
    "word-race", name="Words", instructions="Say.", rules=Words, moves=[Word], view=Whose
)


class Duel(Table):
    """A table with people seated. With no `outcomes`, it has an empty script."""

    def __init__(self, api, game, *people, outcomes=(), **body):
        is_wallets = people and not isinstance(people[0], str)
        script = None if is_wallets or "chance" in body else list(outcomes)
        super().__init__(api, game, script, people[0] if is_wallets else None, **body)
        self.seats = [self.sit(who) for who in people]

    def start(self, **stake):
        """Gives the seats in the order of their sides."""
        for seat in self.seats:
            seat.play("entries", **stake)
        if self.match["status"] == "waiting":
            answer(self.post("draws"))
        return [self.seats[number - 1] for number in self.match["sides"] if number]

    @property
    def match(self):
        return self.get()["match"]

    def balances(self):
        return [seat.balance for seat in self.seats]

    def last_drawn(self):
        return [event for event in self.events() if event["kind"] == "drawn"][-1]
