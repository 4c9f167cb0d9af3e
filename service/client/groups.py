"""The client's methods for a bot's groups. They need the operator key."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from service.client.connection import Connection, read
from service.schemas.groups import GroupWith
from service.schemas.players import Player

# Its `options` have a field for each game that the client knows.
Group = GroupWith[Any]


class GroupCalls:
    connection: Connection

    def groups(self) -> Iterator[Group]:
        return (self._group(item) for item in self.connection.items("/v1/groups"))

    def group(self, group: str | int) -> Group:
        return self._group(self.connection.get(_path(group)))

    def change_group(self, group: str | int, **settings: object) -> Group:
        """Only the settings that are given change. None restores a default."""
        return self._group(self.connection.send("PATCH", _path(group), settings))

    def group_players(self, group: str | int) -> Iterator[Player]:
        return (read(Player, item) for item in self.connection.items(_path(group, "players")))

    def group_player(self, group: str | int, user: str | int) -> Player:
        """A user who is no player is refused as `not_found`, and does not become one."""
        return read(Player, self.connection.get(_path(group, "players", user)))

    def stop_tokens(self, group: str | int, user: str | int) -> None:
        """Stop all the tokens that the user has so far. They keep their wallet."""
        self.connection.send("DELETE", _path(group, "players", user, "tokens"))

    def reset_group(self, group: str | int, *, key: str | None = None) -> Group:
        return self._group(self.connection.post_once(_path(group, "resets"), {}, key))

    def erase_group(self, group: str | int) -> None:
        self.connection.send("DELETE", _path(group))

    def _group(self, answer: object) -> Group:
        group: Group = read(self.connection.models.group, answer)
        return group


def _path(*names: str | int) -> str:
    # Dots too, or a name such as `..` would be taken for a step in the path.
    return "/v1/groups/" + "/".join(quote(str(name), safe="").replace(".", "%2E") for name in names)
