"""All that Parlour knows of a game: its rules, its models and its moves."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, NamedTuple

import msgspec
from pydantic import JsonValue, TypeAdapter, ValidationError
from pydantic_core import to_json, to_jsonable_python
from typing_extensions import TypeVar

from service.domain.chance import SeededChance
from service.domain.chips import dollars
from service.domain.game import Choice, Game, Json, NoGame, type_arguments
from service.domain.match import Match, Seated
from service.domain.mistakes import Mistake, place_of
from service.domain.together import TableGame
from service.kit import guard, states
from service.kit.terminal import Dialogue
from service.shapes.game_info import Facts
from service.shapes.plans import PlanRequest
from service.shapes.sessions import (
    AnyNewSession,
    MoveRequest,
    Options,
    PastMove,
    Quit,
    Session,
)
from service.shapes.values import Answer, Body

SessionT = TypeVar("SessionT", bound=Session[Any, Any])
MoveT = TypeVar("MoveT", bound=PastMove[Any, Any])
PastMoveT = TypeVar("PastMoveT", bound=PastMove[Any, Any])

MAX_STATE_BYTES = 64 * 1024

# Several times as fast as pydantic, and a move at a table is written four times.
_quickly = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


@dataclass(frozen=True, slots=True)
class Setup:
    """A game's rules under one session's options, and how its state is stored."""

    game: Game[Any, Any]
    options: Json
    # The moves that these rules take, besides quitting.
    requests: tuple[type[MoveRequest], ...]
    state: TypeAdapter[Any]
    max_state_bytes: int = MAX_STATE_BYTES
    # Whether the rules have an author's code in them, which is called through `guard`.
    is_guarded: bool = False
    # In a match, its rules. `game` then only holds the limits, and `state` is the match's.
    match: Match[Any, Any] | None = None
    # Whether a session lists its `choices`.
    has_choices: bool = False
    # Writes what the game shows. An author's views may hold anything that pydantic can write.
    to_json: Callable[[object], bytes] = to_json

    def first_state(self) -> str:
        return self.dump_state(self.game.start())

    def check_offer(self, choices: Sequence[Choice], actions: Sequence[str]) -> None:
        rules, names = self.match or self.game, [request.segment for request in self.requests]
        if not all(isinstance(each, MoveRequest) for each in choices) or set(actions) - set(names):
            what = "`choices` and `actions` may list only the game's own moves."
            raise Mistake(what, place_of(rules.choices if choices else rules.actions))

    def check_view(self, view: object) -> None:
        try:
            to_json(view)
        except ValueError as error:
            what = "`view` gives something that cannot be sent as JSON."
            raise Mistake(what, place_of((self.match or self.game).view)) from error

    def dump_state(self, state: object) -> str:
        if state is None and self.match:
            return ""
        if not self.is_guarded:
            # By position, which is quicker. Parlour's own states change only with a migration.
            return self.state.serializer.to_json(state).decode()
        try:
            if (size := len((text := states.dump_state(state)).encode())) <= self.max_state_bytes:
                self.load_state(text)
                return text
            what = (
                f"the state takes {size:,} bytes, and may take {self.max_state_bytes:,}. "
                "Keep less, or raise `max_state_bytes` in define_game."
            )
        except (ValueError, RecursionError) as error:
            what = "the state does not survive storage. Give its fields the types that they say."
            raise Mistake(what, place_of((self.match or self.game).apply)) from error
        raise Mistake(what, place_of((self.match or self.game).apply))

    def load_state(self, text: str) -> Any:
        return states.load_state(self.state, text, is_shared=not self.is_guarded)


# For a session or a table whose rules cannot be had. With these, it can still be ended.
NO_RULES = Setup(NoGame(), {}, (), TypeAdapter(JsonValue))


class Together(NamedTuple):
    """For `define_game`: how the seats of one table share a game."""

    rules: type[TableGame[Any, Any, Any]]
    # A seat's moves. Unless given, they are the game's own, but for the one that the table makes.
    moves: Sequence[type[MoveRequest]] = ()
    # The model of what the rules' `table_view` gives, if that is not the game's `view`.
    view: type[Answer] | None = None
    # The fields of a move's result that the rules' `table_result` gives.
    drawn: tuple[str, ...] = ()


class Sharing(NamedTuple):
    """A `Together` with nothing left out, and with its models under the game's title."""

    rules: type[TableGame[Any, Any, Any]]
    requests: tuple[type[MoveRequest], ...]


