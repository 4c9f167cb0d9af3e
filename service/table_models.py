"""The models of a shared table for each game, made from its spec in the catalog."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, get_args

from pydantic import Field, create_model

from service.catalog import CATALOG, AnySpec
from service.schemas.sessions import Page
from service.schemas.tables import Event, NewTable, OpenedTable, Table, TableSummary
from service.schemas.values import Answer


class TableModels(NamedTuple):
    new: type[NewTable]
    summary: type[TableSummary]
    table: type[Table]
    opened: type[OpenedTable]


def _models(spec: AnySpec) -> TableModels:
    title, name = spec.id.title().replace("-", ""), spec.name.lower()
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


TABLE_MODELS = {id: _models(spec) for id, spec in CATALOG.items()}

# Types made from the specs, which a type checker cannot follow.
if TYPE_CHECKING:
    AnyNewTable = NewTable
    AnyTableSummary = TableSummary
    AnyTable = Table
    AnyOpenedTable = OpenedTable
    AnyTableState = Answer | None
else:
    AnyNewTable, AnyTableSummary, AnyTable, AnyOpenedTable = (
        Annotated[reduce(or_, models), Field(discriminator="game")]
        for models in zip(*TABLE_MODELS.values(), strict=True)
    )
    AnyTableState = reduce(or_, (s.together.state for s in CATALOG.values() if s.together)) | None


class TableEvent(Event[AnyTableState]):
    """Something that happened. A copy of the table, plus the events past its `version`, is the
    table now."""


class TableEvents(Answer):
    """Some of a table's events."""

    items: list[TableEvent]
    """Oldest first."""
    version: int
    """The number of the table's last event. If the last item's is lower, ask for more."""


class TablePage(Page[AnyTableSummary]):
    """Some tables."""
