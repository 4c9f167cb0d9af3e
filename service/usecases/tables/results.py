"""A table's finished rounds, for its host."""

import csv
import io
from collections.abc import AsyncIterator, Iterable

from pydantic_core import from_json

from service.schemas.tables import ResultPage, RoundResult
from service.storage import events
from service.storage.records import Round
from service.usecases.core.context import Context, timestamp
from service.usecases.core.paging import Paging

_ROWS_AT_ONCE = 500
# What a spreadsheet takes for the start of a formula, in its full-width form too.
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


async def result_page(context: Context, id: str, paging: Paging) -> ResultPage:
    rounds = await context.database.read(events.rounds_before, id, *paging.window)
    items, cursor = paging.cut([(round.number, _result(round, name)) for round, name in rounds])
    return ResultPage(items=items, next=cursor)


async def results_as_csv(context: Context, id: str) -> AsyncIterator[str]:
    # Without the byte order mark, Excel misreads every name that is not ASCII.
    yield "\ufeff" + _lines([RoundResult.model_fields])
    after = 0
    while rounds := await context.database.read(events.rounds_after, id, after, _ROWS_AT_ONCE):
        yield _lines(_cells(round, name) for round, name in rounds)
        after = rounds[-1][0].number


def _result(round: Round, name: str | None) -> RoundResult:
    wrong = round.wrong and from_json(round.wrong)
    return RoundResult.model_validate(round._asdict() | {"name": name, "wrong": wrong})


def _cells(round: Round, name: str | None) -> Iterable[object]:
    wrong = " ".join(from_json(round.wrong or "[]"))
    name, word, wrong = (_as_text(text or "") for text in (name, round.word, wrong))
    return round.seat, name, round.outcome, round.net, word, wrong, timestamp(round.created_at)


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
