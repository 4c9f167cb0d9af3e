"""The client's methods for players, groups, tables, word lists and simulations."""

import secrets
from collections.abc import Iterator, Mapping
from types import EllipsisType
from typing import Any, Literal
from urllib.parse import quote

from pydantic import BaseModel

from service.catalog.models import table_models
from service.client.connection import Connection, Data, given, read
from service.client.game_session import GameSession
from service.client.shared_table import SharedTable
from service.domain.chips import Share
from service.domain.together import Play
from service.kit.spec import AnySpec, GameSpec, MoveT, PastMoveT, SessionT
from service.shapes.groups import GroupWith
from service.shapes.plans import ExactAnswer, NamedSystem, Simulation, Strategy
from service.shapes.players import Leaderboard, LedgerEntry, NewPlayer, Player
from service.shapes.queries import PeriodName
from service.shapes.sessions import Session
from service.shapes.tables import ListedTable
from service.shapes.word_lists import UploadedWordList, WordList, WordLists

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
        return read(Player, self.connection.get(_player_path(id)))

    def rename_player(self, id: str, name: str) -> Player:
        return read(Player, self.connection.send("PATCH", _player_path(id), {"name": name}))

    def erase_player(self, id: str) -> None:
        self.connection.send("DELETE", _player_path(id))

    def _enter(self, kind: str, fields: Mapping[str, object], key: str | None) -> LedgerEntry:
        return read(LedgerEntry, self.connection.post_once(f"{_ME}/{kind}", given(**fields), key))


def _player_path(id: str) -> str:
    return f"/v1/players/{quote(id, safe='')}"


# Its `options` have a field for each game that the client knows.
Group = GroupWith[Any]


class GroupCalls:
    connection: Connection

    def groups(self) -> Iterator[Group]:
        return (self._group(item) for item in self.connection.items("/v1/groups"))

    def group(self, group: str | int) -> Group:
        return self._group(self.connection.get(_group_path(group)))

    def change_group(self, group: str | int, **settings: object) -> Group:
        """Only the settings that are given change. None restores a default."""
        return self._group(self.connection.send("PATCH", _group_path(group), settings))

    def group_players(self, group: str | int) -> Iterator[Player]:
        return (read(Player, item) for item in self.connection.items(_group_path(group, "players")))

    def group_player(self, group: str | int, user: str | int) -> Player:
        """A user who is no player is refused as `not_found`, and does not become one."""
        return read(Player, self.connection.get(_group_path(group, "players", user)))

    def stop_tokens(self, group: str | int, user: str | int) -> None:
        """Stop all the tokens that the user has so far. They keep their wallet."""
        self.connection.send("DELETE", _group_path(group, "players", user, "tokens"))

    def reset_group(self, group: str | int, *, key: str | None = None) -> Group:
        return self._group(self.connection.post_once(_group_path(group, "resets"), {}, key))

    def erase_group(self, group: str | int) -> None:
        self.connection.send("DELETE", _group_path(group))

    def _group(self, answer: object) -> Group:
        group: Group = read(self.connection.models.group, answer)
        return group


def _group_path(*names: str | int) -> str:
    # Dots too, or a name such as `..` would be taken for a step in the path.
    return "/v1/groups/" + "/".join(quote(str(name), safe="").replace(".", "%2E") for name in names)


