"""Leaderboards."""

from service.schemas.players import Leaderboard, Standing
from service.storage.boards import Board, BoardName
from service.storage.database import Connection
from service.storage.records import Account
from service.usecases.context import Context
from service.usecases.players.callers import Caller
from service.usecases.players.identity import read_as_player


async def leaderboard(
    context: Context, caller: Caller, name: BoardName, limit: int, game: str | None = None
) -> Leaderboard:
    board = Board(name, caller.group, game)

    def work(db: Connection, player: Account | None = None) -> Leaderboard:
        items: list[Standing] = []
        for place, (name, user, value) in enumerate(board.top(db, limit), 1):
            rank = items[-1].rank if items and items[-1].value == value else place
            items.append(Standing(rank=rank, name=name, user=user, value=value))
        me = None
        if player and (own := board.place(db, player)):
            me = Standing(rank=own[0], name=player.name or "", user=player.user_name, value=own[1])
        return Leaderboard(items=items, me=me)

    if caller.credential:
        return await read_as_player(context, caller, work)
    return await context.database.read(work)
