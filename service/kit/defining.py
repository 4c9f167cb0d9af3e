"""`define_game`: from a game's rules and its few models, all the other models that it needs."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypeVar

from service.domain.game import Game
from service.kit import mistakes
from service.kit.mistakes import GameError, brief
from service.kit.spec import GameSpec, Together, title_of
from service.kit.terminal import Dialogue
from service.schemas.chance import Scripted
from service.schemas.sessions import (
    FUNDS,
    Bankroll,
    Move,
    MoveRequest,
    NewSession,
    NoOptions,
    Options,
    PastMove,
    Quit,
    Session,
    TableLimits,
)
from service.schemas.values import Answer, Body, examples, new_model

ViewT = TypeVar("ViewT", bound=Answer)
ResultT = TypeVar("ResultT", bound=Answer, default=Answer)

# What a script may list, unless the game says otherwise.
ANY_OUTCOME = int | str | list[int | str]


def define_game(
    id: str,
    *,
    name: str,
    instructions: str,
    rules: type[Game[Any, Any]],
    moves: Sequence[type[MoveRequest]],
    view: type[ViewT],
    result: type[ResultT] | None = None,
    options: type[Options] | None = None,
    pay_options: type[Body] = NoOptions,
    outcome: object = ANY_OUTCOME,
    web: Path | None = None,
    dialogue: Dialogue | None = None,
    state_version: int = 1,
) -> GameSpec[Session[Any, ViewT], Move[Any, ResultT, Session[Any, ViewT]], PastMove[Any, ResultT]]:
    """A game with rules of its own.

    `moves` has a model for each move's body. `view` is the model of what a player may see, and
    `result` of what a move reports. `options` are the keywords that `rules` is made with, and
    `pay_options` those of them that change its paytable. `outcome` is the type of one item in a
    script. `web` is a folder with the game's own `page.js`.
    """
    check_introduction(id, name, instructions)
    _check_class("`rules`", rules, Game)
    for what, model in (("`view`", view), ("`result`", result or view)):
        _check_class(what, model, Answer)
    options = options or (TableLimits if rules.has_chips else NoOptions)
    _check_class("`options`", options, Options)
    _check_moves(moves)
    maker = ModelMaker(id, name)
    refusals = (*(FUNDS if rules.has_chips else ()), "script_exhausted")
    return assemble(
        maker,
        instructions,
        rules,
        has_chips=rules.has_chips,
        options=maker.own(options, "Options"),
        requests=[maker.request(move, refusals) for move in moves],
        state=maker.own(view, "State"),
        result=result and maker.own(result, "Result"),
        outcome=outcome,
        pay_options=pay_options,
        web=web,
        dialogue=dialogue,
        state_version=state_version,
    )


def check_introduction(id: object, name: object, instructions: object) -> None:
    mistakes.check_id(id)
    mistakes.check_text("`name`", name, mistakes.MAX_NAME)
    mistakes.check_text("`instructions`", instructions, mistakes.MAX_INSTRUCTIONS)


class ModelMaker:
    """Makes one game's models. Their names start with its title, so two games' never clash."""

    def __init__(self, id: str, name: str) -> None:
        self.id, self.name, self.title = id, name, title_of(id)

    def new(self, suffix: str, base: Any, about: str, prefix: str = "", **fields: Any) -> Any:
        name = f"{prefix}{self.title}{suffix}"
        return new_model(name, base, about, **fields)

    def own(self, model: type[BaseModel], suffix: str) -> Any:
        """The author's model under another name. It reads an instance of theirs as its own."""
        about = model.__doc__ or f"The {suffix.lower()} of {self.name}."
        return self.new(suffix, model, about, __config__=ConfigDict(from_attributes=True))

    def request(self, move: type[MoveRequest], refusals: Sequence[str]) -> Any:
        summary = getattr(move, "summary", move.__name__)
        made = self.new(move.__name__.removeprefix(self.title), move, move.__doc__ or f"{summary}.")
        made.summary, made.refusals = summary, (*move.refusals, *refusals)
        return made


def assemble(
    maker: ModelMaker,
    instructions: str,
    rules: Callable[..., Game[Any, Any]],
    *,
    has_chips: bool,
    options: Any,
    requests: Sequence[type[MoveRequest]],
    state: Any,
    result: Any,
    outcome: object,
    together: Together | None = None,
    **extras: Any,
) -> GameSpec[Any, Any, Any]:
    """`extras` are more fields of the `GameSpec`. It is tried once, so a mistake shows now."""
    name, new = maker.name, maker.new
    generics: Any = NewSession, Scripted, Session, PastMove, Move
    opening, scripted, session_of, past_move_of, move_of = generics
    script = new("Script", scripted[outcome], "The outcomes that will be drawn.")
    new_session = new(
        "Session",
        (Bankroll, opening[options, script]) if has_chips else opening[options, script],
        f"How to open a session of {name}. Every field is optional.",
        prefix="New",
        __config__=examples({"bankroll": 100} if has_chips else {}),
    )
    game = Literal[maker.id], Field(description=f"Always `{maker.id}`.")
    session = new("Session", session_of[options, state], f"One sitting at {name}.", game=game)
    request = reduce(or_, [*requests, Quit, *(together.requests if together else ())])
    spec: GameSpec[Any, Any, Any] = GameSpec(
        id=maker.id,
        name=name,
        instructions=instructions,
        rules=rules,
        options=options,
        new_session=new_session,
        requests=tuple(requests),
        session=session,
        move=new("Move", move_of[request, result, session], "A move that has just been made."),
        past_move=new("PastMove", past_move_of[request, result], "A move in a session's history."),
        together=together,
        **extras,
    )
    _try_to_start(spec, state)
    return spec


def _try_to_start(spec: GameSpec[Any, Any, Any], view: type[BaseModel]) -> None:
    if spec.web and not Path(spec.web, "page.js").is_file():
        raise GameError(f"`web` is {spec.web}, which has no page.js. Add it, or leave `web` out.")
    try:
        setup = spec.setup("{}")
        state = setup.load_state(setup.dump_state(setup.game.start()))
        if setup.game.opening is None:
            view.model_validate(setup.game.view(state))
    except Exception as error:
        raise GameError(
            f"a session cannot start ({mistakes.raised(error)}). Check that every option has a "
            "default and is a keyword of the rules' `__init__`, and check `start` and `view`."
        ) from error


def _check_class(what: str, given: object, base: type) -> None:
    if not (isinstance(given, type) and issubclass(given, base)):
        raise GameError(f"{what} is {brief(given)}. Give a subclass of {base.__name__}.")


def _check_moves(moves: Sequence[type[MoveRequest]]) -> None:
    if not isinstance(moves, Sequence) or not moves:
        raise GameError("`moves` must be a list of at least one subclass of MoveRequest.")
    for move in moves:
        _check_class("one of `moves`", move, MoveRequest)
        if not hasattr(move, "segment"):
            raise GameError(f'{move.__name__} has no path. Give it one, such as segment = "deals".')
        mistakes.check_action(move.segment)
    if len({move.segment for move in moves}) < len(moves):
        raise GameError("two moves have the same `segment`. Give each its own.")