class TableCalls:
    connection: Connection

    def open_table(
        self,
        game: AnySpec,
        *,
        play: Play | None = None,
        name: str | None = None,
        options: Data | None = None,
        chance: Data | None = None,
        bankroll: int | None = None,
        seconds: int | EllipsisType | None = ...,
        away_seconds: int | None = None,
        unique_names: bool = False,
        rounds: int | None = None,
        started: bool = True,
        computers: int | None = None,
    ) -> SharedTable:
        """With `seconds=None` only the host draws. Left out, it is the server's default."""
        body = given(
            game=game.id, play=play, name=name, options=options, chance=chance, bankroll=bankroll
        )
        body |= given(unique_names=unique_names or None, rounds=rounds, away_seconds=away_seconds)
        body |= given(started=started, computers=computers)
        if seconds is not ...:
            body["seconds"] = seconds
        answer = self.connection.send("POST", "/v1/tables", body)
        self.connection.games[game.id] = game
        opened = read(table_models(game).opened, answer)
        return SharedTable(self.connection, opened.id, opened.host_key, opened)

    def shared_table(self, id: str, host_key: str | None = None) -> SharedTable:
        """A table by its id. This sends nothing. The operator's client needs no `host_key`."""
        return SharedTable(self.connection, id, host_key)

    def sit(
        self, game: GameSpec[SessionT, MoveT, PastMoveT], table_id: str, name: str | None = None
    ) -> GameSession[SessionT, MoveT, PastMoveT]:
        """A guest gives a `name`, and a player none."""
        return GameSession.opened(self.connection, game, given(table=table_id, name=name))

    def tables(
        self,
        *,
        group: str | int | None = None,
        name: str | int | None = None,
        game: str | None = None,
        status: str | None = None,
    ) -> Iterator[ListedTable]:
        """For the operator. Leaves out any game that this client does not know."""
        filters = {"group": group, "name": name, "game": game, "status": status}
        for item in self.connection.items("/v1/tables", **filters):
            if spec := self.connection.games.get(item["game"]):
                yield read(table_models(spec).summary, item)


class WordListCalls:
    connection: Connection

    def word_lists(self) -> list[WordList]:
        return read(WordLists, self.connection.get("/v1/word-lists")).items

    def word_list(self, id: str) -> WordList:
        return read(WordList, self.connection.get(_list_path(id)))

    def upload(
        self,
        content: bytes | str,
        name: str | None = None,
        *,
        language: str | None = None,
        columns: Literal["words", "clues"] | None = None,
        encoding: str | None = None,
        word_column: int | None = None,
        clue_column: int | None = None,
        first_row: int | None = None,
        separator: str | None = None,
        sheet: int | None = None,
    ) -> UploadedWordList:
        """`content` is a file's bytes, or text, which needs no `encoding`.

        Columns, rows and sheets count from 1, as the answer's `grid` and `sheets` show them.
        """
        if isinstance(content, str):
            content, encoding = content.encode(), "utf-8"
        query = {
            "name": name,
            "language": language,
            "columns": columns,
            "encoding": encoding,
            "word_column": word_column,
            "clue_column": clue_column,
            "first_row": first_row,
            "separator": separator,
            "sheet": sheet,
        }
        answer = self.connection.send("POST", "/v1/word-lists", content, query)
        return read(UploadedWordList, answer)

    def erase_word_list(self, id: str, key: str | None = None) -> None:
        """`key` is the upload's. The operator's client needs none."""
        connection = self.connection if key is None else self.connection.bearing(key)
        connection.send("DELETE", _list_path(id))


def _list_path(id: str) -> str:
    return f"/v1/word-lists/{quote(id, safe='')}"


class SimulationCalls:
    connection: Connection

    def simulate(self, plan: Data) -> Simulation:
        return read(Simulation, self.connection.send("POST", "/v1/simulations", _as_given(plan)))

    def solve(self, plan: Data) -> ExactAnswer:
        """The exact answer, for a plan with no `runs`, `seed` or `outcomes`."""
        answer = self.connection.send("POST", "/v1/simulations/exact", _as_given(plan))
        return read(ExactAnswer, answer)

    def systems(self, game: str, *, unit: int | None = None) -> list[NamedSystem[Strategy[Any]]]:
        """A game's named systems. Each one's `strategy` can go into a plan as it is.

        They are written for a basic bet of 10. For a $15 table, scale them with `unit=15`.
        """
        answer = self.connection.get(f"/v1/games/{quote(game, safe='')}/systems", unit=unit)
        systems: list[NamedSystem[Strategy[Any]]] = read(
            self.connection.models.system_list, answer
        ).items
        return systems


def _as_given(plan: Data) -> Data:
    """Without a model's default for `runs`, which a scripted or exact plan may not have."""
    if isinstance(plan, BaseModel) and "runs" not in plan.model_fields_set:
        return plan.model_dump(exclude_none=True, exclude={"runs"})
    return plan
