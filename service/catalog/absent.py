"""What stands in for a game that has stored sessions or tables, but is not served any more.

No route reaches those. A reset, an erasure or the sweep may still have to end them, and without
the rules nobody can say what was riding, so nothing is returned.
"""

from functools import cache
from typing import Never

from pydantic import JsonValue, TypeAdapter

from service.domain.chance import Chance
from service.domain.game import Game, Step
from service.domain.together import TableGame
from service.kit.spec import Setup


class _Absent(Game[JsonValue, Never, None]):
    def start(self) -> JsonValue:
        return None

    def actions(self, state: JsonValue) -> tuple[str, ...]:
        return ()

    def apply(self, state: JsonValue, action: Never, chance: Chance) -> Step[JsonValue, None]:
        return Step(state)

    def view(self, state: JsonValue) -> None:
        return None

    def narrate(self, action: Never, step: Step[JsonValue, None], balance: int) -> str:
        return ""


class _AbsentTable(_Absent, TableGame[JsonValue, Never, None]):
    def lay_over(self, table: JsonValue, seat: JsonValue) -> JsonValue:
        return seat

    def table_view(self, table: JsonValue) -> None:
        return None

    def tell(self, action: Never, step: Step[JsonValue, None]) -> str:
        return ""

    def announce(self, step: Step[JsonValue, None]) -> str:
        return ""


@cache
def absent_setup(is_together: bool) -> Setup:
    return Setup(_AbsentTable() if is_together else _Absent(), {}, (), TypeAdapter(JsonValue))
