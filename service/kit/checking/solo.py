"""Playing a game against the house at random, alone or as one seat at a table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from service.domain.chance import Chance, SeededChance
from service.domain.game import Step
from service.domain.mistakes import check_chips
from service.domain.refusal import Refusal, listing
from service.domain.together import TableGame
from service.kit import guard
from service.kit.checking.fitting import (
    WORDS,
    adapter_of,
    check_fits,
    check_storage,
    must,
    random_body,
)
from service.kit.mistakes import GameError, brief, raised
from service.kit.spec import AnySpec

# Given a source of randomness and the state as a player sees it, a body for some of the actions.
Bodies = Callable[[Random, Any], Mapping[str, object]]
# Each move's name and body. With no body it is the table's draw, and with no name a new start.
Moves = Sequence[tuple[str, bytes | None]]

_TRIES = 50


class SoloWalk:
    def __init__(
        self, spec: AnySpec, options: str, together: bool, seed: int, bodies: Bodies | None = None
    ) -> None:
        self._place = "at a table, " if together else ""
        self._at("at the start")
        self._spec, self._options, self._together = spec, options, together
        self._bodies, self._seed = bodies, seed
        self._random, self._number = Random(seed), 0
        # What was played, and what a player was shown after each, for `verify` to compare.
        self.moves: list[tuple[str, bytes | None]] = []
        self.shown: list[bytes] = []
        # For each action that has been tried: why it was first refused, or None once it is played.
        self._refused: dict[str, str | None] = {}
        self._view = adapter_of(spec.session, "state")
        self._result = adapter_of(spec.past_move, "result")

    def play(self, moves: int) -> None:
        self._make_rules()
        self._begin()
        for _ in range(moves):
            self._play_one()
        self._finish()

    def replay(self, moves: Moves) -> Iterator[bytes]:
        self._make_rules()
        for name, body in moves:
            if name:
                self._number += 1
                action = self._action(name, body)
                self._take(name, body, action, self._game.stake(self._state, action))
            else:
                self._number += bool(self.moves)
                self._begin()
            yield self.shown[-1]

    def _make_rules(self) -> None:
        self._setup = setup = self._spec.setup(self._options, self._together)
        self._game = setup.game
        form = self._spec.together if self._together and self._spec.together else self._spec
        self._twin = guard.guarded(form.rules, **setup.options)
        self._schemas = {move.segment: move.model_json_schema() for move in setup.requests}
        is_drawn = isinstance(self._game, TableGame) and self._game.draw is not None
        self._draw_name = getattr(self._game, "draw_name", "") if is_drawn else None

    def _at(self, where: str) -> None:
        self.where = f"{self._place}{where}"

    def _begin(self) -> None:
        game = self._game
        self._state = game.start()
        must(
            all(self._twin.start() == self._state for _ in range(20)),
            "`start` gives different states. To draw as a session starts, set `opening`.",
        )
        if game.opening is not None:
            self._state = game.apply(self._state, game.opening, self._chance()).state
        self._check_state(self._state)
        must(game.on_table(self._state) == 0, "`on_table` must be 0 before anything is staked.")
        self.moves.append(("", None))
        self.shown.append(to_json(game.view(self._state)))

    def _play_one(self) -> None:
        self._number += 1
        self._at(f"move {self._number} from {self._state!r}")
        legal = list(self._game.actions(self._state))
        if odd := set(legal) - self._spec.all_moves.keys():
            raise GameError(f"`actions` lists {odd.pop()!r}, which is the `segment` of no move.")
        legal = [name for name in legal if name in self._schemas]
        if self._draw_name is not None:
            legal.append(self._draw_name)
        self._random.shuffle(legal)
        if found := next(filter(None, map(self._accepted, legal)), None):
            self._at(f"move {self._number}, {found[2]!r} from {self._state!r}")
            self._take(*found)
            self._check_state(self._state)
            self._check_quitting(self._state)
        else:
            self._begin()

    def _finish(self) -> None:
        self._at("at the end")
        for name, refusal in self._refused.items():
            must(
                refusal is None,
                f"`actions` lists {name!r}, but it was always refused ({refusal}). "
                "If a legal body is hard to guess, give check_game `bodies`.",
            )
        must(bool(self._refused), "`actions` never lists a move.")

    def _accepted(self, name: str) -> tuple[str, bytes | None, object, int] | None:
        """A move of this name that the rules accept now, with its action and its stake."""
        if name == self._draw_name:
            return name, None, self._action(name, None), 0
        listed = [each for each in self._game.choices(self._state) or () if each.segment == name]
        for _ in range(_TRIES):
            given, schema = self._given(), self._schemas[name]
            if listed:
                given = {name: self._random.choice(listed).understood()}
            body = to_json(given[name] if name in given else random_body(self._random, schema))
            try:
                action = self._action(name, body)
                stake = self._game.stake(self._state, action)
            except (ValidationError, Refusal) as error:
                must(
                    name not in given or isinstance(error, Refusal),
                    f"`bodies` gives {body.decode()} for {name!r}, which does not fit that move "
                    f"({raised(error)}).",
                )
                self._refused.setdefault(name, raised(error))
            else:
                self._refused[name] = None
                return name, body, action, stake
        return None

    def _given(self) -> Mapping[str, object]:
        if self._bodies is None:
            return {}
        shape = 'a function of `(random, view)` that gives a dictionary, such as {"deals": {...}}'
        must(callable(self._bodies), f"`bodies` is {brief(self._bodies)}. Make it {shape}.")
        given = self._bodies(self._random, self._game.view(self._state))
        must(isinstance(given, Mapping), f"`bodies` gives {brief(given)}. Make it {shape}.")
        if odd := given.keys() - self._spec.all_moves.keys():
            names = listing(map(repr, self._schemas))
            raise GameError(f"`bodies` names {odd.pop()!r}, which is no move. Use {names}.")
        return given

    def _action(self, name: str, body: bytes | None) -> object:
        if body is None:
            return getattr(self._game, "draw", None)
        return self._spec.all_moves[name].model_validate_json(body).action()

    def _take(self, name: str, body: bytes | None, action: object, stake: int) -> None:
        game, state, setup = self._game, self._state, self._setup
        stored, riding = setup.dump_state(state), game.on_table(state)
        step = game.apply(state, action, self._chance())
        must(isinstance(step, Step), "`apply` must give a Step.")
        must(
            setup.dump_state(state) == stored,
            "`apply` changes the state that it is given. Make a new one instead.",
        )
        must(
            self._twin.apply(setup.load_state(stored), action, self._chance()) == step,
            "a replay differs. Draw only from `chance`, and keep nothing outside the state.",
        )
        self._check_chips(riding, stake, step)
        check_fits(self._result, report := game.report(step), "`result`")
        if body or riding:
            must(type(game.narrate(action, step, 100)) is str, "`narrate` must give a string.")
        if isinstance(game, TableGame):
            said = game.tell(action, step) if body else game.announce(step)
            must(type(said) is str, "`tell` and `announce` must give strings.")
            must(
                game.on_table(game.lay_over(game.start(), step.state)) == game.on_table(step.state),
                "`lay_over` must keep the seat's own chips.",
            )
        self._state = step.state
        self.moves.append((name, body))
        self.shown.append(to_json([game.view(step.state), report, step.outcome, step.payout]))

    def _check_chips(self, riding: int, stake: int, step: Step[Any]) -> None:
        chips, left = (stake, step.payout, step.net, step.settled), self._game.on_table(step.state)
        must({*map(type, (*chips, left))} == {int}, f"chips must be ints, and these are {chips}.")
        must(self._game.has_chips or not any(chips), "a game with no chips stakes or pays some.")
        check_chips(self._game.apply, riding, stake, step, left)

    def _check_state(self, state: object) -> None:
        check_storage(self._setup, state)
        check_fits(self._view, self._game.view(state), "`view`")

    def _check_quitting(self, state: object) -> None:
        self._at(f"quitting from {state!r}")
        last = self._game.end(state)
        self._check_chips(self._game.on_table(state), 0, last)
        must(self._game.on_table(last.state) == 0, "`end` must leave no chips on the table.")
        must(last.net <= 0 and last.outcome in ("lose", None), "`end` must not win anything.")
        self._check_state(last.state)

    def _chance(self) -> Chance:
        return SeededChance(f"check {self._seed}", "", self._number, lambda pool: WORDS)
