"""The client's methods for players, their wallets and the leaderboards."""

import secrets
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

from service.client.connection import Connection, given, read
from service.domain.chips import Share
from service.schemas.players import Leaderboard, LedgerEntry, NewPlayer, Player
from service.schemas.queries import PeriodName
from service.schemas.sessions import Session

_ME = "/v1/players/me"


class PlayerCalls:
    connection: Connection
    # The key of a replacement of the token whose answer has not arrived.
    _replacing: str | None = None

    def sign_up(self, name: str) -> NewPlayer:
        return read(NewPlayer, self.connection.send("POST", "/v1/players", {"name": name}))

    def me(self) -> Player:
        return read(Player, self.connection.get(_ME))

    def rename(self, name: str) -> Player:
        return read(Player, self.connection.send("PATCH", _ME, {"name": name}))

    def replace_token(self, *, key: str | None = None) -> NewPlayer:
        """The old token stops working, and this client goes on with the new one.

        If this raises, call it again. To do that from another process, give both the same `key`.
        """
        self._replacing = key or self._replacing or secrets.token_hex(16)
        player = read(NewPlayer, self.connection.post_once(f"{_ME}/tokens", None, self._replacing))
        self._replacing = None
        if "Parlour-Player" not in self.connection.headers:
            bearer = {"Authorization": f"Bearer {player.token}"}
            self.connection.headers = {**self.connection.headers, **bearer}
        return player

    def user_token(self, seconds: int | None = None) -> NewPlayer:
        """For the operator's client `as_user`: a token with which that user can play alone."""
        if "Parlour-Player" not in self.connection.headers:
            raise ValueError("Only a group's user has such a token. Call `as_user` first.")
        answer = self.connection.send("POST", f"{_ME}/tokens", given(seconds=seconds))
        return read(NewPlayer, answer)

    def erase_me(self) -> None:
        self.connection.send("DELETE", _ME)

    def sessions(
        self, game: str | None = None, status: str | None = None
    ) -> Iterator[Session[Any, Any]]:
        """Leaves out any game that this client does not know."""
        for item in self.connection.items(f"{_ME}/sessions", game=game, status=status):
            if spec := self.connection.games.get(item["game"]):
                yield read(spec.session, item)

    def ledger(self) -> Iterator[LedgerEntry]:
        return (read(LedgerEntry, item) for item in self.connection.items(f"{_ME}/ledger"))

    def claim_bonus(self, amount: int | None = None, *, key: str | None = None) -> LedgerEntry:
        """Only the operator may choose the `amount`."""
        return self._enter("bonuses", {"amount": amount}, key)

    def adjust(
        self, amount: int, reason: str | None = None, *, key: str | None = None
    ) -> LedgerEntry:
        return self._enter("adjustments", {"amount": amount, "reason": reason}, key)

    def set_balance(
        self, balance: int, reason: str | None = None, *, key: str | None = None
    ) -> LedgerEntry:
        return self._enter("adjustments", {"balance": balance, "reason": reason}, key)

    def transfer(
        self,
        to: str,
        amount: int | Share,
        *,
        create: bool = False,
        key: str | None = None,
    ) -> LedgerEntry:
        """Without `create`, a user who is no player yet is refused as `not_found`."""
        body = {"to": to, "amount": amount, "create": create or None}
        return self._enter("transfers", body, key)

    def leaderboard(
        self,
        board: str = "balance",
        *,
        game: str | None = None,
        limit: int | None = None,
        period: PeriodName | None = None,
        ago: int | None = None,
        cursor: str | None = None,
    ) -> Leaderboard:
        path = f"/v1/leaderboards/{quote(board, safe='')}"
        query = {"game": game, "limit": limit, "period": period, "ago": ago, "cursor": cursor}
        return read(Leaderboard, self.connection.get(path, **query))

    def players(self) -> Iterator[Player]:
        """For the operator: those who signed up, newest first."""
        return (read(Player, item) for item in self.connection.items("/v1/players"))

    def player(self, id: str) -> Player:
        return read(Player, self.connection.get(_path(id)))

    def rename_player(self, id: str, name: str) -> Player:
        return read(Player, self.connection.send("PATCH", _path(id), {"name": name}))

    def erase_player(self, id: str) -> None:
        self.connection.send("DELETE", _path(id))

    def _enter(self, kind: str, fields: Mapping[str, object], key: str | None) -> LedgerEntry:
        return read(LedgerEntry, self.connection.post_once(f"{_ME}/{kind}", given(**fields), key))


def _path(id: str) -> str:
    return f"/v1/players/{quote(id, safe='')}"
