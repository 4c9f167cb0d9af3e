"""A table's finished rounds, for its host."""

from collections.abc import AsyncIterator, Iterator

from pydantic_core import from_json

from service.schemas.tables import ResultPage, RoundResult
from service.storage import events
from service.storage.database import Connection
from service.storage.records import Round, SharedTable
from service.usecases.core.context import Context, timestamp
from service.usecases.core.paging import Paging
from service.usecases.core.spreadsheets import Row, csv_file


async def result_page(context: Context, table: SharedTable, paging: Paging) -> ResultPage:
    rounds = await context.database.read(events.rounds_before, table.id, *paging.window)
    items, cursor = paging.cut([(round.number, _result(round, name)) for round, name in rounds])
    return ResultPage(items=items, next=cursor)


def results_as_csv(context: Context, table: SharedTable) -> AsyncIterator[str]:
    def rows_within(db: Connection, after: int, last: int) -> Iterator[Row]:
        for round, name in events.rounds_within(db, table.id, after, last):
            wrong, ended_at = " ".join(from_json(round.wrong or "[]")), timestamp(round.created_at)
            yield round.seat, name, round.outcome, round.net, round.word, wrong, ended_at

    return csv_file(context, RoundResult.model_fields, rows_within, table.rounds)


def _result(round: Round, name: str | None) -> RoundResult:
    wrong = round.wrong and from_json(round.wrong)
    return RoundResult.model_validate(round._asdict() | {"name": name, "wrong": wrong})
