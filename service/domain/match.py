"""Games that people play against each other: their rules, one match in play, and its pot."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from service.domain.chance import Chance, SeededChance, WordSource
from service.domain.chips import MAX_AMOUNT
from service.domain.game import Action, Choice, NoGame, Outcome, Result, State, Step, actions_in
from service.domain.mistakes import Mistake, check_choices, place_of
from service.domain.refusal import Refusal, listing

MAX_SIDES = 200
MAX_MOVES = 10_000
MAX_MOVES_IN_A_ROW = 2000
# The client seed of the draws that choose a move for a side.
AUTOPLAY = "autoplay"


class Match(ABC, Generic[State, Action, Result]):
    """The rules of a match under one set of options. Sides are numbered from 0.

    Write `choices`. Where moves cannot be listed, write `actions` and `autoplay` instead.
    """

    min_sides = 2
    max_sides = 2
    smallest_stake: int = 1
    largest_stake: int = MAX_AMOUNT

    def __init__(self, min_bet: int = 1, max_bet: int = MAX_AMOUNT) -> None:
        """A match is made with its table's options as keywords."""
        self.smallest_stake, self.largest_stake = min_bet, max_bet

    @abstractmethod
    def start(self, sides: int, chance: Chance) -> State: ...

    def choices(self, state: State, side: int) -> Sequence[Choice] | None:
        """The moves that this side may make now. With none, it waits. Any other is refused."""
        return None

    def actions(self, state: State, side: int) -> tuple[str, ...]:
        """The kinds of move that this side may make now, by the last segments of their paths."""
        return actions_in(self.choices(state, side) or ())

    @abstractmethod
    def apply(self, state: State, side: int, action: Action, chance: Chance) -> Step[State, Result]:
        """Give `Step(state)` while the match goes on, and `finish(...)` to end it."""

    @abstractmethod
    def view(self, state: State, side: int | None) -> object:
        """What this side may see. None is a watcher."""

    @abstractmethod
    def narrate(self, side: int, action: Action, step: Step[State, Result]) -> str:
        """What everyone hears of a move. It follows the mover's name."""

    def autoplay(self, seen: Any, side: int, choices: Sequence[Any], chance: Chance) -> Choice:
        """The move of a computer, or of a side that has left or run out of time."""
        chosen: Choice = chance.choice(choices)
        return chosen


@dataclass(slots=True)
class Finish(Step[State, Result], Generic[State, Result]):
    winners: tuple[int, ...] = ()


def finish(
    state: State, winners: Iterable[int] = (), result: Result | None = None
) -> Step[State, Result]:
    """The step that ends a match. The winners share the pot. With none, all stakes go back."""
    return Finish(state, result, winners=tuple(winners))


class Ending(NamedTuple):
    winners: Sequence[int] = ()
    result: object = None
    # Why the match is void, if it is. It then pays as one with no winner does.
    void: str | None = None


@dataclass(slots=True)
class Progress:
    """What Parlour keeps of a match, besides the rules' own state."""

    sides: int = 0
    to_move: list[int] = field(default_factory=list)
    # The sides that have left or forfeited. They are played for, and cannot win.
    out: list[int] = field(default_factory=list)
    moves: int = 0
    last_mover: int = 0
    in_a_row: int = 0


