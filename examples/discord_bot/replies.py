"""What a command answers with."""

from typing import NamedTuple

# In place of a user, for a button that is not one person's.
ANYONE = "0"

_LABELS = {"takedowns": "Take back", "entries": "Accept"}


class Button(NamedTuple):
    """A move that one user may make. It is all in the button's id, so it outlives a restart."""

    user: str
    game: str
    session: str
    action: str
    # The parameter that stops the move once the game has gone on, and its value.
    guard: str
    value: int

    @property
    def id(self) -> str:
        return ":".join(map(str, self))

    @classmethod
    def with_id(cls, id: str) -> "Button":
        user, game, session, action, guard, value = id.split(":")
        return cls(user, game, session, action, guard, int(value))

    @property
    def label(self) -> str:
        usual = self.action.removesuffix("s").replace("-", " ").capitalize()
        return _LABELS.get(self.action, usual)


class Reply(NamedTuple):
    # Plain text, which may hold users' names. The chat layer must not let it format or ping.
    text: str
    buttons: tuple[Button, ...] = ()
