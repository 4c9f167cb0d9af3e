"""The models that depend on which games are served. Each is made once, when it is first needed."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, reduce
from operator import or_
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field

from service.catalog.served import Catalog
from service.kit.spec import AnySpec
from service.shapes.groups import GroupWith, OptionsByGame, SettingsPatch
from service.shapes.plans import NamedSystem
from service.shapes.sessions import Page
from service.shapes.tables import (
    Event,
    Events,
    ListedTable,
    NewMatchTable,
    NewTable,
    OpenedTable,
    SeatMove,
    Table,
)
from service.shapes.values import Answer, new_model


class TableModels(NamedTuple):
    new: type[NewTable]
    summary: type[ListedTable]
    table: type[Table]
    opened: type[OpenedTable]
    move: type[SeatMove]


@cache
def table_models(spec: AnySpec) -> TableModels:
    title, name = spec.title, spec.spoken_name
    script = get_args(spec.new_session.model_fields["chance"].annotation)[-1]
    state = spec.table_state | None if spec.table_state else None
    game: Any = Literal[spec.id], Field(description=f"Always `{spec.id}`.")
    move: Any = spec.past_move, SeatMove

    def model(called: str, generic: Any, part: object, about: str) -> Any:
        return new_model(called, generic[spec.options, part], about, game=game)

    return TableModels(
        model(
            f"New{title}Table",
            NewMatchTable if spec.is_match else NewTable,
            script,
            f"How to open a table for {name}.",
        ),
        model(
            f"{title}TableSummary", ListedTable, state, f"A table for {name}, without its seats."
        ),
        model(f"{title}Table", Table, state, f"A table at which people play {name}."),
        model(f"Opened{title}Table", OpenedTable, state, f"A new table for {name}."),
        new_model(f"{title}TableMove", move, f"A seat's move at {name}."),
    )


class Models:
    """These are types that are made at run time, so a type checker knows them only as `Any`."""

    def __init__(self, catalog: Catalog) -> None:
        self._specs = list(catalog.values())
        self.game_id: Any = Literal[*catalog]

    @cached_property
    def session_page(self) -> Any:
        any_session = _by_game(spec.session for spec in self._specs)
        return filled("SessionPage", Page, any_session, "Some of a player's sessions.")

    @cached_property
    def plan(self) -> Any:
        """None if no game takes plans."""
        plans = [spec.plan for spec in self._specs if spec.plan]
        return _by_game(plans) if plans else None

    @cached_property
    def system_list(self) -> Any:
        plans = [spec.plan for spec in self._specs if spec.plan and spec.systems_file]
        plans.sort(key=lambda plan: plan.__name__)
        strategies: list[Any] = [plan.strategy_model() for plan in plans]
        strategy = reduce(or_, strategies or [dict[str, Any]])
        system = filled("System", NamedSystem, strategy, "A well-known way to bet.")
        items: Any = list[system], Field(description="The systems. Most games have none.")  # type: ignore[valid-type]
        about = "A game's named systems."
        return new_model("SystemList", Answer, about, items=items)

    @cached_property
    def new_table(self) -> Any:
        return _by_game(table_models(spec).new for spec in self._specs)

    @cached_property
    def opened_table(self) -> Any:
        return _by_game(table_models(spec).opened for spec in self._specs)

    @cached_property
    def table(self) -> Any:
        return _by_game(table_models(spec).table for spec in self._specs)

    @cached_property
    def table_page(self) -> Any:
        any_summary = _by_game(table_models(spec).summary for spec in self._specs)
        return filled("TablePage", Page, any_summary, "Some tables.")

    @cached_property
    def event(self) -> Any:
        """Any game's. Each of `event_of` is a subclass that knows its state and its result."""
        about = (
            "Something that happened. To keep your copy of a table up to date, apply each event "
            "whose `number` is past its `version`."
        )
        return new_model("TableEvent", Event, about, **_shared(self._specs))

    @cached_property
    def event_of(self) -> dict[str, Any]:
        def narrowed(spec: AnySpec) -> Any:
            game: Any = Literal[spec.id], Field(description=f"Always `{spec.id}`.")
            about = f"Something that happened at a table for {spec.spoken_name}."
            name, fields = f"{spec.title}TableEvent", _shared([spec])
            return new_model(name, self.event, about, game=game, **fields)

        return {spec.id: narrowed(spec) for spec in self._specs}

    @cached_property
    def event_by_game(self) -> Any:
        return _by_game(self.event_of.values())

    @cached_property
    def events(self) -> Any:
        return filled("TableEvents", Events, self.event_by_game, "Some of a table's events.")

    @cached_property
    def table_move_page(self) -> Any:
        any_move = reduce(or_, (table_models(spec).move for spec in self._specs))
        return filled("TableMovePage", Page, any_move, "Some of the moves of a table's seats.")

    @cached_property
    def group(self) -> Any:
        about = "One of a bot's communities, with the settings that are in force."
        return filled("Group", GroupWith, self._group_options, about)

    @cached_property
    def group_patch(self) -> Any:
        about = (
            "Settings to change. One that is left out stays as it is, and null restores its "
            "default."
        )
        return filled("GroupPatch", SettingsPatch, self._group_options, about)

    @cached_property
    def group_page(self) -> Any:
        about = "Some of the groups that have players or have been changed."
        items: Any = list[self.group], Field(description="In order of name.")  # type: ignore[name-defined]
        return filled("GroupPage", Page, self.group, about, items=items)

    @cached_property
    def _group_options(self) -> Any:
        fields: dict[str, Any] = {
            _field_for(spec.id): (
                spec.options | None,
                Field(None, alias=spec.id, description=f"For {spec.spoken_name}."),
            )
            for spec in self._specs
        }
        about = "The options that the group has chosen, by game. They apply to all its users."
        return new_model("GroupOptions", OptionsByGame, about, **fields)


models_of = cache(Models)


def filled(name: str, generic: Any, part: object, about: str, **fields: Any) -> Any:
    """A generic model filled in, under a name that a code generator can use."""
    return new_model(name, generic[part], about, **fields)


def _field_for(id: str) -> str:
    """A game's id may be the name of something that every model has, such as `copy`."""
    name = id.replace("-", "_")
    return f"for_{name}" if hasattr(OptionsByGame, name) or name.startswith("model_") else name


def _shared(specs: Sequence[AnySpec]) -> dict[str, Any]:
    """The two fields of an event whose types depend on its game, for any of these games."""
    models: dict[str, list[Any]] = {
        "state": [spec.table_state for spec in specs if spec.table_state],
        "result": [spec.table_result for spec in specs if spec.table_result],
    }
    return {
        name: (reduce(or_, [*some, None]), Event.model_fields[name])
        for name, some in models.items()
    }


def _by_game(models: Iterable[Any]) -> Any:
    return Annotated[reduce(or_, models), Field(discriminator="game")]
