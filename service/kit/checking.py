"""`check_game`: play a game at random, and name the first rule of the kit that it breaks."""

import os
import runpy
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pickle import loads
from random import Random
from string import ascii_lowercase
from typing import Any

import cloudpickle
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json

from service.domain.chance import Chance, SeededChance
from service.domain.game import Json, Step
from service.domain.mistakes import Mistake, check_chips
from service.domain.refusal import Refusal, listing
from service.domain.together import TableGame
from service.kit import guard
from service.kit.mistakes import GameError, brief, raised
from service.kit.spec import AnySpec

# Given a source of randomness and the state as a player sees it, a body for some of the actions.
Bodies = Callable[[Random, Any], Mapping[str, object]]
# Each move's name and body. With no body it is the table's draw, and with no name a new start.
Moves = Sequence[tuple[str, bytes | None]]

_TRIES = 50
_WORDS = ("quiz", "zebra", "jackal", "oxygen", "Crème-caramel")
# Each orders sets of strings in its own way.
_HASH_SEEDS = ("1", "2", "3")
_MOVES_REPLAYED = 200
_REPLAYING = "PARLOUR_IS_REPLAYING_A_CHECK"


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
    if _REPLAYING in os.environ:
        return  # The game's own file calls this, and is being run again only for its game.
    chosen, walks = to_json(options or {}).decode(), []
    for together in (False, True) if game.together else (False,):
        walks.append(walk := _Walk(game, chosen, together, seed, bodies))
        try:
            walk.play(moves)
        except Exception as error:
            said = f"it raises {raised(error)}."
            if isinstance(error, GameError) or (isinstance(error, Mistake) and not error.__cause__):
                said = getattr(error, "what", str(error))
            raise GameError(f"{game.id}, {walk.where}: {said}") from error
    if not game.is_built_in:
        _check_in_other_processes(game, chosen, seed, walks[0])


class _Walk:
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
        self._view = _adapter(spec.session, "state")
        self._result = _adapter(spec.past_move, "result")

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
        _must(
            all(self._twin.start() == self._state for _ in range(20)),
            "`start` gives different states. To draw as a session starts, set `opening`.",
        )
        if game.opening is not None:
            self._state = game.apply(self._state, game.opening, self._chance()).state
        self._check_state(self._state)
        _must(game.on_table(self._state) == 0, "`on_table` must be 0 before anything is staked.")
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
            _must(
                refusal is None,
                f"`actions` lists {name!r}, but it was always refused ({refusal}). "
                "If a legal body is hard to guess, give check_game `bodies`.",
            )
        _must(bool(self._refused), "`actions` never lists a move.")

    def _accepted(self, name: str) -> tuple[str, bytes | None, object, int] | None:
        """A move of this name that the rules accept now, with its action and its stake."""
        if name == self._draw_name:
            return name, None, self._action(name, None), 0
        for _ in range(_TRIES):
            given, schema = self._given(), self._schemas[name]
            body = to_json(given[name] if name in given else _random_body(self._random, schema))
            try:
                action = self._action(name, body)
                stake = self._game.stake(self._state, action)
            except (ValidationError, Refusal) as error:
                _must(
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
        _must(callable(self._bodies), f"`bodies` is {brief(self._bodies)}. Make it {shape}.")
        given = self._bodies(self._random, self._game.view(self._state))
        _must(isinstance(given, Mapping), f"`bodies` gives {brief(given)}. Make it {shape}.")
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
        _check_fits(self._result, report := game.report(step), "`result`")
        if body or riding:
            _must(type(game.narrate(action, step, 100)) is str, "`narrate` must give a string.")
        if isinstance(game, TableGame):
            said = game.tell(action, step) if body else game.announce(step)
            _must(type(said) is str, "`tell` and `announce` must give strings.")
            _must(
                game.on_table(game.lay_over(game.start(), step.state)) == game.on_table(step.state),
                "`lay_over` must keep the seat's own chips.",
            )
        self._state = step.state
        self.moves.append((name, body))
        self.shown.append(to_json([game.view(step.state), report, step.outcome, step.payout]))

    def _check_chips(self, riding: int, stake: int, step: Step[Any]) -> None:
        chips, left = (stake, step.payout, step.net, step.settled), self._game.on_table(step.state)
        _must({*map(type, (*chips, left))} == {int}, f"chips must be ints, and these are {chips}.")
        _must(self._game.has_chips or not any(chips), "a game with no chips stakes or pays some.")
        check_chips(self._game.apply, riding, stake, step, left)

    def _check_state(self, state: object) -> None:
        self._check_storage(state)
        _check_fits(self._view, self._game.view(state), "`view`")

    def _check_storage(self, state: object) -> None:
        try:
            loaded = self._setup.load_state(self._setup.dump_state(state))
        except (ValueError, Mistake) as error:
            _must(not isinstance(error, Mistake) or bool(error.__cause__), raised(error) + ".")
            loaded = raised(error)
        _must(
            loaded == state,
            f"the state does not survive storage. {state!r} comes back as {loaded!r}. "
            "Make it a NamedTuple whose fields have the types that they say.",
        )

    def _check_quitting(self, state: object) -> None:
        self._at(f"quitting from {state!r}")
        last = self._game.end(state)
        self._check_chips(self._game.on_table(state), 0, last)
        _must(self._game.on_table(last.state) == 0, "`end` must leave no chips on the table.")
        _must(last.net <= 0 and last.outcome in ("lose", None), "`end` must not win anything.")
        self._check_state(last.state)

    def _chance(self) -> Chance:
        return SeededChance(f"check {self._seed}", "", self._number, lambda pool: _WORDS)


def _check_in_other_processes(game: AnySpec, options: str, seed: int, walk: _Walk) -> None:
    """`parlour verify` loads the game again, and so does a server when it restarts."""
    # Only from its file is a game made anew, with whatever that file works out as it is run.
    modules = (each for each in list(sys.modules.values()) if _file_of(each) == game.file)
    names = [name for each in modules for name, value in vars(each).items() if value is game]
    source = (game.file, names[0]) if names else game
    job = cloudpickle.dumps((source, options, seed, walk.moves[:_MOVES_REPLAYED]))
    program = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import _replay; _replay()"

    def replay(hash_seed: str) -> subprocess.CompletedProcess[bytes]:
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, _REPLAYING: "1"}
        command = [sys.executable, "-c", program]
        return subprocess.run(command, input=job, env=environment, capture_output=True)

    with ThreadPoolExecutor() as threads:
        for done in threads.map(replay, _HASH_SEEDS):
            if (shown := done.stdout.splitlines()) == walk.shown[:_MOVES_REPLAYED]:
                continue
            if not shown:
                said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                raise GameError(f"{game.id}: another process cannot start it ({said}).")
            raise GameError(
                f"{game.id}: the same seed plays differently in another process, so it cannot be "
                "verified. Look for a set that is turned into a list, whose order changes, and "
                "use sorted(...) on it. Use no `random` or clock, even at the top of the file."
            )


