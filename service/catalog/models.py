"""The models that depend on which games are served. Each is made once, when it is first needed."""

from collections.abc import Iterable
from functools import cache, cached_property, reduce
from operator import or_
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, Field, create_model

from service.catalog.served import Catalog
from service.kit.spec import AnySpec
from service.schemas.group_settings import GroupWith, OptionsByGame, SettingsPatch
from service.schemas.plans import NamedSystem
from service.schemas.sessions import Page
from service.schemas.tables import Event, Events, NewTable, OpenedTable, Table, TableSummary
from service.schemas.values import Answer


class TableModels(NamedTuple):
    new: type[NewTable]
    summary: type[TableSummary]
    table: type[Table]
    opened: type[OpenedTable]


@cache
def table_models(spec: AnySpec) -> TableModels:
    title, name = spec.title, spec.spoken_name
    script = get_args(spec.new_session.model_fields["chance"].annotation)[-1]
    state = spec.together.state | None if spec.together else None
    game: Any = Literal[spec.id], Field(description=f"Always `{spec.id}`.")

    def model(called: str, generic: Any, part: object, about: str) -> Any:
        return create_model(called, __base__=generic[spec.options, part], __doc__=about, game=game)

    return TableModels(
        model(f"New{title}Table", NewTable, script, f"How to open a table for {name}."),
        model(f"{title}TableSummary", TableSummary, state, f"A {name} table, less its seats."),
        model(f"{title}Table", Table, state, f"A table at which people play {name}."),
        model(f"Opened{title}Table", OpenedTable, state, f"A {name} table that has just opened."),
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
        strategies: list[Any] = [plan.model_fields["strategy"].annotation for plan in plans]
        strategy = reduce(or_, strategies or [dict[str, Any]])
        system = filled("System", NamedSystem, strategy, "A well-known way to bet.")
        items: Any = list[system], Field(description="The systems. Most games have none.")  # type: ignore[valid-type]
        about = "A game's named systems."
        return create_model("SystemList", __base__=Answer, __doc__=about, items=items)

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
        states: list[Any] = [spec.together.state for spec in self._specs if spec.together]
        about = (
            "Something that happened. A copy of the table, plus the events past its `version`, is "
            "the table now."
        )
        return filled("TableEvent", Event, reduce(or_, [*states, None]), about)

    @cached_property
    def events(self) -> Any:
        return filled("TableEvents", Events, self.event, "Some of a table's events.")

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
    def _group_options(self) -> type[BaseModel]:
        # A game's id may be the name of something that every model has, such as `copy`.
        fields: dict[str, Any] = {
            f"for_{spec.id.replace('-', '_')}": (
                spec.options | None,
                Field(None, alias=spec.id, description=f"For {spec.spoken_name}."),
            )
            for spec in self._specs
        }
        about = (
            "By game, the defaults of whatever the group's users open. Only those that were given."
        )
        return create_model("GroupOptions", __base__=OptionsByGame, __doc__=about, **fields)


models_of = cache(Models)


def filled(name: str, generic: Any, part: object, about: str, **fields: Any) -> Any:
    """A generic model filled in, under a name that a code generator can use."""
    return create_model(name, __base__=generic[part], __doc__=about, **fields)


def _by_game(models: Iterable[Any]) -> Any:
    return Annotated[reduce(or_, models), Field(discriminator="game")]
