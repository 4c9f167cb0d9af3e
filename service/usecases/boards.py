"""Leaderboards."""

from typing import Literal

from service.domain.game import Json
from service.storage import boards
from service.storage.database import Connection
from service.usecases.callers import Caller, identify
from service.usecases.house import House

BoardName = Literal["balance", "net", "words"]


async def leaderboard(
    house: House, caller: Caller, name: BoardName, limit: int, game: str | None = None
) -> Json:
    player = await identify(house, caller)
    group = caller.seat.group if caller.seat else ""
    board = boards.net_at(group, game) if game else boards.overall(group, name)

    def work(db: Connection) -> Json:
        items: list[Json] = []
        for place, (player_name, user, value) in enumerate(boards.top(db, board, limit), 1):
            tied = items and items[-1]["value"] == value
            items.append(_row(items[-1]["rank"] if tied else place, player_name, user, value))
        me = None
        if player and (own := boards.place(db, board, player)):
            me = _row(own[0], player.name, player.user_name, own[1])
        return {"items": items, "me": me}

    return await house.database.read(work)


def _row(rank: int, name: str | None, user: str | None, value: int) -> Json:
    return {"rank": rank, "name": name, "user": user, "value": value}
