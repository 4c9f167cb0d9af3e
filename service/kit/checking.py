"""`check_game`: play a game at random, and name the first rule of the kit that it breaks."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json

from service.domain.chance import Chance, SeededChance
from service.domain.game import Step
from service.domain.refusal import Refusal
from service.kit.bodies import random_body
from service.kit.mistakes import GameError, raised
from service.kit.spec import AnySpec

# Given a source of randomness and the state as a player sees it, a body for some of the actions.
Bodies = Callable[[Random, Any], Mapping[str, object]]

_TRIES = 50
_WORDS = ("quiz", "zebra", "jackal", "oxygen", "Crème-caramel")


def check_game(
    game: AnySpec,
    *,
    moves: int = 1000,
    options: Mapping[str, object] | None = None,
    bodies: Bodies | None = None,
    seed: int = 0,
) -> None:
    """Raises `GameError` if the game breaks a rule. Call it from a test.

    Each move's body is made up from its model. If legal bodies are hard to guess, give `bodies`.
    """
    walk = _Walk(game, to_json(options or {}).decode(), bodies, seed)
    try:
        walk.begin()
        for _ in range(moves):
            walk.play_one()
        walk.finish()
    except Exception as error:
        said = error if isinstance(error, GameError) else f"it raises {raised(error)}."
        raise GameError(f"{game.id}, {walk.where}: {said}") from error


class _Walk:
    def __init__(self, spec: AnySpec, options: str, bodies: Bodies | None, seed: int) -> None:
        self.where = "at the start"
        self._spec, self._bodies, self._seed = spec, bodies, seed
        self._setup = spec.setup(options)
        self._game = self._setup.game
        self._twin = spec.rules(**self._setup.options)
        self._random, self._number = Random(seed), 0
        self._schemas = {move.segment: move.model_json_schema() for move in spec.requests}
        # For each action that has been tried: why it was first refused, or None once it is played.
        self._refused: dict[str, str | None] = {}
        self._view = _adapter(spec.session, "state")
        self._result = _adapter(spec.past_move, "result")

    def begin(self) -> None:
        game = self._game
        self._state = game.start()
        if game.opening is not None:
            self._state = game.apply(self._state, game.opening, self._chance()).state
        self._check_state(self._state)
        _must(game.on_table(self._state) == 0, "`on_table` must be 0 before anything is staked.")

    def play_one(self) -> None:
        self._number += 1
        self.where = f"move {self._number} from {self._state!r}"
        legal = list(self._game.actions(self._state))
        if odd := set(legal) - self._schemas.keys():
            raise GameError(f"`actions` lists {odd.pop()!r}, which is the `segment` of no move.")
        self._random.shuffle(legal)
        if found := next(filter(None, map(self._accepted, legal)), None):
            self.where = f"move {self._number}, {found[0]!r} from {self._state!r}"
            self._state = self._checked_step(*found).state
            self._check_state(self._state)
            self._check_quitting(self._state)
        else:
            self.begin()

    def finish(self) -> None:
        self.where = "at the end"
        for name, refusal in self._refused.items():
            _must(
                refusal is None,
                f"`actions` lists {name!r}, but it was always refused ({refusal}). "
                "If a legal body is hard to guess, give check_game `bodies`.",
            )
        _must(bool(self._refused), "`actions` never lists a move.")

    def _accepted(self, name: str) -> tuple[Any, int] | None:
        """An action of this name that the rules accept now, and its stake."""
        for _ in range(_TRIES):
            given = self._bodies(self._random, self._game.view(self._state)) if self._bodies else {}
            body = given[name] if name in given else random_body(self._random, self._schemas[name])
            try:
                action = self._spec.moves[name].model_validate_json(to_json(body)).action()
                stake = self._game.stake(self._state, action)
            except (ValidationError, Refusal) as error:
                self._refused.setdefault(name, raised(error))
            else:
                self._refused[name] = None
                return action, stake
        return None

    def _checked_step(self, action: Any, stake: int) -> Step[Any]:
        game, state, setup = self._game, self._state, self._setup
        stored, riding = setup.dump_state(state), game.on_table(state)
        step = game.apply(state, action, self._chance())
        _must(isinstance(step, Step), "`apply` must give a Step.")
        _must(
            setup.dump_state(state) == stored,
            "`apply` changes the state that it is given. Make a new one instead.",
        )
        _must(
            self._twin.apply(setup.load_state(stored), action, self._chance()) == step,
            "a replay differs. Draw only from `chance`, and keep nothing outside the state.",
        )
        self._check_chips(riding, stake, step)
        _check_fits(self._result, game.report(step), "`result`")
        _must(type(game.narrate(action, step, 100)) is str, "`narrate` must give a string.")
        return step

    def _check_chips(self, riding: int, stake: int, step: Step[Any]) -> None:
        chips, left = (stake, step.payout, step.net, step.settled), self._game.on_table(step.state)
        _must({*map(type, (*chips, left))} == {int}, f"chips must be ints, and these are {chips}.")
        _must(self._game.has_chips or not any(chips), "a game with no chips stakes or pays some.")
        _must(
            min(stake, step.payout, step.settled, step.settled + step.net) >= 0,
            "a stake or a payout is below 0, or more is lost than was bet.",
        )
        _must(
            riding + stake + step.net == left + step.payout,
            f"the chips do not add up. `on_table` was {riding}, the stake is {stake} and the net "
            f"is {step.net}, but `on_table` is now {left} and the payout is {step.payout}.",
        )
        _must(step.outcome in ("win", "lose", "push", None), f"{step.outcome!r} is no outcome.")

    def _check_state(self, state: object) -> None:
        self._check_storage(state)
        _check_fits(self._view, self._game.view(state), "`view`")

    def _check_storage(self, state: object) -> None:
        try:
            loaded = self._setup.load_state(self._setup.dump_state(state))
        except (ValueError, UserWarning) as error:
            loaded = raised(error)
        _must(
            loaded == state,
            f"the state does not survive storage. {state!r} comes back as {loaded!r}. "
            "Make it a NamedTuple whose fields have the types that they say.",
        )

    def _check_quitting(self, state: object) -> None:
        self.where = f"quitting from {state!r}"
        last = self._game.end(state)
        self._check_chips(self._game.on_table(state), 0, last)
        _must(self._game.on_table(last.state) == 0, "`end` must leave no chips on the table.")
        _must(last.net <= 0 and last.outcome in ("lose", None), "`end` must not win anything.")
        self._check_state(last.state)

    def _chance(self) -> Chance:
        return SeededChance(f"check {self._seed}", "", self._number, lambda pool: _WORDS)


def _adapter(model: type[BaseModel], field: str) -> TypeAdapter[Any]:
    annotation: Any = model.model_fields[field].annotation
    return TypeAdapter(annotation)


def _check_fits(adapter: TypeAdapter[Any], value: object, what: str) -> None:
    try:
        adapter.validate_json(to_json(value), strict=True, extra="forbid")
    except ValidationError as error:
        raise GameError(f"{value!r} does not fit the model in {what} ({raised(error)}).") from None


def _must(holds: bool, otherwise: str) -> None:
    if not holds:
        raise GameError(otherwise)