def _file_of(module: object) -> object:
    return getattr(module, "__dict__", {}).get("__file__")


def _replay() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    source, options, seed, moves = loads(sys.stdin.buffer.read())
    game = runpy.run_path(source[0])[source[1]] if isinstance(source, tuple) else source
    for shown in _Walk(game, options, False, seed).replay(moves):
        answers.write(shown + b"\n")
        answers.flush()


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


def _random_body(random: Random, schema: Json) -> object:
    """Not every one is valid, and fewer are legal: `check_game` tries until one is."""
    return _value(random, schema, schema.get("$defs", {}))


def _value(random: Random, schema: Json, definitions: Json) -> object:
    if schema.get("examples") and random.random() < 0.25:
        return random.choice(schema["examples"])
    match schema:
        case {"$ref": reference}:
            return _value(random, definitions[reference.rpartition("/")[2]], definitions)
        case {"anyOf": members} | {"oneOf": members}:
            return _value(random, random.choice(members), definitions)
        case {"enum": choices}:
            return random.choice(choices)
        case {"const": value}:
            return value
        case {"type": "object"}:
            return {
                name: _value(random, field, definitions)
                for name, field in schema.get("properties", {}).items()
                if name in schema.get("required", ()) or random.random() < 0.5
            }
        case {"type": "array", "prefixItems": parts}:
            return [_value(random, part, definitions) for part in parts]
        case {"type": "array"}:
            length = _near(random, schema.get("minItems", 0), schema.get("maxItems"), 1)
            return [_value(random, schema.get("items", {}), definitions) for _ in range(length)]
        case {"type": "integer" | "number"}:
            least = schema.get("minimum", schema.get("exclusiveMinimum", -1) + 1)
            return _near(random, int(least), schema.get("maximum"), 100)
        case {"type": "string"}:
            length = _near(random, schema.get("minLength", 1), schema.get("maxLength"), 1)
            return "".join(random.choices(ascii_lowercase, k=length))
        case {"type": "boolean"}:
            return random.random() < 0.5
    return None


def _near(random: Random, least: int, most: float | None, spread: int) -> int:
    return random.randint(least, least + spread if most is None else min(int(most), least + spread))
