"""What stands in for rules that cannot be had, so that their sessions and tables can be ended."""

from typing import Never

from pydantic import JsonValue, TypeAdapter

from service.domain.chance import Chance
from service.domain.game import Game, Step
from service.kit.spec import Setup


class _NoRules(Game[JsonValue, Never, None]):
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


NO_RULES = Setup(_NoRules(), {}, (), TypeAdapter(JsonValue))