@dataclass(frozen=True, eq=False)
class GameSpec(Generic[SessionT, MoveT, PastMoveT]):
    """What `define_game` gives. Its arguments explain most of these fields."""

    id: str
    name: str
    instructions: str
    rules: type[Game[Any, Any]]
    options: type[Options]
    new_session: type[AnyNewSession]
    requests: tuple[type[MoveRequest], ...]
    session: type[SessionT]
    move: type[MoveT]
    past_move: type[PastMoveT]
    together: Sharing | None
    # The models of the state that a table shows, and of the result of its draw, if it has them.
    table_state: type[Answer] | None
    table_result: type[Answer] | None
    plan: type[PlanRequest[Any]] | None
    systems_file: Path | None
    pay_options: type[Body]
    facts: type[Facts]
    max_state_bytes: int
    web: Path | None
    dialogue: Dialogue | None
    # The file that defined it.
    file: str
    # In a game that `betting_game` made, what can be drawn.
    outcomes: Sequence[object] | None = None

    @cached_property
    def title(self) -> str:
        """What the names of its models start with, such as `OverUnder`."""
        return title_of(self.id)

    @cached_property
    def spoken_name(self) -> str:
        """As it is written inside a sentence."""
        return self.name.lower() if self.name == self.name.capitalize() else self.name

    @property
    def is_built_in(self) -> bool:
        return self.file.startswith(guard.PARLOUR)

    @property
    def is_guarded(self) -> bool:
        return guard.is_added(self.rules)

    @cached_property
    def is_match(self) -> bool:
        return issubclass(self.rules, Seated)

    @property
    def has_bets(self) -> bool:
        """Whether it is played for chips against the house, so that a system can be tried on it."""
        return self.has_chips and not self.is_match

    @property
    def has_chips(self) -> bool:
        return self.rules.has_chips

    @cached_property
    def systems(self) -> list[Json]:
        return json.loads(self.systems_file.read_bytes()) if self.systems_file else []

    def welcome(self, balance: int) -> str:
        chips = f" You have {dollars(balance)}." if self.has_chips else ""
        return f"Welcome to {self.spoken_name}!{chips} {self.instructions}"

    @cached_property
    def moves(self) -> dict[str, type[MoveRequest]]:
        """Each move's body, by the last segment of its path."""
        requests: tuple[type[MoveRequest], ...] = (*self.requests, Quit)
        return {request.segment: request for request in requests}

    @cached_property
    def all_moves(self) -> dict[str, type[MoveRequest]]:
        """With those that only a seat at a shared table may make."""
        seats = self.together.requests if self.together else ()
        return self.moves | {request.segment: request for request in seats}

    def taken(self, options: Json) -> Json:
        """Stored options, without any that an edit has since renamed or ruled out."""
        try:
            self.options.model_validate(options)
        except ValidationError as error:
            refused = {name for each in error.errors() for name in each["loc"][:1]} or options
            return self.taken({k: v for k, v in options.items() if k not in refused})
        return options

    def setup(self, options_json: str, together: bool = False) -> Setup:
        return _setup(self, options_json, together)


def title_of(id: str) -> str:
    return id.title().replace("-", "")


@lru_cache(maxsize=1024)
def _setup(spec: GameSpec[Any, Any, Any], options_json: str, together: bool) -> Setup:
    options = spec.options.model_validate_json(options_json).model_dump()
    form = spec.together if together and spec.together else spec
    game = guard.guarded(form.rules, **options) if spec.is_guarded else form.rules(**options)
    match = game.match if isinstance(game, Seated) else None
    has_choices = form.rules.choices is not Game.choices
    state = _adapter(_state_type(match or game))
    limit, is_guarded = spec.max_state_bytes, spec.is_guarded
    write = _quickly if spec.is_built_in else to_json
    return Setup(game, options, form.requests, state, limit, is_guarded, match, has_choices, write)


def _state_type(rules: Game[Any, Any] | Match[Any, Any]) -> object:
    """The `Hand` in `Game[Hand, Deal]`, or else the type of the first state."""
    named = type_arguments(type(rules), Game if isinstance(rules, Game) else Match)[0]
    return type(first_state(rules)) if named is Any else named


def first_state(rules: Game[Any, Any] | Match[Any, Any]) -> object:
    if isinstance(rules, Game):
        return rules.start()
    return rules.start(rules.min_sides, SeededChance("", "", 0, lambda pool: ["word"]))


_adapter: Callable[[object], TypeAdapter[Any]] = cache(TypeAdapter)

AnySpec = GameSpec[Any, Any, Any]
