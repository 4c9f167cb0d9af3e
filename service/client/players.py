"""The client's methods for players, their wallets and the leaderboards."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

from service.catalog import CATALOG, AnySession
from service.client.connection import Connection, read
from service.schemas.players import Leaderboard, LedgerEntry, NewPlayer, Player

_ME = "/v1/players/me"


class PlayerCalls:
    connection: Connection

    def sign_up(self, name: str) -> NewPlayer:
        return read(NewPlayer, self.connection.send("POST", "/v1/players", {"name": name}))

    def me(self) -> Player:
        return read(Player, self.connection.get(_ME))

    def rename(self, name: str) -> Player:
        return read(Player, self.connection.send("PATCH", _ME, {"name": name}))

    def erase_me(self) -> None:
        self.connection.send("DELETE", _ME)

    def sessions(self, game: str | None = None, status: str | None = None) -> Iterator[AnySession]:
        """Leaves out any game that is newer than this client."""
        for item in self.connection.items(f"{_ME}/sessions", game=game, status=status):
            if spec := CATALOG.get(item["game"]):
                yield read(spec.session, item)

    def ledger(self) -> Iterator[LedgerEntry]:
        return (read(LedgerEntry, item) for item in self.connection.items(f"{_ME}/ledger"))

    def claim_bonus(self, *, key: str | None = None) -> LedgerEntry:
        return self._enter("bonuses", {}, key)

    def adjust(
        self, amount: int, reason: str | None = None, *, key: str | None = None
    ) -> LedgerEntry:
        return self._enter("adjustments", {"amount": amount, "reason": reason}, key)

    def transfer(self, to: str, amount: int, *, key: str | None = None) -> LedgerEntry:
        return self._enter("transfers", {"to": to, "amount": amount}, key)

    def leaderboard(
        self, board: str = "balance", *, game: str | None = None, limit: int | None = None
    ) -> Leaderboard:
        path = f"/v1/leaderboards/{quote(board, safe='')}"
        return read(Leaderboard, self.connection.get(path, game=game, limit=limit))

    def _enter(self, kind: str, body: Mapping[str, Any], key: str | None) -> LedgerEntry:
        return read(LedgerEntry, self.connection.post_once(f"{_ME}/{kind}", body, key))
