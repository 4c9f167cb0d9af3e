"""The built-in games' tables and events, as the client reads them."""

from typing import TYPE_CHECKING

from service.catalog import CATALOG
from service.catalog.models import models_of
from service.schemas.tables import Event, Events, Table, TableSummary

AnyTable = Table
AnyTableSummary = TableSummary

if TYPE_CHECKING:
    TableEvent = Event
    TableEvents = Events[Event]
else:
    TableEvent, TableEvents = models_of(CATALOG).event, models_of(CATALOG).events
