"""`define_game`: from a game's rules and its few models, all the other models that it needs."""

import sys
from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import or_
from pathlib import Path
from traceback import walk_stack
from typing import Any, Literal, Protocol

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import to_json
from typing_extensions import TypeVar

from service.domain.game import Game, Json
from service.domain.match import MAX_SIDES, Match, Seated
from service.domain.together import TableGame
from service.domain.words.game import WordGame
from service.kit import guard, mistakes
from service.kit.mistakes import GameError, brief
from service.kit.spec import (
    MAX_STATE_BYTES,
    AnySpec,
    GameSpec,
    Sharing,
    Together,
    first_state,
    title_of,
)
from service.kit.terminal import Dialogue
from service.shapes.game_info import Facts
from service.shapes.plans import Outcomes, PlanRequest, Strategy
from service.shapes.sessions import (
    FUNDS,
    MAX_SCRIPT,
    Bankroll,
    Entry,
    Move,
    MoveChoice,
    MoveRequest,
    NewSession,
    NoOptions,
    Options,
    PastMove,
    Quit,
    Scripted,
    Session,
    TableLimits,
    Withdrawal,
)
from service.shapes.values import Answer, Body, examples, new_model

T = TypeVar("T")
ActionT = TypeVar("ActionT")
ActionT_contra = TypeVar("ActionT_contra", contravariant=True)
OptionsT = TypeVar("OptionsT", bound=Options, default=Options)
ViewT = TypeVar("ViewT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
ResultT = TypeVar("ResultT", default=None)
ResultT_co = TypeVar("ResultT_co", covariant=True)

# What a script may list, unless the game says otherwise.
ANY_OUTCOME = int | str | list[int | str]
_OF_EVERY_MATCH = (Entry.segment, Withdrawal.segment, "finish")
_LARGEST_STATE = 16 * 1024 * 1024


class Rules(Protocol[ActionT_contra, ViewT_co, ResultT_co]):
    """What a type checker compares with a game's `moves`, `view` and `result`."""

    def stake(self, state: Any, action: ActionT_contra, /) -> int: ...

    def view(self, state: Any, /) -> ViewT_co | Json: ...

    def report(self, step: Any, /) -> ResultT_co | Json | None: ...


class MatchRules(Protocol[ActionT_contra, ViewT_co]):
    def narrate(self, side: int, action: ActionT_contra, step: Any, /) -> str: ...

    def view(self, state: Any, side: int | None, /) -> ViewT_co | Json: ...


class Exactly(Protocol[T]):
    """An `Answer`, which a type checker may not widen to one of its base classes."""

    def _exactly(self, other: T, /) -> T: ...


def define_game(
    id: str,
    *,
    name: str,
    instructions: str,
    rules: Callable[..., Rules[ActionT, ViewT, ResultT] | MatchRules[ActionT, ViewT]],
    moves: Sequence[type[ActionT] | type[MoveRequest[ActionT]]],
    view: type[Exactly[ViewT]],
    result: type[Exactly[ResultT]] | None = None,
    options: type[OptionsT] | None = None,
    outcome: object = ANY_OUTCOME,
    together: Together | None = None,
    strategy: type[Strategy[Any]] | None = None,
    systems: Path | None = None,
    pay_options: type[Body] = NoOptions,
    facts: type[Facts] = Facts,
    web: Path | None = None,
    dialogue: Dialogue | None = None,
    max_state_bytes: int = MAX_STATE_BYTES,
) -> GameSpec[
    Session[OptionsT, ViewT],
    Move[MoveRequest, ResultT, Session[OptionsT, ViewT]],
    PastMove[MoveRequest, ResultT],
]:
    """A game with rules of its own, which are a subclass of `Game` or of `Match`.

    `moves` has a model for each move's body. `view` is the model of what a player may see, and
    `result` of what a move reports. `options` are the keywords that `rules` is made with.
    `outcome` is the type of one item in a script.

    `together` lets the seats of a table share one game. `strategy` is the model of a betting plan,
    and `systems` is a JSON file of named ones. `pay_options` are the options that change the
    paytable, and `facts` adds fields beside it. `web` is a folder with the game's own `page.js`,
    and `dialogue` plays it in the terminal. `max_state_bytes` is the most that a stored state may
    take.
    """
    mistakes.check_introduction(id, name, instructions)
    game = _checked_rules(rules)
    if issubclass(game, Seated) and (together or strategy):
        raise GameError("a match has its own way to share a table, and takes no `strategy`.")
    if type(max_state_bytes) is not int or not 0 < max_state_bytes <= _LARGEST_STATE:
        raise GameError(f"`max_state_bytes` must be a whole number up to {_LARGEST_STATE:,}.")
    maker = ModelMaker(id, name, game)
    default_options = TableLimits if game.has_chips else NoOptions
    chosen = _subclass("`options`", options or default_options, Options)
    own_options = chosen if options is NoOptions else maker.own(chosen, "Options")
    state = maker.own(_subclass("`view`", view, Answer), "State")
    reported = maker.own(_subclass("`result`", result, Answer), "Result") if result else None
    requests = maker.requests("`moves`", moves)
    sharing = together and maker.sharing(together, requests)
    table_state, table_result = (state, reported) if issubclass(game, Seated) else (None, None)
    if together:
        table_state = maker.own(together.view) if together.view else state
        table_result = maker.drawn(reported, together.drawn) if together.drawn else None
    session = maker.session(own_options, state)
    every_request = [*requests, Quit, *(sharing.requests if sharing else ())]
    past_move, move = maker.moves(every_request, reported, session)
    spec: AnySpec = GameSpec(
        id=id,
        name=name,
        instructions=instructions,
        rules=game,
        options=own_options,
        new_session=maker.new_session(own_options, outcome),
        requests=requests,
        session=session,
        move=move,
        past_move=past_move,
        together=sharing,
        table_state=table_state,
        table_result=table_result,
        plan=maker.plan(strategy, own_options, outcome) if strategy else None,
        systems_file=systems,
        pay_options=pay_options,
        facts=_subclass("`facts`", facts, Facts),
        max_state_bytes=max_state_bytes,
        web=web,
        dialogue=dialogue,
        file=_callers_file(),
    )
    _try_to_start(spec, state)
    return spec


class ModelMaker:
    """Makes one game's models. Their names start with its title, so two games' never clash.

    They are made at run time, so a type checker knows them only as `Any`.
    """

    def __init__(self, id: str, name: str, rules: type[Game[Any, Any]]) -> None:
        self._name, self._rules, self._title = name, rules, title_of(id)
        self._game = Literal[id], Field(description=f"Always `{id}`.")
        self._requests: dict[type[MoveRequest], type[MoveRequest]] = {}

    def new(self, suffix: str, base: Any, about: str, prefix: str = "", **fields: Any) -> Any:
        return new_model(f"{prefix}{self._title}{suffix}", base, about, **fields)

    def own(self, model: type[BaseModel], suffix: str = "") -> Any:
        """The author's model, under the game's title. It reads an instance of theirs as its own."""
        suffix = suffix or model.__name__.removeprefix(self._title)
        if model.__name__ == f"{self._title}{suffix}":
            return model
        about = model.__doc__ or f"The {suffix.lower()} of {self._name}."
        return self.new(suffix, model, about, __config__=ConfigDict(from_attributes=True))

    def requests(self, what: str, moves: object) -> tuple[type[MoveRequest], ...]:
        if not isinstance(moves, Sequence) or not moves:
            raise GameError(f"{what} must be a list of at least one subclass of MoveRequest.")
        made = tuple(self._request(_subclass(f"one of {what}", m, MoveRequest)) for m in moves)
        if len({move.segment for move in made}) < len(made):
            raise GameError("two moves have the same `segment`. Give each its own.")
        if issubclass(self._rules, Seated):
            return (Entry, *made, Withdrawal)
        return made

    def _request(self, move: type[MoveRequest]) -> type[MoveRequest]:
        if move not in self._requests:
            if not hasattr(move, "segment"):
                advice = 'Give it one, such as segment = "deals".'
                raise GameError(f"{move.__name__} has no path. {advice}")
            is_match = issubclass(self._rules, Seated)
            mistakes.check_action(move.segment, _OF_EVERY_MATCH if is_match else ())
            suffix = move.__name__.removeprefix(self._title)
            summary = getattr(move, "summary", move.__name__)
            reading = {"read": _as_json(move)} if guard.is_added(self._rules) else {}
            about = move.__doc__ or f"{summary}."
            made = self._requests[move] = self.new(suffix, move, about, __validators__=reading)
            made.summary = summary
            if guard.is_added(self._rules) and move.action is not MoveRequest.action:
                made.action = guard.guard(move.action)
            if is_match:
                made.opens = False
                made.refusals = (*move.refusals, "move_not_allowed", "script_exhausted")
            elif move.opens:
                funds = FUNDS if self._rules.has_chips else ()
                made.refusals = (*move.refusals, *funds, "script_exhausted")
        return self._requests[move]

    def sharing(self, together: Together, alone: Sequence[type[MoveRequest]]) -> Sharing:
        rules = together.rules
        _subclass("the rules in `together`", rules, TableGame)
        if rules.draw is None and rules.opening is None:
            raise GameError(
                "the rules in `together` have no `draw`. Set it to the move that draws."
            )
        if together.moves:
            requests = self.requests("the moves in `together`", together.moves)
        else:
            requests = tuple(move for move in alone if move.segment != rules.draw_name)
        return Sharing(rules, requests)

    def drawn(self, result: Any, names: Sequence[str]) -> Any:
        fields = getattr(result, "model_fields", {})
        if unknown := set(names) - set(fields):
            raise GameError(f"`drawn` names {unknown.pop()!r}, which is no field of `result`.")
        chosen: dict[str, Any] = {name: (fields[name].annotation, fields[name]) for name in names}
        about = "What the table drew, without anything about bets."
        return self.new("TableDraw", Answer, about, **chosen)

    def new_session(self, options: type[Options], outcome: Any) -> Any:
        generics: Any = NewSession, Scripted
        opening, scripted = generics
        fields: dict[str, Any] = {}
        if self._rules.opening is not None:
            about = "The outcomes, in order. Opening the session draws the first."
            listed = Field(min_length=1, max_length=MAX_SCRIPT, fail_fast=True, description=about)
            fields["outcomes"] = list[outcome], listed
        script = self.new("Script", scripted[outcome], "The outcomes that will be drawn.", **fields)
        base, has_chips = opening[options, script], self._rules.has_chips
        return self.new(
            "Session",
            (Bankroll, base) if has_chips else base,
            f"How to open a session of {self._name}. Every field is optional.",
            prefix="New",
            __config__=examples({"bankroll": 100} if has_chips else {}),
        )

    def session(self, options: type[Options], view: type[Answer]) -> Any:
        generic: Any = Session
        fields: dict[str, Any] = {"game": self._game}
        is_match = issubclass(self._rules, Seated)
        if is_match:
            about = "Your side in the match, counted from 0. It is null between matches."
            fields["side"] = int | None, Field(description=about)
        if is_match or self._rules.choices is not Game.choices:
            about = "Every move that you may make now, in a game that can list them."
            fields["choices"] = list[MoveChoice], Field(description=about)
        # Until a first match or a first draw, there may be nothing to show.
        may_be_blank = is_match or (self._rules.opening and guard.is_added(self._rules))
        state = view | None if may_be_blank else view
        return self.new(
            "Session", generic[options, state], f"One sitting at {self._name}.", **fields
        )

    def moves(self, requests: Sequence[Any], result: object, session: object) -> tuple[Any, Any]:
        """A move in a history, and one that has just been made."""
        generics: Any = PastMove, Move
        past, made = generics
        request = reduce(or_, requests)
        fields: dict[str, Any] = {}
        if issubclass(self._rules, WordGame):
            about = "Only on `quit` and `expire`: the word that was given up, if there was one."
            fields["word"] = str | None, Field(None, description=about)
        return (
            self.new("PastMove", past[request, result], "A move in a session's history.", **fields),
            self.new(
                "Move", made[request, result, session], "A move that was just made.", **fields
            ),
        )

    def plan(self, strategy: type[Strategy[Any]], options: type[Options], outcome: object) -> Any:
        generics: Any = PlanRequest, Outcomes
        plan_of, script_of = generics
        about = "In place of `runs` and `seed`: the outcomes of one run."
        plan = self.new(
            "Plan",
            plan_of[self.own(_subclass("`strategy`", strategy, Strategy), "Strategy")],
            f"A betting plan for {self._name}.",
            game=self._game,
            options=(options, Field(default_factory=options, description="The table's rules.")),
            outcomes=(script_of[outcome] | None, Field(None, description=about)),
        )
        is_added = guard.is_added(self._rules)
        plan.rules = partial(guard.guarded, self._rules) if is_added else self._rules
        return plan


def _try_to_start(spec: AnySpec, view: type[BaseModel]) -> None:
    if spec.web and not Path(spec.web, "page.js").is_file():
        raise GameError(f"`web` is {spec.web}, which has no page.js. Add it, or leave `web` out.")
    try:
        setup = spec.setup("{}")
        state = setup.load_state(setup.dump_state(first_state(setup.match or setup.game)))
        riding = setup.game.on_table(state)
        if setup.match:
            view.model_validate(setup.match.view(state, None))
        elif setup.game.opening is None:
            view.model_validate(setup.game.view(state))
        if spec.together:
            spec.setup("{}", together=True)
    except Exception as error:
        raise GameError(
            f"a session cannot start ({mistakes.raised(error)}). Check that every option has a "
            "default and is a keyword of the rules' `__init__`, and check `start` and `view`."
        ) from error
    if (match := setup.match) and not 2 <= match.min_sides <= match.max_sides <= MAX_SIDES:
        raise GameError(
            f"`min_sides` and `max_sides` must be from 2 to {MAX_SIDES}, in that order."
        )
    if riding != 0:
        raise GameError("`on_table` must be 0 before anything is staked.")


def _as_json(move: type[MoveRequest]) -> Any:
    """A body is checked strictly, and only as JSON may a list be a tuple, or a word an Enum."""

    def read(cls: type[MoveRequest], body: object, _: object) -> MoveRequest:
        parsed = move.model_validate_json(to_json(body))
        return cls.model_construct(parsed.model_fields_set, **vars(parsed))

    validator: Any = classmethod(read)
    return model_validator(mode="wrap")(validator)


def _checked_rules(rules: object) -> type[Game[Any, Any]]:
    if not (isinstance(rules, type) and issubclass(rules, Match)):
        game: type[Game[Any, Any]] = _subclass("`rules`", rules, Game)
        if game.actions is Game.actions and game.choices is Game.choices:
            raise GameError(
                "the rules need `actions` or `choices`, to say which moves may be made."
            )
        return game
    if rules.choices is Match.choices and (
        rules.actions is Match.actions or rules.autoplay is Match.autoplay
    ):
        raise GameError("a match needs `choices`, or else both `actions` and `autoplay`.")
    return Seated.of(rules)


def _callers_file() -> str:
    files = (frame.f_code.co_filename for frame, _ in walk_stack(sys._getframe()))
    return next(file for file in files if not file.startswith(str(Path(__file__).parent)))


def _subclass(what: str, given: object, base: type) -> Any:
    if not (isinstance(given, type) and issubclass(given, base)):
        raise GameError(f"{what} is {brief(given)}. Give a subclass of {base.__name__}.")
    return given