class Contest:
    """One match in play. A server, `check_game` and `parlour verify` all play it through this."""

    def __init__(self, rules: Match[Any, Any], state: object, progress: Progress) -> None:
        self.rules, self.state, self.progress = rules, state, progress
        self.ending: Ending | None = None

    @classmethod
    def begun(cls, rules: Match[Any, Any], sides: int, chance: Chance) -> "Contest":
        contest = cls(rules, rules.start(sides, chance), Progress(sides))
        contest._see_who_moves()
        return contest

    def choices(self, side: int) -> Sequence[Choice] | None:
        return check_choices(self.rules.choices, self.rules.choices(self.state, side))

    def actions(self, side: int) -> tuple[str, ...]:
        return tuple(self.rules.actions(self.state, side)) if side in self.progress.to_move else ()

    def check(self, side: int, move: Choice) -> None:
        if side not in self.progress.to_move:
            detail = "You have no move just now. Wait until your side is in the match's `to_move`."
            raise Refusal(
                "move_not_allowed", detail, "It is not your turn.", values={"actions": ()}
            )
        choices = self.choices(side)
        if not (move.segment in self.actions(side) if choices is None else move.is_among(choices)):
            raise not_a_choice(self.actions(side), is_listed=choices is not None)

    def chosen_for(self, side: int, chance: Chance) -> Choice:
        rules = self.rules
        move = rules.autoplay(rules.view(self.state, side), side, self.choices(side) or (), chance)
        try:
            self.check(side, move)
        except (Refusal, AttributeError):
            what = "`autoplay` must give a move that the side may make."
            raise Mistake(what, place_of(rules.autoplay)) from None
        return move

    def play(self, side: int, move: Choice, chance: Chance) -> tuple[Step[Any], str]:
        """A move that `check` has accepted. Gives its step, and what everyone hears of it."""
        rules, progress, action = self.rules, self.progress, move.action()
        step = rules.apply(self.state, side, action, chance)
        self._check_step(step)
        if not isinstance(said := rules.narrate(side, action, step), str):
            raise Mistake("`narrate` must give text.", place_of(rules.narrate))
        self.state = step.state
        progress.moves += 1
        progress.in_a_row = progress.in_a_row + 1 if side == progress.last_mover else 1
        progress.last_mover = side
        if isinstance(step, Finish):
            self.end(Ending(step.winners, step.result))
            return step, said
        if progress.in_a_row >= MAX_MOVES_IN_A_ROW:
            self.forfeit(side)
        if not self.ending and progress.moves >= MAX_MOVES:
            self.end(Ending(void=f"it has had {MAX_MOVES:,} moves"))
        if not self.ending:
            self._see_who_moves()
        return step, said

    def forfeit(self, side: int) -> None:
        progress = self.progress
        if side not in progress.out:
            progress.out.append(side)
        if len(left := [each for each in range(progress.sides) if each not in progress.out]) == 1:
            self.end(Ending(left))

    def end(self, ending: Ending) -> None:
        winners = sorted(set(ending.winners) - set(self.progress.out))
        self.ending, self.progress.to_move = ending._replace(winners=winners), []

    def _see_who_moves(self) -> None:
        rules, progress = self.rules, self.progress
        progress.to_move = [s for s in range(progress.sides) if rules.actions(self.state, s)]
        if not progress.to_move:
            self.end(Ending(void="no side has a move"))

    def _check_step(self, step: Step[Any]) -> None:
        sides = range(self.progress.sides)
        if step.payout or step.net or step.settled or step.outcome:
            what = "a match pays no chips itself. End it with `finish(state, winners=...)`."
        elif isinstance(step, Finish) and any(
            type(side) is not int or side not in sides for side in step.winners
        ):
            what = f"`winners` must be sides, from 0 to {sides[-1]}."
        else:
            return
        raise Mistake(what, place_of(self.rules.apply))


def not_a_choice(actions: Sequence[str], is_listed: bool) -> Refusal:
    detail = f"That move cannot be played now. Post to {listing(f'`{a}`' for a in actions)}."
    if is_listed:
        detail = "That move is not among the session's `choices`."
    message = "That move cannot be made now."
    return Refusal("move_not_allowed", detail, message, values={"actions": actions})


def payouts(
    sides: int, amount: int, winners: Sequence[int], out: Collection[int]
) -> list[tuple[Outcome, int]]:
    """How each side fares, and what it takes from the pot. `winners` are from the lowest."""
    sharing = winners or [side for side in range(sides) if side not in out]
    share, odd_chips = divmod(sides * amount, len(sharing))
    taken = {side: share + (place < odd_chips) for place, side in enumerate(sharing)}
    won: Outcome = "win" if winners else "push"
    return [(won, taken[side]) if side in taken else ("lose", 0) for side in range(sides)]


class SeededMatch(NamedTuple):
    """The draws of a match whose table had used `nonce` nonces before it.

    Each step has a nonce of its own whether or not it draws, so that none shows which drew.
    """

    seed: str
    nonce: int
    words: WordSource

    def order(self, entrants: Sequence[int | None]) -> list[int | None]:
        return list(self._at(1).sample(entrants, len(entrants)))

    def for_start(self) -> Chance:
        return self._at(2)

    def for_move(self, moves_before: int, client_seed: str = "") -> Chance:
        return self._at(3 + moves_before, client_seed)

    def nonce_after(self, moves: int) -> int:
        return self.nonce + 2 + moves

    def _at(self, step: int, client_seed: str = "") -> Chance:
        return SeededChance(self.seed, client_seed, self.nonce + step, self.words)


class Seated(NoGame):
    """A seat's own rules at a match. They hold the limits, and the match does all the rest."""

    match_rules: type[Match[Any, Any]]

    def __init__(self, **options: Any) -> None:
        self.match = match = self.match_rules(**options)
        super().__init__(match.smallest_stake, match.largest_stake)

    @classmethod
    def of(cls, rules: type[Match[Any, Any]]) -> "type[Seated]":
        return type(cls.__name__, (cls,), {"match_rules": rules, "__module__": rules.__module__})
