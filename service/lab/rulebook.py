"""What a game's rules have answered, kept because a system meets the same states again and again.

The rules are pure, so a state, a move and a draw always lead to the same step. A `Position` is a
state, a `Play` is a move that it allows, and a `Turn` is what that move does on one draw.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache
from math import inf
from typing import Any, NamedTuple, NoReturn, TypeVar

from pydantic import TypeAdapter

from service.client.connection import ParlourError, as_json
from service.domain.chance import ALL_DICE, Chance, Dice, Pool
from service.domain.game import Simulated, Step, cannot_be_watched
from service.domain.one_draw import OneDraw
from service.domain.refusal import Refusal, listing
from service.kit.spec import AnySpec
from service.lab.shown import showing
from service.shapes.faults import read_json, validated
from service.shapes.sessions import MoveRequest, Quit
from service.usecases.core.funds import (
    chooses_its_stake,
    has_share,
    price_of,
    suggest_only_affordable,
    with_numbers,
)
from service.usecases.core.sitting import check_choice, check_place, check_turn

T = TypeVar("T")

# For each number of items that can be drawn from, the indexes that a run's luck gives.
Draws = Mapping[int, Iterator[int]]

# How many positions, plays, turns and refusals are kept before all are forgotten.
REMEMBERED = 150_000
_MOST_REQUESTS = 20_000
# After a move whose draws can go more ways than this, such as a deal, nothing is worth keeping.
_MOST_WAYS = 100_000


class Rule(NamedTuple):
    """A move that has yet to be handed its state and its chance."""

    # As a replay calls it, such as `rolls`.
    name: str
    # The move that this amounts to, as the rules know it, if there is one.
    action: object
    apply: Callable[[Any, Chance], Step[Any]]
    # Gives a step's result as the system sees it.
    show: Callable[[Step[Any]], Any]
    chooses_its_stake: bool = False


class Position:
    __slots__ = ("dearest", "drawing", "is_bare", "is_rare", "others", "shown", "state")

    def __init__(
        self, state: object, is_bare: bool, drawing: dict[Hashable, "Play"] | None
    ) -> None:
        """One with no `drawing` is rare: it will not come again, and nothing is kept of it."""
        self.state = state
        # Whether nothing is on the table.
        self.is_bare = is_bare
        # The plays that draw are shared with every position that has the same gist.
        self.drawing = _NO_PLAYS if drawing is None else drawing
        self.others = _NO_PLAYS if drawing is None else {}
        self.is_rare = drawing is None
        self.shown: Any = None
        # With this many chips, a player can pay for every move, and sees `shown`.
        self.dearest = inf


class Play:
    __slots__ = ("bound", "rule", "stake", "turns")

    def __init__(self, rule: Rule, stake: int, bound: int) -> None:
        self.rule = rule
        self.stake = stake
        # How many items its first draw is from, or 0 if it draws nothing or was not asked.
        self.bound = bound
        # By the index that was drawn.
        self.turns: dict[int, Turn] = {}


_NO_PLAYS: dict[Hashable, Play] = {}


class Turn:
    __slots__ = ("gain", "net", "outcome", "play", "position", "settled", "shown", "step")

    def __init__(self, play: Play, step: Step[Any], position: Position) -> None:
        stake = play.stake
        if type(step.payout - stake + step.net) is not int or stake < 0 or step.payout < 0:
            raise ValueError("A game's stakes and payouts must be whole numbers, from 0 up.")
        self.play = play
        self.step = step
        self.position = position
        # What it adds to the balance.
        self.gain = step.payout - stake
        self.net, self.settled, self.outcome = step.net, step.settled, step.outcome
        self.shown: Any = None


class _Request(NamedTuple):
    body: MoveRequest
    # None if the body has "all" or "half" in it.
    rule: Rule | None


class Rulebook:
    def __init__(self, spec: AnySpec, options_json: str) -> None:
        self._spec = spec
        self.setup = setup = spec.setup(options_json)
        # Without the server's guard, so that an author sees their own errors, and sooner.
        self.game = game = spec.rules(**setup.options)
        self._show_state = showing(spec.session, "state")
        show = showing(spec.move, "result")
        self._show_result: Callable[[Step[Any]], Any] = lambda step: show(game.report(step))
        report = self._show_result
        self.quit = self.wind_down = Rule("quit", None, lambda state, _: game.end(state), report)
        self.watch = Rule("watch", None, self._refuse_to_watch, report)
        self._gist: Callable[[object], object] = lambda state: state
        if isinstance(game, Simulated):
            # With no bets, a game of one draw has no result of its own to report.
            seen = (lambda step: show(step.result)) if isinstance(game, OneDraw) else report
            self.watch = Rule("watch", game.idle, game.watch, seen)
            self.wind_down = Rule("settle", game.idle, game.wind_down, report)
            self._gist = game.gist
        self._to_json = setup.state.serializer.to_json
        self._positions: dict[bytes, Position] = {}
        self._by_gist: dict[bytes, dict[Hashable, Play]] = {}
        self._requests: dict[Hashable, _Request] = {}
        self._refused: dict[tuple[Position, Hashable], ParlourError] = {}
        self._kept = 0

    def start(self, draws: Draws) -> Position:
        game, state = self.game, self.game.start()
        if game.opening is not None:
            state = game.apply(state, game.opening, _Drawing(draws)).state
        return self._position(state)

    def shown(self, position: Position, balance: int) -> Any:
        game, state = self.game, position.state
        if position.is_rare:
            # It is seen at one balance only.
            position.shown, position.dearest = self._show_state(game.view_for(state, balance)), 0
        elif position.dearest == inf:
            prices = [price_of(self.setup, state, name) for name in game.actions(state)]
            position.dearest = max(prices, default=0)
            position.shown = self._show_state(game.view(state))
        if balance >= position.dearest:
            return position.shown
        return self._show_state(game.view_for(state, balance))

    def posted(
        self, position: Position, key: Hashable, action: str, body: object, balance: int
    ) -> Play:
        """Refuses what a server would, but for a lack of chips. `key` stands for the request."""
        # Many systems find out whether a bet is allowed by trying it.
        if (error := self._refused.get((position, key))) is None:
            try:
                return self._allowed(position, key, action, body, balance)
            except Refusal as refusal:
                suggest_only_affordable(refusal, self.setup, position.state, balance)
                error = ParlourError.of(refusal)
            if not (position.is_rare or error.code in ("insufficient_funds", "move_not_allowed")):
                self._count()
                self._refused[position, key] = error
        raise _twin_of(error)

    def _allowed(
        self, position: Position, key: Hashable, action: str, body: object, balance: int
    ) -> Play:
        game, state = self.game, position.state
        request = self._requests.get(key) or self._read(key, action, body)
        if type(request.body) is Quit:
            return self.ruled(position, None, self.quit)
        check_turn(game, state, action)
        if rule := request.rule:
            check_choice(game, state, request.body)
            return self.ruled(position, key, rule, game.stake(state, rule.action))
        check_choice(game, state, numbered := with_numbers(request.body, balance, game, state))
        rule = self._request(numbered).rule
        assert rule, "Its amounts are numbers now."
        return self.ruled(position, None, rule, game.stake(state, rule.action))

    def rule(self, name: str, action: object, is_chosen: bool = False) -> Rule:
        def apply(state: object, chance: Chance) -> Step[Any]:
            return self.game.apply(state, action, chance)

        return Rule(name, action, apply, self._show_result, is_chosen)

    def ruled(self, position: Position, key: Hashable, rule: Rule, stake: int = 0) -> Play:
        """The play of a rule. It is kept under `key`, unless that is None."""
        if position.is_rare:
            return Play(rule, stake, 0)
        self._count()
        try:
            step = rule.apply(position.state, _PROBE)
        except _WouldDraw as draw:
            play, plays = Play(rule, stake, draw.args[0]), position.drawing
        else:
            play, plays = Play(rule, stake, 0), position.others
            play.turns[0] = self._turn(play, step)
        if key is not None:
            plays[key] = play
        return play

    def turn(self, position: Position, play: Play, index: int, draws: Draws) -> Turn:
        """What a play does when its first draw gives this index."""
        chance = _Drawing(draws, index if play.bound else None)
        step = play.rule.apply(position.state, chance)
        if position.is_rare or chance.ways > _MOST_WAYS:
            return Turn(play, step, Position(step.state, not self.game.on_table(step.state), None))
        self._count()
        turn = self._turn(play, step)
        # A turn is found by its first draw alone.
        if not chance.drew_more:
            play.turns[index] = turn
        return turn

    def _refuse_to_watch(self, state: object, chance: Chance) -> NoReturn:
        raise cannot_be_watched(self.game.actions(state))

    def _turn(self, play: Play, step: Step[Any]) -> Turn:
        position = self._position(step.state)
        # Many turns lead to one state, and one copy of it is enough.
        step.state = position.state
        return Turn(play, step, position)

    def _position(self, state: object) -> Position:
        # A server stores a state as JSON, so two states with the same JSON are the same state.
        if (position := self._positions.get(key := self._to_json(state))) is None:
            self._count()
            gist = self._gist(state)
            drawing = self._by_gist.setdefault(key if gist is state else self._to_json(gist), {})
            position = Position(state, not self.game.on_table(state), drawing)
            self._positions[key] = position
        return position

    def _read(self, key: Hashable, action: str, body: object) -> _Request:
        if (model := self._spec.all_moves.get(action)) is None:
            moves = listing(f"`{each}`" for each in self._spec.moves)
            raise Refusal("not_found", f"This game has no move `{action}`. Post to {moves}.")
        request = validated(_adapter(model), read_json(as_json(body or {})))
        check_place(request, (*self.setup.requests, Quit), together=False)
        if len(self._requests) >= _MOST_REQUESTS:
            self._requests.clear()
        read = self._requests[key] = self._request(request)
        return read

    def _request(self, body: MoveRequest) -> _Request:
        if has_share(understood := body.understood()):
            return _Request(body, None)
        return _Request(body, self.rule(body.segment, body.action(), chooses_its_stake(understood)))

    def _count(self) -> None:
        self._kept += 1
        if self._kept > REMEMBERED:
            positions, self._positions, self._by_gist, self._kept = self._positions, {}, {}, 0
            self._refused.clear()
            for position in positions.values():
                # Unlinked, they are freed now and not when the garbage collector comes round.
                for plays in (position.drawing, position.others):
                    while plays:
                        plays.popitem()[1].turns.clear()


def _twin_of(error: ParlourError) -> ParlourError:
    """An error that was raised again and again would gather all of its tracebacks."""
    twin = ParlourError.__new__(ParlourError, *error.args)
    vars(twin).update(vars(error))
    return twin


_adapter: Callable[[type[MoveRequest]], TypeAdapter[MoveRequest]] = cache(TypeAdapter)


class _ByIndex(Chance):
    """Every draw is one choice, as it is for a JSON plan."""

    def dice(self) -> Dice:
        return self.choice(ALL_DICE)

    def word(self, pool: Pool, recent: Sequence[str]) -> NoReturn:
        raise Refusal("not_found", "A simulation has no word lists to draw a word from.")


class _Drawing(_ByIndex):
    def __init__(self, draws: Draws, first: int | None = None) -> None:
        self._draws = draws
        self._first = first
        self.drew_more = False
        # How many ways the draws after the first could have gone.
        self.ways = 1

    def choice(self, items: Sequence[T]) -> T:
        if (index := self._first) is None:
            self.drew_more = True
            self.ways *= (bound := len(items))
            return items[next(self._draws[bound])]
        self._first = None
        return items[index]


class _WouldDraw(BaseException):
    """Its argument is the number of items."""


class _Probe(_ByIndex):
    """Finds out whether a move draws, and from how many items, without using up any luck."""

    def choice(self, items: Sequence[T]) -> T:
        if not items:
            raise ValueError("A draw needs at least one item to choose from.")
        raise _WouldDraw(len(items))


_PROBE = _Probe()
