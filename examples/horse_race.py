"""A game with rules of its own, a shared table and a betting plan."""

from typing import Literal, NamedTuple

from service.kit import (
    Answer,
    BetRequest,
    Chance,
    DrawRequest,
    Game,
    Step,
    Strategy,
    TableGame,
    Together,
    define_game,
    settle,
    verdict,
)


class Back(BetRequest):
    """Put chips on a horse."""

    segment = "bets"
    type: Literal["red", "blue", "grey"]


class Run(DrawRequest):
    """Run the race."""

    segment = "races"


class Track(NamedTuple):
    horse: str | None = None
    bet: int = 0
    winner: str | None = None


class Seen(Answer):
    horse: str | None
    bet: int
    winner: str | None


class Race(Game[Track, Back | Run]):
    def start(self) -> Track:
        return Track()

    def actions(self, state: Track) -> tuple[str, ...]:
        return ("races",) if state.bet else ("bets",)

    def on_table(self, state: Track) -> int:
        return state.bet

    def stake(self, state: Track, action: Back | Run) -> int:
        return self.within_limits(action.chips) if isinstance(action, Back) else 0

    def apply(self, state: Track, action: Back | Run, chance: Chance) -> Step[Track]:
        if isinstance(action, Back):
            return Step(state._replace(horse=action.type, bet=action.chips))
        winner = chance.choice(["red", "blue", "grey"])
        net = 2 * state.bet if winner == state.horse else -state.bet
        return settle(Track(winner=winner), None, state.bet, net)

    def view(self, state: Track) -> Seen:
        return Seen(**state._asdict())

    def narrate(self, action: Back | Run, step: Step[Track], balance: int) -> str:
        if isinstance(action, Back):
            return f"You back the {action.type} horse."
        return f"The {step.state.winner} horse wins. {verdict(step.net)}"


class RaceAtATable(Race, TableGame[Track, Back | Run]):
    draw = Run()

    def lay_over(self, table: Track, seat: Track) -> Track:
        return seat._replace(winner=table.winner)

    def announce(self, step: Step[Track]) -> str:
        return f"The {step.state.winner} horse wins."


class System(Strategy[Back]):
    def moves(self, rules: Race, times: int) -> list[Back | Run]:
        return [*(Back(type=bet.type, amount=bet.chips * times) for bet in self.bets), Run()]


GAME = define_game(
    "horse-race",
    name="Horse race",
    instructions="Back one of three horses. The winner pays 2:1.",
    rules=Race,
    moves=[Back, Run],
    view=Seen,
    together=Together(RaceAtATable),
    strategy=System,
)
