"""All that Parlour knows of a game: its rules, its models and its moves."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, NamedTuple

from pydantic import TypeAdapter
from typing_extensions import TypeVar

from service.domain.chips import dollars
from service.domain.game import Game, Json, type_arguments
from service.domain.together import TableGame
from service.kit.terminal import Dialogue
from service.schemas.game_info import Facts
from service.schemas.plans import PlanRequest
from service.schemas.sessions import (
    AnyNewSession,
    MoveRequest,
    Options,
    PastMove,
    Quit,
    Session,
)
from service.schemas.values import Answer, Body

SessionT = TypeVar("SessionT", bound=Session[Any, Any])
MoveT = TypeVar("MoveT", bound=PastMove[Any, Any])
PastMoveT = TypeVar("PastMoveT", bound=PastMove[Any, Any])


class Setup(NamedTuple):
    """A game's rules under one session's options, and how its state is stored."""

    game: Game[Any, Any]
    options: Json
    # The moves that these rules take, besides quitting.
    requests: tuple[type[MoveRequest], ...]
    state: TypeAdapter[Any]

    def dump_state(self, state: object) -> str:
        return self.state.serializer.to_json(state).decode()

    def load_state(self, text: str) -> Any:
        is_common = len(text) <= _SHORT_STATE
        return _loaded(self.state, text) if is_common else self.state.validate_json(text)


# A wheel or a pair of dice has few states, and since they are immutable they can be shared.
_SHORT_STATE = 16


@lru_cache(maxsize=1024)
def _loaded(adapter: TypeAdapter[Any], text: str) -> Any:
    return adapter.validate_json(text)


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
    state: type[Answer]
    drawn: tuple[str, ...]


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
    plan: type[PlanRequest[Any]] | None
    systems_file: Path | None
    pay_options: type[Body]
    facts: type[Facts]
    state_version: int
    web: Path | None
    dialogue: Dialogue | None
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

    def setup(self, options_json: str, together: bool = False) -> Setup:
        return _setup(self, options_json, together)


def title_of(id: str) -> str:
    return id.title().replace("-", "")


@lru_cache(maxsize=1024)
def _setup(spec: GameSpec[Any, Any, Any], options_json: str, together: bool) -> Setup:
    options = spec.options.model_validate_json(options_json).model_dump()
    form = spec.together if together and spec.together else spec
    game = form.rules(**options)
    state_type = type_arguments(type(game), Game)[0]
    if state_type is Any:
        state_type = type(game.start())
    return Setup(game, options, form.requests, _adapter(state_type))


_adapter: Callable[[object], TypeAdapter[Any]] = cache(TypeAdapter)

AnySpec = GameSpec[Any, Any, Any]
