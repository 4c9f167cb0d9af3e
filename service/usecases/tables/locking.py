"""A host stops new seats, or allows them again."""

from service.domain.game import Json
from service.schemas.tables import TablePatch
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.tables import access
from service.usecases.tables.croupier import Croupier
from service.usecases.tables.read import get_table


async def host_locks(context: Context, caller: Caller, id: str, patch: TablePatch) -> Json:
    def work(tx: Transaction) -> None:
        table = access.existing(tx.tables.get(id))
        Croupier(tx, table).check_open()
        tx.changes += 1
        table.locked = patch.locked
        tx.tables.save(table)

    await access.hosted(context, caller, id)
    await transact(context, Needs(tables=[id]), work)
    return await get_table(context, caller, id)
