"""One spec for each game: its rules, its schemas and its moves. Shared code knows only these."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, NamedTuple

from pydantic import Field, TypeAdapter
from typing_extensions import TypeVar

from service.domain import over_under, simple_roulette
from service.domain.craps import game as craps
from service.domain.craps import messages as craps_messages
from service.domain.craps.together import TableCraps
from service.domain.game import Game, Json
from service.domain.hangman import game as hangman
from service.domain.hangman.together import TableHangman
from service.domain.over_under_together import TableOverUnder
from service.domain.roulette import game as roulette
from service.domain.roulette.together import TableRoulette
from service.domain.together import TableGame
from service.schemas import craps as craps_schemas
from service.schemas import hangman as hangman_schemas
from service.schemas import over_under as over_under_schemas
from service.schemas import roulette as roulette_schemas
from service.schemas import simple_roulette as simple_schemas
from service.schemas.games import GameInfo, GameInfoWithLayout
from service.schemas.plans import PlanRequest
from service.schemas.sessions import (
    AnyNewSession,
    MoveRequest,
    NoOptions,
    Options,
    Page,
    PastMove,
    Quit,
    Session,
)
from service.schemas.values import Answer, Body

SessionT = TypeVar("SessionT", bound=Session[Any, Any])
MoveT = TypeVar("MoveT", bound=PastMove[Any, Any])
PastMoveT = TypeVar("PastMoveT", bound=PastMove[Any, Any])
# It ties a game's requests to its rules. Nothing outside this file needs it.
ActionT = TypeVar("ActionT", default=Any)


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


@dataclass(frozen=True, eq=False)
class Together(Generic[ActionT]):
    """A game as the seats of one table share it."""

    rules: Callable[..., TableGame[Any, ActionT, Any]]
    requests: tuple[type[MoveRequest[ActionT]], ...]
    # The model of the state that they share.
    state: type[Answer]


@dataclass(frozen=True, eq=False)
class GameSpec(Generic[SessionT, MoveT, PastMoveT, ActionT]):
    id: str
    name: str
    instructions: str
    # Takes the options as keywords.
    rules: Callable[..., Game[Any, ActionT]]
    options: type[Options]
    new_session: type[AnyNewSession]
    requests: tuple[type[MoveRequest[ActionT]], ...]
    session: type[SessionT]
    move: type[MoveT]
    past_move: type[PastMoveT]
    together: Together | None = None
    plan: type[PlanRequest[Any]] | None = None
    # The options that change the paytable.
    pay_options: type[Body] = NoOptions
    # The answer that gives the rules, still to be filled in with the options.
    info: type[GameInfo[Any]] = GameInfo
    # Raise this, with a migration that rewrites the rows, when the state's shape changes.
    state_version: int = 1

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


@lru_cache(maxsize=1024)
def _setup(spec: GameSpec[Any, Any, Any], options_json: str, together: bool) -> Setup:
    options = spec.options.model_validate_json(options_json).model_dump()
    form = spec.together if together and spec.together else spec
    game = form.rules(**options)
    return Setup(game, options, form.requests, _adapter(type(game.start())))


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


SIMPLE_ROULETTE = GameSpec(
    id="simple-roulette",
    name="Simple roulette",
    instructions=simple_roulette.INSTRUCTIONS,
    rules=simple_roulette.SimpleRoulette,
    options=NoOptions,
    new_session=simple_schemas.NewSimpleRouletteSession,
    requests=(simple_schemas.SimpleRouletteSpin,),
    session=simple_schemas.SimpleRouletteSession,
    move=simple_schemas.SimpleRouletteMove,
    past_move=simple_schemas.SimpleRoulettePastMove,
    plan=simple_schemas.SimpleRoulettePlan,
)
ROULETTE = GameSpec(
    id="roulette",
    name="Roulette",
    instructions=roulette.INSTRUCTIONS,
    rules=roulette.Roulette,
    options=roulette_schemas.RouletteOptions,
    pay_options=roulette_schemas.RoulettePayOptions,
    info=GameInfoWithLayout,
    new_session=roulette_schemas.NewRouletteSession,
    requests=(roulette_schemas.RouletteSpin,),
    session=roulette_schemas.RouletteSession,
    move=roulette_schemas.RouletteMove,
    past_move=roulette_schemas.RoulettePastMove,
    together=Together(
        TableRoulette,
        (roulette_schemas.RouletteBets, roulette_schemas.RouletteTakedown),
        roulette_schemas.RouletteState,
    ),
    plan=roulette_schemas.RoulettePlan,
)
HANGMAN = GameSpec(
    id="hangman",
    name="Hangman",
    instructions=hangman.INSTRUCTIONS,
    rules=hangman.Hangman,
    options=hangman_schemas.HangmanOptions,
    new_session=hangman_schemas.NewHangmanSession,
    requests=(hangman_schemas.HangmanGuess, hangman_schemas.HangmanNewWord),
    session=hangman_schemas.HangmanSession,
    move=hangman_schemas.HangmanMove,
    past_move=hangman_schemas.HangmanPastMove,
    together=Together(
        TableHangman,
        (hangman_schemas.HangmanGuess, hangman_schemas.HangmanNewWord),
        hangman_schemas.HangmanState,
    ),
)
OVER_UNDER = GameSpec(
    id="over-under",
    name="Over/under 7",
    instructions=over_under.INSTRUCTIONS,
    rules=over_under.OverUnder,
    options=over_under_schemas.OverUnderOptions,
    new_session=over_under_schemas.NewOverUnderSession,
    requests=(over_under_schemas.OverUnderRoll,),
    session=over_under_schemas.OverUnderSession,
    move=over_under_schemas.OverUnderMove,
    past_move=over_under_schemas.OverUnderPastMove,
    together=Together(
        TableOverUnder,
        (over_under_schemas.OverUnderBet, over_under_schemas.OverUnderTakedown),
        over_under_schemas.OverUnderState,
    ),
    plan=over_under_schemas.OverUnderPlan,
)
CRAPS = GameSpec(
    id="craps",
    name="Craps",
    instructions=craps_messages.INSTRUCTIONS,
    rules=craps.Craps,
    options=craps_schemas.CrapsOptions,
    pay_options=craps_schemas.CrapsPayOptions,
    new_session=craps_schemas.NewCrapsSession,
    requests=(craps_schemas.CrapsBets, craps_schemas.CrapsRoll, craps_schemas.CrapsTakedown),
    session=craps_schemas.CrapsSession,
    move=craps_schemas.CrapsMove,
    past_move=craps_schemas.CrapsPastMove,
    together=Together(
        TableCraps, (craps_schemas.CrapsBets, craps_schemas.CrapsTakedown), craps_schemas.CrapsDice
    ),
    plan=craps_schemas.CrapsPlan,
)

AnySpec = GameSpec[Any, Any, Any]
_SPECS: tuple[AnySpec, ...] = (SIMPLE_ROULETTE, ROULETTE, HANGMAN, OVER_UNDER, CRAPS)
CATALOG = {spec.id: spec for spec in _SPECS}


# Types made from the specs, which a type checker cannot follow.
if TYPE_CHECKING:
    GameId = str
    AnySession = Session[Any, Any]
    AnyPlan = PlanRequest[Any]
else:
    GameId = Literal[*CATALOG]
    AnySession = Annotated[
        reduce(or_, (spec.session for spec in _SPECS)), Field(discriminator="game")
    ]
    AnyPlan = Annotated[
        reduce(or_, (spec.plan for spec in _SPECS if spec.plan)), Field(discriminator="game")
    ]


class SessionPage(Page[AnySession]):
    """Some of a player's sessions."""
