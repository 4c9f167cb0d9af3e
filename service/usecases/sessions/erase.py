"""Erasing a guest's session."""

from service.domain.refusal import Refusal
from service.kit.spec import AnySpec
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.purging import purge
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.sessions import access


async def erase_session(context: Context, caller: Caller, spec: AnySpec, id: str) -> None:
    def hide(tx: Transaction) -> int:
        found = tx.session(id)
        if caller.credential and (player := tx.player(caller)) and id == access.CURRENT:
            newest = access.current(tx.active_sessions(player), spec)
            found = (newest, player) if newest else None
        session, owner = access.reached(context, caller, spec, id, found)
        if not owner.is_guest:
            raise Refusal(
                "forbidden",
                "A player's session is part of their ledger. Quit it, or erase the whole player.",
            )
        if session.play:
            raise Refusal("forbidden", "Only the table's host erases a seat. You may quit it.")
        tx.erase(owner)
        return owner.id

    access.check_may_play(context, caller)
    needs = Needs([caller], [id], active_sessions=id == access.CURRENT)
    await purge(context, await transact(context, needs, hide))
